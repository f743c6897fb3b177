package scan

import (
	"context"
	"image"

	"example.com/sudokubot/internal/scan/tile"
	"example.com/sudokubot/solver/variant"
)

// withMarks reads the pencil marks as those in a known puzzle are read. The app is not known, so none is
// held against the player: candidates that lack their true digit stay unread.
func (s *sheet) withMarks(ctx context.Context, picture image.Image, read Reading, solution variant.Grid) Reading {
	marked, p := read.Unread, read.Position.Puzzle
	if marked.Empty() || s.signs.written.Len() >= muchWriting {
		return read
	}
	v := &knownView{knownLook: &knownLook{Puzzle: p}, tiles: map[variant.Cell]*tile.Tile{}, photographed: true}
	for _, d := range p.Drawings {
		if d.Words() != "" {
			v.labels = append(v.labels, labelOf(d, p.Columns))
		}
	}
	tiles := tile.NewSheet(picture, cornersOf(s.Size, s.place.At))
	for c := range marked.All() {
		v.tiles[c] = tiles.Cut(c.Row(), c.Column())
	}
	v.readMarks(ctx, marked, &read)
	mixed := 0
	for c := range marked.All() {
		if read.Position.Marks[c] != 0 && read.Position.Notes[c] != 0 {
			mixed++
		}
	}
	if 3*mixed > marked.Len() { // what looks like centre marks is the middle row of a keypad
		read.Position = read.Position.AsNotes()
	}
	read.Unread = variant.Cells{}
	read.dropWeakMarks(solution)
	for c := range marked.All() {
		if read.Position.Marks[c]|read.Position.Notes[c] == 0 {
			read.Unread = read.Unread.With(c)
		}
	}
	read.trust = trust{}
	return read
}
