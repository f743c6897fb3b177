package lookup

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
)

const verbWhy route.Verb = "why" // the view is the page; page 0 is the verdict

func (c *commands) whyLookup() lookup {
	return lookup{
		name: "why", verb: verbWhy, about: locale.AboutWhy, answer: c.why,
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

func (c *commands) why(ctx context.Context, a *asked) (chat.Reply, error) {
	a.shown = verbWhy
	wish, err := c.questionOf(ctx, a)
	if err != nil {
		return chat.Reply{}, err
	} else if wish.Claim == nil {
		return chat.Reply{}, a.Refuse(locale.Outdated)
	}
	j, err := a.coach.Why(ctx, *wish.Claim, 0)
	switch {
	case a.Position.Unread:
		return c.bareBoard(ctx, a)
	case errors.Is(err, coach.ErrNoPatterns):
		return chat.Reply{}, a.Refuse(locale.NoPatternsHere)
	case errors.Is(err, coach.ErrOutside):
		return chat.Reply{}, a.Refuse(locale.ClaimOutside)
	case errors.Is(err, coach.ErrUndecided):
		return chat.Reply{}, a.Refuse(locale.ClaimUndecided)
	case err != nil:
		return chat.Reply{}, err
	case j.Outcome == claim.Hopeless:
		a.View = 0
		return c.check(ctx, a)
	case len(j.Steps) == 0:
		return c.verdictAlone(ctx, a, j)
	}
	return c.reasonPage(ctx, a, wish, j)
}

// reasonPage shows first the verdict with the step that settles it, and then the way there.
func (c *commands) reasonPage(ctx context.Context, a *asked, wish question, j *coach.Judged) (chat.Reply, error) {
	otherReason := locale.EasierButton
	if wish.Easier && len(j.Easier) > 0 {
		j, otherReason = j.ByEasier(), locale.ShorterButton
	}
	a.steps = j.Steps
	pages := coach.Pages(j.Steps)
	at := min(a.View, len(pages)-1)
	stage, note := j.Steps[len(j.Steps)-1].Stage(a.Say), j.Words(a.Say)
	if at > 0 {
		stage, note = pages[at].Stage(a.Say), a.Say.PageHeading(at, len(pages)-1)
	}
	message := reply.WithNote(c.show(ctx, a, stage), note)

	var buttons []chat.Button
	if len(j.Steps) > 1 {
		t, err := c.Puzzles.TargetOf(ctx, a.Call, verbWhy, a.Query)
		if err != nil {
			return message, err
		}
		buttons = pageButtons(a.Say, at, len(pages), t.At)
		if at == 0 {
			buttons = []chat.Button{t.At(1).Primary(a.Say.Text(locale.FromTheStartButton))}
		}
	}
	if len(j.Easier) > 0 {
		t, err := c.whyTarget(ctx, a, question{Claim: wish.Claim, Easier: !wish.Easier})
		if err != nil {
			return message, err
		}
		buttons = append(buttons, t.Button(a.Say.Text(otherReason)))
	}
	message.Rows = chat.ButtonRows(buttons...)
	return message, nil
}

// verdictAlone answers where there are no steps to show.
func (c *commands) verdictAlone(ctx context.Context, a *asked, j *coach.Judged) (chat.Reply, error) {
	message := c.show(ctx, a, coach.Stage{Words: j.Words(a.Say), Scene: j.Scene})
	if j.Denial == nil {
		return message, nil
	}
	t, err := c.whyTarget(ctx, a, question{Claim: j.Denial})
	message.Rows = chat.ButtonRows(t.Primary(a.Say.Text(locale.WhyNotButton)))
	return message, err
}

func (c *commands) whyTarget(ctx context.Context, a *asked, wish question) (puzzle.Target, error) {
	q, err := c.asking(ctx, puzzle.Query{Position: a.Position}, wish)
	if err != nil {
		return puzzle.Target{}, err
	}
	return c.Puzzles.TargetOf(ctx, a.Call, verbWhy, q)
}
