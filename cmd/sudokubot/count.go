package main

import (
	"context"
	"errors"
	"strconv"
	"sync/atomic"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

func newCountCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "count [INPUT]",
		Short:   "Count solutions by search",
		Example: "  sudokubot count puzzles.txt --limit 1000",
	}
	limit := cmd.Flags().Int("limit", 2, "stop counting at this number")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *limit < 1 {
			return errors.New("--limit must be at least 1")
		}
		return nil
	}
	var stopped atomic.Int64
	each := newPerPuzzle(cmd, formatLine)
	each.ignoresMarks = true
	each.everyCell = cmd.Flags().Bool("candidates", false, "also list the digits that each cell holds in some solution")
	each.answer = func(ctx context.Context, p grid.Position) (answer, error) {
		// Looking for a second solution is what tells one from many.
		n, err := solver.Count(ctx, p, max(*limit, 2))
		if n >= max(*limit, 2) {
			stopped.Add(1)
		}
		return counted{found: n, limit: *limit}, err
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := each.run(cmd, args)
		if n := int(stopped.Load()); n > 0 {
			cmd.PrintErrln("sudokubot:", each.voice().CountStopped(n, *limit))
		}
		return err
	}
	return cmd
}

type counted struct{ found, limit int }

func (c counted) line() string             { return strconv.Itoa(min(c.found, c.limit)) }
func (c counted) text(locale.Voice) string { return c.line() }
func (c counted) status() exitStatus       { return exitOK }

func (c counted) record(locale.Voice) record {
	solutions := [...]solver.Solutions{solver.None, solver.One, solver.Many}[min(c.found, 2)]
	return record{Count: new(min(c.found, c.limit)), Solutions: solutions}
}
