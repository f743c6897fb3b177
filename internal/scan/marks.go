package scan

import (
	"context"

	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/solver/grid"
)

// marks returns the pencil marks that are legible, and the cells whose marks are not. A mark that
// is missed could count as struck out, so a cell is read whole or not at all.
func (v *view) marks(ctx context.Context, p grid.Position) (marks [81]grid.Digits, unread grid.Cells) {
	seen, inked := v.markedCells(p.Digits().Blanks())
	written := seen.And(v.where(func(g *guess) bool { return g.written > 0.5 })).Len()
	if 2*written > seen.Len() && 4*written > inked.Len() {
		return marks, seen // handwritten notes, which rule nothing out
	}
	r := markReader{pass: markNet().NewPass(1), sights: map[grid.Cell]*sight{}, board: p.Board()}
	for c := range inked.All() {
		if ctx.Err() == nil {
			r.sights[c] = sightOf(r.pass, &v.board.Whole[c].Patch)
		}
	}
	r.places, r.fixed = layoutOf(r.sights, &r.board)
	for c := range r.sights {
		if ctx.Err() == nil {
			r.read(c)
		}
	}
	if solution, ok := solutionOf(ctx, p.Givens); ok {
		r.dropDoubtfulMistakes(solution)
	}
	if r.unread.Len() > r.marked.Len() {
		return marks, seen.Or(r.marked)
	}
	return r.marks, r.unread
}

// markedCells returns the open cells that surely have marks, and those that are worth a look.
func (v *view) markedCells(open grid.Cells) (seen, inked grid.Cells) {
	seen = open.And(v.where(func(g *guess) bool { return g.marked > 0.8 }))
	if seen.Len() < 3 && v.handwriting().Empty() { // a few specks, or a shadow's edge, are not worth a word
		seen = seen.And(v.where(func(g *guess) bool { return g.marked > sureIfImproper }))
	}
	// The digit net sees only the middle of an enlarged cell, and can miss marks under a selection's ring.
	all := v.board.Zoom > 1 || 4*seen.Len() > 3*open.Len()
	for c := range open.All() {
		if (all || v.guesses[c].marked >= 0.3) && !v.board.Whole[c].Patch.Spotless() {
			inked = inked.With(c)
		}
	}
	return seen, inked
}

// markReader reads the marks of one board.
type markReader struct {
	pass   *neural.Pass
	sights map[grid.Cell]*sight
	board  grid.Board
	// places count only if the layout is fixed.
	places layout
	fixed  bool

	marks          [81]grid.Digits
	marked, unread grid.Cells
}

func (r *markReader) read(c grid.Cell) {
	s, allowed := r.sights[c], r.board.Candidates(c)
	var digits grid.Digits
	var legible bool
	if r.fixed {
		digits, legible = r.places.read(s, allowed)
	}
	if !legible {
		digits, legible = s.readClosely(r.pass, allowed)
		legible = legible && (!r.fixed || !r.places.hides(s, allowed&^digits))
	}
	if !legible {
		r.unread = r.unread.With(c)
	} else if digits != 0 {
		r.marks[c], r.marked = digits, r.marked.With(c)
	}
}

// dropDoubtfulMistakes leaves a cell that lacks its true digit unread, unless that is beyond doubt.
func (r *markReader) dropDoubtfulMistakes(solution grid.Grid) {
	var lacking, outOfDate grid.Cells
	for c := range r.marked.All() {
		if !r.marks[c].Has(solution[c]) {
			lacking = lacking.With(c)
		}
		if r.marks[c]&^r.board.Candidates(c) != 0 {
			outOfDate = outOfDate.With(c)
		}
	}
	for c := range lacking.All() {
		traces, legibleLooks := r.sights[c].scrutinize(r.pass, solution[c])
		// On a tidy board, that mark is the true digit, misread.
		swapped := outOfDate.Has(c) && outOfDate.Within(lacking)
		if swapped || traces > markHint || !r.fixed && 2*legibleLooks < len(looks) {
			r.drop(c.Set())
		}
	}
	if 5*r.unread.Len() > r.marked.Len() { // where many cells are illegible, some of the others are misread
		r.drop(lacking)
	}
}

func (r *markReader) drop(cells grid.Cells) {
	for c := range cells.All() {
		r.marks[c] = 0
	}
	r.marked, r.unread = r.marked.Minus(cells), r.unread.Or(cells)
}
