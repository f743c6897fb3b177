package scan

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/grid"
)

// page is a board's cells, and the digits read in them.
type page struct {
	cells  *[81]cell.Cell
	digits grid.Grid
}

// division is a guess at who wrote which digit. Digits in neither set are highlighted, which hides their look.
type division struct{ givens, entries grid.Cells }

// split tells givens from entries by ink, by the shade behind them, or by weight. It believes a
// division only if the givens are a proper puzzle; otherwise all digits are givens. A later division
// wins only if it finds the same entries and more, as when colour marks just the wrong ones.
func split(ctx context.Context, cells *[81]cell.Cell, digits grid.Grid) grid.Position {
	p := page{cells, digits}
	var entries grid.Cells
	for _, d := range slices.Concat(p.byInk(), p.byPaper(), p.byWeight()) {
		if d.givens.Len() < minGivens {
			continue
		}
		unclear := digits.Filled().Minus(d.givens).Minus(d.entries)
		solution, ok := solutionOf(ctx, only(digits, d.givens))
		if !ok {
			solution, ok = solutionOf(ctx, only(digits, d.givens.Or(unclear)))
		}
		if !ok {
			continue
		}
		for c := range unclear.All() {
			if digits[c] != solution[c] || p.lighter(c, d) {
				d.entries = d.entries.With(c)
			}
		}
		if entries.Within(d.entries) {
			entries = d.entries
		}
	}
	return grid.Position{Givens: only(digits, digits.Filled().Minus(entries)), Entries: only(digits, entries)}
}

// lighter reports whether a digit is clearly thinner than the givens of its value, on a board whose entries are.
func (p page) lighter(c grid.Cell, d division) bool {
	stroke := func(c *cell.Cell) float64 { return c.Glyph.Stroke }
	givens, entries := d.givens.And(p.measured()), d.entries.And(p.measured())
	same := givens
	for other := range givens.All() {
		if p.digits[other] != p.digits[c] {
			same = same.Without(other)
		}
	}
	const thinner = 0.88
	own := p.cells[c].Glyph.Stroke
	return own > 0 && own < thinner*p.mean(same, stroke) && p.mean(entries, stroke) < thinner*p.mean(givens, stroke)
}

func only(digits grid.Grid, cells grid.Cells) grid.Grid {
	for c := range grid.AllCells().Minus(cells).All() {
		digits[c] = 0
	}
	return digits
}

// measured returns the cells whose digit's style is known.
func (p page) measured() grid.Cells {
	var cells grid.Cells
	for c := range p.digits.Filled().All() {
		if p.cells[c].Glyph.Height > 0 {
			cells = cells.With(c)
		}
	}
	return cells
}

// groups divides cells into sets that are linked by being alike.
func groups(cells grid.Cells, alike func(a, b grid.Cell) bool) []grid.Cells {
	var all []grid.Cells
	for !cells.Empty() {
		members := []grid.Cell{cells.First()}
		cells = cells.Rest()
		for i := 0; i < len(members); i++ {
			for other := range cells.All() {
				if alike(members[i], other) {
					members, cells = append(members, other), cells.Without(other)
				}
			}
		}
		all = append(all, grid.CellsOf(members...))
	}
	return all
}

func distance(a, b cell.Colour, lumaWeight float64) float64 {
	return math.Hypot((a[0]-b[0])*lumaWeight, math.Hypot(a[1]-b[1], a[2]-b[2]))
}

func (p page) mean(cells grid.Cells, value func(*cell.Cell) float64) float64 {
	var sum float64
	for c := range cells.All() {
		sum += value(&p.cells[c])
	}
	return sum / float64(cells.Len())
}

// byInk proposes each colour for the givens, the plainest and strongest first.
func (p page) byInk() []division {
	inks := groups(p.measured(), func(a, b grid.Cell) bool {
		return distance(p.cells[a].Glyph.Ink, p.cells[b].Glyph.Ink, 0.4) < 14
	})
	plainness := func(cells grid.Cells) float64 {
		return p.mean(cells, func(c *cell.Cell) float64 {
			return math.Abs(c.Glyph.Ink[0]-c.Paper[0]) - 3*distance(c.Glyph.Ink, cell.Colour{0, 128, 128}, 0)
		})
	}
	slices.SortStableFunc(inks, func(a, b grid.Cells) int { return cmp.Compare(plainness(b), plainness(a)) })
	var divisions []division
	for _, givens := range inks {
		d := division{givens: givens}
		for _, other := range inks {
			if other != givens && !p.highlighted(other, givens) {
				d.entries = d.entries.Or(other)
			}
		}
		divisions = append(divisions, d)
	}
	return divisions
}

// highlighted reports whether an ink may be an app's way to point at digits, whoever wrote them:
// all of one value, those that clash, or the selected one. A stray shade of the givens' ink counts too.
func (p page) highlighted(ink, givens grid.Cells) bool {
	first := &p.cells[ink.First()]
	if ink.Len() <= 2 {
		gap, ownPaper := math.Inf(1), true
		for c := range givens.All() {
			gap = min(gap, distance(first.Glyph.Ink, p.cells[c].Glyph.Ink, 0.25))
			ownPaper = ownPaper && distance(first.Paper, p.cells[c].Paper, 1) > 25
		}
		if gap < 25 || ownPaper && math.Abs(first.Glyph.Ink[0]-p.cells[givens.First()].Glyph.Ink[0]) > 110 {
			return true
		}
	}
	var same grid.Cells
	for c := range p.measured().All() {
		if p.digits[c] == p.digits[ink.First()] {
			same = same.With(c)
		}
	}
	return ink.Len() > 1 && (ink == same || ink.Within(clashing(p.digits)))
}

// byPaper proposes as givens the digits on a shade that no empty cell has.
func (p page) byPaper() []division {
	papers := groups(grid.AllCells(), func(a, b grid.Cell) bool {
		return distance(p.cells[a].Paper, p.cells[b].Paper, 1) < 4
	})
	blanks := p.digits.Blanks()
	plain := slices.MaxFunc(papers, func(a, b grid.Cells) int {
		return cmp.Compare(a.And(blanks).Len(), b.And(blanks).Len())
	})
	var divisions []division
	for _, shaded := range papers {
		if !blanks.Empty() && !shaded.Meets(blanks) {
			divisions = append(divisions, division{shaded, plain.Minus(blanks)})
		}
	}
	return divisions
}

// byWeight proposes the bold digits, if a clear gap parts them from the others. An 8 measures bolder
// than a 7, so a smaller gap will do if each is compared with the boldest of its value.
func (p page) byWeight() []division {
	stroke := func(c grid.Cell) float64 { return p.cells[c].Glyph.Stroke }
	var boldest [10]float64
	for c := range p.measured().All() {
		boldest[p.digits[c]] = max(boldest[p.digits[c]], stroke(c))
	}
	againstBoldest := func(c grid.Cell) float64 { return stroke(c) / boldest[p.digits[c]] }
	return append(p.atGap(stroke, 1.15, 2), p.atGap(againstBoldest, 1.07, 4)...)
}

func (p page) atGap(weight func(grid.Cell) float64, gap float64, fewestLight int) []division {
	ranked := slices.SortedFunc(p.measured().All(), func(a, b grid.Cell) int {
		return cmp.Compare(weight(b), weight(a))
	})
	for i := minGivens; i <= len(ranked)-fewestLight; i++ {
		if weight(ranked[i-1]) > gap*weight(ranked[i]) {
			bold, light := grid.CellsOf(ranked[:i]...), grid.CellsOf(ranked[i:]...)
			if !p.oneValue(light) {
				return []division{{bold, light}}
			}
		}
	}
	return nil
}

func (p page) oneValue(cells grid.Cells) bool {
	var values grid.Digits
	for c := range cells.All() {
		values |= p.digits[c].Set()
	}
	return values.Len() == 1
}
