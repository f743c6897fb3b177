package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check [INPUT]",
		Short:   "Find wrong digits, and correct candidates that were removed",
		Example: "  sudokubot check screenshot.png\n  sudokubot check progress.sdx --format json",
	}
	newPerPuzzle(cmd, formatText).takesProgress().answer = checkPosition
	return cmd
}

func checkPosition(ctx context.Context, c *coach.Coach) (answer, error) {
	result, err := c.Check(ctx)
	return checked{result}, err
}

type checked struct{ *coach.Checked }

func (c checked) line() string {
	if c.Status == coach.RulesUnread {
		return string(c.Status)
	}
	return strings.Join(cellNames(c.Mistakes()), " ")
}

func (c checked) text(say locale.Voice) string {
	stages := c.Stages(say)
	return stages[len(stages)-1].Words
}

func (c checked) record(locale.Voice) record {
	if c.Status == coach.RulesUnread {
		return unread{c.Position}.record(locale.Voice{})
	}
	r := record{
		Puzzle: digitsOf(c.Position), Solutions: c.Solutions, Clashes: cellNames(c.Clash.Cells), ByAnswer: c.ByAnswer,
		Mistakes: cellNames(c.Mistakes()), Inferred: c.Inferred, Suspects: cellNames(c.Suspects),
	}
	if c.Status != solver.Stuck { // no logic was run, so none is stuck
		r.Status = c.Status
	}
	return r
}

func (c checked) status() exitStatus {
	return exitUnless(c.Status == solver.Stuck || c.Status == solver.Solved)
}
