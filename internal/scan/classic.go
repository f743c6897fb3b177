package scan

import (
	"cmp"
	"context"
	"image"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// showsClassic reports whether the givens are a proper classic.
func (v *view) showsClassic(ctx context.Context) bool {
	position, _ := new(*v).position(ctx)
	return solutions(ctx, position.Givens) == 1
}

// reading takes the view for a classic.
func (v *view) reading(ctx context.Context, picture image.Image) (Reading, error) {
	position, doubtful := v.position(ctx)
	digits, count := position.Digits(), solutions(ctx, position.Givens)
	proper := count == 1
	drawings := max(v.variantSign(proper), v.fewGivens(position, proper))
	fewGivens := v.needsEntries(ctx, position)
	isDrawnOn := drawings == someSign || drawings == noSign && v.showsDrawings(picture, position)
	needsOtherRules := drawings == someSign && !fitsClassicRules(ctx, position.Givens)
	lacksClues := fewGivens || count > 1
	switch {
	case v.Continues && !proper && !fitsClassicRules(ctx, digits):
		return Reading{}, v.refusal(ctx, OtherSize)
	case drawings == clearSign, needsOtherRules, isDrawnOn && lacksClues:
		return Reading{}, v.refusal(ctx, Variant)
	}
	read := Reading{
		Doubtful: variant.SetOf(doubtful), Disputed: disputed(ctx, position, doubtful),
		Decorated: isDrawnOn, Ambiguous: solutions(ctx, digits) > 1,
		Unsolvable: count == 0, FewGivens: fewGivens,
	}
	var unread grid.Cells
	position.Marks, unread = v.marks(ctx, position)
	read.Position = variant.PositionOf(solver.SortMarks(position, slices.Collect(unread.All())...))
	read.Unread = variant.SetOf(unread)
	return read, ctx.Err()
}

func (v *view) refusal(ctx context.Context, cause Cause) error {
	seen := variant.PositionOf(grid.Position{Givens: v.digits()})
	return cmp.Or[error](ctx.Err(), &Error{Cause: cause, Seen: seen.Puzzle})
}

// position returns the givens and the entries, and the cells to warn of.
func (v *view) position(ctx context.Context) (grid.Position, grid.Cells) {
	written := v.handwriting()
	if written.Len() > 1 || !written.Empty() && solutions(ctx, v.digits()) != 1 { // one odd digit may well be print
		if p, doubtful, ok := v.readPaper(ctx); ok {
			return p, doubtful
		}
	}
	digits, doubtful := v.settle(ctx)
	p := split(ctx, v.board.Close, digits)
	if solution, ok := solutionOf(ctx, p.Givens); ok && p.Givens != digits {
		for c := range doubtful.Minus(v.below(sureIfProper)).All() {
			if digits[c] == v.guesses[c].digit() && (digits[c] == 0 || digits[c] == solution[c]) {
				doubtful = doubtful.Without(c)
			}
		}
	}
	if !written.Empty() && solutions(ctx, p.Givens) == 0 { // with no puzzle to go by, handwriting is never sure
		checked, _ := solver.Check(ctx, p)
		doubtful = doubtful.Or(checked.Mistakes()).Or(checked.Suspects)
		if doubtful.Empty() {
			doubtful = written
		}
	}
	return p, doubtful
}

// disputed reports whether doubtful cells have a part in what is wrong with a position.
func disputed(ctx context.Context, p grid.Position, doubtful grid.Cells) bool {
	if doubtful.Empty() || solutions(ctx, p.Digits()) > 0 {
		return false
	}
	solution, proper := solutionOf(ctx, p.Givens)
	for c := range doubtful.All() {
		if !proper || p.Entries[c] != 0 && p.Entries[c] != solution[c] {
			return true
		}
	}
	return false
}
