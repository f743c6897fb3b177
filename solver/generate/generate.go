// Package generate makes new puzzles, each with exactly one solution.
//
// A puzzle of some difficulty is drawn at random. One that needs a technique is hunted: its givens
// are changed a few at a time, and changes that bring the technique nearer are kept.
package generate

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// maker is the work on one puzzle.
type maker struct {
	ctx        context.Context
	random     *rand.Rand
	budget     *technique.Budget
	orbits     []orbit
	difficulty solver.Difficulty
	position   grid.Position // scratch space for the search
}

// Puzzle makes a puzzle. The same seed and options give the same one on every machine. It fails
// if the options are not valid, if the context ends, or with [ErrNotFound].
func Puzzle(ctx context.Context, seed uint64, opts Options) (grid.Grid, error) {
	if err := opts.Validate(); err != nil {
		return grid.Grid{}, err
	}
	m := &maker{
		ctx: ctx, random: rand.New(rand.NewPCG(seed, seed)), difficulty: opts.Difficulty,
		budget: technique.NewBudget(ctx, cmp.Or(opts.Budget, DefaultBudget)),
		orbits: opts.orbits(),
	}
	found := m.find(opts.Technique)
	if err := ctx.Err(); err != nil {
		return grid.Grid{}, err
	}
	if m.budget.Spent() {
		return grid.Grid{}, ErrNotFound
	}
	return found.givens, nil
}

func (m *maker) find(id technique.ID) draft {
	switch {
	case id == "", id == technique.FullHouse && band(m.difficulty) > band(solver.Easy):
		return m.drawRated() // every puzzle ends with a full house
	case id == technique.FullHouse:
		return newHunt(m, id).thin()
	case id == technique.BUG && m.difficulty == solver.Extreme:
		return newHunt(m, id).sift()
	case ancestors[id] != nil:
		return newHunt(m, id).descend()
	}
	return newHunt(m, id).run()
}

// drawRated draws until a puzzle has the difficulty, and logic at the default level finishes it.
func (m *maker) drawRated() (d draft) {
	for !m.budget.Spent() {
		d = m.draw()
		if m.difficulty == "" || m.offRating(&d) == 0 && m.explain(&d, technique.Advanced) != nil {
			break
		}
	}
	return d
}

// The solver keeps budgets of its own, so its work is charged at about the average.
const (
	rateCost    = 100 // times the square of the band
	explainCost = 500
)

// offRating returns by how many tenths, at least, a puzzle's rating misses the difficulty.
func (m *maker) offRating(d *draft) int {
	if m.difficulty == "" {
		return 0
	}
	wanted := band(m.difficulty)
	m.budget.Spend(rateCost * wanted * wanted)
	low, high := floors[wanted], floors[wanted+1]-1
	// Any rating beyond the last floor is extreme, and the exact one would take long.
	rated, _ := solver.Rate(m.ctx, grid.Position{Givens: d.givens}, solver.RateOptions{Above: min(high, floors[band(solver.Extreme)]-1)})
	return int(max(low-rated.Rating, rated.Rating-high, 0)) // if the context has ended, Puzzle says so
}

// floors holds the lowest rating of each difficulty, and then one above all ratings.
var floors = func() []solver.Rating {
	floors := []solver.Rating{0}
	for r := solver.Rating(0); r.Difficulty() != solver.Extreme; r++ {
		if (r + 1).Difficulty() != r.Difficulty() {
			floors = append(floors, r+1)
		}
	}
	return append(floors, math.MaxInt)
}()

// explain returns the steps that a player is shown, or nil if they do not finish the puzzle.
func (m *maker) explain(d *draft, level technique.Level) []technique.Step {
	m.budget.Spend(explainCost)
	result, err := solver.Solve(m.ctx, grid.Position{Givens: d.givens}, solver.Options{Level: level, Steps: true})
	if err != nil || result.Status != solver.Solved {
		return nil
	}
	return result.Steps
}
