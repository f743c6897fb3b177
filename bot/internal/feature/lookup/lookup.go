// Package lookup answers questions about a position: /solve, /hint and their kin, asked by a
// command, by a button or by posting a puzzle.
package lookup

import (
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/settings"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

// lookup is a command that answers a question about a position: /solve, /hint and their kin.
// They share their options, their way of reading a puzzle, and the form of their controls' ids.
type lookup struct {
	// verb is also the name of the slash command.
	verb  route.Verb
	about locale.Phrase
	// label is that of its button, if it has one. It also asks for the lookup in a message.
	label locale.Phrase
	// menu is its name in the message menu, if it is there.
	menu string
	// viewOption, if set, chooses the first view by the place of its choice, counted from 1.
	viewOption *chat.Option
	// options are any others of its own, which query reads and suggest completes.
	options []chat.Option
	query   func(context.Context, *route.Call) (puzzle.Query, error)
	suggest func(*route.Call) []chat.Choice
	// ignoresMarks is set if the answer does not depend on how a player's marks are taken.
	ignoresMarks bool
	answer       puzzle.Answerer
}

// Needs are all that the feature depends on.
type Needs struct {
	Lanes    *work.Lanes
	Settings *settings.Cache
	Thinker  *think.Thinker
	Puzzles  *puzzle.Desk
	Games    *play.Service
	// HintInGame answers a /hint that has no puzzle, if the asker has a game in the channel.
	HintInGame func(context.Context, *route.Call) (message chat.Reply, found bool, err error)
	// Variants answers about all that is no classic.
	Variants puzzle.VariantAnswerer
}

type commands struct{ Needs }

// New returns the feature, and what a corrected picture can run again.
func New(needs Needs) (route.Feature, puzzle.Reruns) {
	c := &commands{Needs: needs}
	f := route.Feature{
		Named: map[string]route.Route{},
		Controls: map[route.Verb]route.Route{
			verbReveal: c.lookupControl(c.Puzzles.Correctable(verbSolve, c.reveal)),
			verbMarks:  {Deliver: puzzle.OwnersInPlace, Run: c.takeMarks},
			verbChoose: {Deliver: besideTheChoice, Run: c.choose},
		},
		Listen: c.posted,
	}
	reruns := puzzle.Reruns{verbBoard: c.rerun(c.bareBoard)}
	for _, l := range c.lookups() {
		c.add(&f, l)
		reruns[l.verb] = c.rerun(c.firstAnswer(l))
	}
	return f, reruns
}

func (c *commands) lookups() []lookup {
	return []lookup{c.solveLookup(), c.hintLookup(), c.checkLookup(), c.explainLookup(), c.rateLookup(), c.whyLookup()}
}

func (c *commands) lookupNamed(name string) (lookup, bool) {
	for _, l := range append(c.lookups(), c.boardLookup()) {
		if string(l.verb) == name {
			return l, true
		}
	}
	return lookup{}, false
}

// add gives a lookup its command, its control and its place in the message menu.
func (c *commands) add(f *route.Feature, l lookup) {
	options := slices.Concat(reply.PuzzleOptions(), l.options)
	if len(l.options) > 0 && l.options[0].Required {
		options = slices.Concat(l.options, reply.PuzzleOptions())
	}
	if l.viewOption != nil {
		options = append(options, *l.viewOption)
	}
	options = append(options, reply.PrivateOption())
	f.Commands = append(f.Commands, chat.Command{Name: string(l.verb), Description: locale.Translations(l.about), Reach: chat.Anywhere, Options: options})
	f.Named[string(l.verb)] = route.Route{Deliver: route.AsAsked, Run: c.command(l), Suggest: l.suggest}
	f.Controls[l.verb] = c.lookupControl(c.Puzzles.Correctable(l.verb, func(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
		// A button without an owner starts a new answer, and a check may blame the marks at any view.
		if req.Args.At(0) == "" || l.verb == verbCheck {
			return c.firstAnswer(l)(ctx, req, q)
		}
		return l.answer(ctx, req, q)
	}))
	if l.menu != "" {
		f.Commands = append(f.Commands, chat.Command{Name: l.menu, InMenu: true, Reach: chat.Anywhere})
		// The message is someone else's as a rule, and they may not want the answer.
		f.Named[l.menu] = route.Route{Deliver: route.Privately, Run: func(ctx context.Context, req *route.Call) (chat.Reply, error) {
			return c.ask(ctx, req, l, puzzle.MessageSource(&req.Message), puzzle.Query{})
		}}
	}
}

// command answers a lookup's slash command, about the asker's game if it is given no puzzle.
func (c *commands) command(l lookup) route.Handler {
	return func(ctx context.Context, req *route.Call) (_ chat.Reply, err error) {
		q := puzzle.Query{View: l.firstView(req)}
		if l.query != nil {
			q, err = l.query(ctx, req)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		if req.Options["puzzle"] == "" && len(req.Files) == 0 {
			if message, found, err := c.askInGame(ctx, req, l, q); found || err != nil {
				return message, err
			}
		}
		return c.ask(ctx, req, l, puzzle.OptionSource(req), q)
	}
}

func (l lookup) firstView(req *route.Call) int {
	if l.viewOption != nil {
		for i, choice := range l.viewOption.Choices {
			if choice.Value == req.Options[l.viewOption.Name] {
				return i + 1
			}
		}
	}
	return 0
}
