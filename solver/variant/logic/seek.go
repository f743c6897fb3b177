package logic

import (
	"context"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Offers lists as Steps what is on offer in a position, the easiest first, and takes none of it.
// Given techniques, it lists only theirs. Otherwise it leaves out forcing chains wherever anything
// easier is on offer. The default level is technique.All.
func Offers(ctx context.Context, p variant.Position, opts Options, only ...technique.ID) (Result, error) {
	c, err := newClimb(ctx, &p, opts, technique.All)
	if err != nil {
		return Result{}, err
	}
	r := &c.result
	wantsTrials := slices.Contains(only, technique.DynamicForcingChain) || slices.Contains(only, technique.NestedForcingChain)
	for i, rung := range c.ladder {
		if r.Status != solver.Stuck || rung.level > technique.Basic && c.nothingToFind() {
			break
		}
		if rung.level == technique.All && (len(r.Steps) > 0 || len(only) > 0 && !wantsTrials) {
			break
		}
		c.filter = func(f *found) bool {
			if len(only) == 0 || slices.Contains(only, f.Technique) {
				f.Rung, f.Level = i, rung.level
				r.Steps = append(r.Steps, f.Step)
			}
			return false
		}
		rung.find()
		if !c.spend() {
			r.Status = solver.BudgetSpent
		}
	}
	r.Position = r.Start
	return *r, ctx.Err()
}

// Toward finds a way to the digit of an open cell, with few steps that it does not need. There are
// no Steps if logic does not get there. The default level is technique.All.
func Toward(ctx context.Context, p variant.Position, opts Options, cell variant.Cell) (Result, error) {
	opts.Steps = true
	long, err := newClimb(ctx, &p, opts, technique.All)
	if err != nil {
		return Result{}, err
	}
	if !long.reach(cell) {
		long.taken = nil
		return long.finish(), ctx.Err()
	}
	// The steps are found anew, so that each is true of the position in which it is shown.
	short, err := newClimb(ctx, &p, opts, technique.All)
	if err != nil {
		return Result{}, err
	}
	useful, hardest := long.leadingToLast()
	short.ladder, short.filter = short.ladder[:hardest+1], useful
	if short.reach(cell) {
		return short.finish(), ctx.Err()
	}
	return long.finish(), ctx.Err()
}

func (c *climb) reach(cell variant.Cell) bool {
	for c.open.Has(cell) {
		if !c.step() {
			return false
		}
	}
	return len(c.taken) > 0
}

// leadingToLast returns a filter for steps that do something which the last step taken rests on,
// and the highest rung among those that were taken.
func (c *climb) leadingToLast() (useful func(*found) bool, hardest int) {
	// Some candidates must go, and some cells must be filled.
	var absent variant.Marks
	filled := c.taken[len(c.taken)-1].Place.Cell.Set()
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
		hardest = max(hardest, f.Rung)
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
