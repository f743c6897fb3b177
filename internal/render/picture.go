package render

import (
	"context"
	"sync"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
)

// Picture is a classic board and what to point out on it.
type Picture struct {
	// Position is drawn as it is: its marks are the candidates shown.
	Position grid.Position
	// Step is shown on the position before it is taken.
	Step *technique.Step
	// Focus cells are tinted, Wrong cells framed, and Doubtful cells get a question mark.
	Focus, Wrong, Doubtful grid.Cells
	// Struck are candidates that are gone, and still shown crossed out.
	Struck [81]grid.Digits
}

// Scene returns what the picture shows.
func (p Picture) Scene() scene.Scene {
	s := scene.Boxes(9)
	n := s.Size.Cells()
	s.Givens, s.Entries, s.Candidates = make([]scene.Digit, n), make([]scene.Digit, n), make([]scene.Digits, n)
	s.Notes = make([]scene.Digits, n)
	for cell := range n {
		s.Notes[cell] = scene.Digits(p.Position.Notes[cell])
		s.Givens[cell] = scene.Digit(p.Position.Givens[cell])
		s.Entries[cell] = scene.Digit(p.Position.Entries[cell])
		s.Candidates[cell] = scene.Digits(p.Position.Marks[cell])
	}
	for cell, struck := range p.Struck {
		s.Candidates[cell] |= scene.Digits(struck)
		style(&s, scene.Removed, grid.Cell(cell).Set(), struck)
	}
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

// Text draws a classic grid in ASCII, narrow enough for a phone, with "." for an open cell.
func Text(g grid.Grid) string {
	text, c := []byte(emptyText()), 0
	for i, sign := range text {
		if sign == '.' {
			text[i], c = g[c].String()[0], c+1
		}
	}
	return string(text)
}

// emptyText is drawn once, since every plain reply fills it in.
var emptyText = sync.OnceValue(func() string { return write(new(Picture{}.Scene())) })
