package main

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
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
	newPerPuzzle(cmd, formatText).answer = func(ctx context.Context, p grid.Position) (answer, error) {
		s := &solved{start: p} // filled in place: to copy a result takes a good part of an easy solve
		var err error
		s.Result, err = solver.Solve(ctx, p, logic())
		if err != nil {
			return nil, err
		}
		s.searched = *search && s.Status != solver.Solved && s.Solutions == solver.One
		return s, s.findMistakes(ctx)
	}
	return cmd
}

type solved struct {
	solver.Result
	start    grid.Position
	searched bool
	// checked is set if the player's own digits or marks may be why there is no solution.
	checked *solver.Checked
}

func (s *solved) findMistakes(ctx context.Context) error {
	if s.Solutions != solver.None || !s.start.HasMarks() && s.start.Entries == (grid.Grid{}) {
		return nil
	}
	checked, err := solver.Check(ctx, s.start)
	s.checked = &checked
	return err
}

func (s *solved) unresolved() bool {
	return s.Status != solver.Solved && s.Solutions != solver.None && !s.searched
}

func (s *solved) grid() grid.Grid {
	if s.searched {
		return s.Solution
	}
	return s.Board.Grid()
}

func (s *solved) line() string { return s.grid().String() }

func (s *solved) text(say locale.Voice) string {
	if s.searched {
		return render.Text(s.grid()) + say.Text(locale.FoundBySearch)
	}
	if s.checked != nil {
		return render.Text(s.grid()) + say.WhyNoSolution(s.start, s.checked)
	}
	text := render.Text(s.grid()) + say.Verdict(s.start, &s.Result)
	if s.unresolved() {
		text += "\n" + say.Unresolved(&s.Board, math.MaxInt)
	}
	return text
}

func (s *solved) record(locale.Voice) record {
	r := record{Status: s.Status, Solutions: s.Solutions, Grid: s.line(), Search: s.searched, Clashes: clashingCells(s.Clashes)}
	if s.searched {
		r.Status = solver.Solved
	}
	if s.checked != nil && !s.checked.Inferred {
		r.Mistakes = cellNames(s.checked.Mistakes())
	}
	if s.unresolved() {
		r.Unresolved = map[string]string{}
		for c := range s.Board.Open().All() {
			r.Unresolved[c.String()] = s.Board.Candidates(c).String()
		}
	}
	return r
}

func (s *solved) status() exitStatus {
	if s.Status == solver.Solved || s.searched {
		return exitOK
	}
	return exitUnresolved
}
