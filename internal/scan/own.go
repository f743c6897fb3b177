package scan

import (
	"context"
	"image"
	"image/color"
	"image/draw"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

const ownSide, ownMargin, ownCell, ownSpacing = render.ClassicSide, render.Margin, render.CellSize, render.MarkSpacing

var ownPaper, ownGiven, ownEntry, ownMark = render.PlainInks()

// ownBoard is a picture just as the bot drew it. Its inks tell digits and marks from the arrows
// and discs of a step, which the nets cannot always do.
type ownBoard struct{ *image.RGBA }

// read returns the zero Reading if a digit is not as the bot draws it.
func (b ownBoard) read(ctx context.Context) (Reading, error) {
	var p grid.Position
	pass, cells := digitNet().NewPass(1), b.digitsAlone()
	for c := range grid.AllCells().All() {
		centre := ownCentre(c)
		p.Marks[c] = b.marks(centre)
		if p.Marks[c] != 0 || !cells[c].Patch.Bare() && b.holdsNotes(centre) {
			p.Notes[c] = b.inked(ownEntry, centre)
			continue
		}
		if cells[c].Patch.Bare() || b.disc(centre, 30, 17) { // a large disc is a digit yet to be placed
			continue
		}
		g := guessAt(pass, &cells[c].Patch)
		switch {
		case g.legibility() < sure:
			return Reading{}, nil
		case b.shows(ownEntry, centre, ownSpacing):
			p.Entries[c] = g.digit()
		default:
			p.Givens[c] = g.digit()
		}
	}
	if p.Givens.Filled().Len() < minGivens {
		return Reading{}, &Error{Cause: FewDigits}
	}
	return Reading{Position: variant.PositionOf(p), Ambiguous: solutions(ctx, p.Givens) > 1}, ctx.Err()
}

func ownCentre(c grid.Cell) image.Point {
	return image.Pt(c.Column().Index(), c.Row().Index()).Mul(ownCell).Add(image.Pt(1, 1).Mul(ownMargin + ownCell/2))
}

func (b ownBoard) at(p image.Point) color.RGBA { return b.RGBAAt(p.X, p.Y) }

// ownBoardIn goes by the size and the ink of the frame.
func ownBoardIn(picture image.Image) (ownBoard, bool) {
	if picture.Bounds() != image.Rect(0, 0, ownSide, ownSide) {
		return ownBoard{}, false
	}
	for along := ownMargin; along < ownMargin+9*ownCell; along++ {
		if color.RGBAModel.Convert(picture.At(along, ownMargin-2)) != ownGiven {
			return ownBoard{}, false
		}
	}
	b := ownBoard{image.NewRGBA(picture.Bounds())}
	draw.Draw(b.RGBA, b.Rect, picture, image.Point{}, draw.Src)
	return b, true
}

// digitsAlone cuts the cells from a copy that has only the digits' two inks.
func (b ownBoard) digitsAlone() *[81]cell.Cell {
	inked := image.NewGray(b.Bounds())
	for i := range inked.Pix {
		if ink := b.at(image.Pt(i%ownSide, i/ownSide)); ink == ownGiven || ink == ownEntry {
			inked.Pix[i] = 255
		}
	}
	var mesh lattice.Mesh
	for i := range 100 {
		mesh[i/10][i%10] = raster.Point{X: float64(ownMargin + i%10*ownCell), Y: float64(ownMargin + i/10*ownCell)}
	}
	return cell.Cut(inked, &mesh, cell.Plain).Whole
}

// marks need not be read: each has its place, as on a keypad.
func (b ownBoard) marks(centre image.Point) grid.Digits {
	marks := b.inked(ownMark, centre)
	for d := range grid.AllDigits.All() {
		if b.disc(ownSpot(centre, d), 11, 7) {
			marks |= d.Set()
		}
	}
	return marks
}

func ownSpot(centre image.Point, d grid.Digit) image.Point {
	return centre.Add(image.Pt(int(d-1)%3-1, int(d-1)/3-1).Mul(ownSpacing))
}

// inked returns the digits whose places show an ink.
func (b ownBoard) inked(ink color.RGBA, centre image.Point) (digits grid.Digits) {
	for d := range grid.AllDigits.All() {
		if b.shows(ink, ownSpot(centre, d), 10) {
			digits |= d.Set()
		}
	}
	return digits
}

// holdsNotes tells notes from an entry, which has their ink but crosses the gaps between their rows.
func (b ownBoard) holdsNotes(centre image.Point) bool {
	for x := -ownSpacing; x <= ownSpacing; x++ {
		if b.at(centre.Add(image.Pt(x, ownSpacing/2))) == ownEntry {
			return false
		}
	}
	return b.inked(ownEntry, centre) != 0
}

func (b ownBoard) shows(ink color.RGBA, centre image.Point, reach int) bool {
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if b.at(centre.Add(image.Pt(x, y))) == ink {
				return true
			}
		}
	}
	return false
}

// disc reports whether eight points of a circle have one colour that is darker than any cell's tint.
// The points avoid the diagonal of a strike, and the sides, where neighbouring discs overlap.
func (b ownBoard) disc(centre image.Point, far, near int) bool {
	rim := b.at(centre.Add(image.Pt(far, near)))
	for _, p := range []image.Point{{far, near}, {near, far}} {
		for range 4 {
			if p = image.Pt(-p.Y, p.X); b.at(centre.Add(p)) != rim {
				return false
			}
		}
	}
	luma, _, _ := color.RGBToYCbCr(rim.R, rim.G, rim.B)
	return luma < 212
}
