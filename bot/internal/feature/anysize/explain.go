package anysize

import (
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant/logic"
)

// explain has a page for each step, but one for a whole run of digits placed. The view is the page.
func (c *commands) explain(ctx context.Context, a *asked) (chat.Reply, error) {
	if a.position.Unread {
		return c.board(ctx, a)
	}
	result, err := c.Thinker.VariantPath(ctx, a.reference, a.position, think.ToTheEnd)
	if err != nil {
		return chat.Reply{}, err
	}
	steps, words := result.Steps, explain.In(a.Say)
	if len(steps) == 0 {
		return c.showResult(ctx, a, result)
	}
	starts := pageStarts(steps)
	last := len(starts) - 1
	at := min(a.view, last)
	back, next := a.onward(locale.BackButton, askExplain, max(at-1, 0)), a.onward(locale.NextButton, askExplain, at+1)
	back.Style, back.Disabled, next.Disabled = chat.Quiet, at == 0, at == last
	if at == 0 {
		summary := a.Say.VariantVerdict(result, nil)
		if result.Solutions == solver.One {
			summary = words.VariantRating(result)
		}
		return c.pictured(ctx, a, a.withHeading(summary), a.position.Scene(), back, next)
	}
	from, to := starts[at-1], starts[at]
	heading, before := a.Say.PageHeading(at, last)+"\n", positionBefore(result, from)
	if to-from == 1 {
		return c.pictured(ctx, a, heading+words.VariantExplained(before, steps[from]), steps[from].Scene(before), back, next)
	}
	var lines []string
	for _, step := range steps[from:to] {
		lines = append(lines, "`"+step.Place.String()+"` "+words.VariantTechnique(step.Technique))
	}
	after := positionBefore(result, to)
	return c.pictured(ctx, a, heading+strings.Join(lines, "\n"), marked(after, scene.Focus, before.Open().Minus(after.Open())), back, next)
}

// pageStarts returns the first step of each page, and then the number of steps.
func pageStarts(steps []logic.Step) (starts []int) {
	const longestRun = 20
	for i, step := range steps {
		if i == 0 || !isSingle(step) || !isSingle(steps[i-1]) || i-starts[len(starts)-1] == longestRun {
			starts = append(starts, i)
		}
	}
	return append(starts, len(steps))
}

func isSingle(step logic.Step) bool {
	t, _ := technique.Lookup(step.Technique)
	return step.Places() && t.Level == technique.Singles
}
