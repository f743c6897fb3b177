//go:build unix

package main

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"example.com/sudokubot/internal/testing/sharedtest/readings"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

type tally struct{ puzzles, advanced, all int }

// printLogic prints, by rule, the share of puzzles that each level finishes.
func printLogic(out io.Writer, o options) error {
	records, err := readings.Load(o.file)
	if err != nil {
		return err
	}
	const every = "(all puzzles)"
	tallies := map[string]tally{}
	var times []time.Duration
	for _, r := range spread(records, o.count) {
		p, err := r.Puzzle()
		if err != nil {
			return err
		}
		start := cpuTime()
		result, advanced, err := solveChecked(p, r.Solution, o.budget)
		if err != nil {
			return fmt.Errorf("%s: %w", r.ID, err)
		}
		times = append(times, cpuTime()-start)
		if o.verbose {
			fmt.Fprintln(out, r.ID, result.Status, advanced, result.Difficulty, result.Hardest, len(result.Steps), times[len(times)-1].Milliseconds(), r.Rules)
		}
		for _, rule := range append(r.Rules, every) {
			t := tallies[rule]
			t.puzzles++
			if advanced {
				t.advanced++
			}
			if result.Status == solver.Solved {
				t.all++
			}
			tallies[rule] = t
		}
	}
	fmt.Fprintln(out, "| Rule | Puzzles | `advanced` | `all` |\n|---|--:|--:|--:|")
	for _, rule := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[rule]
		percent := 100 / float64(t.puzzles)
		fmt.Fprintf(out, "| %s | %d | %.1f%% | %.1f%% |\n", rule, t.puzzles, percent*float64(t.advanced), percent*float64(t.all))
	}
	slices.Sort(times)
	fmt.Fprintf(out, "\nNo step contradicts a solution. CPU time: median %.0f ms, 95th percentile %.0f ms, most %.0f ms.\n",
		milliseconds(times[len(times)/2]), milliseconds(times[len(times)*95/100]), milliseconds(times[len(times)-1]))
	return nil
}

// solveChecked solves at the level advanced, and goes on from there at the level all.
func solveChecked(p *variant.Puzzle, line string, budget int64) (result logic.Result, advanced bool, err error) {
	solution, err := variant.ParseGrid(line, p.Size)
	if err != nil {
		return result, false, err
	}
	result.Position = p.Start()
	for _, level := range []technique.Level{technique.Advanced, technique.All} {
		result, err = logic.Solve(context.Background(), result.Position, logic.Options{Level: level, Steps: true, Budget: budget})
		if err != nil {
			return result, false, err
		}
		if result.Solutions != "" && result.Solution != solution {
			return result, false, fmt.Errorf("search finds %s, and not the known solution", result.Solutions)
		}
		for _, s := range result.Steps {
			if contradicts(s, &solution) {
				return result, false, fmt.Errorf("a step contradicts the solution: %+v", s)
			}
		}
		if result.Status == solver.Solved {
			return result, level == technique.Advanced, nil
		}
	}
	return result, false, nil
}
