package scan

import (
	"cmp"
	"context"
	"image"
	"math"

	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/solver/grid"
)

// finder looks for the best view of a 9x9. It knows a good one by its digits.
type finder struct {
	// isSound reports whether digits leave no need to look further, and lacksDigits whether some were missed.
	isSound, lacksDigits func(grid.Grid) bool
}

// anyPuzzle finds digits that have one solution.
func anyPuzzle(ctx context.Context) finder {
	return finder{
		isSound:     func(digits grid.Grid) bool { return solutions(ctx, digits) == 1 },
		lacksDigits: func(digits grid.Grid) bool { return solutions(ctx, digits) > 1 },
	}
}

// withGivens finds digits that include some givens, whether the others are right or wrong.
func withGivens(givens grid.Grid) finder {
	hasThem := func(digits grid.Grid) bool { return only(digits, givens.Filled()) == givens }
	return finder{isSound: hasThem, lacksDigits: func(digits grid.Grid) bool { return !hasThem(digits) }}
}

// search goes on from a quick look. It tries again without a screen's stripes, if the picture has
// those and reads poorly.
func (f finder) search(ctx context.Context, picture image.Image, first *view, err error) (*view, error) {
	best, err := f.searchScales(ctx, picture, first, err)
	bounds := picture.Bounds()
	factor := int(math.Ceil(math.Sqrt(float64(bounds.Dx()*bounds.Dy()) / (2 * float64(lattice.Quick)))))
	isClear, isTooSmall := err == nil && !best.unclear(), min(bounds.Dx(), bounds.Dy()) < 100*factor
	if isClear || isTooSmall || CauseOf(err) == OtherSize || ctx.Err() != nil {
		return best, err
	}
	if even, striped := raster.Shrink(picture, bounds, factor).Unstriped(); striped {
		quick, fault := f.bestView(ctx, even, lattice.Quick)
		if v, _ := f.searchScales(ctx, even, quick, fault); v != nil && f.prefers(v, best) {
			v.isUnstriped = true
			return v, nil
		}
	}
	return best, err
}

// searchScales tries other scales on a large picture if a quick look saw no grid there, or saw one poorly.
func (f finder) searchScales(ctx context.Context, picture image.Image, best *view, err error) (*view, error) {
	if size := picture.Bounds().Size(); size.X*size.Y <= int(lattice.Quick) {
		return best, err
	}
	var others []lattice.Search
	switch {
	case CauseOf(err) == NoGrid || CauseOf(err) == FewDigits:
		others = []lattice.Search{lattice.Wide, lattice.Close}
	case err != nil:
	case best.Coarse:
		others = []lattice.Search{lattice.Close}
	case best.unclear():
		others = []lattice.Search{lattice.Wide}
	}
	for _, how := range others {
		if v, _ := f.bestView(ctx, picture, how); v != nil && f.prefers(v, best) {
			return v, nil
		}
	}
	return best, cmp.Or(ctx.Err(), err)
}

// prefers reports whether a second look should replace the first, if there is one. To be clearer
// is not enough if it loses digits that made the puzzle proper.
func (f finder) prefers(second, first *view) bool {
	if first == nil {
		return true
	}
	return second.clarity() > first.clarity() && (!f.lacksDigits(second.digits()) || !f.isSound(first.digits()))
}

// maxViews bounds the work on a picture that is full of grids.
const maxViews = 5

// bestView reads the likeliest places until one holds a sound puzzle. Failing that it returns
// the one most like a sudoku, which may be a board with mistakes.
func (f finder) bestView(ctx context.Context, picture image.Image, how lattice.Search) (*view, error) {
	found, otherSize := lattice.Find(picture, how)
	refusal := NoGrid
	if otherSize {
		refusal = OtherSize
	}
	var best *view
	for i, candidate := range found[:min(len(found), maxViews)] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i == 0 && otherSize && candidate.Continues {
			break
		}
		if best != nil && !rivals(&best.Candidate, &candidate) {
			continue
		}
		v := look(picture, candidate)
		switch fault := v.fault(); {
		case fault == "" && f.isSound(v.digits()):
			return v, nil
		case fault == "" && (best == nil || v.merit() > best.merit()):
			best = v
		case i > 0 || fault == "" || fault == NoGrid || candidate.Fit < 0.8:
		case candidate.Continues:
			return nil, &Error{Cause: OtherSize}
		case fault == Variant:
			return nil, &Error{Cause: Variant}
		default:
			refusal = fault
		}
	}
	if best == nil {
		return nil, &Error{Cause: refusal}
	}
	return best, nil
}

// rivals reports whether b may be the true place of the grid that a was taken for.
func rivals(a, b *lattice.Candidate) bool {
	return b.Fit > a.Fit-0.15 && a.Mesh.Centre().Minus(b.Mesh.Centre()).Len() < 4*a.Mesh.Pitch()
}
