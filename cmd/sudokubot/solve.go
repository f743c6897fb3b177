package main

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

const examplePuzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func newSolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve [INPUT]",
		Short:   "Solve by logic, and name the cells left unresolved",
		Example: "  sudokubot solve " + examplePuzzle + "\n  sudokubot solve puzzles.txt --logic singles --format json",
	}
	logic := addLogicFlags(cmd, technique.Advanced)
	search := cmd.Flags().Bool("search", false, "finish by search where logic is stuck, and say so")
	searches := func(status solver.Status, solutions solver.Solutions) bool {
		return *search && status != solver.Solved && solutions == solver.One
	}
	each := newPerPuzzle(cmd, formatText).takesProgress()
	each.answer = func(ctx context.Context, c *coach.Coach) (answer, error) {
		if c.Unread {
			return unread{c.Position}, nil
		}
		path, err := c.Solve(ctx, logic())
		if err != nil {
			return nil, err
		}
		return &solved{path, searches(path.Status, path.Solutions)}, nil
	}
	each.direct = func(ctx context.Context, p *grid.Position) (string, exitStatus, error) {
		opts := logic()
		r, err := solver.Solve(ctx, *p, solver.Options{Level: opts.Level, Budget: opts.Budget})
		if searches(r.Status, r.Solutions) {
			return r.Solution.String(), exitOK, err
		}
		return r.Board.Grid().String(), exitUnless(r.Status == solver.Solved), err
	}
	each.easy = func(ctx context.Context, p *grid.Position) answer { return solveEasy(ctx, p, logic()) }
	return cmd
}

// easilySolved is a classic of givens alone, which basic logic has solved.
type easilySolved struct{ givens, solution grid.Grid }

// solveEasy returns nil for any other puzzle. That needs so much logic that the coach adds little.
func solveEasy(ctx context.Context, p *grid.Position, opts coach.Options) answer {
	if *p != (grid.Position{Givens: p.Givens}) {
		return nil
	}
	r, err := solver.Solve(ctx, *p, solver.Options{Level: min(opts.Level, technique.Basic), Budget: opts.Budget})
	if err != nil || r.Status != solver.Solved {
		return nil
	}
	return &easilySolved{p.Givens, r.Solution}
}

func (s *easilySolved) line() string       { return s.solution.String() }
func (s *easilySolved) status() exitStatus { return exitOK }

func (s *easilySolved) text(say locale.Voice) string {
	placed := s.solution.Filled().Minus(s.givens.Filled()).Len()
	return render.Text(variant.ClassicPuzzle(s.solution).Start()) + coach.SolvedVerdict(say, placed)
}

func (s *easilySolved) record(locale.Voice) record {
	return record{
		Puzzle: s.givens.String(), Status: solver.Solved, Solutions: solver.One, Grid: s.line(),
		Size: 9, Rules: []string{"classic"},
	}
}

type solved struct {
	*coach.Path
	searched bool
}

func (s *solved) reached() variant.Position {
	if s.searched {
		return variant.Position{Puzzle: s.Start.Puzzle, Entries: s.Solution}
	}
	return s.End
}

func (s *solved) line() string       { return digitsOf(s.reached()) }
func (s *solved) status() exitStatus { return exitUnless(s.Status == solver.Solved || s.searched) }

func (s *solved) text(say locale.Voice) string {
	text := render.Text(s.reached())
	if rules := rulesOf(say, s.Start.Puzzle); rules != "" {
		text += rules + "\n"
	}
	switch {
	case s.searched:
		return text + say.Text(locale.FoundBySearch)
	case s.Unresolved():
		return text + s.Verdict(say) + "\n" + coach.OpenCells(say, s.End, math.MaxInt)
	}
	return text + s.Verdict(say)
}

func (s *solved) record(locale.Voice) record {
	r := record{Status: s.Status, Solutions: s.Solutions, Grid: s.line(), Clashes: cellNames(s.Clash.Cells)}
	switch {
	case s.searched:
		r.Status, r.Search = solver.Solved, true
	case s.Status == solver.Solved:
		r.Difficulty = s.Difficulty
	case s.Unresolved():
		r.Unresolved = candidatesOf(s.End)
	case !s.Blamed().Empty():
		r.Mistakes = cellNames(s.Blamed())
	}
	return r
}
