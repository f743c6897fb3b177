package scan

import (
	"image"
	"image/color"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/grid"
)

// showsVariant reports whether the board has a setter's drawings, or regions that are not boxes.
func (b ownBoard) showsVariant() bool {
	inked := 0
	for c := range grid.AllCells().All() {
		if b.oddWall(c) {
			return true
		}
		if b.inkAtEdge(ownCentre(c)) {
			inked++
		}
	}
	return inked > 1 || b.strangePixels() > ownCell // the disc of a placed digit reaches the edge of one cell
}

// oddWall reports whether the left or the top side of a cell is bold inside a box.
func (b ownBoard) oddWall(c grid.Cell) bool {
	bold := func(side image.Point) bool { return b.at(ownCentre(c).Sub(side.Mul(ownCell/2))) == ownGiven }
	return c.Column().Index()%3 != 0 && bold(image.Pt(1, 0)) || c.Row().Index()%3 != 0 && bold(image.Pt(0, 1))
}

// inkAtEdge reports whether a cell has the givens' ink where no digit reaches, as of a cage or a dot.
func (b ownBoard) inkAtEdge(centre image.Point) bool {
	for along := -ownSpacing; along <= ownSpacing; along++ {
		for _, p := range []image.Point{{36, along}, {39, along}, {along, 39}} {
			if b.at(centre.Add(p)) == ownGiven || b.at(centre.Sub(p)) == ownGiven {
				return true
			}
		}
	}
	return false
}

// strangePixels estimates those in the grid that have none of the bot's inks, and are not at the soft edge of one.
func (b ownBoard) strangePixels() (count int) {
	inks := map[color.RGBA]bool{}
	for _, ink := range render.Inks()[1:] {
		inks[ink.(color.RGBA)] = true
	}
	nearInk := func(at image.Point) bool {
		const reach, side = 2, 5
		for i := range side * side {
			// The pixel itself comes first.
			if inks[b.at(at.Add(image.Pt((i+reach)%side-reach, (i/side+reach)%side-reach)))] {
				return true
			}
		}
		return false
	}
	for y := ownMargin; y < ownMargin+9*ownCell; y += 2 {
		for x := ownMargin + y/2%2; x < ownMargin+9*ownCell; x += 2 {
			if at := image.Pt(x, y); b.at(at) != ownPaper && !nearInk(at) {
				count += 4
			}
		}
	}
	return count
}
