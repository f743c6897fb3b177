package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
)

func newExplainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "explain [INPUT]",
		Short:   "Print every step to the end, each with its reason",
		Example: "  sudokubot explain " + examplePuzzle + "\n  sudokubot explain puzzle.txt --logic all --pictures steps",
	}
	logic, pictures := addLogicFlags(cmd, technique.Advanced), addPicturesFlag(cmd)
	newPerPuzzle(cmd, formatText).takesProgress().answer = func(ctx context.Context, c *coach.Coach) (answer, error) {
		if c.Unread {
			return unread{c.Position}, nil
		}
		path, err := c.Walk(ctx, logic())
		if err != nil {
			return nil, err
		}
		steps, err := show(path.Steps, c.Position, *pictures)
		return &explained{solved{Path: path}, steps}, err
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
