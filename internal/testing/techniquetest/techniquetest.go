// Package techniquetest gives tests a position for every technique, and for each of its forms.
package techniquetest

import (
	_ "embed" // for the fixtures
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Each line is technique:form:grid:struck:removals:placement, as [Board] and [Candidates] read
// them. The positions come from random puzzles.
//
//go:embed fixtures.txt
var fixtures string

// Fixture is a position in which a technique has a known result.
type Fixture struct {
	ID technique.ID
	// Form is that of the step, or "twins" for one with halves.
	Form   technique.Form
	Board  grid.Board
	Remove []grid.Candidate
	Place  grid.Candidate
}

// Fixtures returns them all, in the order of the ladder.
func Fixtures() (all []Fixture) {
	for line := range strings.FieldsFuncSeq(fixtures, func(r rune) bool { return r == '\n' || r == '\r' }) {
		fields := strings.Split(line, ":")
		f := Fixture{
			ID: technique.ID(fields[0]), Form: technique.Form(fields[1]),
			Board: Board(fields[2], fields[3]), Remove: Candidates(fields[4]),
		}
		for _, c := range Candidates(fields[5]) {
			f.Place = c
		}
		all = append(all, f)
	}
	return all
}

// Step returns the step of the fixture's technique that has its result, if there is one.
func (f *Fixture) Step() (technique.Step, bool) {
	if t, ok := technique.Lookup(f.ID); ok {
		for step := range t.Thorough().Find(&f.Board, nil) {
			if step.Place == f.Place && slices.Equal(step.Remove, f.Remove) {
				return step, true
			}
		}
	}
	return technique.Step{}, false
}

// Board reads 81 digits, with a plus before each that is no given, and the candidates that are gone.
func Board(digits, struck string) grid.Board {
	var p grid.Position
	c, into := 0, &p.Givens
	for _, char := range digits {
		if char == '+' {
			into = &p.Entries
			continue
		}
		if char != '.' {
			into[c] = grid.Digit(char - '0')
		}
		c, into = c+1, &p.Givens
	}
	b := p.Board()
	for _, gone := range Candidates(struck) {
		b.Remove(gone.Cell, gone.Digit)
	}
	return b
}

// Candidates reads triples of digit, row and column, such as "396" for 3 in r9c6.
func Candidates(triples string) (list []grid.Candidate) {
	for t := range strings.FieldsSeq(triples) {
		list = append(list, grid.Candidate{Cell: grid.CellAt(int(t[1]-'1'), int(t[2]-'1')), Digit: grid.Digit(t[0] - '0')})
	}
	return list
}
