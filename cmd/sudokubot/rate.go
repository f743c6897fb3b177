package main

import (
	"context"
	"encoding/json"

	"github.com/spf13/cobra"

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
	budget := cmd.Flags().Int64("budget", 0,
		"stop after this much work on a puzzle, and give the lowest possible rating; 1000000 is about a second (default: enough for the hardest known)")
	each := newPerPuzzle(cmd, formatText)
	each.ignoresMarks = true
	each.answer = func(ctx context.Context, p grid.Position) (answer, error) {
		result, err := solver.Rate(ctx, p, solver.RateOptions{Budget: *budget})
		return &rated{result, p.Givens}, err
	}
	return cmd
}

type rated struct {
	solver.Rated
	givens grid.Grid
}

func (r *rated) text(say locale.Voice) string { return say.Rated(&r.Rated) }

func (r *rated) line() string {
	rating := r.Rating.String()
	switch {
	case r.Solutions == solver.None:
		rating = string(r.Status)
	case r.Solutions == solver.Many:
		rating = "many-solutions"
	case r.Status == solver.BudgetSpent:
		rating = ">=" + rating
	}
	return r.givens.String() + "\t" + rating
}

func (r *rated) record(locale.Voice) record {
	out := record{
		Puzzle: r.givens.String(), Status: r.Status, Solutions: r.Solutions,
		Hardest: r.Hardest.Technique, Clashes: clashingCells(r.Clashes),
	}
	if r.Solutions == solver.One {
		out.Rating, out.Difficulty = json.Number(r.Rating.String()), r.Rating.Difficulty()
	}
	return out
}

func (r *rated) status() exitStatus {
	if r.Status == solver.Solved {
		return exitOK
	}
	return exitUnresolved
}
