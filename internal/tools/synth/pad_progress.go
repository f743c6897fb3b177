package synth

import (
	"context"
	"image"
	"image/draw"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/solver/variant"
)

// Progress draws a position as an app for variants does: candidates in the centre, notes in the corners, one
// cell selected and one coloured. It needs no font file.
func Progress(position variant.Position, dark bool) (image.Image, error) {
	puzzle, area, err := render.Painted(context.Background(), position.Start().Scene())
	if err != nil {
		return nil, err
	}
	p := &padPainter{dice: newDice(1), canvas: canvas{imagetest.Clone(puzzle)}}
	p.side = min(position.Rows, position.Columns)
	p.corner, p.pitch = pointOf(area.Min), float64(area.Dx())/float64(position.Columns)
	face := OwnFont().Faces[0]
	p.padStyle = padStyle{
		paper: grey(255), entryInk: rgb(29, 106, 229),
		entry:  pen{face: face, height: 0.55 * p.pitch, width: 1},
		mark:   pen{face: face, height: 0.21 * p.pitch, width: 1},
		middle: point{X: 0.5, Y: 0.52}, spread: 0.23, tracking: 1.2, widestRow: 0.9,
	}
	if dark {
		draw.Draw(p.RGBA, p.Rect, imagetest.Invert(puzzle), image.Point{}, draw.Src)
		p.paper, p.entryInk = grey(0), rgb(95, 149, 236)
	}
	p.markInk = p.entryInk
	p.wash(p.area(p.anyCentre(), 0.5), rgb(240, 160, 60), 0.4)
	p.selection()
	for c := range position.Cells().All() {
		origin := p.at(point{X: float64(c.Column()), Y: float64(c.Row())})
		if d := position.Entries[c]; d != 0 {
			p.letter(p.entry, d.String(), origin.Plus(p.middle.Times(p.pitch)), p.entryInk)
		}
		p.centreMarks(origin, position.Marks[c])
		p.cornerMarks(origin, position.Notes[c])
	}
	return p.RGBA, nil
}
