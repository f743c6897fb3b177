//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"example.com/sudokubot/internal/testing/stepcheck"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// printCheck has the checker confirm every step of some walkthroughs, and counts the steps by technique.
func printCheck(out io.Writer, o options) error {
	records, err := sample(o)
	if err != nil {
		return err
	}
	uses := map[technique.ID]int{}
	var steps, undecided, refused int
	for _, record := range records {
		p, err := record.Puzzle()
		if err != nil {
			return err
		}
		solution, err := variant.ParseGrid(record.Solution, p.Size)
		if err != nil {
			return err
		}
		r, err := logic.Solve(context.Background(), p.Start(),
			logic.Options{Level: technique.All, Steps: true, Budget: o.budget})
		if err != nil {
			return err
		}
		for before, s := range r.Path() {
			if contradicts(s, &solution) {
				return fmt.Errorf("%s: a step contradicts the solution: %+v", record.ID, s)
			}
			steps++
			uses[s.Technique]++
			err := stepcheck.Confirm(before, s)
			if errors.Is(err, stepcheck.ErrUndecided) {
				undecided++
			} else if err != nil {
				refused++
			}
			if err != nil {
				fmt.Fprintln(out, record.ID, err)
			}
		}
	}
	fmt.Fprintln(out, "| Technique | Steps |\n|---|--:|")
	for _, id := range slices.Sorted(maps.Keys(uses)) {
		fmt.Fprintf(out, "| %s | %d |\n", id, uses[id])
	}
	fmt.Fprintf(out,
		"\nNone of %d steps in %d puzzles contradicts a solution. The checker refuses %d, and gives up on %d.\n",
		steps, len(records), refused, undecided)
	return nil
}

func contradicts(s logic.Step, solution *variant.Grid) bool {
	isTrue := func(c variant.Candidate) bool { return solution[c.Cell] == c.Digit }
	return slices.ContainsFunc(s.Remove, isTrue) || s.Places() && !isTrue(s.Place)
}
