package puzzle

import (
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/show"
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
		return show.Position{Position: from, Focus: otherwise.Set()}.With(req.Say, req.Say.DigitIs(digit)), nil
	}
	if !from.IsClassic() {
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
	return show.Illustrated(req.Say, chat.Clip(strings.Join(lines, "\n"), show.WordsBesideBoard-100), picture), nil
}
