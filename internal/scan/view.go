package scan

import (
	"image"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/solver/grid"
)

// minGivens is the fewest that a classic sudoku with one solution can have.
const minGivens = 17

// guess is the digit net's opinion of a cell.
type guess struct {
	// odds are the probabilities of no digit, and of each digit. With foreign they add up to 1.
	odds            [10]float32
	foreign, marked float32
	// decorated and written are the probabilities of a variant's drawing, and of handwriting.
	decorated, written float32
	bare               bool
}

func guessAt(pass *neural.Pass, patch *cell.Patch) guess {
	patch.Feed(pass.Input)
	scores := pass.Run()
	neural.Softmax(scores[:cell.Classes])
	neural.Softmax(scores[cell.Decorated:][:2])
	neural.Softmax(scores[cell.Written:][:2])
	g := guess{
		odds: [10]float32(scores), foreign: scores[cell.Foreign], marked: scores[cell.Marked],
		decorated: scores[cell.Decorated+1], written: scores[cell.Written+1],
	}
	g.odds[0] += g.marked
	return g
}

func (g *guess) digit() grid.Digit   { return grid.Digit(slices.Index(g.odds[:], g.confidence())) }
func (g *guess) confidence() float32 { return slices.Max(g.odds[:]) }

// legibility is the probability of the likeliest digit.
func (g *guess) legibility() float32 { return slices.Max(g.odds[1:]) }

// view is one place in a picture, read as a sudoku.
type view struct {
	lattice.Candidate
	board   cell.Board
	guesses [81]guess
	// plain is the first cut, whose colours are the picture's own.
	plain *[81]cell.Cell
	// turns is how often the mesh was turned to be upright.
	turns int
	// isUnstriped is set in a photo of a screen. The mesh is then that of a smaller copy of the picture.
	isUnstriped bool
}

func (v *view) read(pass *neural.Pass) {
	for c := range v.guesses {
		if patch := &v.board.Close[c].Patch; patch.Bare() {
			v.guesses[c] = guess{odds: [10]float32{1}, bare: true}
		} else {
			v.guesses[c] = guessAt(pass, patch)
			if patch.Hollow() { // the corner of a frame looks like a 7
				v.guesses[c].odds = [10]float32{1 - v.guesses[c].foreign}
			}
		}
	}
	usual := v.usualHeight()
	v.demoteSmallDigits(usual)
	v.demoteMarkedCells(usual)
}

// secondLooks are the shifts with which a hard digit is looked at again.
var secondLooks = []image.Point{{2, 1}, {-1, 2}, {-2, -1}, {1, -2}}

// lookAgain averages a cell's odds with those of shifted copies. One look at a hard digit is often too sure.
func (v *view) lookAgain(c grid.Cell) {
	g, pass, share := &v.guesses[c], digitNet().NewPass(1), 1/float32(1+len(secondLooks))
	first := *g
	for _, by := range secondLooks {
		patch := v.board.Close[c].Patch.Shifted(by)
		other := guessAt(pass, &patch)
		for d := range g.odds {
			g.odds[d] += share * (other.odds[d] - first.odds[d])
		}
		g.marked += share * (other.marked - first.marked)
	}
}

// doubt is the number of cells that are expected to be misread.
func (v *view) doubt() (sum float32) {
	for c := range v.guesses {
		sum += 1 - v.guesses[c].confidence()
	}
	return sum
}

// excessDoubt is the doubt beyond what handwriting always leaves, and that no other cut would lift.
func (v *view) excessDoubt() float32 {
	if written := v.handwriting().Len(); written >= muchWriting {
		return v.doubt() - 0.03*float32(written)
	}
	return v.doubt()
}

// muchWriting is the number of cells from which a page is surely filled in by hand.
const muchWriting = 5

func (v *view) unclear() bool { return v.excessDoubt() > 0.7 }

func (v *view) clarity() float32 { return float32(v.legible())/2 - v.doubt() }

func (v *view) digits() grid.Grid {
	var digits grid.Grid
	for c := range digits {
		digits[c] = v.guesses[c].digit()
	}
	return digits
}

func (v *view) where(holds func(*guess) bool) grid.Cells {
	var cells grid.Cells
	for c := range grid.AllCells().All() {
		if holds(&v.guesses[c]) {
			cells = cells.With(c)
		}
	}
	return cells
}

func (v *view) below(confidence float32) grid.Cells {
	return v.where(func(g *guess) bool { return g.confidence() < confidence })
}

func (v *view) legible() int {
	return v.where(func(g *guess) bool { return g.legibility() > 0.7 }).Len()
}
func (v *view) foreign() int { return v.where(func(g *guess) bool { return g.foreign > 0.5 }).Len() }

// isDrawnOn reports whether many cells have a variant's drawings in their middle.
func (v *view) isDrawnOn() bool {
	return v.where(func(g *guess) bool { return g.decorated > 0.9 }).Len() > 10
}

// fault says why the view is no classic sudoku, or is empty.
func (v *view) fault() Cause {
	legible, digits := v.legible(), v.digits()
	switch {
	case v.isDrawnOn() && legible < minGivens:
		return Variant
	case v.Continues && v.foreign() > legible/8:
		return OtherSize
	case v.foreign() > 2+legible/5 || clashing(digits).Len() > 2+legible*2/3:
		return NoGrid
	case legible < minGivens:
		return FewDigits
	}
	return ""
}

// merit ranks views of the same grid.
func (v *view) merit() float64 {
	return 60*v.Fit + float64(v.legible()-v.foreign()-clashing(v.digits()).Len())
}
