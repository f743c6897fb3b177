package game

import (
	"cmp"
	"context"
	"slices"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// maxHints is how many hints a race has for each player and round.
const maxHints = 3

// Prepared returns the round ready to be played. Its puzzle must have one solution and an open
// cell. If its rules do not give that solution, it must hold it as its answer.
func (r Round) Prepared(ctx context.Context) (Round, error) {
	if !r.Drawn() || r.Key != "" {
		return r.exhibited(), nil
	}
	solution, path, err := solvingPath(ctx, r.Puzzle)
	if err != nil {
		return r, err
	}
	r.State, r.Solution, r.KeyRows = Ready, solution, lastRows(path, r.Puzzle.Rows)
	return r.Mode.prepare(ctx, r, path)
}

// exhibited readies a round that the bot knows only the answer of. Where that is a grid, its
// first and last rows will do. There are no hints.
func (r Round) exhibited() Round {
	r.State = Ready
	if r.Key == "" {
		r.Solution, r.KeyRows = r.Puzzle.Answer, variant.Digit(1).Set()|variant.Digit(r.Puzzle.Rows).Set()
	}
	return r
}

// withHardestCells chooses the cells that hints give away.
func withHardestCells(_ context.Context, r Round, path []placing) (Round, error) {
	for _, p := range hardestFirst(path)[:min(len(path), maxHints)] {
		r.Hard = r.Hard.With(p.cell)
	}
	return r, nil
}

func hardestFirst(path []placing) []placing {
	return slices.SortedStableFunc(slices.Values(path), func(a, b placing) int { return b.effort - a.effort })
}

// placing is a cell with the rung of the hardest technique used since the cell before.
type placing struct {
	cell   variant.Cell
	effort int
}

// solvingPath lists the cells to fill in the order in which logic fills them, and then those it does not.
func solvingPath(ctx context.Context, p *variant.Puzzle) (solution variant.Grid, path []placing, err error) {
	solved, err := coach.For(p.Start()).Solve(ctx, pathOptions)
	if err != nil {
		return solution, nil, err
	}
	open, effort := p.Start().ToFill(), 0
	for _, step := range solved.Steps {
		effort = max(effort, step.Rank)
		if step.Places() {
			path = append(path, placing{step.Place.Cell, effort})
			open, effort = open.Minus(step.Place.Cell.Set()), 0
		}
	}
	for c := range open.All() {
		path = append(path, placing{c, -1})
	}
	return cmp.Or(p.Answer, solved.Solution), path, nil
}

// pathOptions allow a few seconds of work.
var pathOptions = coach.Options{Level: technique.Advanced, Steps: true, Budget: 8_000_000}

// lastRows returns the two rows whose cells are filled latest, so that the key proves the rest.
func lastRows(path []placing, count int) variant.Digits {
	var lateness [variant.MaxSize + 1]int
	for i, p := range path {
		lateness[p.cell.Row()+1] += (i + 1) * (i + 1)
	}
	rows := slices.SortedStableFunc(variant.Square(count).AllDigits().All(), func(a, b variant.Digit) int { return cmp.Compare(lateness[b], lateness[a]) })
	return rows[0].Set() | rows[1].Set()
}
