package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/path"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// verbWhy has as its view twice the page, and one more for the easier of two reasons. Page 0 is the verdict.
const verbWhy route.Verb = "why"

func (c *commands) whyLookup() lookup {
	return lookup{
		verb: verbWhy, about: locale.AboutWhy, answer: c.why,
		options: []chat.Option{{Name: "claim", Description: locale.Translations(locale.AboutClaimOption), Required: true}},
		query: func(ctx context.Context, req *route.Call) (puzzle.Query, error) {
			claimed, err := claim.Parse(req.Options["claim"])
			if err != nil {
				return puzzle.Query{}, route.Refusal(explain.In(req.Say).Unread(err))
			}
			return c.asking(ctx, puzzle.Query{}, question{Claim: &claimed})
		},
	}
}

func (c *commands) why(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
	a, err := c.questionOf(ctx, req, q)
	if err != nil {
		return chat.Reply{}, err
	} else if a.Claim == nil {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	v, err := c.Thinker.Judge(ctx, q.Position, *a.Claim)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case v.Outcome == claim.Hopeless:
		return c.check(ctx, req, puzzle.Query{Position: q.Position})
	case len(v.Steps) == 0:
		return c.verdictAlone(ctx, req, q, &v)
	}
	easier, other := q.View%2, locale.EasierButton
	if easier == 1 && v.Easier != nil {
		v.Steps, other = v.Easier, locale.ShorterButton
	}
	pages := pagesOf(v.Board, v.Steps)
	at := min(q.View/2, len(pages)-1)
	message := reasonPage(req.Say, &v, pages, at)
	if len(v.Steps) == 1 && v.Easier == nil {
		return message, nil
	}
	t, err := c.Puzzles.TargetOf(ctx, req, verbWhy, q)
	var buttons []chat.Button
	if len(v.Steps) > 1 {
		buttons = pageButtons(req.Say, at, len(pages), func(page int) puzzle.Target { return t.At(2*page + easier) })
		if at == 0 {
			buttons = buttons[1:]
			buttons[0].Label = req.Say.Text(locale.FromTheStartButton)
		}
	}
	if v.Easier != nil {
		buttons = append(buttons, t.At(1-easier).Button(req.Say.Text(other)))
	}
	message.Rows = chat.ButtonRows(buttons...)
	return message, err
}

// reasonPage shows first the verdict with the step that settles it, and then the way there.
func reasonPage(say locale.Voice, v *claim.Verdict, pages []page, at int) chat.Reply {
	if at > 0 {
		return pages[at].show(say, say.PageHeading(at, len(pages)-1))
	}
	b, last := v.Board, len(v.Steps)-1
	for _, step := range v.Steps[:last] {
		step.Apply(&b)
	}
	return reply.WithNote(reply.Step(say, &b, v.Steps[last]), explain.In(say).Verdict(v))
}

// verdictAlone answers where there are no steps to show. Why a cell is not a digit may give away
// which one it is, so that waits behind a button.
func (c *commands) verdictAlone(ctx context.Context, req *route.Call, q puzzle.Query, v *claim.Verdict) (chat.Reply, error) {
	picture := render.Picture{Position: q.Position, Focus: explain.Witnesses(v)}
	if v.Pattern.Technique != "" {
		picture = render.Picture{Position: v.Board.Position(), Focus: grid.CellsOf(v.Pattern.Cells...), Wrong: v.Flaw.Cells}
	}
	message := reply.Illustrated(req.Say, explain.In(req.Say).Verdict(v), picture)
	if v.Outcome != claim.Fails || !v.Placed || v.Pattern.Technique != "" || !v.Board.Candidates(v.Wrong.Cell).Has(v.Wrong.Digit) {
		return message, nil
	}
	q.View = 0
	q, err := c.asking(ctx, q, question{Claim: &claim.Claim{Goal: path.Goal{Candidates: []grid.Candidate{v.Wrong}}}})
	if err != nil {
		return chat.Reply{}, err
	}
	t, err := c.Puzzles.TargetOf(ctx, req, verbWhy, q)
	message.Rows = t.PrimaryRow(req.Say.Text(locale.WhyNotButton))
	return message, err
}

// pageButtons are Back and Next.
func pageButtons(say locale.Voice, at, pages int, to func(page int) puzzle.Target) []chat.Button {
	back := to(max(at-1, 0))
	back.Tag = "b" + back.Tag
	return []chat.Button{
		{Label: say.Text(locale.BackButton), ID: back.ID(), Disabled: at == 0},
		{Label: say.Text(locale.NextButton), ID: to(at + 1).ID(), Style: chat.Primary, Disabled: at+1 >= pages},
	}
}

func levelOf(step technique.Step) technique.Level {
	t, _ := technique.Lookup(step.Technique)
	return t.Level
}
