package lookup

import (
	"context"
	"errors"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// asked is a query that may be answered.
type asked struct {
	*route.Call
	puzzle.Query
	coach *coach.Coach
	told
}

// told is what an answerer notes of its answer, for the conversation that may follow.
type told struct {
	// shown is the lookup whose answer it turned out to be, and reference that of its position, if one was made.
	shown     route.Verb
	reference string
	hint      *coach.Hint
	technique technique.ID
	// steps are all of which the answer shows a part, and page those on this page of a walkthrough.
	steps []coach.Step
	page  coach.Page
	// cell is the one that the player knows the answer to be about.
	cell *variant.Cell
	// earlier is where the conversation stood. "Back" leads there if no button leads back.
	earlier talk
	// rulesSaid is set in an answer that follows another about the same puzzle.
	rulesSaid bool
}

// An answerer returns its reply also where the store fails to keep what the controls need.
type answerer func(context.Context, *asked) (chat.Reply, error)

// fairly is the only way to an answerer, as it alone can give it a coach.
func (c *commands) fairly(answer answerer) puzzle.Answerer {
	return func(ctx context.Context, req *route.Call, q puzzle.Query) (_ chat.Reply, err error) {
		a := &asked{Call: req, Query: q}
		a.Position, err = c.Puzzles.Understand(ctx, q.Position)
		if err == nil {
			a.coach, err = c.Games.Coach(ctx, req.Actor(), a.Position)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		message, err := answer(ctx, a)
		if err == nil {
			c.noteAnswer(ctx, a, message)
		}
		if errors.Is(err, store.ErrUnavailable) && !message.Silent() {
			message.Rows, err = linksIn(message.Buttons()), nil
		}
		return message, err
	}
}

// linksIn keeps the buttons that work without the database.
func linksIn(buttons []chat.Button) []chat.Row {
	return chat.ButtonRows(slices.DeleteFunc(buttons, func(b chat.Button) bool { return b.URL == "" })...)
}

// ask reads a source, and answers about the puzzle in it.
func (c *commands) ask(ctx context.Context, req *route.Call, l lookup, src puzzle.Source, q puzzle.Query) (chat.Reply, error) {
	src.Solve = c.solverFor(req)
	found, err := c.Puzzles.Read(ctx, req, src)
	if err != nil {
		return chat.Reply{}, err
	}
	h, isAwaited := heard{text: src.Text, found: found}, false
	if steps(l.verb) {
		_, isAwaited = c.joinPicture(ctx, req, &h)
	}
	message, err := c.answerFound(ctx, req, l, h.found, q)
	if isAwaited && h.isAlone() {
		message = reply.WithNote(message, req.Say.Text(locale.PictureAgain))
	}
	return message, err
}

func (c *commands) answerFound(
	ctx context.Context, req *route.Call, l lookup, found puzzle.Found, q puzzle.Query,
) (message chat.Reply, err error) {
	defer func() { c.noteUnlinked(req, l.name, found, err) }()
	if found.Count() == 0 {
		return message, found.WhyNone(req.Say)
	}
	q.Position = found.Puzzles[0]
	defer func() { c.noteRefusal(ctx, req, q.Position, err) }()
	if found.Played {
		l = c.offeringPlay(l)
	}
	switch {
	case found.Count() > 1:
		message, err = c.offerChoice(ctx, req, l, found, q)
	case found.Picture == nil:
		message, err = c.firstAnswer(l)(ctx, req, q)
	default:
		// Doubt about a reading tells of mistakes too.
		if err := c.Games.Allow(ctx, req.Actor(), q.Position); err != nil {
			return message, err
		}
		again := puzzle.Correction{Command: l.verb, Query: q}
		message, err = c.Puzzles.AnswerPicture(ctx, req, c.firstAnswer(l), again, found.Picture)
	}
	return reply.WithNote(message, found.Note(req.Say)), err
}

// show names the rules that a stage rests on, in small print, since they may have been misread. It
// does so once: not on the views that the first one leads to.
func (c *commands) show(ctx context.Context, a *asked, stage coach.Stage) chat.Reply {
	a.technique = stage.Technique
	p := a.Position
	if a.View == 0 && !a.rulesSaid && !p.Unread && (len(p.Rules) > 0 || p.Text != "" || p.IsJigsaw()) {
		stage.SmallPrint += "\n-# " + a.Say.VariantRules(p.Puzzle)
	}
	return reply.Illustrated(ctx, c.Lanes, a.Say, stage)
}

// withoutSteps answers where logic has no step to show. Mistakes come first, and otherwise the board says why.
func (c *commands) withoutSteps(ctx context.Context, a *asked, path *coach.Path) (chat.Reply, error) {
	a.Query = puzzle.Query{Position: a.Position, FromGame: a.FromGame}
	if path.Solutions == solver.None && (a.Position.IsPlain() || a.Position != a.Position.Start()) {
		return c.check(ctx, a)
	}
	return c.showPath(ctx, a, path)
}
