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
	"errors"
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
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
	first, err := bestView(ctx, picture, lattice.Quick)
	var other outcome
	if err != nil || solutions(ctx, first.digits()) != 1 || first.mayBeKiller(picture) {
		other = readSheets(ctx, picture, first)
	}
	if other.standing >= unproved && (!other.Disputed || !other.Position.IsPlain() && other.outweighs(first)) {
		return other.Reading, ctx.Err()
	}
	best := first
	if !other.onScreen || !looksLikeVariant(first, err) {
		best, err = search(ctx, picture, first, err)
	}
	if other.standing >= unproved && (err != nil || other.outweighs(best) && !best.showsClassic(ctx)) {
		return other.Reading, ctx.Err()
	}
	isOdd := other.standing == oddLines || other.standing == refused
	if other.cause == UnclearCages && err == nil && best.decorated().Empty() { // a screen's stripes can look like cages
		isOdd = false
	}
	if other.standing == refused && err != nil || isOdd && err == nil && !best.showsClassic(ctx) {
		return Reading{}, cmp.Or[error](ctx.Err(), &Error{Cause: other.cause})
	}
	if err != nil {
		return Reading{}, err
	}
	return best.reading(ctx, picture)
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
	if other := readSheets(ctx, picture, nil); other.standing >= unproved {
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
	switch {
	case v.Continues && !fitsClassicRules(ctx, digits) && !proper:
		return Reading{}, cmp.Or[error](ctx.Err(), &Error{Cause: OtherSize})
	case drawings == clearSign || drawings == someSign && !fitsClassicRules(ctx, position.Givens),
		isDrawnOn && (fewGivens || count > 1):
		return Reading{}, cmp.Or[error](ctx.Err(), &Error{Cause: Variant})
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

// search goes on from a quick look. It tries again without a screen's stripes, if the picture has
// those and reads poorly.
func search(ctx context.Context, picture image.Image, first *view, err error) (*view, error) {
	best, err := searchScales(ctx, picture, first, err)
	bounds := picture.Bounds()
	factor := int(math.Ceil(math.Sqrt(float64(bounds.Dx()*bounds.Dy()) / (2 * float64(lattice.Quick)))))
	refusal, refused := errors.AsType[*Error](err)
	if err == nil && !best.unclear() || refused && refusal.Cause == OtherSize || ctx.Err() != nil || min(bounds.Dx(), bounds.Dy()) < 100*factor {
		return best, err
	}
	if even, striped := raster.Shrink(picture, bounds, factor).Unstriped(); striped {
		quick, fault := bestView(ctx, even, lattice.Quick)
		if v, _ := searchScales(ctx, even, quick, fault); v != nil && v.betterThan(ctx, best) {
			return v, nil
		}
	}
	return best, err
}

// searchScales tries other scales on a large picture if a quick look saw no grid there, or saw one poorly.
func searchScales(ctx context.Context, picture image.Image, best *view, err error) (*view, error) {
	if size := picture.Bounds().Size(); size.X*size.Y <= int(lattice.Quick) {
		return best, err
	}
	refusal, refused := errors.AsType[*Error](err)
	var others []lattice.Search
	switch {
	case refused && (refusal.Cause == NoGrid || refusal.Cause == FewDigits):
		others = []lattice.Search{lattice.Wide, lattice.Close}
	case err != nil:
	case best.Coarse:
		others = []lattice.Search{lattice.Close}
	case best.unclear():
		others = []lattice.Search{lattice.Wide}
	}
	for _, how := range others {
		if v, _ := bestView(ctx, picture, how); v != nil && v.betterThan(ctx, best) {
			return v, nil
		}
	}
	return best, cmp.Or(ctx.Err(), err)
}

// betterThan reports whether a second look should replace the first, if there is one. To be clearer
// is not enough if it loses digits that made the puzzle proper.
func (v *view) betterThan(ctx context.Context, first *view) bool {
	if first == nil {
		return true
	}
	return v.clarity() > first.clarity() && (solutions(ctx, v.digits()) <= 1 || solutions(ctx, first.digits()) != 1)
}

// maxViews bounds the work on a picture that is full of grids.
const maxViews = 5

// bestView reads the likeliest places until one holds a sound puzzle. Failing that it returns
// the one most like a sudoku, which may be a board with mistakes.
func bestView(ctx context.Context, picture image.Image, how lattice.Search) (*view, error) {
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
		case fault == "" && solutions(ctx, v.digits()) == 1:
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

// solutions counts up to 2. Once the context has ended the count means nothing, and Read fails.
func solutions(ctx context.Context, digits grid.Grid) int {
	n, _ := solver.Count(ctx, grid.Position{Givens: digits}, 2)
	return n
}

// fitsClassicRules reports whether digits are a proper puzzle, or one with a few slips in it.
func fitsClassicRules(ctx context.Context, digits grid.Grid) bool {
	n := solutions(ctx, digits)
	return n == 1 || n == 0 && digits.Filled().Len() >= 26 && clashing(digits).Len() <= 4
}

func clashing(digits grid.Grid) grid.Cells {
	var cells grid.Cells
	for _, clash := range digits.Clashes() {
		cells = cells.Or(clash.Cells)
	}
	return cells
}

// solutionOf returns the only solution of digits, if they have one.
func solutionOf(ctx context.Context, digits grid.Grid) (grid.Grid, bool) {
	result, err := solver.Solve(ctx, grid.Position{Givens: digits}, solver.Options{Level: technique.Singles})
	return result.Solution, err == nil && result.Solutions == solver.One
}
