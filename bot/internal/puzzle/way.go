package puzzle

import (
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// WayTo names the next digit with the steps to it, and pictures the hardest. Where logic short of
// forcing chains finds none, it names the digit of the cell otherwise.
func (d *Desk) WayTo(ctx context.Context, req *route.Call, from variant.Position, solution variant.Grid, otherwise variant.Cell) (chat.Reply, error) {
	withoutReason := func() (chat.Reply, error) {
		digit := variant.Candidate{Cell: otherwise, Digit: solution[otherwise]}
		return reply.Position{Position: from, Focus: otherwise.Set()}.With(ctx, d.Lanes, req.Say, req.Say.DigitIs(digit)), nil
	}
	if from.Unread {
		return withoutReason()
	}
	if !from.IsClassic() {
		if message, err := d.variantWay(ctx, req, from); ctx.Err() != nil || !message.Silent() {
			return message, err
		}
		return withoutReason()
	}
	p := from.Classic()
	result, err := d.Thinker.Solve(ctx, p, technique.Advanced, think.ToNextDigit)
	if err != nil {
		return chat.Reply{}, err
	}
	steps := result.Steps
	if len(steps) == 0 || !steps[len(steps)-1].Places() {
		return withoutReason()
	}
	lines, board := []string{req.Say.DigitIs(variant.CandidateOf(steps[len(steps)-1].Place))}, p.Board()
	var picture render.Picture
	for i, step := range steps {
		if i == solver.KeyStep(steps) {
			picture = render.OfStep(&board, step)
		}
		lines = append(lines, explain.In(req.Say).Explained(&board, step, 0))
		step.Apply(&board)
	}
	return reply.Illustrated(req.Say, chat.Clip(strings.Join(lines, "\n"), reply.WordsBesideBoard-100), picture), nil
}

// variantWay is silent where logic finds no digit.
func (d *Desk) variantWay(ctx context.Context, req *route.Call, from variant.Position) (chat.Reply, error) {
	result, err := d.Thinker.SolveVariant(ctx, from, technique.Advanced, think.ToNextDigit)
	steps := result.Steps
	if err != nil || len(steps) == 0 || !steps[len(steps)-1].Places() {
		return chat.Reply{}, err
	}
	digit := steps[len(steps)-1].Place
	lines := []string{req.Say.DigitIs(digit)}
	for before, step := range result.Path() {
		lines = append(lines, explain.In(req.Say).VariantExplained(before, step))
	}
	return reply.Position{Position: from, Focus: digit.Cell.Set()}.With(ctx, d.Lanes, req.Say, chat.Clip(strings.Join(lines, "\n"), reply.WordsBesideBoard-100)), nil
}
