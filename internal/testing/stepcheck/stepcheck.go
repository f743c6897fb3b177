// Package stepcheck confirms the steps of variant sudoku. It shares no code with the finders: it reads
// the rules anew, and knows only the position before a step, that digits don't repeat in a row, a
// column or a region, and the clues that the step names.
package stepcheck

import (
	"errors"
	"fmt"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// ErrUndecided means that the checker gave up. The step may still be right.
var ErrUndecided = errors.New("too many ways to try")

// judge holds what is known while one part of a step is checked.
type judge struct {
	*variant.Puzzle
	open variant.Cells
	// apart holds the cells that must differ from each cell.
	apart [len(variant.Marks{})]variant.Cells
	// named holds what each clue of the part demands.
	named map[string][]demand
	tries int
	// guesses, if set, are the only cells in which the search may choose.
	guesses variant.Cells
}

// Confirm says why a step does not follow from a position that has all its candidates marked.
func Confirm(before variant.Position, s logic.Step) error {
	left := before.Marks
	for c, d := range before.Digits() {
		left[c] |= d.Set()
	}
	var removed []variant.Candidate
	var placed variant.Candidate
	for _, part := range s.Unfolded() {
		j := &judge{Puzzle: before.Puzzle, open: before.Open(), named: map[string][]demand{}}
		err := j.learn(part)
		if err == nil {
			err = j.confirm(left, part)
		}
		if j.tries > mostTries {
			err = ErrUndecided
		}
		if err != nil {
			return fmt.Errorf("%s: %w", part.Technique, err)
		}
		for _, gone := range part.Remove {
			left[gone.Cell] &^= gone.Digit.Set()
		}
		removed, placed = append(removed, part.Remove...), part.Place
	}
	if !slices.Equal(removed, s.Remove) || placed != s.Place {
		return errors.New("the step does not do what its parts do")
	}
	return nil
}

func (j *judge) confirm(left variant.Marks, s logic.Step) error {
	switch {
	case len(s.Chain) > 0:
		return j.confirmRefutation(left, s)
	case len(s.Cases) > 0:
		return j.confirmCases(left, s)
	case len(s.Grounds) > 0:
		return j.confirmUsedUp(left, s)
	case len(s.Shares) > 0:
		return j.confirmShares(left, s)
	}
	demands := j.demandsOf(slices.Concat(s.Clues, s.Cover)...)
	if s.Technique == logic.EqualCells {
		demands = append(demands, demand{cells: slices.Collect(s.Cells.All())})
	}
	if s.Classic != nil {
		demands = j.classic(s)
	}
	if s.Places() {
		left[s.Place.Cell] &^= s.Place.Digit.Set()
		if j.canMeet(left, demands, s.Place.Cell) {
			return fmt.Errorf("%v does not follow", s.Place)
		}
	}
	for _, gone := range s.Remove {
		if j.canMeet(with(left, gone.Cell, gone.Digit.Set()), demands, gone.Cell) {
			return fmt.Errorf("%v is not ruled out", gone)
		}
	}
	return j.confirmWays(left, s, demands)
}

// confirmWays checks that a list of ways or of combinations leaves none out.
func (j *judge) confirmWays(left variant.Marks, s logic.Step, demands []demand) error {
	if cells := slices.Collect(s.Listed.All()); len(s.Ways) > 0 {
		unlisted := whenFull(cells, func(g *variant.Grid) bool {
			return !slices.ContainsFunc(s.Ways, func(way []variant.Digit) bool {
				return slices.EqualFunc(cells, way, func(c variant.Cell, d variant.Digit) bool { return g[c] == d })
			})
		})
		if j.canMeet(left, append(slices.Clip(demands), unlisted), cells[0]) {
			return errors.New("a way is missing from the list")
		}
	}
	if len(s.Combinations) == 0 {
		return nil
	}
	cells := s.Clues[0].Cells
	if k := s.Clues[0]; k.ID == variant.Arrow {
		cells = cells[k.Value:] // The sets are those of its line.
	} else if len(s.Equations) == 1 {
		cells = nil // A zipper or a region sum line has several sums, and the sets are those of one.
		for _, term := range s.Equations[0].Terms {
			cells = append(cells, term.Cell)
		}
	}
	unlisted := whenFull(cells, func(g *variant.Grid) bool {
		var all, open variant.Digits
		for _, c := range cells {
			if all |= g[c].Set(); j.open.Has(c) {
				open |= g[c].Set()
			}
		}
		return !slices.Contains(s.Combinations, all) && !slices.Contains(s.Combinations, open)
	})
	if j.canMeet(left, append(slices.Clip(demands), unlisted), cells[0]) {
		return errors.New("a combination is missing from the list")
	}
	return nil
}

// classic lets a classic pattern use every house, with choices only in its own cells.
func (j *judge) classic(s logic.Step) (houses []demand) {
	for _, part := range s.Classic.Parts {
		j.guesses = j.guesses.Or(variant.SetOf(part.Cells))
	}
	for _, chain := range s.Classic.Chains {
		for _, link := range chain.Links {
			j.guesses = j.guesses.Or(variant.SetOf(link.From.Cells)).Or(variant.SetOf(link.To.Cells))
		}
	}
	for _, house := range j.Houses() {
		houses = append(houses, demand{cells: slices.Collect(house.All()), house: true})
	}
	return houses
}

func with(left variant.Marks, c variant.Cell, digits variant.Digits) variant.Marks {
	left[c] &= digits
	return left
}
