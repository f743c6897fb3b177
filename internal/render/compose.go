package render

import (
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// OfStep is the picture of a step on the board before it. A single that can be seen from the
// digits alone is drawn without candidates, as people find it.
func OfStep(b *grid.Board, step technique.Step) Picture {
	if t, _ := technique.Lookup(step.Technique); t.Level > technique.Singles {
		return Picture{Position: b.Position(), Step: &step}
	}
	picture := OfSingleUntold(b, step)
	picture.Step.Place = step.Place
	return picture
}

// OfSingleUntold shows why a single holds, by tinting the digits that force it, and leaves the
// conclusion to the player.
func OfSingleUntold(b *grid.Board, step technique.Step) Picture {
	cell, d := step.Place.Cell, step.Place.Digit
	shown := technique.Step{Technique: step.Technique, Houses: step.Houses}
	filled := grid.AllCells().Minus(b.Open())
	var forcing, focus grid.Cells
	if step.Technique == technique.HiddenSingle {
		others := step.Single().House.Cells().And(b.Open()).Without(cell)
		for c := range filled.All() {
			if b.Digit(c) == d && c.Peers().Meets(others) {
				forcing = forcing.With(c)
			}
		}
	} else if focus = cell.Set(); len(step.Houses) == 0 {
		shown.Houses = new(cell.Houses())[:]
	}
	shown.Parts = []technique.Part{{Role: technique.Base, Cells: forcing}}
	return Picture{Position: Uncluttered(b), Step: &shown, Focus: focus}
}

// Uncluttered returns a board's position, without marks unless they tell more than its digits do.
func Uncluttered(b *grid.Board) grid.Position {
	marked := b.Position()
	if bare := (grid.Position{Givens: marked.Givens, Entries: marked.Entries}); bare.Board() == *b {
		return bare
	}
	return marked
}
