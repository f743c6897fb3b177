// Package lookup answers questions about a position of any size and rules: /solve, /hint and their
// kin, asked by a command, by a button or by posting a puzzle.
package lookup

import (
	"context"
	"errors"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/settings"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

// lookup is a command that answers a question about a position: /solve, /hint and their kin.
// They share their options, their way of reading a puzzle, and the form of their controls' ids.
type lookup struct {
	// name is that of its slash command, and verb that of its controls.
	name  string
	verb  route.Verb
	about locale.Phrase
	// menu is its name in the message menu, if it is there.
	menu string
	// options are its own, which query reads and suggest completes.
	options []chat.Option
	query   func(context.Context, *route.Call) (puzzle.Query, error)
	suggest func(*route.Call) []chat.Choice
	// private is set if only the asker ever sees the answer.
	private bool
	// ignoresMarks is set if the answer does not depend on how a player's marks are taken.
	ignoresMarks bool
	answer       answerer
}

// Needs are all that the feature depends on.
type Needs struct {
	Lanes    *work.Lanes
	Settings *settings.Cache
	Puzzles  *puzzle.Service
	Games    *play.Service
	// HintInGame answers a /hint that has no puzzle, if the asker has a game in the channel.
	HintInGame func(context.Context, *route.Call) (message chat.Reply, found bool, err error)
}

type commands struct {
	Needs
	linkRequests *lru.Cache[store.Talker, linkRequest]
}

// New returns the feature, and what a corrected picture can run again.
func New(needs Needs) (route.Feature, puzzle.Reruns) {
	c := &commands{Needs: needs, linkRequests: newLinkRequests()}
	f := route.Feature{
		Named: map[string]route.Route{},
		Controls: map[route.Verb]route.Route{
			verbReveal: c.control(c.Puzzles.Correctable(verbSolve, c.fairly(c.reveal))),
			verbLink:   c.control(c.fairly(link)),
			verbMarks:  {Deliver: puzzle.OwnersInPlace, Run: c.takeMarks},
			verbChoose: {Deliver: besideTheChoice, Run: c.choose},
		},
		Listen: c.posted,
	}
	reruns := puzzle.Reruns{verbBoard: c.rerun(c.boardLookup())}
	for _, l := range c.lookups() {
		c.add(&f, l)
		reruns[l.verb] = c.rerun(l)
	}
	return f, reruns
}

func (c *commands) lookups() []lookup {
	return []lookup{
		c.solveLookup(), c.hintLookup(), c.checkLookup(), c.explainLookup(), c.rateLookup(), c.whyLookup(),
		c.reviewLookup(),
	}
}

func (c *commands) find(wanted func(lookup) bool) (lookup, bool) {
	for _, l := range append(c.lookups(), c.boardLookup()) {
		if wanted(l) {
			return l, true
		}
	}
	return lookup{}, false
}

// lookupOf returns the lookup whose verb is an argument of a control.
func (c *commands) lookupOf(req *route.Call, argument int) (lookup, error) {
	l, known := c.find(func(l lookup) bool { return string(l.verb) == req.Args.At(argument) })
	if !known {
		return l, req.Refuse(locale.Outdated)
	}
	return l, nil
}

// add gives a lookup its command, its control and its place in the message menu.
func (c *commands) add(f *route.Feature, l lookup) {
	options := slices.Concat(reply.PuzzleOptions(), l.options)
	if len(l.options) > 0 && l.options[0].Required {
		options = slices.Concat(l.options, reply.PuzzleOptions())
	}
	deliver := route.Privately
	if !l.private {
		options, deliver = append(options, reply.PrivateOption()), route.AsAsked
	}
	f.Commands = append(f.Commands, chat.Command{
		Name: l.name, Description: locale.Translations(l.about), Reach: chat.Anywhere,
		Options: options,
	})
	f.Named[l.name] = route.Route{Deliver: deliver, Run: c.command(l), Suggest: l.suggest}
	pressed := func(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
		// A button without an owner starts a new answer, and a check may blame the marks at any view.
		if req.Args.At(0) == "" || l.verb == verbCheck {
			return c.firstAnswer(l)(ctx, req, q)
		}
		return c.fairly(l.answer)(ctx, req, q)
	}
	f.Controls[l.verb] = c.control(c.Puzzles.Correctable(l.verb, pressed))
	if l.menu == "" {
		return
	}
	f.Commands = append(f.Commands, chat.Command{Name: l.menu, InMenu: true, Reach: chat.Anywhere})
	fromMenu := func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		if t, found := talkIn(req.Message.Buttons); found {
			return turn{c, t, req}.afresh(ctx, l, puzzle.Query{})
		}
		return c.ask(ctx, req, l, puzzle.MessageSource(&req.Message), puzzle.Query{})
	}
	// The message is someone else's as a rule, and they may not want the answer.
	f.Named[l.menu] = route.Route{Deliver: route.Privately, Run: fromMenu}
}

// command answers a lookup's slash command, about the asker's last puzzle or game if it is given none.
func (c *commands) command(l lookup) route.Handler {
	return func(ctx context.Context, req *route.Call) (_ chat.Reply, err error) {
		var q puzzle.Query
		if l.query != nil {
			q, err = l.query(ctx, req)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		src := puzzle.OptionSource(req)
		if strings.TrimSpace(src.Text) == "" && len(src.Files) == 0 {
			return c.askWithoutPuzzle(ctx, req, l, src, q)
		}
		if strings.TrimSpace(src.Text) == "" && puzzle.HasPicture(src) {
			src.Known = c.lastPuzzle(ctx, req)
		}
		return c.ask(ctx, req, l, src, q)
	}
}

// askWithoutPuzzle turns to the game also where the last puzzle is live, as a game's own hints are fair.
func (c *commands) askWithoutPuzzle(
	ctx context.Context, req *route.Call, l lookup, src puzzle.Source, q puzzle.Query,
) (message chat.Reply, err error) {
	t, err := c.talkFor(ctx, req, nil)
	if t != nil {
		message, err = turn{c, *t, req}.commandInTalk(ctx, l, q, src.Moves)
	}
	if (t != nil || err != nil) && !errors.Is(err, play.ErrLive) {
		return message, err
	}
	if message, found, err := c.askInGame(ctx, req, l, q); found || err != nil {
		return message, err
	}
	if err != nil {
		return message, err
	}
	return c.ask(ctx, req, l, src, q)
}

// control answers a target's button, or its list of views.
func (c *commands) control(answer puzzle.Answerer) route.Route {
	return route.Route{Deliver: puzzle.OwnersInPlace, Run: func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		if len(req.Chosen) > 0 && len(req.Args) > 2 {
			req.Args[2] = req.Chosen[0]
		}
		q, err := c.recall(ctx, req, req.Args.At(1))
		if err != nil {
			return chat.Reply{}, err
		}
		return answer(ctx, req, q)
	}}
}

func (c *commands) recall(ctx context.Context, req *route.Call, reference string) (puzzle.Query, error) {
	q, err := puzzle.QueryIn(req)
	if err == nil {
		q.Position, err = c.Puzzles.Recall(ctx, req, reference)
	}
	return q, err
}

// rerun answers about a reading that the player has corrected.
func (c *commands) rerun(l lookup) puzzle.Answerer {
	return func(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
		if q.Spoiler && c.Settings.At(ctx, req.Request).Posted == store.PostedBoard {
			return c.fairly(c.bareBoard)(ctx, req, q)
		}
		return c.firstAnswer(l)(ctx, req, q)
	}
}
