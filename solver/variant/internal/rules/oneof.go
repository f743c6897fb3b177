package rules

import (
	"errors"

	"example.com/sudokubot/solver/variant"
)

const oddDigits digits = 0x5555

func addOneOf(m *Model, r variant.Rule) error {
	var allowed digits
	switch r.ID {
	case variant.Odd:
		allowed = oddDigits
	case variant.Even:
		allowed = ^oddDigits
	default:
		for _, d := range r.Digits {
			allowed |= d.Set()
		}
	}
	if allowed == 0 {
		return errors.New("it lists no digit")
	}
	for _, c := range r.Cells {
		k := m.clue(variant.Rule{ID: r.ID, Cells: []cell{c}, Digits: r.Digits})
		m.add(k, k.Cells, oneOf{c, allowed})
	}
	return nil
}

type oneOf struct {
	cell    cell
	allowed digits
}

func (o oneOf) narrow(s *State) bool { return s.Keep(o.cell, o.allowed) }
