package scan

import (
	"cmp"
	"context"
	"image"

	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// ReadProgress reads what a player has put into a known puzzle, of any size and rules. Centre marks
// are candidates, and corner marks notes. It fails as Read does. A puzzle without regions, givens and
// drawings stands for any of its size.
//
// The reading of a plain 9x9 leans on its solution, so show it only to those who may know that, and else
// use ReadAnswer. Call Against before you use the reading.
func ReadProgress(ctx context.Context, data []byte, known *variant.Puzzle) (Reading, error) {
	return NewFile(data).ReadProgress(ctx, known)
}

// File is a picture that may show progress in a known puzzle, or else a new one. To try both costs
// only one call of Read. It is not safe for concurrent use.
type File struct {
	data []byte
	// plain and refusal are what Read gave, once it has run.
	plain   *Reading
	refusal error
}

// NewFile keeps the data, and does no work.
func NewFile(data []byte) *File { return &File{data: data} }

// Read is like the function of that name.
func (f *File) Read(ctx context.Context) (Reading, error) {
	if f.plain == nil {
		read, err := Read(ctx, f.data)
		if ctx.Err() != nil {
			return Reading{}, ctx.Err()
		}
		f.plain, f.refusal = &read, err
	}
	return *f.plain, f.refusal
}

// ReadProgress is like the function of that name.
func (f *File) ReadProgress(ctx context.Context, known *variant.Puzzle) (Reading, error) {
	if looksClassic(known) {
		if read, err := f.Read(ctx); err == nil && !read.Decorated && read.Position.IsBare() {
			return read.over(known) // That reader knows more apps, and more kinds of paper.
		}
	}
	return readKnown(ctx, f.data, known)
}

func looksClassic(p *variant.Puzzle) bool {
	return p.Size == variant.Square(9) && len(p.Drawings) == 0 && (p.HasUsualBoxes() || len(p.Regions) == 0)
}

// readKnown goes by the picture and the puzzle's looks alone: it runs no solver.
func readKnown(ctx context.Context, data []byte, known *variant.Puzzle) (Reading, error) {
	expected, err := lookOf(ctx, known) // first, so that two large pictures are never held at once
	if err != nil {
		return Reading{}, err
	}
	picture, err := decode(ctx, data)
	if err != nil {
		return Reading{}, err
	}
	best, err := findKnown(ctx, picture, expected)
	if err != nil {
		return Reading{}, err
	}
	if best.showsOtherSum(picture) {
		return Reading{}, &Error{Cause: OtherPuzzle}
	}
	read := best.reading(ctx)
	if read.trust.unlike && read.Position.Entries.Filled().Len() < tellingDigits {
		return Reading{}, cmp.Or[error](ctx.Err(), &Error{Cause: OtherPuzzle})
	}
	return read, ctx.Err()
}

// IsProgress reports whether the reading lies on the puzzle that was known.
func (r Reading) IsProgress() bool { return r.trust.isProgress }

// over lays the reading of a plain grid over the puzzle that it should show.
func (r Reading) over(known *variant.Puzzle) (Reading, error) {
	shown, givens := r.Position, known.Givens.Filled()
	digits := shown.Digits()
	for c := range givens.All() {
		if digits[c] != known.Givens[c] && !r.Doubtful.Has(c) {
			return Reading{}, &Error{Cause: OtherPuzzle}
		}
		digits[c] = 0
	}
	shown.Puzzle, shown.Entries = &variant.Puzzle{Size: known.Size}, digits
	played, err := notation.Lay(known, shown)
	if err != nil {
		return Reading{}, &Error{Cause: OtherPuzzle}
	}
	read := Reading{Position: played, Doubtful: r.Doubtful.Minus(givens), Unread: r.Unread}
	read.trust = trust{isProgress: true, recognised: givens.Len() >= tellingDigits, weakDigits: read.Doubtful}
	return read, nil
}

// mostKnownViews bounds the work on a picture that is full of grids.
const mostKnownViews = 12

// findKnown returns the place in a picture that is most like the puzzle.
func findKnown(ctx context.Context, picture image.Image, expected *knownLook) (*knownView, error) {
	var best *knownView
	refusal, viewsLeft := NoGrid, mostKnownViews
	for _, how := range searchesFor(picture) {
		for _, found := range lattice.FindGrids(picture, how) {
			refusal = OtherPuzzle
			windows := windowsIn(found, expected.Size)
			for _, place := range windows[:min(len(windows), viewsLeft)] {
				viewsLeft--
				v := expected.viewAt(ctx, picture, place)
				if v.likeness.hasTheGivens() && (best == nil || v.likeness.merit() > best.likeness.merit()) {
					best = v
				}
			}
			if best != nil && !best.likeness.looksUnlike() || ctx.Err() != nil {
				return best, ctx.Err()
			}
		}
		if best != nil && best.likeness.doubt < 2 { // It is clearly a grid, so no other scale will do better.
			return best, nil
		}
	}
	if best == nil {
		return nil, &Error{Cause: refusal}
	}
	return best, nil
}

func searchesFor(picture image.Image) []lattice.Search {
	if size := picture.Bounds().Size(); size.X*size.Y > int(lattice.Quick) {
		return []lattice.Search{lattice.Quick, lattice.Close, lattice.Wide}
	}
	return []lattice.Search{lattice.Quick, lattice.Wide}
}
