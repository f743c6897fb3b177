package rules

import (
	"errors"

	"example.com/sudokubot/solver/variant"
)

// These lines are nothing but relations between two of their cells at a time.

func (m *Model) relateAlong(k *Clue, r relation) {
	for i, c := range k.Cells[1:] {
		m.relate(k, k.Cells[i], c, r)
	}
}

func addThermo(m *Model, r variant.Rule) error {
	k, rise := m.clue(r), relation{test: riseByAtLeast}
	if r.ID == variant.Thermo {
		rise.value = 1
		m.distinct(k)
	}
	m.relateAlong(k, rise)
	return nil
}

func addWhisper(m *Model, r variant.Rule) error {
	m.relateAlong(m.clue(r), relation{test: differByAtLeast, value: r.Value})
	return nil
}

func addNabner(m *Model, r variant.Rule) error {
	k := m.clue(r)
	m.distinct(k)
	cells := listOf(k.Area)
	for i, a := range cells {
		for _, b := range cells[:i] {
			m.relate(k, a, b, relation{test: differByAtLeast, value: 2})
		}
	}
	return nil
}

func addPalindrome(m *Model, r variant.Rule) error {
	for i, c := range r.Cells[:len(r.Cells)/2] {
		m.same(r.ID, c, r.Cells[len(r.Cells)-1-i])
	}
	return nil
}

func addClone(m *Model, r variant.Rule) error {
	if len(r.Cells)%2 != 0 {
		return errors.New("its two halves differ in size")
	}
	for i, c := range r.Cells[:len(r.Cells)/2] {
		m.same(r.ID, c, r.Cells[len(r.Cells)/2+i])
	}
	return nil
}

func (m *Model) same(id variant.RuleID, a, b cell) {
	m.relate(m.clue(variant.Rule{ID: id, Cells: []cell{a, b}}), a, b, relation{test: differBy})
}
