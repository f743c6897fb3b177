package scan

import (
	"example.com/sudokubot/internal/scan/tile"
	"example.com/sudokubot/solver/variant"
)

// likeness is the evidence that a place in a picture shows the known puzzle.
type likeness struct {
	// givens counts those that must show, lacking those of them that do not, and changed those with another digit.
	givens, lacking, changed int
	// drawn is how much the puzzle's drawings have to compare, in blocks, and shown the share of that which shows.
	drawn, shown float64
	// strange is the share of the other blocks that show an outline all the same. It is 0 if the
	// puzzle may have drawings that we do not know.
	strange float64
	// doubt is the number of cells that are expected to be misread.
	doubt float64
}

// enoughDrawn is about three dots. Fewer than tellingDigits may fit another puzzle by chance.
const enoughDrawn, tellingDigits = 8, 8

func (l likeness) hasTheGivens() bool {
	mayLack := l.givens / 8
	if l.hasTheDrawings() {
		mayLack++ // One may have the colour of the drawing under it.
	}
	return l.changed == 0 && l.lacking <= mayLack
}

// looksUnlike reports whether the picture has other drawings. Another app may draw the same puzzle so.
func (l likeness) looksUnlike() bool {
	if l.drawn >= enoughDrawn {
		return l.shown < 0.45 && l.givens < minGivens
	}
	return l.givens == 0 && l.strange > 0.2
}

func (l likeness) hasTheDrawings() bool { return l.drawn > 8*enoughDrawn && l.shown > 0.65 }

// proves reports whether the picture is of the puzzle, however wrong its digits are.
func (l likeness) proves() bool {
	return l.lacking == 0 && l.givens >= tellingDigits || l.hasTheDrawings()
}

func (l likeness) merit() float64 {
	return l.shown*min(l.drawn/enoughDrawn, 10) - float64(l.lacking) - l.doubt
}

func (v *knownView) compare() (l likeness) {
	for c := range v.Cells().All() {
		class, odds := v.odds[c].likeliest()
		if given := v.Givens[c]; given != 0 && v.clear.Has(c) {
			l.givens++
			if v.odds[c][given] < 0.02 {
				l.lacking++
			}
			if class != int(given) && class != tile.Blank && odds > certainEntry && !v.photographed {
				l.changed++
			}
		}
	}
	l.doubt = doubtIn(v.odds)
	v.compareDrawings(&l)
	return l
}

// compareDrawings allows for an app whose lines are a little broader or narrower than ours.
func (v *knownView) compareDrawings(l *likeness) {
	exact, nearby := map[variant.Cell]tile.Edges{}, map[variant.Cell]tile.Edges{}
	var bare, strange float32
	for c := range v.clear.All() {
		seen := v.tiles[c].Edges()
		for block, want := range v.edges[c] {
			if v.mayHaveInk(c, block) {
				seen[block] = 0
			} else {
				bare, strange = bare+1-want, strange+(1-want)*seen[block]
			}
		}
		exact[c], nearby[c] = seen, seen.Widened()
	}
	l.drawn, l.shown = v.agreement(exact)
	_, roughly := v.agreement(nearby)
	l.shown = max(l.shown, roughly)
	if len(v.Regions) > 0 && !v.Undrawn.Any() && !v.photographed {
		l.strange = float64(strange / max(bare, 1))
	}
}

// agreement asks how much likelier an outline is where the puzzle has one than where it has none. It
// compares each block with the same block of other cells, so what all cells have in common does not count.
func (v *knownView) agreement(seen map[variant.Cell]tile.Edges) (drawn, shown float64) {
	for block := range len(tile.Edges{}) {
		var count, wanted, found, squares, products float64
		for c := range v.clear.All() {
			if !v.mayHaveInk(c, block) {
				want, got := float64(v.edges[c][block]), float64(seen[c][block])
				count, wanted, found = count+1, wanted+want, found+got
				squares, products = squares+want*want, products+want*got
			}
		}
		if count > 0 {
			drawn += squares - wanted*wanted/count
			shown += products - wanted*found/count
		}
	}
	return drawn, shown / max(drawn, 1)
}

// mayHaveInk reports whether a cell's digit or marks may reach into a block.
func (v *knownView) mayHaveInk(c variant.Cell, block int) bool {
	row, column := block/tile.Blocks, block%tile.Blocks
	inside := func(i, rim int) bool { return i >= rim && i < tile.Blocks-rim }
	switch odds := v.odds[c]; {
	case odds[tile.Blank] > 0.5:
		return false
	case odds[tile.Marked] > 0.5:
		return inside(row, 1) && inside(column, 1)
	}
	return inside(row, 1) && inside(column, 2)
}
