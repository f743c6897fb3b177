package solver

import (
	"cmp"
	"context"
	"fmt"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/scale"
	"example.com/sudokubot/solver/technique"
)

// Rating is a puzzle's place on the scale of Sudoku Explainer 1.2.1, in tenths: 72 is 7.2.
type Rating int

// String writes the rating as it is quoted, such as "7.2".
func (r Rating) String() string { return fmt.Sprintf("%d.%d", r/10, r%10) }

// Difficulty is the name of a band of ratings.
type Difficulty string

// The difficulties.
const (
	Easy    Difficulty = "easy"    // up to 1.5
	Medium  Difficulty = "medium"  // up to 2.8
	Hard    Difficulty = "hard"    // up to 4.4
	Expert  Difficulty = "expert"  // up to 7.0
	Extreme Difficulty = "extreme" // all above
)

// Difficulties returns the difficulties in ascending order.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard, Expert, Extreme} }

// Difficulty returns the band that the rating is in.
func (r Rating) Difficulty() Difficulty {
	switch {
	case r <= 15:
		return Easy
	case r <= 28:
		return Medium
	case r <= 44:
		return Hard
	case r <= 70:
		return Expert
	}
	return Extreme
}

// RateOptions adjust how far a rating goes. The zero value asks for the exact figure.
type RateOptions struct {
	// Budget limits the work, in the units of technique.Budget. The default suffices for the
	// hardest known puzzles.
	Budget int64
	// Above, unless it is zero, stops the work once the rating is known to be higher.
	Above Rating
}

// Rated is how hard a puzzle is.
type Rated struct {
	// Status is Solved if Rating is exact, and BudgetSpent if Budget or Above stopped the work,
	// so that Rating is a lower bound. It is Stuck for a puzzle with many solutions, and for one
	// that the scale cannot finish, which rates 20.0.
	Status    Status
	Solutions Solutions
	// Clashes are set with the status Clash.
	Clashes []grid.Clash
	// Rating is zero unless Solutions is One. A full grid has no steps, and rates zero too.
	Rating Rating
	// Hardest names the first step that earned the rating and says what it places or removes,
	// without its whole argument. It is blank if no step taken rates that high. The scale has a
	// few techniques, such as "direct-pointing", that technique.Lookup does not know.
	Hardest technique.Step
	// FromMarks is set if the marks were rated as a part of the puzzle.
	FromMarks bool
}

// No puzzle with fewer givens has just one solution.
const fewestGivens = 17

// Rate rates a position's givens by the hardest step that they need. It ignores entries and marks,
// unless the givens have one solution only together with the marks, as in a Sukaku.
func Rate(ctx context.Context, p grid.Position, opts RateOptions) (Rated, error) {
	start, err := judge(ctx, &grid.Position{Givens: p.Givens})
	fromMarks := false
	if err == nil && start.Solutions == Many && p.HasMarks() {
		var marked Result
		marked, err = judge(ctx, &p)
		if marked.Solutions == One || marked.Solutions == None && p.Givens.Filled().Len() < fewestGivens {
			start, fromMarks = marked, true
		}
	}
	rated := Rated{Status: start.Status, Solutions: start.Solutions, Clashes: start.Clashes, FromMarks: fromMarks}
	if err != nil || start.Solutions != One {
		return rated, err
	}
	budget := technique.NewBudget(ctx, cmp.Or(opts.Budget, ampleBudget))
	result := scale.Rate(start.Board, &start.Solution, budget, int(opts.Above))
	rated.Rating, rated.Hardest = Rating(result.Rating), result.Hardest
	switch {
	case result.Stopped:
		rated.Status = BudgetSpent
	case result.Rating < scale.Unfinished:
		rated.Status = Solved
	}
	return rated, ctx.Err()
}
