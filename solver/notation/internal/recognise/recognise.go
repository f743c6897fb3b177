// Package recognise finds the rules that a puzzle has only in its drawings and its prose.
//
// The prose is read as claims: a kind of rule, with the colours and shapes that it names. Each
// family of drawings then goes to the claims that fit it. Where several do, each gives a reading.
// A reading is a guess until search has shown that it has exactly one solution.
package recognise

import (
	"slices"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

const (
	// mostReadings is small, since each one more is a chance of one solution by accident.
	mostReadings = 8
	// These bound the work. A puzzle with more is a picture, or an essay.
	mostFigures, mostPaths, mostLooks, longestProse = 1000, 200, 40, 6000
)

// An option is one meaning of some drawings, and a choice is all of them, the likeliest first.
type (
	option = []variant.Rule
	choice = []option
)

// A sheet is a puzzle while it is being read.
type sheet struct {
	*variant.Puzzle
	prose
	marks   []*mark
	strokes []*stroke
	// certain are the rules that every reading has.
	certain []variant.Rule
	choices []choice
	// untold are the usual meanings of drawings that the prose does not seem to speak of.
	untold option
}

// Readings returns what all the rules of a puzzle may be, the likeliest first. Its Rules are those
// of its fields, and loose are its other drawings. There is none if something is not understood,
// and a caveat if that is a number.
func Readings(p *variant.Puzzle, loose []scene.Drawing) ([][]variant.Rule, []variant.Caveat) {
	if len(loose) > mostFigures || len(p.Text) > longestProse {
		return nil, nil
	}
	s := &sheet{Puzzle: p, prose: readProse(p.Text, int(p.Highest)), certain: slices.Clone(p.Rules)}
	s.marks, s.strokes = figures(p.Size, loose)
	if len(s.open(func(l *stroke) bool { return len(l.cells) > 1 })) > mostPaths {
		return nil, nil
	}
	for _, read := range []func(){
		s.readFields, s.readLittleKillers, s.readDiagonals, s.readArrows, s.readEndedLines, s.readThermos, s.readQuadruples,
		s.readEdges, s.readOutside, s.readLines, s.readCells, s.readGlobals,
	} {
		read()
	}
	// Where there is prose, what it does not speak of is decoration. Without it, only shading is.
	hasCage := slices.ContainsFunc(loose, func(d scene.Drawing) bool { return d.Cage != nil })
	s.offer(nil, s.untold)
	readings := s.combine()
	if s.isSilent() && (hasCage || s.hasUnused()) || s.objection(p.Rules, len(readings[0]) > len(p.Rules)) != "" {
		return nil, nil
	}
	if number := s.unusedNumber(slices.Concat(readings...)); number != "" {
		return nil, []variant.Caveat{{Kind: variant.UnusedNumber, Text: number}}
	}
	return readings, nil
}

func (s *sheet) hasUnused() bool {
	return slices.ContainsFunc(s.marks, func(m *mark) bool { return !m.used && (m.text != "" || m.shape() != shading) }) ||
		slices.ContainsFunc(s.strokes, func(l *stroke) bool { return !l.used && len(l.cells) > 1 })
}

func (s *sheet) add(rules ...variant.Rule) { s.certain = append(s.certain, rules...) }

// addUsual adds a rule that was found by its usual drawing.
func (s *sheet) addUsual(rule variant.Rule) {
	if s.allows(rule.ID) {
		s.add(rule)
	} else {
		s.untold = append(s.untold, rule)
	}
}

func (s *sheet) has(id variant.RuleID) bool {
	return slices.ContainsFunc(s.certain, func(r variant.Rule) bool { return r.ID == id })
}

func sameRule(a, b variant.Rule) bool {
	if a.ID == variant.Diagonal || a.ID == variant.ExtraRegion {
		return a.ID == b.ID && variant.CellsOf(a.Cells...) == variant.CellsOf(b.Cells...)
	}
	return a.ID == b.ID && a.Value == b.Value && slices.Equal(a.Cells, b.Cells) && slices.Equal(a.Digits, b.Digits)
}

// offer adds a choice, without the options that make no sense or come twice.
func (s *sheet) offer(options ...option) {
	var kept choice
	for _, o := range options {
		misfit := slices.ContainsFunc(o, func(r variant.Rule) bool { return !clue.Fits(s.Size, r) })
		if !misfit && !slices.ContainsFunc(kept, func(k option) bool { return slices.EqualFunc(k, o, sameRule) }) {
			kept = append(kept, o)
		}
	}
	if len(kept) > 0 {
		s.choices = append(s.choices, kept)
	}
}

// combine takes the first option of every choice, and then departs from that as little as it can.
func (s *sheet) combine() (readings [][]variant.Rule) {
	queue := [][]int{make([]int, len(s.choices))}
	for i := 0; i < len(queue); i++ {
		all := slices.Clone(s.certain)
		for k, picked := range queue[i] {
			all = append(all, s.choices[k][picked]...)
			next := slices.Clone(queue[i])
			next[k]++
			if len(queue) < mostReadings && next[k] < len(s.choices[k]) && !slices.ContainsFunc(queue, func(q []int) bool { return slices.Equal(q, next) }) {
				queue = append(queue, next)
			}
		}
		rules := []variant.Rule{}
		for _, rule := range all {
			if clue.Fits(s.Size, rule) && !slices.ContainsFunc(rules, func(r variant.Rule) bool { return sameRule(r, rule) }) {
				rules = append(rules, rule)
			}
		}
		readings = append(readings, rules)
	}
	return readings
}
