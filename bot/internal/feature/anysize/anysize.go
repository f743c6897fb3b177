// Package anysize answers the lookups about a variant, or a puzzle of another size.
package anysize

import (
	"context"
	"errors"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// verbVariant has a target's arguments, and then the question.
const verbVariant route.Verb = "variant"

// question is named as its lookup is.
type question string

const (
	askSolve   question = "solve"
	askHint    question = "hint"
	askCheck   question = "check"
	askExplain question = "explain"
	askRate    question = "rate"
	askBoard   question = "board"
	askReveal  question = "reveal"
	askLink    question = "link"
)

// Needs are all that the feature depends on.
type Needs struct {
	Lanes   *work.Lanes
	Thinker *think.Thinker
	Puzzles *puzzle.Desk
	Games   *play.Service
}

type commands struct{ Needs }

// New returns the feature, and the way in which the lookups pass a variant on to it.
func New(needs Needs) (route.Feature, puzzle.VariantAnswerer) {
	c := &commands{Needs: needs}
	return route.Feature{Controls: map[route.Verb]route.Route{verbVariant: {Deliver: puzzle.OwnersInPlace, Run: c.press}}}, c.answer
}

// asked is one question about one position.
type asked struct {
	*route.Call
	position variant.Position
	view     int
	hidden   bool
	// reference is empty while the database is down. Then a reply has no buttons.
	reference string
}

func (c *commands) press(ctx context.Context, req *route.Call) (chat.Reply, error) {
	view, err := strconv.Atoi(req.Args.At(2))
	if err != nil || view < 0 {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	p, err := c.Puzzles.RecallVariant(ctx, req, req.Args.At(1))
	if err != nil {
		return chat.Reply{}, err
	}
	hidden := req.Args.At(3) == puzzle.TagHidden && puzzle.OwnersInPlace(req) == chat.InPlace
	return c.answer(ctx, req, route.Verb(req.Args.At(4)), p, puzzle.Query{View: view, Hidden: hidden})
}

// answer takes a position that has passed through Thinker.Understand.
func (c *commands) answer(ctx context.Context, req *route.Call, lookup route.Verb, p variant.Position, q puzzle.Query) (chat.Reply, error) {
	run, known := map[question]func(context.Context, *asked) (chat.Reply, error){
		askSolve: c.solve, askHint: c.hint, askCheck: c.check, askExplain: c.explain, askRate: c.rate,
		askBoard: c.board, askReveal: c.reveal, askLink: c.link,
	}[question(lookup)]
	if !known {
		return chat.Reply{}, req.Refuse(locale.ClassicOnly)
	}
	if err := c.Games.AdmitAny(ctx, req.Actor(), p); err != nil {
		return chat.Reply{}, err
	}
	reference, err := c.refer(ctx, p)
	if err != nil {
		return chat.Reply{}, err
	}
	return run(ctx, &asked{Call: req, position: p, view: q.View, hidden: q.Hidden, reference: reference})
}

func (c *commands) refer(ctx context.Context, p variant.Position) (string, error) {
	reference, err := c.Puzzles.ReferVariant(ctx, p)
	if errors.Is(err, store.ErrUnavailable) {
		return "", nil
	}
	return reference, err
}

// aside is a button that answers whoever presses it in private.
func (a *asked) aside(label locale.Phrase, q question) chat.Button {
	return chat.Button{Label: a.Say.Text(label), ID: puzzle.Target{Verb: verbVariant, Reference: a.reference}.ID() + ":" + string(q)}
}

// onward is a button by which the asker changes this message.
func (a *asked) onward(label locale.Phrase, q question, view int) chat.Button {
	t := puzzle.Target{Verb: verbVariant, Owner: a.User.ID, Reference: a.reference, View: view, Tag: puzzle.Query{Hidden: a.hidden}.Tag()}
	return chat.Button{Label: a.Say.Text(label), ID: t.ID() + ":" + string(q), Style: chat.Primary}
}

func (a *asked) rows(buttons ...chat.Button) []chat.Row {
	if a.reference == "" {
		return nil
	}
	return chat.ButtonRows(buttons...)
}
