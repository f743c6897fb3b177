package rules

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

func (m *Model) addHouses() {
	add := func(id variant.RuleID, i int, area variant.Cells) {
		m.distinct(&Clue{Rule: variant.Rule{ID: id, Value: i + 1, Cells: listOf(area)}, Area: area})
	}
	id := Region
	if m.Rows == m.Columns && slices.Equal(m.puzzle.Regions, m.Boxes()) {
		id = Box
	}
	for i, region := range m.puzzle.Regions {
		add(id, i, region)
	}
	for i := range m.Rows {
		add(Row, i, m.Row(i))
	}
	for i := range m.Columns {
		add(Column, i, m.Column(i))
	}
}

func listOf(area variant.Cells) []cell { return appendCells(make([]cell, 0, area.Len()), area) }

func (m *Model) listOf(area variant.Cells) []cell {
	return appendCells(m.memory.cells.empty(area.Len()), area)
}

func appendCells(list []cell, area variant.Cells) []cell {
	for c := range area.All() {
		list = append(list, c)
	}
	return list
}

func addGroup(m *Model, r variant.Rule) error {
	m.distinct(m.clue(r))
	return nil
}

// addDisjoint makes a group of the first cells of all regions, one of the second cells, and so on.
func addDisjoint(m *Model, r variant.Rule) error {
	var places [mostCells][]cell
	for _, region := range m.puzzle.Regions {
		for i, c := range listOf(region) {
			places[i] = append(places[i], c)
		}
	}
	for i, cells := range places {
		if len(cells) > 0 {
			m.distinct(m.clue(variant.Rule{ID: r.ID, Value: i + 1, Cells: cells}))
		}
	}
	return nil
}

// distinct lets no digit repeat in a clue.
func (m *Model) distinct(k *Clue) {
	k.Group = k.Area
	m.Groups = append(m.Groups, k)
	for c := range k.Area.All() {
		m.Peers[c] = m.Peers[c].Or(k.Area.Minus(c.Set()))
	}
	switch n := k.Area.Len(); {
	case n == int(m.Highest):
		m.Houses = append(m.Houses, k)
		cells := listOf(k.Area)
		m.add(k, cells, house(cells))
		m.parts = append(m.parts, &Part{constraint: locked(cells), Clue: k, Cells: cells, optional: true})
	case n > int(m.Highest):
		m.add(k, listOf(k.Area), oneOf{k.Area.First(), 0})
	}
}

// house holds every digit.
type house []cell

// tallies has a count for each of nine digits, in fields of seven bits. A cell's only digit counts twice.
var tallies = func() (of [1 << 9]uint64) {
	for left := range digits(len(of)) {
		for d := range left.All() {
			of[left] |= uint64(max(1, 3-left.Len())) << (7 * (d - 1))
		}
	}
	return of
}()

// isIdle is a quick test for a house of nine: each digit is placed or has two places, so narrow would do nothing.
func (h house) isIdle(s *State) bool {
	const ones = (1<<63 - 1) / (1<<7 - 1)
	if len(h) != 9 {
		return false
	}
	tally := func(i int) uint64 { return tallies[s.Candidates[h[i]]%digits(len(tallies))] }
	counts := tally(0) + tally(1) + tally(2) + tally(3) + tally(4) + tally(5) + tally(6) + tally(7) + tally(8)
	return (counts+(64-2)*ones)&(64*ones) == 64*ones
}

func (h house) narrow(s *State) bool {
	var once, twice, placed digits
	for _, c := range h {
		left := s.Candidates[c]
		twice |= once & left
		once |= left
		if single(left) {
			placed |= left
		}
	}
	if once != s.m.All {
		s.Cause.Needed = lowBit(s.m.All &^ once)
		return false
	}
	hidden := once &^ twice &^ placed
	if hidden == 0 {
		return true
	}
	for _, c := range h {
		if own := s.Candidates[c] & hidden; own != 0 {
			s.Cause.Needed = lowBit(own)
			s.Keep(c, lowBit(own)) // a second digit is then missed at the next turn
		}
	}
	return true
}

// locked is a house whose digits with two or three places leave the cells that see all of those.
type locked []cell

func (h locked) narrow(s *State) bool {
	var once, twice, thrice, more digits
	for _, c := range h {
		left := s.Candidates[c]
		more |= thrice & left
		thrice |= twice & left
		twice |= once & left
		once |= left
	}
	return s.need(h, twice&^more)
}
