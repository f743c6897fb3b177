package coach

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// A statement is a claim about some cells that is judged as a whole: a sum, a comparison or a choice.
type statement interface {
	Cells() variant.Cells
	// IsTrue takes a grid that has a digit in each of those cells.
	IsTrue(*variant.Grid) bool
	text(locale.Voice) string
}

type relation struct{ claim.Relation }

func (r relation) text(say locale.Voice) string {
	switch r.Sign {
	case claim.Odd, claim.Even:
		return say.Say("why.relation."+r.Sign, locale.Vars{"Cells": r.Left})
	case claim.OneOf:
		var digits []string
		for d := range r.Digits.All() {
			digits = append(digits, d.String())
		}
		last := len(digits) - 1
		return say.Say("why.relation.one-of", locale.Vars{
			"Cells": r.Left, "Most": strings.Join(digits[:last], ", "), "Last": digits[last],
		})
	}
	return fmt.Sprint(r.Left, " ", r.Sign, " ", r.Right)
}

// related is a judged statement.
type related struct {
	statement
	// behind is the clue that settles it, if one does.
	behind *logic.Clue
	// needed is set if that is a house with no other place for this digit.
	needed variant.Digit
	at     variant.Position
}

// relate decides a statement by search. Its reason is steps if it is about one cell, and else one clue.
func (c *Coach) relate(ctx context.Context, r statement, budget int64) (*Judged, error) {
	if !r.Cells().Within(c.Cells()) {
		return nil, ErrOutside
	}
	j := &Judged{Scene: Marked(c.Position, scene.Focus, r.Cells()), related: &related{statement: r, at: c.Position}}
	counter := &logic.Counter{Left: min(budget, c.pool.budget(generalBudget, budget))}
	n, solution, err := counter.Count(ctx, c.Position, 2, counter.Left)
	isTrue, varies := r.IsTrue(&solution), false
	asFound := func(g *variant.Grid) bool { return r.IsTrue(g) == isTrue }
	isLimit := r.Cells().Len() == 1
	if err == nil && n > 0 && !isLimit {
		j.related.behind, err = logic.ClueBehind(ctx, c.Position, r.Cells(), asFound)
	}
	if err == nil && n > 1 && j.related.behind == nil {
		open := slices.Collect(r.Cells().And(c.Open()).All())
		varies, err = hasException(ctx, counter, c.engine.withCandidates(c.Position), open, asFound)
	}
	switch {
	case errors.Is(err, logic.ErrBudgetSpent):
		return nil, ErrUndecided
	case n == 0:
		j.Outcome = claim.Hopeless
	case varies:
		j.Outcome = claim.Depends
	case isTrue:
		j.Outcome = claim.Holds
	default:
		j.Outcome = claim.Fails
	}
	if err == nil && isLimit && r.Cells().Within(c.Open()) {
		return c.explainLimit(ctx, j, budget)
	}
	return j, err
}

// hasException reports whether some solution fills some open cells so that a statement about them is false.
func hasException(
	ctx context.Context, counter *logic.Counter, p variant.Position, open []variant.Cell,
	isTrue func(*variant.Grid) bool,
) (bool, error) {
	n, solution, err := counter.Count(ctx, p, 1, counter.Left)
	if err != nil || n == 0 || !isTrue(&solution) || len(open) == 0 {
		return n > 0 && !isTrue(&solution), err
	}
	for d := range p.Marks[open[0]].All() {
		p.Marks[open[0]] = d.Set()
		if found, err := hasException(ctx, counter, p, open[1:], isTrue); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

func (r *related) words(say locale.Voice, outcome claim.Outcome) string {
	claimed := r.text(say)
	if isSentence := !strings.ContainsAny(claimed, "=≠<>≤≥"); isSentence && outcome != claim.Holds {
		claimed = say.Say("why.relation.quoted", locale.Vars{"Claim": claimed})
	}
	verdict := say.Say("why.relation."+string(outcome), locale.Vars{"Claim": claimed})
	switch {
	case r.needed != 0:
		return verdict + " " + explain.In(say).OnlyPlaces(r.at, *r.behind, r.needed)
	case r.behind != nil:
		return verdict + " " + explain.In(say).VariantDemand(r.at, *r.behind)
	case outcome == claim.Depends || r.Cells().Len() == 1 || r.Cells().And(r.at.Open()).Empty():
		return verdict
	}
	return verdict + " " + say.Say("why.relation.by-search", nil)
}
