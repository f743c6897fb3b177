package notation

import (
	"slices"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/internal/pencil"
	"example.com/sudokubot/solver/variant"
)

// regionsIn returns the regions of a grid that holds the number of each cell's region, or nil.
func regionsIn(size variant.Size, numbers variant.Grid) []variant.Cells {
	if numbers.Filled().Len() < size.Rows*(size.Rows-1) { // The numbers may count from 0.
		return nil
	}
	regions := clue.Areas(size.Cells(), func(a, b variant.Cell) bool { return numbers[a] == numbers[b] })
	if slices.ContainsFunc(regions, func(region variant.Cells) bool { return region.Len() != size.Rows }) {
		return nil
	}
	return regions
}

// joinJigsaw makes one puzzle of a grid and its map of regions, in either order, and reports whether it did.
func (r *reading) joinJigsaw(next *reading) bool {
	if r.err != nil || next.err != nil {
		return false
	}
	p, q := r.position(), next.position()
	if p.Size != q.Size || !p.IsPlain() || !q.IsPlain() || !p.HasUsualBoxes() || !q.HasUsualBoxes() {
		return false
	}
	before, regions := regionsIn(p.Size, p.Givens), regionsIn(q.Size, q.Givens)
	if (before == nil) == (regions == nil) {
		return false
	}
	if before != nil {
		p, regions = q, before
	}
	p.Regions, p.Caveats = regions, without(p.Caveats, variant.AssumedBoxes)
	*r = readingOfAny(p).onLine(r.Line)
	return true
}

// ruled adds rules to a classic that was read, or replaces its boxes.
func (r reading) ruled(regions []variant.Cells, rules ...variant.Rule) reading {
	if r.err != nil {
		return r
	}
	p := r.position()
	p.Rules, p.Drawings = rules, clue.Draw(p.Size, rules)
	if regions != nil {
		p.Regions = regions
	}
	return readingOfAny(pencil.SortAny(p))
}
