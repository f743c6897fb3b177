package main

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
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
	each := newPerPuzzle(cmd, formatLine)
	each.ignoresMarks = true
	candidates := cmd.Flags().Bool("candidates", false, "also list the digits that each cell holds in some solution")

	// Looking for a second solution is what tells one from many.
	sought := func() int { return max(*limit, 2) }
	var stopped atomic.Int64
	tally := func(found int) *counted {
		if found >= sought() {
			stopped.Add(1)
		}
		return &counted{found: found, limit: *limit}
	}
	each.answer = func(ctx context.Context, c *coach.Coach) (answer, error) {
		found, err := c.Count(ctx, sought())
		if errors.Is(err, logic.ErrUnread) {
			return uncounted{unread{c.Position}}, nil
		}
		result := tally(found)
		if err == nil && *candidates && found > 0 {
			result.candidates = new(variant.Position)
			*result.candidates, err = c.TrueCandidates(ctx)
		}
		return result, err
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !*candidates {
			each.direct = func(ctx context.Context, p *grid.Position) (string, exitStatus, error) {
				found, err := solver.Count(ctx, *p, sought())
				return tally(found).line(), exitOK, err
			}
		}
		err := each.run(cmd, args)
		if n := int(stopped.Load()); n > 0 {
			cmd.PrintErrln("sudokubot:", each.voice().CountStopped(n, *limit))
		}
		return err
	}
	return cmd
}

type counted struct {
	found, limit int
	candidates   *variant.Position
}

func (c *counted) line() string {
	line := strconv.Itoa(min(c.found, c.limit))
	if c.candidates == nil {
		return line
	}
	return line + "\t" + cellsWithMarks(*c.candidates)
}

func (c *counted) text(locale.Voice) string { return strings.Replace(c.line(), "\t", "\n", 1) }
func (c *counted) status() exitStatus       { return exitOK }

func (c *counted) record(locale.Voice) record {
	r := record{Count: new(min(c.found, c.limit)), Solutions: coach.SolutionsOf(c.found)}
	if c.candidates != nil {
		r.Unresolved = candidatesOf(*c.candidates)
	}
	return r
}

// uncounted is as brief in words as a count is.
type uncounted struct{ unread }

func (u uncounted) text(locale.Voice) string { return u.line() }
