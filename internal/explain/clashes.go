package explain

import (
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant/logic"
)

// Clashes names every digit that stands twice in a house, or for a grid full of them the first dozen.
func (w Words) Clashes(clashes []grid.Clash) string {
	const most = 12
	lines := []string{w.say("solve.clashes", nil)}
	for _, c := range clashes[:min(len(clashes), most)] {
		values := vars{"Digit": c.Digit, "House": w.voice.House(c.House), "Cells": w.voice.Cells(c.Cells)}
		lines = append(lines, w.say("solve.clash", values))
	}
	if more := len(clashes) - most; more > 0 {
		lines = append(lines, w.say("solve.more-clashes", vars{"N": more}))
	}
	return strings.Join(lines, "\n")
}

// Violations says for the first few broken clues which digits break them.
func (w Words) Violations(violations []logic.Violation) string {
	const most = 6
	lines := []string{w.say("anypuzzle.breaks", nil)}
	for _, v := range violations[:min(len(violations), most)] {
		lines = append(lines, "- "+w.Violation(v))
	}
	return strings.Join(lines, "\n")
}
