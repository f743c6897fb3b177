package rules

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// cycle is a line along which classes of digits take turns, in an order that is open.
type cycle struct {
	classes []digits
	// turns holds, for each turn, the cells that share its class.
	turns [][]cell
}

// thirds returns the classes of an entropic or a modular line.
func (m *Model) thirds(id variant.RuleID) []digits {
	classes := make([]digits, 3)
	for i := range int(m.Highest) {
		class := i % 3
		if id == variant.Entropic {
			class = i * 3 / int(m.Highest)
		}
		classes[class] |= bit(i + 1)
	}
	return classes
}

func addCycle(m *Model, r variant.Rule) error {
	line := &cycle{classes: m.thirds(r.ID)}
	if r.ID == variant.Parity {
		line.classes = []digits{oddDigits, ^oddDigits}
	}
	cells := r.Cells
	if isLoop(cells) {
		cells = append(slices.Clone(cells), cells[1])
	}
	line.turns = make([][]cell, len(line.classes))
	for i, c := range cells {
		line.turns[i%len(line.turns)] = append(line.turns[i%len(line.turns)], c)
	}
	m.add(m.clue(r), r.Cells, line)
	return nil
}

var classOrders = [4][][3]int{2: {{0, 1}, {1, 0}}, 3: {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}}

func (line *cycle) narrow(s *State) bool {
	var fits [3][3]bool
	for turn, cells := range line.turns {
		for class, members := range line.classes {
			fits[turn][class] = s.meets(cells, members)
		}
	}
	var keep [3]digits
	for _, order := range classOrders[len(line.turns)] {
		if fits[0][order[0]] && fits[1][order[1]] && (len(line.turns) == 2 || fits[2][order[2]]) {
			for turn := range line.turns {
				keep[turn] |= line.classes[order[turn]]
			}
		}
	}
	for turn, cells := range line.turns {
		if !s.keepAll(cells, keep[turn]) {
			return false
		}
	}
	return true
}
