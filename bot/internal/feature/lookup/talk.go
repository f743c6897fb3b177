package lookup

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// talk is where a conversation stands: what was last shown, and where its buttons lead.
type talk struct {
	// onward and back have no Verb if there is no such button.
	shown, onward, back puzzle.Target
	// cell is the one that "there" means, if words have named one.
	cell    *variant.Cell
	private bool
	// owner is who was answered, if a message's buttons tell.
	owner chat.UserID
	// visits is set if the asker only looks in, and their own conversation is to stay where it is.
	visits bool
	// note says which puzzle is meant, where the asker has another.
	note locale.Phrase
}

// backLetter starts the tag of a button that leads back.
const backLetter = "b"

// steps reports whether a lookup's buttons lead through it step by step, and never to the solution at once.
func steps(v route.Verb) bool {
	return v == verbHint || v == verbCheck || v == verbExplain || v == verbWhy
}

// reached leads to the position after all that was shown.
func (t talk) reached() puzzle.Target {
	hintIsOver := t.shown.Verb == verbHint && t.shown.View > 0 && t.onward.Verb == verbHint && t.onward.View == 0
	if hintIsOver {
		return t.onward
	}
	return t.shown
}

// talkIn reads a conversation from a message's buttons, which holds for any message of any age.
func talkIn(buttons []chat.Button) (t talk, found bool) {
	for _, b := range buttons {
		target, ok := puzzle.ParseTarget(b.ID)
		if !ok || !steps(target.Verb) && !slices.Contains([]route.Verb{verbSolve, verbReveal, verbLink}, target.Verb) {
			continue
		}
		if !found {
			t.shown, found = puzzle.Target{Verb: verbBoard, Reference: target.Reference}, true
		}
		t.owner, target.Owner = cmp.Or(t.owner, target.Owner), ""
		back, leadsBack := target.WithoutLetter(backLetter)
		switch {
		case b.Disabled || !steps(target.Verb):
		case b.Style == chat.Primary:
			t.onward = target
		case leadsBack:
			t.back = back
		}
	}
	switch {
	case t.onward.View > 0:
		t.shown = t.onward.At(t.onward.View - 1)
	case t.back.Verb != "":
		t.shown = t.back.At(t.back.View + 1)
	}
	return t, found
}

// noteAnswer remembers an answer, unless it is of no kind that a conversation can go on from.
func (c *commands) noteAnswer(ctx context.Context, a *asked, message chat.Reply) {
	if a.shown == "" || message.Silent() || a.earlier.visits {
		return
	}
	var err error
	if a.reference == "" {
		if a.reference, err = c.Puzzles.Refer(ctx, a.Position); err != nil {
			return
		}
	}
	a.Spoiler = false
	t := talk{cell: a.cell, back: a.earlier.shown}
	t.shown = puzzle.Target{Verb: a.shown, Reference: a.reference, View: a.View, Tag: a.Tag()}
	if t.shown == t.back {
		t.back = a.earlier.back
	}
	if steps(a.shown) {
		buttons, _ := talkIn(message.Buttons())
		t.onward, t.back = buttons.onward, cmp.Or(buttons.back, t.back)
	}
	c.remember(a.Call, t)
}

// noteRefusal remembers a puzzle that is live, so that a follow-up is about it, and is answered once it is over.
func (c *commands) noteRefusal(ctx context.Context, req *route.Call, p variant.Position, why error) {
	if !errors.Is(why, play.ErrLive) || req.IsOverheard() {
		return
	}
	if reference, err := c.Puzzles.Refer(ctx, p); err == nil {
		c.remember(req, talk{shown: puzzle.Target{Verb: verbBoard, Reference: reference}})
	}
}

func (c *commands) remember(req *route.Call, t talk) {
	if t.visits {
		return
	}
	id := func(target puzzle.Target) string {
		if target.Verb == "" {
			return ""
		}
		return target.ID()
	}
	row := store.Conversation{
		Talker: store.Talker{User: req.User.ID, Channel: req.Channel, Private: req.AnsweredPrivately},
		Server: req.Server, Language: string(req.Say.Language()), At: cmp.Or(req.At, c.Puzzles.Now()),
		Shown: id(t.shown), Onward: id(t.onward), Back: id(t.back),
	}
	row.Turn, _ = strconv.ParseInt(string(req.ID), 10, 64) // Later requests have higher ids.
	if t.cell != nil {
		row.Cell = t.cell.String()
	}
	c.Puzzles.Store.Remember(row)
}

func talkOf(row store.Conversation) (t talk) {
	t.shown, _ = puzzle.ParseTarget(row.Shown)
	t.onward, _ = puzzle.ParseTarget(row.Onward)
	t.back, _ = puzzle.ParseTarget(row.Back)
	if cell, err := variant.ParseCell(row.Cell); err == nil {
		t.cell = &cell
	}
	t.private = row.Private
	return t
}

// errPrivate refuses to go on in the open with what was asked in private.
type errPrivate struct{}

func (errPrivate) Error() string              { return "the conversation was private" }
func (errPrivate) In(say locale.Voice) string { return say.Text(locale.WasPrivate) }

// talkFor returns the conversation that a request goes on with: that of the bot's message which it
// is about, or else the asker's last one in the channel. It is nil if there is none.
func (c *commands) talkFor(ctx context.Context, req *route.Call, about *chat.Message) (*talk, error) {
	rows, err := c.Puzzles.Store.Conversations(ctx, req.User.ID, req.Channel, c.Puzzles.Now())
	if err != nil {
		return nil, err
	}
	// A message does not tell its author's language, but their last command did.
	isGuessed := req.Kind == chat.Posted && req.Locale == req.ServerLocale
	if isGuessed && len(rows) > 0 && c.Settings.At(ctx, req.Request).Language == "" {
		req.Say = locale.For(rows[0].Language)
	}
	if about != nil && about.FromBot {
		if t, found := talkIn(about.Buttons); found {
			return c.besideOwn(ctx, req, t, rows), nil
		} else if slices.ContainsFunc(about.Buttons, asksWhichPuzzle) {
			return nil, nil
		}
	}
	if len(rows) == 0 || c.playsInstead(ctx, req, rows[0]) {
		return nil, nil
	}
	last := talkOf(rows[0])
	switch {
	case !last.private || req.Kind != chat.Posted || req.Server == "":
		return &last, nil
	case len(rows) > 1 && c.areOfOnePuzzle(ctx, req, last, talkOf(rows[1])):
		return new(talkOf(rows[1])), nil
	}
	return nil, errPrivate{}
}

// besideOwn settles how a message's conversation stands to the asker's own. Their row for the same
// message knows more than its buttons do. Only a message that was surely for them takes their row over.
func (c *commands) besideOwn(ctx context.Context, req *route.Call, t talk, rows []store.Conversation) *talk {
	if len(rows) == 0 {
		return &t
	}
	for _, row := range rows {
		own := talkOf(row)
		if !own.private && own.onward == t.onward && (t.onward.Verb != "" || own.shown.Reference == t.shown.Reference) {
			return &own
		}
	}
	isOwn, isOthers := t.owner == req.User.ID, t.owner != req.User.ID && t.owner != ""
	isSamePuzzle := c.areOfOnePuzzle(ctx, req, t, talkOf(rows[0]))
	switch {
	case isOthers || !isOwn && !isSamePuzzle:
		t.visits, t.note = true, locale.OnlyVisiting
	case !isSamePuzzle:
		t.note = locale.Switched
	}
	return &t
}

func asksWhichPuzzle(b chat.Button) bool {
	t, _ := puzzle.ParseTarget(b.ID)
	return t.Verb == verbChoose || t.Verb == puzzle.VerbConfirm
}

// playsInstead reports whether a question without a puzzle is about a game or a round.
func (c *commands) playsInstead(ctx context.Context, req *route.Call, last store.Conversation) bool {
	played, _ := c.Puzzles.Store.PlayedSince(ctx, last) // Without the database there is no game.
	wasAboutGame := talkOf(last).shown.Query().FromGame
	return played || wasAboutGame && req.Kind != chat.Posted || c.refuseInRound(ctx, req) != nil
}

func (c *commands) areOfOnePuzzle(ctx context.Context, req *route.Call, a, b talk) bool {
	p, err := c.Puzzles.Recall(ctx, req, a.shown.Reference)
	if err != nil {
		return false
	}
	q, err := c.Puzzles.Recall(ctx, req, b.shown.Reference)
	return err == nil && notation.IsSame(p.Puzzle, q.Puzzle)
}
