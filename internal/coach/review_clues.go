package coach

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Given is the rule of a given digit, where it is listed among a puzzle's clues. Its Value is the digit.
const Given variant.RuleID = "given"

// tries are the budgets with which each clue is looked at in turn, so that a hard one starves no other.
var tries = []int64{3_000, 30_000, 200_000, cluesBudget}

// cluesOf lists all that a setter could take out of a puzzle.
func cluesOf(p *variant.Puzzle) (clues []variant.Rule) {
	for cell := range p.Givens.Filled().All() {
		clues = append(clues, variant.Rule{ID: Given, Cells: []variant.Cell{cell}, Value: int(p.Givens[cell])})
	}
	return append(clues, p.Rules...)
}

// withClues returns the grid of a puzzle with these clues alone.
func withClues(p *variant.Puzzle, clues []variant.Rule) variant.Position {
	only := &variant.Puzzle{Size: p.Size, Regions: p.Regions}
	for _, clue := range clues {
		if clue.ID == Given {
			only.Givens[clue.Cells[0]] = variant.Digit(clue.Value)
		} else {
			only.Rules = append(only.Rules, clue)
		}
	}
	return only.Start()
}

func allBut(clues []variant.Rule, i int) []variant.Rule { return slices.Concat(clues[:i], clues[i+1:]) }

func (r *Review) findRedundant(ctx context.Context, solution variant.Grid) error {
	clues, counter := cluesOf(r.Of), logic.Counter{Left: cluesBudget}
	decided, redundant := make([]bool, len(clues)), make([]bool, len(clues))
	for _, most := range tries {
		for i := range clues {
			if decided[i] {
				continue
			}
			count, found, err := counter.Count(ctx, withClues(r.Of, allBut(clues, i)), 2, most)
			if err != nil && !errors.Is(err, logic.ErrBudgetSpent) {
				return err
			}
			// Where all dots are given, taking one out forbids the solution.
			needed := count > 1 || (count == 1 && found != solution)
			decided[i], redundant[i] = needed || err == nil, count == 1 && !needed
		}
	}
	for i, clue := range clues {
		if !decided[i] {
			r.Undecided = append(r.Undecided, clue)
		} else if redundant[i] {
			r.Redundant = append(r.Redundant, clue)
		}
	}
	if len(r.Undecided) > 0 {
		r.LeftOut = append(r.LeftOut, RedundantPart)
	}
	return nil
}

// findConflict shrinks the clues in several orders, as each order may end at another set, and keeps the smallest.
func (r *Review) findConflict(ctx context.Context) error {
	const orders, smallEnough = 8, 2
	clues, counter := suspects(r.Of), &logic.Counter{Left: cluesBudget}
	best, minimal, err := shrink(ctx, counter, r.Of, clues)
	counter.Left = min(counter.Left, cluesBudget/6)
	random := rand.New(rand.NewPCG(1, 1))
	for i := 1; i < orders && err == nil && len(best) > smallEnough && counter.Left > 0; i++ {
		random.Shuffle(len(clues), func(a, b int) { clues[a], clues[b] = clues[b], clues[a] })
		var other []variant.Rule
		var finished bool
		other, finished, err = shrink(ctx, counter, r.Of, clues)
		if finished && len(other) < len(best) {
			best, minimal = other, true
		}
	}
	slices.SortStableFunc(best, func(a, b variant.Rule) int { return slices.Compare(a.Cells, b.Cells) })
	r.Conflict = best
	if !minimal {
		r.LeftOut = append(r.LeftOut, ConflictPart)
	}
	return err
}

// suspects returns clues that cannot hold together. Of the givens, those that break a rule outright are enough.
func suspects(p *variant.Puzzle) (clues []variant.Rule) {
	blamed := p.Cells()
	violations, _ := logic.Violations(p.Start()) // The puzzle was just counted, so it is well formed.
	for _, v := range violations {
		if v.Cells.Len() < blamed.Len() {
			blamed = v.Cells
		}
	}
	for _, clue := range cluesOf(p) {
		// A minimum says nothing of a neighbour that is one too, so they stand or fall together.
		isExtreme := clue.ID == variant.Minimum || clue.ID == variant.Maximum
		alike := slices.IndexFunc(clues, func(other variant.Rule) bool { return other.ID == clue.ID })
		switch {
		case isExtreme && alike >= 0:
			clues[alike].Cells = slices.Concat(clues[alike].Cells, clue.Cells)
		case clue.ID != Given || blamed.Has(clue.Cells[0]):
			clues = append(clues, clue)
		}
	}
	return clues
}

// shrink drops each clue without which there is still no solution. minimal reports whether all
// that are left are known to be needed.
func shrink(
	ctx context.Context, counter *logic.Counter, p *variant.Puzzle, clues []variant.Rule,
) (conflict []variant.Rule, minimal bool, err error) {
	var needed []variant.Rule
	for _, most := range tries {
		for i := len(clues) - 1; i >= 0; i-- {
			others := allBut(clues, i)
			count, _, err := counter.Count(ctx, withClues(p, keepingGaps(p, slices.Concat(needed, others))), 1, most)
			switch {
			case count > 0:
				needed, clues = append(needed, clues[i]), others
			case err == nil:
				clues = others
			case !errors.Is(err, logic.ErrBudgetSpent):
				return nil, false, err
			}
		}
	}
	return append(needed, clues...), len(clues) == 0, nil
}

// keepingGaps keeps the rules on missing dots away from where the puzzle has a dot. Otherwise
// leaving a dot out would add a demand that the setter never made.
func keepingGaps(p *variant.Puzzle, clues []variant.Rule) []variant.Rule {
	for i := range clues {
		for _, mark := range p.Rules {
			if slices.Contains(clues[i].ID.LiftedBy(), mark.ID) {
				clues[i].Cells = slices.Concat(clues[i].Cells, mark.Cells)
			}
		}
	}
	return clues
}
