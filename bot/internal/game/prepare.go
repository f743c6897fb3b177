package game

import (
	"cmp"
	"context"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// maxHints is how many hints a race has for each player and round.
const maxHints = 3

// Prepared returns the round ready to be played. Its puzzle must have one solution and an open cell.
func (r Round) Prepared(ctx context.Context, mode *Mode) (Round, error) {
	result, err := solver.Solve(ctx, grid.Position{Givens: r.Puzzle}, solver.Options{Steps: true})
	if err != nil {
		return r, err
	}
	path := pathOf(&result)
	r.State, r.Solution, r.KeyRows = Ready, result.Solution, lastRows(path)
	return mode.prepare(ctx, r, path)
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
	cell   grid.Cell
	effort int
}

// pathOf lists the open cells in the order in which logic fills them, and then those it does not.
func pathOf(result *solver.Result) (path []placing) {
	ladder, effort := technique.Ladder(technique.All), 0
	for _, step := range result.Steps {
		effort = max(effort, slices.IndexFunc(ladder, func(t technique.Technique) bool { return t.ID == step.Technique }))
		if step.Places() {
			path, effort = append(path, placing{step.Place.Cell, effort}), 0
		}
	}
	for c := range result.Board.Open().All() {
		path = append(path, placing{c, -1})
	}
	return path
}

// lastRows returns the two rows whose cells are filled latest, so that the key proves the rest.
func lastRows(path []placing) grid.Digits {
	var lateness [10]int
	for i, p := range path {
		lateness[p.cell.Row().Index()+1] += (i + 1) * (i + 1)
	}
	rows := slices.SortedStableFunc(grid.AllDigits.All(), func(a, b grid.Digit) int { return cmp.Compare(lateness[b], lateness[a]) })
	return grid.DigitsOf(rows[:2]...)
}
