// Package scan reads a sudoku from a screenshot or a photo. It finds the grid (package lattice),
// cuts out the cells (package cell) and has two small networks read digits and pencil marks.
// The solver may then settle cells that were read with doubt, and no others.
//
// A picture that is not plainly a classic is read as a sheet: a grid of any size, perhaps with
// cages or odd regions (package cages). Three more networks read its signs, sums and outlines.
package scan

import (
	"cmp"
	"context"
	"image"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/solver/variant"
)

// Reading is what a picture shows. Mistakes that the player made are in it.
type Reading struct {
	// Position has entries and marks only as far as the picture makes them clear.
	Position variant.Position
	// Doubtful are the cells that may have been misread.
	Doubtful variant.Cells
	// DoubtsCages is set if some of those stand for their cage or its sum.
	DoubtsCages bool
	// Disputed is set if a misreading may pass for a mistake, or for another puzzle. Ask about
	// the doubtful cells before you answer.
	Disputed bool
	// Unread are the cells in which pencil marks were seen, but not read.
	Unread variant.Cells
	// Decorated is set if the digits are a proper puzzle, but the picture seems to show a variant's drawings too.
	Decorated bool
	// Ambiguous is set if the digits have several solutions: one was missed, or the puzzle is a variant.
	Ambiguous bool
	// Unsolvable is set if the givens have no solution: one was misread, or the puzzle has other rules.
	Unsolvable bool
	// FewGivens is set if digits in a player's colour count as givens, since the others are too few. That is
	// how a variant looks whose rules are not drawn.
	FewGivens bool
	trust     trust
}

// Read reads the sudoku in a PNG, JPEG, WebP or GIF file. It fails with an *Error, or because
// the context ended. It is safe for concurrent use.
func Read(ctx context.Context, data []byte) (Reading, error) {
	picture, err := decode(ctx, data)
	if err != nil {
		return Reading{}, err
	}
	if own, ok := ownBoardIn(picture); ok {
		if own.showsVariant() {
			return readOwnVariant(ctx, picture)
		}
		if read, err := own.read(ctx); err != nil || read != (Reading{}) {
			return read, err
		}
	}
	return readClassicOrSheet(ctx, picture)
}

func readClassicOrSheet(ctx context.Context, picture image.Image) (Reading, error) {
	classics := anyPuzzle(ctx)
	first, err := classics.bestView(ctx, picture, lattice.Quick)
	var other outcome
	if err != nil || solutions(ctx, first.digits()) != 1 || first.mayBeKiller(picture) {
		other = readSheets(ctx, picture, first)
	}
	if other.needsNoSecondLook(first) {
		return other.Reading, ctx.Err()
	}
	best := first
	if !other.onScreen || !looksLikeVariant(first, err) {
		best, err = classics.search(ctx, picture, first, err)
	}
	switch {
	case err != nil && other.hasReading():
		return other.Reading, ctx.Err()
	case err != nil && other.standing == refused:
		return Reading{}, cmp.Or[error](ctx.Err(), &Error{Cause: other.cause})
	case err != nil:
		return Reading{}, err
	case other.hasReading() && other.outweighs(best) && !best.showsClassic(ctx):
		return other.Reading, ctx.Err()
	case other.isOdd(best) && !best.showsClassic(ctx):
		return Reading{}, best.refusal(ctx, other.cause)
	}
	return best.reading(ctx, picture)
}

func (o outcome) hasReading() bool { return o.standing >= unproved }

// needsNoSecondLook reports whether a sheet's reading stands, whatever a closer look at a classic's view may find.
func (o outcome) needsNoSecondLook(classic *view) bool {
	if !o.hasReading() {
		return false
	}
	return !o.Disputed || !o.Position.IsPlain() && o.outweighs(classic)
}

// isOdd reports whether a sheet that gives no reading still shows lines or cages that no classic has.
func (o outcome) isOdd(classic *view) bool {
	if o.cause == UnclearCages && classic.decorated().Empty() { // a screen's stripes can look like cages
		return false
	}
	return o.standing == oddLines || o.standing == refused
}

// outweighs reports whether a sheet's disputed reading counts for more than a classic's view, if there is one.
// A grid of another size may be that classic with a row too many, or a part of it.
func (o outcome) outweighs(classic *view) bool {
	switch {
	case classic == nil:
		return true
	case o.Position.Rows != 9:
		return classic.Continues && o.Position.Rows >= 12
	case o.Position.IsPlain(): // a shadow can make boxes look like odd regions
		return o.Position.Clashes().Len() < clashing(classic.digits()).Len()
	}
	return true
}

func readOwnVariant(ctx context.Context, picture image.Image) (Reading, error) {
	if other := readSheets(ctx, picture, nil); other.hasReading() {
		return other.Reading, ctx.Err()
	}
	return Reading{}, cmp.Or[error](ctx.Err(), &Error{Cause: Variant})
}

// mayBeKiller looks for drawings and sums. The digits of an easy killer can be a proper classic.
func (v *view) mayBeKiller(picture image.Image) bool {
	return sampleSums(v.sheetIn(picture), 2) == 2 || v.decorated().Len() > 20
}

// sheetIn cuts out the view's place, the right way up.
func (v *view) sheetIn(picture image.Image) *cell.Sheet {
	upright := v.Mesh.Grid()
	for range v.turns {
		upright = upright.Turned()
	}
	return cell.NewSheet(picture, upright, cell.Plain)
}
