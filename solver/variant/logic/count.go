package logic

import (
	"cmp"
	"context"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
	"example.com/sudokubot/solver/variant/internal/search"
)

// Count returns the number of solutions that keep to the position's digits and marks, and one of
// them. It stops counting at limit. With ErrBudgetSpent it returns what it had found by then.
func Count(ctx context.Context, p variant.Position, limit int, budget int64) (int, variant.Grid, error) {
	found, solution, _, err := countWithin(ctx, &p, limit, cmp.Or(budget, DefaultBudget))
	return found, solution, err
}

// setupPerClue is about the work of compiling one of a model's clues.
const setupPerClue = 12

func countWithin(ctx context.Context, p *variant.Position, limit int, budget int64) (
	count int, solution variant.Grid, work int, err error,
) {
	m, err := compileBy(rules.Borrow, p)
	if err != nil || limit < 1 {
		return 0, solution, 0, err
	}
	defer m.GiveBack()
	m.DeriveShort()
	allowed := technique.NewBudget(ctx, budget)
	s := search.New(m, allowed)
	count, solution = s.Count(new(m.Start(p)), limit)
	return count, solution, s.Spent() + setupPerClue*len(m.Clues), stopped(ctx, allowed)
}

// TrueCandidates returns the position with each open cell marked with the digits that it holds in
// some solution. Without a solution, no cell has a mark.
func TrueCandidates(ctx context.Context, p variant.Position, budget int64) (variant.Position, error) {
	m, err := compile(&p)
	if err != nil {
		return p, err
	}
	m.Derive()
	allowed := technique.NewBudget(ctx, cmp.Or(budget, DefaultBudget))
	possible := search.New(m, allowed).Possible(new(m.Start(&p)))
	if err := stopped(ctx, allowed); err != nil {
		return p, err
	}
	marked := variant.Position{Puzzle: p.Puzzle, Entries: p.Entries}
	for c := range p.Open().All() {
		marked.Marks[c] = possible[c]
	}
	return marked, nil
}

func stopped(ctx context.Context, budget *technique.Budget) error {
	if budget.Spent() {
		return cmp.Or(ctx.Err(), ErrBudgetSpent)
	}
	return nil
}
