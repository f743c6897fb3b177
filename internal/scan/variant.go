package scan

import (
	"context"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// sign is how much of a variant a picture shows.
type sign int

const (
	noSign   sign = iota
	someSign      // a tutorial's lines, or a player's colours, could look so too
	clearSign
)

func signBy(count, some, many int) sign {
	switch {
	case count >= many:
		return clearSign
	case count >= some:
		return someSign
	}
	return noSign
}

// variantSign looks for cages, lines and dots, and for regions that are not boxes.
func (v *view) variantSign(proper bool) sign {
	found := max(signBy(v.decorated().Len(), 5, 30), v.colouredRegions(), boxesAloneClash(v.digits()))
	// Frames round cells look so too, and a jigsaw's digits are hardly ever a proper classic.
	if v.Irregular && !proper {
		return max(found, someSign)
	}
	return found
}

// looksLikeVariant reports whether a first look found a variant's drawings, or too few digits for a classic.
func looksLikeVariant(first *view, err error) bool {
	if cause := CauseOf(err); cause != "" {
		return cause == Variant || cause == FewDigits
	}
	return first != nil && first.isDrawnOn()
}

// fewGivens knows a variant whose clues are outside the grid, or unseen, by its inks. Too few digits are in black
// or white to be a classic's givens, and the rest are in a player's colour.
func (v *view) fewGivens(read grid.Position, proper bool) sign {
	const mostGivens = 40
	p := page{v.board.Close, read.Digits()}
	coloured := p.coloured()
	plain := p.measured().Minus(coloured)
	if plain.Len() >= minGivens || coloured.Empty() || v.handwriting().Len() >= muchWriting {
		return noSign
	}
	isTwoInks := !plain.Empty() && !p.highlighted(plain, coloured)
	tooMany := read.Givens.Filled().And(coloured).Len() > mostGivens
	switch {
	case !proper && (isTwoInks || tooMany):
		return clearSign
	case isTwoInks && tooMany:
		return someSign
	}
	return noSign
}

// needsEntries reports whether the digits in black or white leave several solutions, so that those in a
// player's colour were taken for givens too.
func (v *view) needsEntries(ctx context.Context, read grid.Position) bool {
	p := page{v.board.Close, read.Givens}
	coloured := p.coloured()
	plain := p.measured().Minus(coloured)
	if plain.Empty() || coloured.Empty() || !read.Entries.Filled().Empty() || p.highlighted(coloured, plain) {
		return false
	}
	ink := func(c variant.Cell) cell.Colour { return p.cells[9*c.Row()+c.Column()].Glyph.Ink }
	return areTwoInks(ink, variant.SetOf(plain), variant.SetOf(coloured)) &&
		solutions(ctx, only(read.Givens, read.Givens.Filled().Minus(coloured))) > 1
}

// areTwoInks compares the mean hues of two sets of digits. In a photo, one ink has many shades.
func areTwoInks(ink func(variant.Cell) cell.Colour, some, others variant.Cells) bool {
	const otherHue = 35
	mean := func(cells variant.Cells) (sum cell.Colour) {
		for c := range cells.All() {
			for i, value := range ink(c) {
				sum[i] += value / float64(cells.Len())
			}
		}
		return sum
	}
	return distance(mean(some), mean(others), 0) > otherHue
}

// coloured returns the digits that are neither black, grey nor white, nor a shade of their paper.
func (p page) coloured() (cells grid.Cells) {
	const vivid = 25
	for c := range p.measured().All() {
		ink := p.cells[c].Glyph.Ink
		if min(distance(ink, cell.Colour{0, 128, 128}, 0), distance(ink, p.cells[c].Paper, 0)) > vivid {
			cells = cells.With(c)
		}
	}
	return cells
}

// boxesAloneClash knows a jigsaw by its digits. A player's many mistakes would clash in rows or columns too.
func boxesAloneClash(digits grid.Grid) sign {
	clashes := digits.Clashes()
	isInLine := func(c grid.Clash) bool { return c.House != c.Cells.First().Box() }
	if len(clashes) < 6 || slices.ContainsFunc(clashes, isInLine) {
		return noSign
	}
	return clearSign
}

// decorated returns the cells with a variant's drawings. Those may be at a cell's edge,
// where digits are not looked for.
func (v *view) decorated() (cells grid.Cells) {
	pass := digitNet().NewPass(1)
	for c := range grid.AllCells().All() {
		g := v.guesses[c]
		if patch := &v.board.Whole[c].Patch; (g.bare || v.board.Zoom > 1) && !patch.Spotless() {
			g = guessAt(pass, patch)
		}
		if g.decorated > 0.9 {
			cells = cells.With(c)
		}
	}
	return cells
}

// colouredRegions looks for patches of nine cells in one colour that are no house, and for tinted diagonals.
func (v *view) colouredRegions() sign {
	alike := func(a, b grid.Cell) bool { return distance(v.plain[a].Paper, v.plain[b].Paper, 1) < 5 }
	touching := func(a, b grid.Cell) bool {
		return alike(a, b) && (a%9 == b%9 && max(a, b)-min(a, b) == 9 || a/9 == b/9 && max(a, b)-min(a, b) == 1)
	}
	regions := 0
	for _, patch := range groups(grid.AllCells(), touching) {
		c := patch.First()
		if patch.Len() == 9 && patch != c.Box().Cells() && patch != c.Row().Cells() && patch != c.Column().Cells() {
			regions++
		}
	}
	var diagonals grid.Cells
	for i := range grid.Cell(9) {
		diagonals = diagonals.With(10 * i).With(8 + 8*i)
	}
	if slices.Contains(groups(grid.AllCells(), alike), diagonals) {
		return clearSign
	}
	return signBy(regions, 4, 6)
}
