package main

import (
	"flag"
	"fmt"

	"example.com/sudokubot/internal/tools/synth"
)

var variants = flag.Uint64("variants", 0, "screenshots to draw with a variant's cages, lines or dots")

// measureVariants takes the hardest case: the digits alone are a proper classic.
func (t tallies) measureVariants(unseen []synth.Family) {
	const set = "drawn variants"
	for i := range *variants {
		data := pngOf(synth.Draw(*first+i, synth.Options{Fonts: unseen, Screen: true, Rule: synth.Cages + synth.Rule(i%3)}).Image)
		t.count(set, "in all", 1)
		switch read, err := readClassic(data); {
		case err != nil:
			t.count(set, "refused", 1)
		case read.Decorated:
			t.count(set, "read with a warning of the drawings", 1)
		default:
			t.count(set, "taken for a classic", 1)
			report(fmt.Sprintf("%s %d.png", set, i), "taken for a classic", data)
		}
	}
}
