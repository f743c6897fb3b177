package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver/variant"
)

// turn is one request in a conversation. All its answers come by way of run, and so pass the gate of fair play.
type turn struct {
	*commands
	talk
	req *route.Call
}

// follow does what a follow-up's words ask for.
func (t turn) follow(ctx context.Context, said phrase.FollowUp, text string) (chat.Reply, error) {
	if hasChain(text) || claimsWithoutDigit(said, text) {
		said.Wish = phrase.Unclear
		return t.asWished(ctx, said, text)
	}
	if sum, size, asked := said.Cage(); asked {
		return t.combinations(ctx, said, sum, size)
	}
	if t.shown.IsPictured() && (said.NamesCageSum() || said.CallsMisread()) {
		return t.offerButtons(ctx, t.req.Say.Text(locale.PictureHowToCorrect))
	}
	if said.NamesCageSum() {
		said.Action = phrase.Unsure // Its number is no digit to judge.
	}
	if named, _ := claim.TechniqueIn(text[:min(len(text), claim.Longest)]); named != "" {
		said.Action = t.aboutTechnique(ctx, said, named)
	}
	goesOn := said.Action == phrase.Next || said.Action == phrase.NextHint
	mayGiveDigit := goesOn && t.shown.Verb == verbHint || said.Action == phrase.Tell
	if mayGiveDigit && !said.OnlyGoesOn() {
		said.Action = phrase.Nudge
	}
	switch said.Action {
	case phrase.Next:
		return t.next(ctx)
	case phrase.NextHint:
		return t.nextHint(ctx)
	case phrase.Back:
		return t.goBack(ctx)
	case phrase.Again:
		return t.show(ctx, t.shown)
	case phrase.Start:
		return t.afresh(ctx, t.hintLookup(), puzzle.Query{})
	case phrase.Nudge, phrase.Skip, phrase.Name, phrase.Tell:
		return t.moveInHint(ctx, said.Action)
	case phrase.Reason:
		return t.reason(ctx, said)
	case phrase.Others:
		return t.ask(ctx, t.shown, t.hintLookup(), question{All: true})
	case phrase.Marks:
		return t.showCandidates(ctx, onlyCell(said.Named))
	case phrase.Board:
		return t.afresh(ctx, t.offeringPlay(t.boardLookup()), puzzle.Query{})
	case phrase.Locate:
		return t.afresh(ctx, t.checkLookup(), puzzle.Query{View: 1})
	case phrase.Put, phrase.Strike, phrase.Erase:
		return t.takeMoves(ctx, said)
	case phrase.Guess:
		return t.guess(ctx, said)
	case phrase.Look:
		return t.afresh(ctx, lookup{verb: verbHint, answer: t.hintWithin(said.Named)}, puzzle.Query{})
	case phrase.AsWished:
		return t.asWished(ctx, said, text)
	default:
		return t.offerButtons(ctx, t.req.Say.Text(locale.Unsure))
	}
}

// run answers about the position of a target.
func (t turn) run(ctx context.Context, at puzzle.Target, l lookup, q puzzle.Query) (message chat.Reply, err error) {
	if q.Position, err = t.Puzzles.Recall(ctx, t.req, at.Reference); err != nil {
		return message, err
	}
	return t.runOn(ctx, at, l, q)
}

// runOn is run for a query that has its position.
func (t turn) runOn(ctx context.Context, from puzzle.Target, l lookup, q puzzle.Query) (chat.Reply, error) {
	req := *t.req
	req.Args = route.Args{string(req.User.ID), from.Reference} // as if the asker had pressed a button
	req.AnsweredPrivately = req.AnsweredPrivately || t.private && req.Kind != chat.Posted
	q.FromGame = t.shown.Query().FromGame
	answer := t.fairly(func(ctx context.Context, a *asked) (chat.Reply, error) {
		a.cell, a.earlier = t.cell, t.talk
		a.rulesSaid = steps(t.shown.Verb) && !t.visits
		return l.answer(ctx, a)
	})
	message, err := t.Puzzles.Correctable(l.verb, answer)(ctx, &req, q)
	message.Private = req.AnsweredPrivately
	return message, err
}

// show answers as a target's button would.
func (t turn) show(ctx context.Context, target puzzle.Target) (chat.Reply, error) {
	l, known := t.find(func(l lookup) bool { return l.verb == target.Verb })
	if !known {
		return chat.Reply{}, t.req.Refuse(locale.Outdated)
	}
	if target.Verb == verbHint && target.Reference != t.shown.Reference {
		t.cell = nil
	}
	return t.run(ctx, target, l, target.Query())
}

// afresh begins another answer, about the position after all that was shown.
func (t turn) afresh(ctx context.Context, l lookup, q puzzle.Query) (chat.Reply, error) {
	if l.verb == verbHint {
		t.cell = nil
	}
	q.Spoiler = l.verb == verbSolve && !t.private && !t.req.AnsweredPrivately && t.req.Server != ""
	switch l.verb {
	case verbWhy:
		return t.judge(ctx, l, q)
	case verbCheck:
		l = withNote(l, onlyAsSent)
	}
	return t.run(ctx, t.reached(), l, q)
}

func (t turn) ask(ctx context.Context, at puzzle.Target, l lookup, wish question) (chat.Reply, error) {
	q, err := t.asking(ctx, puzzle.Query{}, wish)
	if err != nil {
		return chat.Reply{}, err
	}
	return t.run(ctx, at, l, q)
}

func (t turn) next(ctx context.Context) (chat.Reply, error) {
	switch {
	case t.onward.Verb != "":
		return t.show(ctx, t.onward)
	case t.shown.View > 0 && (t.shown.Verb == verbHint || t.shown.Verb == verbExplain): // It was the end.
		return t.show(ctx, t.shown)
	}
	return t.afresh(ctx, t.hintLookup(), puzzle.Query{})
}

func (t turn) nextHint(ctx context.Context) (chat.Reply, error) {
	if t.shown.Verb == verbHint || t.shown.Verb == verbCheck {
		return t.next(ctx)
	}
	return t.afresh(ctx, t.hintLookup(), puzzle.Query{})
}

func (t turn) goBack(ctx context.Context) (chat.Reply, error) {
	if back := t.back; back.Verb != "" {
		t.shown, t.back = back, puzzle.Target{}
		return t.show(ctx, back)
	}
	message, err := t.show(ctx, t.shown)
	return reply.WithNote(message, t.req.Say.Text(locale.NothingBefore)), err
}

// showCandidates also spells out those of a cell, if one is named.
func (t turn) showCandidates(ctx context.Context, cell *variant.Cell) (chat.Reply, error) {
	hint := withNote(t.hintLookup(), func(a *asked) string {
		if cell == nil || !a.Position.Open().Has(*cell) || a.Position.Unread || a.Position.Fog {
			return ""
		}
		return a.Say.CandidatesOf(*cell, a.coach.Candidates(*cell))
	})
	if t.shown.Verb != verbHint || t.reached() != t.shown {
		return t.afresh(ctx, hint, puzzle.Query{Candidates: true})
	}
	q := t.shown.Query()
	q.Candidates = true
	return t.run(ctx, t.shown, hint, q)
}

// withNote puts a note above a lookup's answer, unless it is empty.
func withNote(l lookup, note func(*asked) string) lookup {
	answer := l.answer
	l.answer = func(ctx context.Context, a *asked) (chat.Reply, error) {
		message, err := answer(ctx, a)
		if words := note(a); err == nil && words != "" {
			message = reply.WithNote(message, words)
		}
		return message, err
	}
	return l
}

// onlyAsSent keeps "no mistakes" from reassuring someone whose digits the bot has never seen.
func onlyAsSent(a *asked) string {
	if a.Position.Entries != (variant.Grid{}) || a.FromGame {
		return ""
	}
	return a.Say.Text(locale.OnlyAsSent)
}

// asWished hears the words as it would beside a puzzle, but gives the whole solution only where that is surely meant.
func (t turn) asWished(ctx context.Context, said phrase.FollowUp, text string) (chat.Reply, error) {
	if said.Wish == phrase.Bare || (said.Wish == phrase.Solve || said.Wish == phrase.Explain) && !said.WantsTheWhole() {
		said.Wish = phrase.Unclear
	}
	said.Wish = said.Leaning()
	l, q, heard, err := t.hear(ctx, t.req, text, said.Request)
	if cell := onlyCell(said.Named); cell != nil {
		t.cell = cell
		if err == nil && said.OffersDigit() && (!heard || l.verb == verbHint) {
			return t.guess(ctx, said)
		}
		if err == nil && len(said.Digits) == 0 && (!heard || l.verb == verbRate || l.verb == verbHint && q.Question == "") {
			return t.ask(ctx, t.reached(), t.hintLookup(), question{Cell: cell})
		}
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !heard:
		return t.offerButtons(ctx, t.req.Say.Text(locale.Unsure))
	}
	return t.afresh(ctx, l, q)
}

// offerButtons shows nothing new. The conversation stays where it was.
func (t turn) offerButtons(ctx context.Context, words string) (chat.Reply, error) {
	offer := func(_ context.Context, a *asked) (chat.Reply, error) {
		var buttons []chat.Button
		if onward := t.onward; onward.Verb != "" {
			onward.Owner = a.User.ID
			buttons = append(buttons, onward.Primary(a.Say.Text(locale.NextButton)))
		}
		here := puzzle.Target{Reference: t.reached().Reference}
		buttons = append(buttons, coachButtons(a.Say, here, a.Position, "")...)
		buttons = append(buttons, solutionButtons(a.Say, here, a.Position.Puzzle)...)
		t.remember(a.Call, t.talk)
		return chat.Reply{Text: words, Rows: chat.ButtonRows(buttons...)}, nil
	}
	return t.run(ctx, t.reached(), lookup{verb: verbBoard, answer: offer}, puzzle.Query{})
}
