package main

import (
	"context"
	"encoding/json"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

func newRateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rate [INPUT]",
		Short:   "Rate the givens on the Sudoku Explainer scale",
		Example: "  sudokubot rate " + examplePuzzle + "\n  sudokubot rate puzzles.txt --format line --budget 1000000",
	}
	budget := cmd.Flags().Int64("budget", 0, "stop after this much work on a puzzle, and give the lowest possible rating; "+
		"1000000 is about a second (default: enough for the hardest known)")
	each := newPerPuzzle(cmd, formatText)
	each.ignoresMarks = true
	each.answer = func(ctx context.Context, c *coach.Coach) (answer, error) {
		if c.Unread {
			return unread{c.Position}, nil
		}
		result, err := c.Rate(ctx, coach.RateOptions{Budget: *budget})
		return rated{result}, err
	}
	each.direct = func(ctx context.Context, p *grid.Position) (string, exitStatus, error) {
		r, err := solver.Rate(ctx, *p, solver.RateOptions{Budget: *budget})
		result := rated{&coach.Rated{Status: r.Status, Solutions: r.Solutions, Rating: r.Rating, OnScale: true}}
		return p.Givens.String() + "\t" + result.grade(), result.status(), err
	}
	return cmd
}

type rated struct{ *coach.Rated }

func (r rated) text(say locale.Voice) string { return r.Words(say) }
func (r rated) line() string                 { return digitsOf(r.Of.Start()) + "\t" + r.grade() }
func (r rated) status() exitStatus           { return exitUnless(r.Status == solver.Solved) }

// grade is the rating, or why there is none.
func (r rated) grade() string {
	switch {
	case r.Solutions == solver.Many:
		return "many-solutions"
	case r.Solutions == solver.None || !r.OnScale && r.Status != solver.Solved:
		return string(r.Status)
	case !r.OnScale:
		return string(r.Difficulty)
	case r.Status == solver.BudgetSpent:
		return ">=" + r.Rating.String()
	}
	return r.Rating.String()
}

func (r rated) record(locale.Voice) record {
	out := record{
		Puzzle: digitsOf(r.Of.Start()), Status: r.Status, Solutions: r.Solutions,
		Difficulty: r.Difficulty, Hardest: r.Hardest, Clashes: cellNames(r.Clash.Cells),
	}
	if r.Solutions == solver.One && r.OnScale {
		out.Rating = json.Number(r.Rating.String())
	}
	return out
}
