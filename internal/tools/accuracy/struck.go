package main

import (
	"flag"
	"fmt"
	"math/rand/v2"

	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/grid"
)

var struck = flag.Uint64("struck", 0, "screenshots to draw with full lists of candidates, one of which lacks its true digit")

func (t tallies) measureStruck(unseen []synth.Family) {
	const set = "drawn screenshots with a struck candidate"
	for i := range *struck {
		seed := *first + *drawn + i
		p, wrong := strike(seed)
		data := pngOf(synth.Draw(seed, synth.Options{Fonts: unseen, Screen: true, Position: &p}).Image)
		read, _ := readClassic(data) // a refusal counts as a miss
		checked := check(read.Position)
		event := "missed"
		switch {
		case read.Disputed:
			event = "asked about first"
		case checked.Mistakes() == wrong.Set():
			event = "found"
		case !checked.Mistakes().Empty():
			event = "with another cell accused"
		}
		t.count(set, event, 1)
		if event != "found" {
			report(fmt.Sprintf("%s %d %v.png", set, i, wrong), event, data)
		}
	}
}

// strike returns a puzzle with every candidate marked, but for the true one of a cell that has others.
func strike(seed uint64) (grid.Position, grid.Cell) {
	start := grid.Position{Givens: synth.Game(seed).Givens}
	board, solution, rng := start.Board(), check(start).Solution, rand.New(rand.NewPCG(seed, 0))
	p := board.Position()
	for {
		if c := grid.Cell(rng.IntN(81)); p.Marks[c].Len() > 1 {
			p.Marks[c] &^= solution[c].Set()
			return p, c
		}
	}
}
