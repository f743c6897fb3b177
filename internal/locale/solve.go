package locale

import (
	"strings"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// What goes with a solved or stuck board.
const (
	AboutLogicOption Phrase = "solve.logic"
	SolveButton      Phrase = "solve.button"
	DeeperButton     Phrase = "solve.deeper"
	AboutSolve       Phrase = "solve.about"
	RevealButton     Phrase = "solve.reveal"
	FoundBySearch    Phrase = "solve.by-search"
	HasNoSolution    Phrase = "solve.no-solution"
	HasManyAnswers   Phrase = "solve.many"
)

// LevelChoice labels a level of logic in a list.
func LevelChoice(level technique.Level) Phrase { return Phrase("solve.level." + level.String()) }

// Verdict says how far logic got from start. If cells are unresolved, it ends by counting them,
// and Unresolved should follow.
func (v Voice) Verdict(start grid.Position, r *solver.Result) string {
	open := r.Board.Open().Len()
	switch {
	case r.Status == solver.Clash:
		return v.Clashes(r.Clashes)
	case r.Status == solver.NoSolution && start.HasMarks():
		return v.Say("solve.no-solution-marked", nil)
	case r.Status == solver.NoSolution:
		return v.Text(HasNoSolution)
	}
	return v.progress(r.Status, r.Solutions, r.Level, start.Digits().Blanks().Len()-open, open)
}

// progress is the verdict on a puzzle that has a solution.
func (v Voice) progress(status solver.Status, solutions solver.Solutions, level technique.Level, placed, open int) string {
	switch {
	case status == solver.Solved && placed == 0:
		return v.Say("solve.complete", nil)
	case status == solver.Solved:
		return v.Say("solve.solved", Vars{"N": placed})
	}
	why := v.Say("solve.stuck", Vars{"Level": level})
	if solutions == solver.Many {
		why = v.Text(HasManyAnswers)
	} else if status == solver.BudgetSpent {
		why = v.Say("solve.budget-spent", nil)
	}
	return why + "\n" + v.Say("solve.placed", Vars{"N": placed}) + " " + v.Say("solve.unresolved", Vars{"N": open})
}

// Clashes names every digit that stands twice in a house, or for a grid full of them the first dozen.
func (v Voice) Clashes(clashes []grid.Clash) string {
	const most = 12
	lines := []string{v.Say("solve.clashes", nil)}
	for _, c := range clashes[:min(len(clashes), most)] {
		lines = append(lines, v.Say("solve.clash", Vars{"Digit": c.Digit, "House": v.House(c.House), "Cells": v.Cells(c.Cells)}))
	}
	if more := len(clashes) - most; more > 0 {
		lines = append(lines, v.Say("solve.more-clashes", Vars{"N": more}))
	}
	return strings.Join(lines, "\n")
}

// Unresolved names each open cell with its candidates, more tightly if it would not fit in room
// characters otherwise. The tightest form takes at most 15 characters a cell.
func (v Voice) Unresolved(b *grid.Board, room int) string {
	var text string
	for _, form := range []struct{ before, after, between string }{{" `", "`", " · "}, {" `", "`", " "}, {":", "", " "}} {
		var cells []string
		for c := range b.Open().All() {
			cells = append(cells, c.String()+form.before+b.Candidates(c).String()+form.after)
		}
		text = strings.Join(cells, form.between)
		if len([]rune(text)) <= room {
			break
		}
	}
	if v.plain {
		return withoutMarkup.Replace(text)
	}
	return text
}

// WhyNoSolution is the verdict on a position without a solution. Where the givens are sound, it
// says what is not.
func (v Voice) WhyNoSolution(p grid.Position, c *solver.Checked) string {
	switch {
	case c.Inferred || c.Mistakes().Empty():
		return v.Verdict(p, &c.Result)
	case c.Status == solver.Clash:
		return v.Clashes(c.Clashes) + "\n" + v.Mistakes(c)
	}
	return v.Say("solve.sound-givens", nil) + "\n" + v.Mistakes(c)
}

// ManySolutions is the count from which SeveralSolutions gives no number.
const ManySolutions = 10

// SeveralSolutions warns that hints will not lead to the end.
func (v Voice) SeveralSolutions(count int) string {
	if count >= ManySolutions {
		return v.Say("solve.many-solutions", nil)
	}
	return v.Say("solve.solutions", Vars{"Count": count})
}

// CountStopped says that the count of some puzzles' solutions ended at its limit.
func (v Voice) CountStopped(puzzles, limit int) string {
	return v.Say("solve.count-stopped", Vars{"N": puzzles, "Limit": limit})
}
