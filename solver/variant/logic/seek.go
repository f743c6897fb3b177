package logic

import (
	"context"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Offers lists as Steps what is on offer in a position, the easiest first, and takes none of it.
// Given techniques, it lists only theirs. Otherwise it leaves out cases and trials wherever anything
// easier is on offer. The default level is technique.All.
func Offers(ctx context.Context, p variant.Position, opts Options, only ...technique.ID) (Result, error) {
	opts.Steps, opts.Hardest = true, ""
	c, err := newClimb(ctx, &p, opts, technique.All)
	if err != nil {
		return Result{}, err
	}
	r := &c.result
	wantsTrials := slices.Contains(only, Trial) || slices.Contains(only, NestedTrial)
	for i, rung := range c.ladder {
		if r.Status != solver.Stuck || rung.level > technique.Basic && c.nothingToFind() {
			break
		}
		if rung.level == technique.All && (len(r.Steps) > 0 || len(only) > 0 && !wantsTrials) {
			break
		}
		if rung.stage >= cases && len(only) == 0 && len(r.Steps) > 0 && c.ladder[i-1].stage < rung.stage {
			break
		}
		for _, f := range c.offersOf(i) {
			if len(only) == 0 || slices.Contains(only, f.Technique) {
				r.Steps = append(r.Steps, c.told(f, f.Remove))
			}
		}
	}
	r.Position = r.Start
	return *r, ctx.Err()
}

// Toward finds a way to the digit of an open cell, with few steps that it does not need. There are
// no Steps if logic does not get there. The default level is technique.All.
func Toward(ctx context.Context, p variant.Position, opts Options, cell variant.Cell) (Result, error) {
	opts.Steps, opts.Hardest = true, ""
	long, err := newClimb(ctx, &p, opts, technique.All)
	if err != nil {
		return Result{}, err
	}
	if long.walking = true; !long.reach(cell) {
		long.result.Steps = nil
		return long.finish(), ctx.Err()
	}
	// The steps are found anew, so that each is true of the position in which it is shown.
	short, err := newClimb(ctx, &p, opts, technique.All)
	if err != nil {
		return Result{}, err
	}
	useful, hardest := long.leadingTo(cell.Set(), variant.Marks{})
	short.ladder, short.filter = slices.DeleteFunc(short.ladder, func(r rung) bool { return r.stage > hardest }), useful
	if short.walking = true; short.reach(cell) && len(short.result.Steps) < len(long.result.Steps) {
		return short.finish(), ctx.Err()
	}
	return long.finish(), ctx.Err()
}

func (c *climb) reach(cell variant.Cell) bool {
	for c.open.Has(cell) {
		if !c.teach() {
			return false
		}
	}
	return len(c.taken) > 0
}

// leadingTo returns a filter for steps that help to fill some cells and to remove some candidates, as
// the steps taken did, and the highest stage among those.
func (c *climb) leadingTo(filled variant.Cells, absent variant.Marks) (useful func(*found) bool, hardest stage) {
	mustGo := func(r variant.Candidate) bool { return absent[r.Cell].Has(r.Digit) }
	useful = func(f *found) bool {
		if !f.Places() {
			return slices.ContainsFunc(f.Remove, mustGo)
		}
		for peer := range c.Peers[f.Place.Cell].All() {
			if absent[peer].Has(f.Place.Digit) {
				return true
			}
		}
		return filled.Has(f.Place.Cell)
	}
	for _, f := range slices.Backward(c.taken) {
		if !useful(&f) {
			continue
		}
		hardest = max(hardest, bookkeeping, c.ladder[f.Rung].stage)
		for _, k := range f.Clues {
			filled = filled.Or(variant.CellsOf(k.Cells...).Minus(c.open))
		}
		for _, n := range f.needs {
			for cell := range n.cells.All() {
				absent[cell] |= n.digits & c.result.Start.Marks[cell]
			}
		}
	}
	return useful, hardest
}
