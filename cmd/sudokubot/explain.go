package main

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach/path"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

func newExplainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "explain [INPUT]",
		Short:   "Print every step to the end, each with its reason",
		Example: "  sudokubot explain " + examplePuzzle + "\n  sudokubot explain puzzle.txt --logic all --pictures steps",
	}
	logic, pictures := addLogicFlags(cmd, technique.Advanced), addPicturesFlag(cmd)
	newPerPuzzle(cmd, formatText).answer = func(ctx context.Context, p grid.Position) (answer, error) {
		opts := logic()
		opts.Steps = true
		result, err := solver.Solve(ctx, p, opts)
		if err != nil {
			return nil, err
		}
		verdict := solved{start: p, Result: result}
		err = verdict.findMistakes(ctx)
		if err == nil {
			result, err = path.Shorten(ctx, p, result, min(cmp.Or(opts.Budget, path.Budget), path.Budget))
		}
		if err != nil {
			return nil, err
		}
		steps := inSequence(p, result.Steps)
		return &explained{verdict, steps}, steps.draw(*pictures, p)
	}
	return cmd
}

type explained struct {
	solved
	steps shownSteps
}

func (e *explained) line() string { return e.steps.line() }

func (e *explained) text(say locale.Voice) string {
	return strings.TrimLeft(e.steps.text(say)+"\n"+e.solved.text(say), "\n")
}

func (e *explained) record(say locale.Voice) record {
	r := e.solved.record(say)
	r.Steps = e.steps.records(say)
	return r
}
