package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
)

func newHintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "hint [INPUT]",
		Short:   "Print the next step, or any mistake that comes first",
		Example: "  sudokubot hint " + examplePuzzle + "\n  sudokubot hint position.txt --technique x-wing --all",
	}
	logic, pictures := addLogicFlags(cmd, technique.All), addPicturesFlag(cmd)
	only := addEnum(cmd, "technique", `look only for this technique (see "sudokubot techniques")`, "", coach.Techniques())
	all := cmd.Flags().Bool("all", false, "list every possible step in this position")
	newPerPuzzle(cmd, formatText).takesProgress().answer = func(ctx context.Context, c *coach.Coach) (_ answer, err error) {
		h := &hinted{}
		switch {
		case c.Unread:
			return unread{c.Position}, nil
		case only.value != "" || *all:
			h.Path, err = c.Offers(ctx, logic(), only.value)
		default:
			opts := logic()
			opts.Brief = true
			h.Path, err = c.Way(ctx, opts)
		}
		switch {
		case err != nil:
			return nil, err
		case h.Solutions == solver.None:
			return checkPosition(ctx, c)
		case !*all:
			h.Steps = h.Steps[:min(1, len(h.Steps))]
		}
		if h.Solutions == solver.Many && len(h.Steps) > 0 {
			h.hint, err = c.Hint(ctx, h.Steps[:1])
		}
		if err == nil {
			h.steps, err = show(h.Steps, c.Position, *pictures)
		}
		return h, err
	}
	return cmd
}

type hinted struct {
	*coach.Path
	steps shownSteps
	// hint is set if it has a warning.
	hint *coach.Hint
}

func (h *hinted) line() string { return h.steps.line() }

func (h *hinted) text(say locale.Voice) string {
	if len(h.steps) == 0 {
		return h.NoHint(say)
	}
	text := h.steps.text(say)
	if rules := rulesOf(say, h.Start.Puzzle); rules != "" {
		text += "\n" + rules
	}
	if h.hint != nil {
		text += "\n" + h.hint.Warning(say)
	}
	return text
}

func (h *hinted) record(say locale.Voice) record {
	r := record{Solutions: h.Solutions, Steps: h.steps.records(say)}
	if len(h.steps) == 0 {
		r.Status = h.Status
	}
	return r
}

func (h *hinted) status() exitStatus {
	return exitUnless(len(h.steps) > 0 || h.Status == solver.Solved)
}
