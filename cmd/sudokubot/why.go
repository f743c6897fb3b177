package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
)

// claimFlag is a claim that is read as soon as it is given.
type claimFlag struct {
	claim.Claim
	text string
}

func (f *claimFlag) Set(text string) (err error) {
	f.text = text
	f.Claim, err = claim.Parse(text)
	return err
}

func (f *claimFlag) String() string { return f.text }
func (f *claimFlag) Type() string   { return "text" }

func newWhyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "why [INPUT] --claim TEXT",
		Short:   "Say whether a claim about a cell or a pattern holds, and why",
		Example: "  sudokubot why " + examplePuzzle + " --claim r1c3=4\n  sudokubot why position.txt --claim r4c5≠7 --format json",
	}
	var claimed claimFlag
	cmd.Flags().Var(&claimed, "claim", "what to judge, such as r4c5<>7, r4c5=7, a pattern with its cells, or a chain")
	_ = cmd.MarkFlagRequired("claim") // This fails only for a flag that does not exist.
	budget := cmd.Flags().Int64("budget", 600_000_000, "most work for a reason, in units of about a microsecond")
	pictures := addPicturesFlag(cmd)
	newPerPuzzle(cmd, formatText).takesProgress().answer = func(ctx context.Context, c *coach.Coach) (answer, error) {
		j, err := c.Why(ctx, claimed.Claim, *budget)
		if err != nil {
			return nil, err
		} else if j.Outcome == claim.Hopeless {
			checked, err := checkPosition(ctx, c)
			return hopeless{checked}, err
		}
		steps, err := show(j.Steps, c.Position, *pictures)
		if err == nil && len(steps) == 0 && *pictures != "" {
			_, err = writePicture(j.Scene, c.Position, *pictures, "verdict")
		}
		return judged{j, steps}, err
	}
	return cmd
}

type judged struct {
	*coach.Judged
	steps shownSteps
}

func (j judged) line() string       { return strings.TrimSpace(fmt.Sprint(j.Outcome, " ", j.steps.line())) }
func (j judged) status() exitStatus { return exitUnless(j.Outcome == claim.Holds) }

func (j judged) text(say locale.Voice) string {
	return strings.TrimSpace(j.Words(say) + "\n" + j.steps.text(say))
}

func (j judged) record(say locale.Voice) record {
	r := record{Text: j.Words(say), Steps: j.steps.records(say)}
	if j.Outcome != claim.Unjudged {
		r.Holds = new(j.Outcome == claim.Holds)
	}
	return r
}

// hopeless is the check of a position without a solution, in which no claim holds.
type hopeless struct{ answer }

func (h hopeless) record(say locale.Voice) record {
	r := h.answer.record(say)
	r.Holds, r.Steps = new(false), []stepRecord{}
	return r
}
