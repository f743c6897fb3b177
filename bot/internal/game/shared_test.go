package game

import (
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/sharedtest/readings"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// oddPuzzles returns setters' puzzles with an answer, and with fog, zeros or repeated digits.
func oddPuzzles(t *testing.T) map[string]*variant.Puzzle {
	odd := map[string]*variant.Puzzle{}
	for _, name := range []string{"variants/puzzles.jsonl", "variants/other-rules.jsonl"} {
		records, err := readings.Load(sharedtest.Path(t, name))
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range sharedtest.Sample(records, 150) {
			for read, err := range notation.Read(strings.NewReader(r.Input)) {
				if err != nil {
					continue
				}
				p := read.Position().Puzzle
				if !p.Answer.Filled().Empty() && (p.Fog || HasZero(p) || RepeatsIn(p) != Repeats{}) {
					odd[r.ID] = p
				}
			}
		}
	}
	return odd
}

func TestSettersPuzzlesCanBePlayedToTheEnd(t *testing.T) {
	puzzles, fogged, lifted := oddPuzzles(t), 0, 0
	for id, p := range puzzles {
		b := Board{Puzzle: p}.With(Turn{{Action: ToggleAuto}})
		for row := range p.Rows {
			seen := b.Position()
			if err := new(seen.Scene()).Check(); err != nil || !seen.Givens.Filled().And(b.Covered()).Empty() {
				t.Fatalf("%s, before row %d: %v", id, row+1, err)
			}
			var turn Turn
			for c := range seen.ToFill().All() {
				if !seen.Marks[c].Has(seen.Answer[c]) {
					t.Errorf("%s: the candidates of %v lack its digit", id, c)
				}
				if c.Row() == row {
					turn = append(turn, Place(c, seen.Answer[c]))
				}
			}
			b = b.With(turn)
		}
		if !b.Solved() {
			t.Errorf("%s is not solved by its answer", id)
		}
		if p.Fog {
			fogged++
			if b.Covered().Len() < p.Covered().Len() {
				lifted++
			} else {
				t.Logf("%s has %d triggers, and %d cells stay covered", id, len(p.Triggers), b.Covered().Len())
			}
		}
	}
	t.Logf("%d puzzles; the fog lifts in %d of %d", len(puzzles), lifted, fogged)
}
