package anysize

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/variants"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// The views of a check. The player may want to find the mistake alone.
const (
	checkWhether = iota
	checkWhere
)

func (c *commands) check(ctx context.Context, a *asked) (chat.Reply, error) {
	a.position = a.position.Unhidden()
	checked, err := c.Thinker.CheckVariant(ctx, a.position)
	if err != nil {
		return chat.Reply{}, err
	}
	var wrong variant.Cells
	var buttons []chat.Button
	for _, v := range checked.Violations {
		wrong = wrong.Or(v.Cells)
	}
	switch mistakes := checked.Mistakes(); {
	case !mistakes.Empty() && a.view == checkWhether:
		buttons = append(buttons, a.onward(locale.WhereButton, askCheck, checkWhere))
	case !mistakes.Empty():
		wrong = mistakes
	case checked.Source == variants.FromRules && !a.position.Open().Empty():
		buttons = append(buttons, a.onward(locale.HintButton, askHint, hintWhere))
	}
	words := a.Say.VariantChecked(a.position, &checked, explain.In(a.Say).Violations(checked.Violations), a.view == checkWhere)
	return c.pictured(ctx, a, a.withRules(words), marked(a.position, scene.Wrong, wrong), buttons...)
}
