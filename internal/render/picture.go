package render

import (
	"context"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Picture is a classic board and what to point out on it.
type Picture struct {
	// Position is drawn as it is: its marks are the candidates shown.
	Position grid.Position
	// Step is shown on the position before it is taken.
	Step *technique.Step
	// Focus cells are tinted, Wrong cells framed, and Doubtful cells get a question mark.
	Focus, Wrong, Doubtful grid.Cells
}

// Scene returns what the picture shows.
func (p Picture) Scene() scene.Scene {
	s := variant.PositionOf(p.Position).Scene()
	if p.Step != nil {
		showStep(&s, p.Step)
	}
	highlight(&s, scene.Focus, p.Focus)
	highlight(&s, scene.Wrong, p.Wrong)
	highlight(&s, scene.Doubtful, p.Doubtful)
	return s
}

// PNG draws and encodes a classic picture.
func PNG(p Picture) []byte {
	picture, _ := paint(context.Background(), new(p.Scene())) // Only the context could fail.
	return encode(picture)
}
