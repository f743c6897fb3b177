package game

import (
	"time"

	"example.com/sudokubot/solver/variant"
)

// Stall is a wait for a digit.
type Stall struct {
	Length time.Duration
	// Position is the board at the end of the wait, and Next the cells that were then filled.
	// There are none if the player got no further.
	Position variant.Position
	Next     variant.Cells
}

// LongestStall takes the time of each turn. Pencil marks do not end a stall. If the game is not
// solved, the last stall lasts until its last turn.
func (b Board) LongestStall(started time.Time, times []time.Time) Stall {
	longest, since := Stall{Position: b.Puzzle.Start()}, started
	end, last := 0, min(len(b.Log), len(times))-1
	for i, turn := range b.Log[:last+1] {
		var filled variant.Cells
		for _, m := range turn {
			if m.Action == Enter {
				filled = filled.With(m.Cell)
			}
		}
		if filled.Empty() && i < last {
			continue
		}
		if waited := times[i].Sub(since); waited > longest.Length {
			longest.Length, longest.Next, end = waited, filled, i
		}
		since = times[i]
	}
	longest.Position = Board{Puzzle: b.Puzzle, Log: b.Log[:end]}.Position()
	return longest
}
