package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

func newHintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "hint [INPUT]",
		Short:   "Print the next step, or any mistake that comes first",
		Example: "  sudokubot hint " + examplePuzzle + "\n  sudokubot hint position.txt --technique x-wing --all",
	}
	logic, pictures := addLogicFlags(cmd, technique.All), addPicturesFlag(cmd)
	only := addTechniqueFlag(cmd, "look only for this technique")
	all := cmd.Flags().Bool("all", false, "list every possible step in this position")
	newPerPuzzle(cmd, formatText).answer = func(ctx context.Context, p grid.Position) (answer, error) {
		result, err := findHints(ctx, p, logic(), only.value, *all)
		if err != nil || result.Solutions == solver.None {
			return checkPosition(ctx, p)
		}
		if !*all {
			result.Steps = result.Steps[:min(1, len(result.Steps))]
		}
		h := &hinted{Result: result, steps: sideBySide(p, result.Steps)}
		if result.Solutions == solver.Many {
			h.count, err = solver.Count(ctx, p, locale.ManySolutions)
			if err != nil {
				return nil, err
			}
		}
		return h, h.steps.draw(*pictures, p)
	}
	return cmd
}

func findHints(ctx context.Context, p grid.Position, opts solver.Options, only technique.ID, all bool) (solver.Result, error) {
	switch {
	case only != "":
		opts.Level = technique.All // or a lower level would deny that the step is there
		return solver.Offers(ctx, p, opts, only)
	case all:
		return solver.Offers(ctx, p, opts)
	}
	return solver.Hint(ctx, p, opts)
}

type hinted struct {
	solver.Result
	steps shownSteps
	// count is set if there are several solutions.
	count int
}

func (h *hinted) line() string { return h.steps.line() }

func (h *hinted) text(say locale.Voice) string {
	if len(h.steps) == 0 {
		return say.NoHint(&h.Result)
	}
	if h.count > 1 {
		return h.steps.text(say) + "\n" + say.SeveralSolutions(h.count)
	}
	return h.steps.text(say)
}

func (h *hinted) record(say locale.Voice) record {
	r := record{Solutions: h.Solutions, Steps: h.steps.records(say)}
	if len(h.steps) == 0 {
		r.Status = h.Status
	}
	return r
}

func (h *hinted) status() exitStatus {
	if len(h.steps) == 0 && h.Status != solver.Solved {
		return exitUnresolved
	}
	return exitOK
}
