package scan

import (
	"context"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/grid"
)

const (
	// A handwritten digit that is not the solution's is judged by the odds of what would be right
	// in its cell. Players write far more right digits than wrong ones, so long odds are enough.
	oddsToSettle = 0.01  // from which the cell is taken to be right
	oddsToAsk    = 0.003 // below which it is the player's mistake
	oddsToTrust  = 0.15  // from which a cell that was settled needs no warning
)

// handwriting returns the cells that clearly hold a handwritten digit, large or small.
func (v *view) handwriting() grid.Cells {
	return v.where(func(g *guess) bool { return g.written > 0.9 && (g.odds[0] < 0.5 || g.marked > sureIfImproper) })
}

// readPaper reads a printed puzzle that is filled in by hand. It fails if the print alone is no proper puzzle.
func (v *view) readPaper(ctx context.Context) (p grid.Position, doubtful grid.Cells, ok bool) {
	var solution grid.Grid
	printed := v.printAlone()
	for _, reading := range printed.alternatives(printed.below(1 - minOdds)) {
		if reading.digits.Filled().Len() >= minGivens && solutions(ctx, reading.digits) == 1 {
			p.Givens = reading.digits
			solution, ok = solutionOf(ctx, p.Givens)
			break
		}
	}
	if !ok {
		return p, doubtful, false
	}
	var wrong, right int
	for c := range grid.AllCells().All() {
		g := &v.guesses[c]
		unsure := g.odds[solution[c]] < oddsToTrust
		if p.Givens[c] == 0 {
			if g.confidence() < sureIfImproper || g.digit() != 0 && g.digit() != solution[c] {
				v.lookAgain(c)
			}
			p.Entries[c], unsure = g.entry(solution[c])
		}
		if unsure {
			doubtful = doubtful.With(c)
		}
		if p.Entries[c] == solution[c] {
			right++
		} else if p.Entries[c] != 0 {
			wrong++
		}
	}
	doubtful = doubtful.Or(v.quirks(p.Entries, solution))
	// A puzzle that had to be pieced together, and that the player's digits then contradict, is not the printed one.
	return p, doubtful, p.Givens == printed.digits() || wrong <= 1+right/10
}

// quirks returns the wrong entries that may be the writer's way to write the right digit. That is so if the same
// digit was misread alike in another cell, or if the hand reads poorly and the right digit has any odds at all.
func (v *view) quirks(entries, solution grid.Grid) (cells grid.Cells) {
	const poorHand, anyOdds = 8, oddsToAsk / 30
	var takenFor [10]grid.Digits
	misread := 0
	for c := range entries.Filled().All() {
		if read := v.guesses[c].digit(); entries[c] == solution[c] && read != solution[c] {
			takenFor[solution[c]] |= read.Set()
			misread++
		}
	}
	for c := range entries.Filled().All() {
		truth := solution[c]
		possible := poorHand*misread > entries.Filled().Len() && v.guesses[c].odds[truth] > anyOdds
		if entries[c] != truth && (takenFor[truth].Has(entries[c]) || possible) {
			cells = cells.With(c)
		}
	}
	return cells
}

// printAlone returns the view as it would be without its handwriting.
func (v *view) printAlone() *view {
	printed, typical := *v, v.typicalPrint()
	for c := range printed.guesses {
		g := &printed.guesses[c]
		written := min(max(g.written, 0.001), 0.999)
		odds := written / (1 - written) * typical.oddsAgainst(styleOf(&v.board.Close[c]))
		for d := range grid.AllDigits.All() {
			byHand := g.odds[d] * odds / (1 + odds)
			g.odds[d], g.odds[0] = g.odds[d]-byHand, g.odds[0]+byHand
		}
	}
	return &printed
}

// style is a digit's height, its ink's brightness and its two tints, each against its paper.
type style [4]float64

func styleOf(c *cell.Cell) style {
	ink, paper := c.Glyph.Ink, c.Paper
	return style{c.Glyph.Height, ink[0] / (paper[0] + 1), ink[1] - paper[1], ink[2] - paper[2]}
}

func (v *view) typicalPrint() (typical style) {
	cells := v.where(func(g *guess) bool { return g.written < 0.1 && g.legibility() > sure })
	for i := range typical {
		values := []float64{0}
		for c := range cells.All() {
			values = append(values, styleOf(&v.board.Close[c])[i])
		}
		slices.Sort(values)
		typical[i] = values[len(values)/2]
	}
	return typical
}

// oddsAgainst weighs what the net cannot see in one cell: all print on a page has one size and one ink.
func (s style) oddsAgainst(other style) float32 {
	odds := float32(0.2)
	if math.Abs(other[0]-s[0]) > 0.12*s[0] {
		odds *= 20
	}
	if other[0] > 0 && (math.Abs(other[1]-s[1]) > 0.2 || math.Hypot(other[2]-s[2], other[3]-s[3]) > 14) {
		odds *= 20
	}
	return odds
}

// entry decides what a player wrote in a cell whose true digit is known.
func (g *guess) entry(truth grid.Digit) (written grid.Digit, doubtful bool) {
	read, blank := g.digit(), g.odds[0]/4 // knowing the truth speaks for it, and not for a blank
	switch odds := blank + g.odds[truth]; {
	case read == 0 && g.odds[truth] > max(g.marked, oddsToTrust): // a smudge would hardly look like the true digit
		return truth, true
	case read == 0:
		return 0, g.odds[0] < 0.6
	case read != truth && odds < oddsToSettle:
		return read, odds >= oddsToAsk || g.confidence() < 0.6
	case g.odds[truth] < blank:
		return 0, true
	}
	return truth, g.odds[truth] < oddsToTrust || g.odds[0] > 0.3
}
