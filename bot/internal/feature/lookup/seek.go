package lookup

import (
	"context"
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

func hintOptions() []chat.Option {
	return []chat.Option{
		{Name: "technique", Description: locale.Translations(locale.AboutSeekTechnique), Suggests: true},
		{Name: "cell", Description: locale.Translations(locale.AboutSeekCell)},
		{Name: "all", Description: locale.Translations(locale.AboutSeekAll), Type: chat.FlagOption},
		{Name: "candidates", Description: locale.Translations(locale.AboutSeekCandidates), Type: chat.FlagOption},
	}
}

func (c *commands) hintQuery(ctx context.Context, req *route.Call) (q puzzle.Query, err error) {
	a := question{All: req.Flag("all")}
	a.Technique, err = reply.ChosenTechnique(req)
	if err != nil {
		return q, err
	}
	if name := req.Options["cell"]; name != "" {
		cells := claim.CellsIn(name[:min(len(name), claim.Longest)])
		if len(cells) != 1 {
			return q, req.Refuse(locale.NotACell)
		}
		a.Cell = &cells[0]
	}
	if req.Flag("candidates") && !a.All {
		q.View = withCandidates
	}
	return c.asking(ctx, q, a)
}

// hintToward gives the first hint on the easiest way to a cell's digit.
func (c *commands) hintToward(ctx context.Context, req *route.Call, q puzzle.Query, a question) (chat.Reply, error) {
	if q.Digits()[*a.Cell] != 0 {
		return chat.Reply{}, route.Refusal(req.Say.HasItsDigit(*a.Cell))
	}
	v, err := c.Thinker.Toward(ctx, q.Position, *a.Cell)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case v.Outcome == claim.Hopeless:
		return c.check(ctx, req, puzzle.Query{Position: q.Position})
	case len(v.Steps) == 0:
		return reply.Illustrated(req.Say, req.Say.NoWayTo(*a.Cell, v.Outcome == claim.Depends), render.Picture{Position: q.Position, Focus: a.Cell.Set()}), nil
	}
	steps := v.Steps[:1]
	if !steps[0].Places() && len(v.Steps) > 1 && isSingle(v.Steps[1]) {
		steps = v.Steps[:2]
	}
	message, err := c.stagedHint(ctx, req, q, a, steps)
	return reply.WithNote(message, req.Say.OnTheWayTo(*a.Cell, len(v.Steps))), err
}

// hintAmongOffers looks for a technique, or lists all that is on offer. A cell narrows either down.
func (c *commands) hintAmongOffers(ctx context.Context, req *route.Call, q puzzle.Query, a question) (chat.Reply, error) {
	var only []technique.ID
	if a.Technique != "" {
		only = append(only, a.Technique)
	}
	result, err := c.Thinker.Offers(ctx, q.Position, only...)
	if a.Cell != nil {
		result.Steps = slices.DeleteFunc(slices.Clone(result.Steps), func(s technique.Step) bool { return !involves(s, *a.Cell) })
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case result.Solutions == solver.None:
		return c.check(ctx, req, puzzle.Query{Position: q.Position})
	case len(result.Steps) == 0 && a.Technique != "" && a.Cell == nil && result.Status == solver.Stuck:
		return c.lookAhead(ctx, req, q, a)
	case len(result.Steps) == 0:
		return reply.Illustrated(req.Say, req.Say.NoHint(&result), render.Picture{Position: q.Position}), nil
	case a.All:
		return c.listOffers(ctx, req, q, result.Steps)
	}
	return c.stagedHint(ctx, req, q, a, result.Steps[:1])
}

func involves(s technique.Step, cell grid.Cell) bool {
	return s.Places() && s.Place.Cell == cell ||
		slices.ContainsFunc(s.Remove, func(c grid.Candidate) bool { return c.Cell == cell }) ||
		slices.ContainsFunc(s.Parts, func(p technique.Part) bool { return p.Cells.Has(cell) })
}

// lookAhead says that a technique is not there yet, and offers the position in which it will be.
func (c *commands) lookAhead(ctx context.Context, req *route.Call, q puzzle.Query, a question) (chat.Reply, error) {
	wanted, _ := technique.Lookup(a.Technique)
	ahead, err := c.Thinker.Ahead(ctx, q.Position, wanted)
	if err != nil {
		return chat.Reply{}, err
	}
	message := reply.Illustrated(req.Say, req.Say.NotOnOffer(a.Technique, len(ahead)), render.Picture{Position: q.Position})
	next, label := puzzle.Query{Position: q.Position}, locale.EasiestHintButton
	if len(ahead) > 0 {
		b := q.Board()
		for _, step := range ahead {
			step.Apply(&b)
		}
		next, label = puzzle.Query{Position: b.Position(), Question: q.Question}, locale.GoThereButton
	}
	t, err := c.Puzzles.TargetOf(ctx, req, verbHint, next)
	message.Rows = t.PrimaryRow(req.Say.Text(label))
	return message, err
}

// listOffers has a page for each step, after one that counts them.
func (c *commands) listOffers(ctx context.Context, req *route.Call, q puzzle.Query, steps []technique.Step) (chat.Reply, error) {
	b, at, words := q.Board(), min(q.View, len(steps)), explain.In(req.Say)
	message := chat.Reply{}
	if at == 0 {
		message = reply.Illustrated(req.Say, words.OnOffer(steps), render.Picture{Position: b.Position()})
	} else {
		message = reply.WithNote(reply.Step(req.Say, &b, steps[at-1]), req.Say.PageHeading(at, len(steps)))
	}
	t, err := c.Puzzles.TargetOf(ctx, req, verbHint, q)
	jump := t
	jump.Tag = "j" + t.Tag
	list := &chat.Select{ID: jump.ID(), Placeholder: req.Say.Text(locale.JumpList)}
	for i, s := range steps {
		if (i == 0 || steps[i-1].Technique != s.Technique) && len(list.Choices) < chat.MaxChoices {
			list.Choices = append(list.Choices, chat.Choice{Label: strconv.Itoa(i+1) + ". " + req.Say.Technique(s.Technique), Value: strconv.Itoa(i + 1)})
		}
	}
	message.Rows = []chat.Row{{Buttons: pageButtons(req.Say, at, len(steps)+1, t.At)}, {Select: list}}
	return message, err
}
