package explain

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells the reasons that logic.Reasons finds.

// reasons tells what a renban line, a quadruple or a clue beside the grid rules out.
func (t *teller) reasons(s logic.Step, reasons []logic.Reason) string {
	k := s.Clues[0]
	told := []string{t.rule(k)}
	if k.ID == variant.Renban {
		if reach := t.runReach(s); reach != "" {
			return sentences(t.rule(k), reach)
		}
		told = append(told, t.whyRuns(s, reasons))
	}
	var last []variant.Digits
	for _, r := range reasons {
		needsRuns := r.Kind != logic.Filling && (r.Kind != logic.OnlyPlace || !t.isInEveryRun(k, r.Digit))
		if len(r.Runs) > 0 && needsRuns && !slices.Equal(r.Runs, last) {
			told, last = append(told, t.say("deduce.reason.runs", vars{"Runs": t.sets(k, r.Runs)})), r.Runs
		}
		isLastOfRun := t.answers(r) && len(r.Runs) == 1 && s.Cells.Len() == 1
		switch losers := cmp.Or(t.asked, losing(s)); {
		case t.leavesToAsked(r):
			told = append(told, t.say("deduce.reason.last-of-sum", vars{"Cell": r.Cells.First()}))
		case r.Kind == logic.Runs || r.Kind == logic.Repeat || isLastOfRun:
		case r.Kind == logic.Filling && k.ID == variant.XSum && losers == k.Cells[0].Set():
		case r.Kind == logic.Lengths && k.ID == variant.Sandwich:
			told = append(told, t.sandwichLength(k, r.Counts))
		case r.Kind == logic.Crusts:
			told = append(told, t.crusts(k, r, reasons[0].Counts))
		default:
			told = append(told, t.reasonOf(k, r, losers))
		}
	}
	return sentences(told...)
}

// answers reports whether a reason puts a digit into the cell that is asked for.
func (t *teller) answers(r logic.Reason) bool {
	return r.Kind == logic.OnlyPlace && t.asked.Has(r.Cell)
}

// leavesToAsked reports whether the cell that is asked for is the last open one of a sum or a quadruple.
func (t *teller) leavesToAsked(r logic.Reason) bool {
	return (r.Kind == logic.Filling || r.Kind == logic.Crowded) && !t.asked.Empty() && r.Cells == t.asked
}

func (t *teller) reasonOf(k logic.Clue, r logic.Reason, losers variant.Cells) string {
	if r.Kind == logic.OnlyPlace {
		return t.needs(k, r.Digit, r.Cell)
	}
	var counts []string
	for _, n := range r.Counts {
		counts = append(counts, strconv.Itoa(n))
	}
	isRange := r.Kind == logic.Seen && len(r.Counts) > 1
	if isRange && r.Counts[0] > k.Value {
		counts = []string{t.say("deduce.reason.at-least", vars{"Count": r.Counts[0]})}
	} else if isRange && slices.Max(r.Counts) < k.Value {
		counts = []string{t.say("deduce.reason.at-most", vars{"Count": slices.Max(r.Counts)})}
	}
	text := t.say("deduce.reason."+string(r.Kind), vars{
		"Cell": r.Cell, "Digit": r.Digit, "Cells": t.everyCell(r.Cells), "Digits": t.everyDigit(r.Digits),
		"AnyDigit": t.anyDigit(r.Digits), "Counts": t.either(counts),
		"Sum": added(r.Cells), "Total": r.Total, "AnyCell": t.anyCell(r.Cells),
		"IsOne": slices.Equal(r.Counts, []int{1}), "IsAll": r.Cells.Len() == len(k.Cells),
	})
	if others := variant.CellsOf(k.Cells...).And(t.before.Open()).Minus(r.Cells); r.Kind == logic.Crowded &&
		!others.Empty() {
		return sentences(t.lacking(others, r.Digits), text)
	}
	if r.Kind == logic.Filling && len(r.Runs) > 0 && r.Cells.Len() > 1 {
		text = sentences(text, t.say("deduce.sets.left-sum", vars{"Sets": t.sets(k, r.Runs)}))
		if !losers.Within(r.Cells) && len(r.Runs) == 1 {
			text = sentences(text, t.say("deduce.reason.used-up", nil))
		}
	}
	return text
}
