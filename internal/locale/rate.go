package locale

import (
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
)

// The command /rate.
const (
	AboutRate   Phrase = "rate.about"
	ExactButton Phrase = "rate.exact-button"
)

// Difficulty names a band of ratings.
func (v Voice) Difficulty(d solver.Difficulty) string {
	return v.Say("rate.difficulty."+string(d), nil)
}

// Rated gives a rating with its difficulty and hardest step, or says why there is none.
func (v Voice) Rated(r *solver.Rated) string {
	if r.FromMarks && r.Solutions == solver.One {
		return v.rating(r) + "\n" + v.Say("marks.rated", nil)
	}
	return v.rating(r)
}

func (v Voice) rating(r *solver.Rated) string {
	switch {
	case r.Status == solver.Clash:
		return v.Clashes(r.Clashes)
	case r.Solutions == solver.None:
		return v.Text(HasNoSolution)
	case r.Solutions == solver.Many:
		return v.Text(HasManyAnswers)
	case r.Rating == 0:
		return v.Say("rate.full", nil)
	}
	values := Vars{"Rating": r.Rating, "Difficulty": v.Difficulty(r.Rating.Difficulty())}
	switch r.Status {
	case solver.BudgetSpent:
		return v.Say("rate.at-least", values)
	case solver.Stuck:
		return v.Say("rate.beyond", values)
	}
	values["Technique"] = v.rung(r.Hardest.Technique)
	return v.Say("rate.exact", values)
}

// rung names a technique as the rating scale means it.
func (v Voice) rung(id technique.ID) string {
	switch id {
	case "direct-pointing", "direct-claiming", "direct-hidden-pair", "direct-hidden-triple",
		"unique-loop", technique.BUG, "aligned-pair-exclusion", "aligned-triple-exclusion":
		return v.Say("rate.rung."+string(id), nil)
	}
	return v.Technique(id)
}
