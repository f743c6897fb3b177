package anysize

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/variants"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// The views of a hint, each giving away a little more. From hintWhy on there is one for each step.
const (
	hintWhere = iota
	hintWhich
	hintWhy
)

func (c *commands) hint(ctx context.Context, a *asked) (chat.Reply, error) {
	if a.position.Unread {
		return c.board(ctx, a)
	}
	result, err := c.Thinker.VariantPath(ctx, a.reference, a.position, think.ToNextDigit)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(result.Steps) == 0 {
		return c.showResult(ctx, a, result)
	}
	words, steps := explain.In(a.Say), result.Steps
	at := min(a.view-hintWhy, len(steps)-1)
	further := locale.NextButton
	switch {
	case a.view == hintWhere:
		further = locale.WhichButton
	case at+1 < len(steps) && steps[at+1].Places():
		further = locale.DigitButton
	case a.view == hintWhich:
		further = locale.WhyButton
	}
	if a.view < hintWhy {
		text := a.Say.Text(locale.LookAtMarkedCells)
		if a.view == hintWhich {
			text += "\n**" + words.VariantTechnique(steps[0].Technique) + "**"
		}
		if result.Solutions == solver.Many {
			text = a.Say.Text(locale.HasManyAnswers) + "\n" + text
		}
		return c.pictured(ctx, a, a.withRules(text), marked(a.position, scene.Focus, variants.WhereToLook(a.position, steps[0])), a.onward(further, askHint, a.view+1))
	}
	before := positionBefore(result, at)
	text, picture := a.withRules(words.VariantExplained(before, steps[at])), steps[at].Scene(before)
	if at+1 < len(steps) {
		return c.pictured(ctx, a, text, picture, a.onward(further, askHint, a.view+1))
	}
	next := a.position
	next.Entries = result.Position.Entries
	if !steps[at].Places() || next.Open().Empty() {
		return c.pictured(ctx, a, text, picture)
	}
	a.reference, err = c.refer(ctx, next)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.pictured(ctx, a, text, picture, a.onward(locale.NextHintButton, askHint, hintWhere))
}

func positionBefore(r *logic.Result, step int) variant.Position {
	for before := range r.Path() {
		if step == 0 {
			return before
		}
		step--
	}
	return r.Position
}
