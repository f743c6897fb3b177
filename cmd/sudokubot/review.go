package main

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

func newReviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "review [INPUT]",
		Short:   "Report on a draft: its solutions, spare or conflicting clues, and difficulty",
		Example: "  sudokubot review " + examplePuzzle + "\n  sudokubot review draft.txt --format json",
	}
	each := newPerPuzzle(cmd, formatText)
	each.ignoresMarks = true
	each.answer = func(ctx context.Context, c *coach.Coach) (answer, error) {
		report, err := c.Review(ctx)
		return reviewed{report}, err
	}
	return cmd
}

type reviewed struct{ *coach.Review }

// clueRecord is a given, or another of a puzzle's clues.
type clueRecord struct {
	Rule  variant.RuleID `json:"rule"`
	Cells []variant.Cell `json:"cells"`
	Value int            `json:"value,omitempty"`
}

func clueRecords(clues []variant.Rule) []clueRecord {
	records := []clueRecord{}
	for _, clue := range clues {
		records = append(records, clueRecord{clue.ID, append([]variant.Cell{}, clue.Cells...), clue.Value})
	}
	return records
}

func (r reviewed) status() exitStatus { return exitUnless(r.Solutions == solver.One) }

func (r reviewed) text(say locale.Voice) string {
	parts := []string{r.Words(say, math.MaxInt)}
	for _, step := range r.KeySteps {
		parts = append(parts, step.Words(say, math.MaxInt))
	}
	return strings.Join(parts, "\n\n")
}

// line has the verdict, and the numbers of spare and of conflicting clues. A "?" marks one that is unfinished.
func (r reviewed) line() string {
	verdict := string(r.Solutions) + string(r.whyNoVerdict())
	spare, conflict := r.number(r.Redundant, coach.RedundantPart), r.number(r.Conflict, coach.ConflictPart)
	return strings.Join([]string{digitsOf(r.Of.Start()), verdict, spare, conflict}, "\t")
}

func (r reviewed) number(clues []variant.Rule, part coach.Part) string {
	if slices.Contains(r.LeftOut, part) {
		return strconv.Itoa(len(clues)) + "?"
	}
	return strconv.Itoa(len(clues))
}

func (r reviewed) whyNoVerdict() solver.Status {
	switch {
	case r.Of.Unread:
		return coach.RulesUnread
	case r.Solutions == "":
		return solver.BudgetSpent
	}
	return ""
}

func (r reviewed) record(say locale.Voice) record {
	var out record
	if r.Rated != nil {
		rating := rated{r.Rated}.record(say)
		out.Rating, out.Difficulty, out.Hardest = rating.Rating, rating.Difficulty, rating.Hardest
	}
	out.Puzzle, out.Rules, out.Text = digitsOf(r.Of.Start()), r.Of.RuleNames(), r.text(say)
	out.Status, out.Solutions, out.LeftOut = r.whyNoVerdict(), r.Solutions, r.LeftOut
	out.Redundant, out.Conflict = clueRecords(r.Redundant), clueRecords(r.Conflict)
	if r.Solutions != "" {
		out.Count = &r.Count
	}
	if !r.Differ().Empty() {
		out.Unresolved = candidatesOf(r.Shown)
	}
	if len(r.Undecided) > 0 {
		out.Undecided = clueRecords(r.Undecided)
	}
	return out
}
