package coach

import (
	"context"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// RateOptions adjust how far a rating goes.
type RateOptions struct {
	// Budget is that of Options.
	Budget int64
	// Roughly lets a pool's coach give a lower bound, where the exact figure would take long.
	Roughly bool
	// Minimal asks whether each given is needed too, where that is quick to tell.
	Minimal bool
}

// Rated is how hard a puzzle is.
type Rated struct {
	// Of is what was rated: the givens, or a Sukaku with its marks.
	Of variant.Position
	// Status is Solved if logic got to the end, and BudgetSpent if Rating is a lower bound.
	Status    solver.Status
	Solutions solver.Solutions
	Clash     Clash
	// Rating is on the scale of Sudoku Explainer. A puzzle that the scale is not made for has only a Difficulty.
	Rating     solver.Rating
	OnScale    bool
	Difficulty solver.Difficulty
	Hardest    technique.ID
	// spare, if set, counts the givens that could each be left out.
	spare *int
}

// Rate rates a puzzle by the hardest step that it needs.
func (c *Coach) Rate(ctx context.Context, opts RateOptions) (*Rated, error) {
	return c.engine.rate(ctx, opts)
}

// Words gives the difficulty and the hardest step, or says why there are none.
func (r *Rated) Words(say locale.Voice) string {
	words, givens := r.verdict(say), r.Of.Givens.Filled().Len()
	switch {
	case r.Solutions == solver.One && r.Of.HasMarks():
		return lines(words, say.Say("marks.rated", nil))
	case r.spare == nil:
		return words
	case *r.spare == 0:
		return lines(words, say.Say("seek.minimal", locale.Vars{"Givens": givens}))
	}
	return lines(words, say.Say("seek.spare", locale.Vars{"Givens": givens, "N": *r.spare}))
}

func (r *Rated) verdict(say locale.Voice) string {
	switch {
	case r.Status == RulesUnread:
		return WhyNoSteps(say, r.Of.Puzzle)
	case r.Status == solver.Clash:
		return r.Clash.Words(say)
	case r.Solutions == "":
		return say.Text(locale.TooHardToCount)
	case r.Solutions == solver.None:
		return noSolution(say, r.Of.Puzzle)
	case r.Solutions == solver.Many:
		return say.HasManyAnswers(r.Of.Puzzle)
	case r.Of.Open().Empty():
		return say.Say("rate.full", nil)
	case !r.OnScale && r.Status != solver.Solved:
		return say.Say("anypuzzle.beyond", nil)
	}
	values := locale.Vars{"Rating": r.Rating, "Difficulty": say.Difficulty(r.Difficulty)}
	switch {
	case !r.OnScale:
		values["Technique"] = say.Technique(r.Hardest)
		return say.Say("anypuzzle.rated", values)
	case r.Status == solver.BudgetSpent:
		return say.Say("rate.at-least", values)
	case r.Status == solver.Stuck:
		return say.Say("rate.beyond", values)
	}
	values["Technique"] = say.Rung(r.Hardest)
	return say.Say("rate.exact", values)
}
