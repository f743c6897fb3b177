package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check [INPUT]",
		Short:   "Find wrong digits, and correct candidates that were removed",
		Example: "  sudokubot check screenshot.png\n  sudokubot check progress.sdx --format json",
	}
	newPerPuzzle(cmd, formatText).answer = checkPosition
	return cmd
}

func checkPosition(ctx context.Context, p grid.Position) (answer, error) {
	result, err := solver.Check(ctx, p)
	return &checked{result}, err
}

type checked struct{ solver.Checked }

func (c *checked) line() string { return strings.Join(cellNames(c.Mistakes()), " ") }

func (c *checked) text(say locale.Voice) string {
	if c.Mistakes().Empty() {
		return say.CheckSummary(&c.Checked)
	}
	return say.Mistakes(&c.Checked)
}

func (c *checked) record(locale.Voice) record {
	r := record{
		Solutions: c.Solutions, Clashes: clashingCells(c.Clashes),
		Mistakes: cellNames(c.Mistakes()), Inferred: c.Inferred, Suspects: cellNames(c.Suspects),
	}
	if c.Status != solver.Stuck { // no logic was run, so none is stuck
		r.Status = c.Status
	}
	return r
}

func (c *checked) status() exitStatus {
	if c.Solutions == solver.None {
		return exitUnresolved
	}
	return exitOK
}
