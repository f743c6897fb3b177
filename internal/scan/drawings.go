package scan

import (
	"image"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// showsDrawings looks in a screenshot for a variant's clues. It goes by their outlines alone, so it finds
// the few, the pale and the unusual ones that the digit net misses.
func showsDrawings(cut *cell.Sheet, digits variant.Grid, marked variant.Cells) bool {
	shaped := shapedCells(cut)
	if cut.Size().Rows > 9 { // a letter, or a number of two digits, is as wide as a shape
		shaped = shaped.Minus(digits.Filled())
	}
	if areTiles(cut.Size(), shaped) {
		return false
	}
	isCrossed := func(b cell.Border) bool { // the marks of two cells can all but meet
		return !variant.CellsOf(b[:]...).Within(marked) && cut.Crossed(b)
	}
	return !mayBeHighlights(shaped, digits, marked) || slices.ContainsFunc(cell.Borders(cut.Size()), isCrossed)
}

func (v *view) showsDrawings(picture image.Image, read grid.Position) bool {
	marked := variant.SetOf(v.where(func(g *guess) bool { return g.marked > 0.5 }))
	return !v.isUnstriped && isFlat(picture, v.Mesh.Grid().Bounds()) &&
		showsDrawings(v.sheetIn(picture), variant.PositionOf(read).Digits(), marked)
}

// shapedCells leaves out those whose rim has a rare colour: that is the frame of a selection.
func shapedCells(cut *cell.Sheet) (cells variant.Cells) {
	const sameColour = 12
	var rims []cell.Colour
	shaped := map[variant.Cell]cell.Colour{}
	for c := range cut.Size().Cells().All() {
		rim, isShaped := cut.Shaped(c)
		if rims = append(rims, rim); isShaped {
			shaped[c] = rim
		}
	}
	for c, own := range shaped {
		alike := 0
		for _, rim := range rims {
			if distance(own, rim, 1) < sameColour {
				alike++
			}
		}
		if 4*alike > len(rims) {
			cells = cells.With(c)
		}
	}
	return cells
}

// areTiles reports whether an app draws each cell as a tile or a disc. Pale ones show only in a highlighted row.
func areTiles(size variant.Size, shaped variant.Cells) bool {
	for row := range size.Rows {
		if size.Row(row).Within(shaped) {
			return true
		}
	}
	return 2*shaped.Len() > size.Cells().Len()
}

// mayBeHighlights reports whether an app may have put shapes on some cells: on one or two that are selected,
// on all givens, or on the digits of one value and on cells with pencil marks.
func mayBeHighlights(shaped variant.Cells, digits variant.Grid, marked variant.Cells) bool {
	const mostSelected = 2
	filled := shaped.And(digits.Filled())
	if marked.Within(shaped) { // A bare shape can pass for pencil marks.
		marked = variant.Cells{}
	}
	switch {
	case shaped.Len() <= mostSelected:
		return true
	case filled.Len() >= minGivens:
		return shaped.Minus(filled).Minus(marked).Len() <= mostSelected
	}
	return valuesIn(digits, filled).Len() <= 1 && shaped.Minus(filled).Minus(marked).Len() <= 1
}

func valuesIn(digits variant.Grid, cells variant.Cells) (values variant.Digits) {
	for c := range cells.All() {
		values |= digits[c].Set()
	}
	return values
}
