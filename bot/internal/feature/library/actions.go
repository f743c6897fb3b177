package library

import (
	"context"
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

type actionName string

// The actions that other actions lead to.
const (
	actTest    actionName = "test"
	actAsk     actionName = "ask"
	actAnswer  actionName = "answer"
	actOpinion actionName = "opinion"
	actVote    actionName = "vote"
	actComment actionName = "comment"
	actTests   actionName = "tests"
	actTester  actionName = "tester"
	actDelete  actionName = "delete"
)

// action is something that can be done with a puzzle.
type action struct {
	name actionName
	// may decides both whether the button is there, and whether its id is honoured.
	may func(*view) bool
	// hidden ones have no button on the puzzle's card.
	hidden bool
	// apart ones answer with a new message, or a form.
	apart bool
	style chat.Style
	// change, if set, runs while the library is locked.
	change func(*commands, context.Context, *store.Store, *view) error
	// answer makes the reply. Without it, that is the puzzle's card.
	answer func(*commands, context.Context, *view) (chat.Reply, error)
}

func actions() []action {
	return []action{
		{name: "play", may: mayPlay, apart: true, style: chat.Primary, answer: (*commands).play},
		{name: actAnswer, may: mayAnswer, apart: true, style: chat.Primary, answer: (*commands).takeAnswer},

		{name: actAsk, may: mayTest, style: chat.Primary, answer: (*commands).askTester},
		{name: actTest, may: mayTest, hidden: true, apart: true, change: (*commands).enrol, answer: (*commands).play},
		{name: "resume", may: mayResume, apart: true, style: chat.Primary, answer: (*commands).play},
		{name: actOpinion, may: (*view).isTester, apart: true, answer: (*commands).askOpinion},
		{name: actVote, may: (*view).isTester, hidden: true, change: (*commands).vote, answer: (*commands).askOpinion},
		{name: actComment, may: (*view).isTester, hidden: true, apart: true, answer: (*commands).comment},

		{name: actTests, may: hasTests, style: chat.Primary, answer: (*commands).showTests},
		{name: actTester, may: hasTests, hidden: true, answer: (*commands).showTester},
		{name: "call", may: setterIn(store.EntryDraft), change: moveTo(store.EntryTesting)},
		{name: "offer", may: mayOffer, change: (*commands).offer},
		{name: "open", may: setterIn(store.EntryDraft, store.EntryTesting), change: moveTo(store.EntryOpen)},
		{
			name: "back", may: setterIn(store.EntryTesting, store.EntryOffered, store.EntryQueued),
			change: moveTo(store.EntryDraft),
		},

		{name: "approve", may: hostIn(store.EntryOffered), style: chat.Primary, change: moveTo(store.EntryQueued)},
		{name: "first", may: hostIn(store.EntryQueued), change: moveBy(-2 * mostQueued)},
		{name: "earlier", may: hostIn(store.EntryQueued), change: moveBy(-1)},
		{name: "later", may: hostIn(store.EntryQueued), change: moveBy(1)},
		{name: "preview", may: mayPreview, change: (*commands).preview},
		{name: "decline", may: mayDecline, change: (*commands).decline, answer: (*commands).backToQueue},

		{name: "withdraw", may: (*view).isSetter, style: chat.Danger, answer: (*commands).askToDelete},
		{name: "remove", may: mayRemove, style: chat.Danger, answer: (*commands).askToDelete},
		{name: actDelete, may: mayDelete, hidden: true, change: (*commands).delete, answer: (*commands).deleted},
	}
}

func setterIn(states ...store.EntryState) func(*view) bool {
	return func(v *view) bool { return v.isSetter() && v.in(states...) }
}

func hostIn(states ...store.EntryState) func(*view) bool {
	return func(v *view) bool { return v.host && v.in(states...) }
}

func mayPlay(v *view) bool   { return v.in(store.EntryOpen) && v.OnBoard() }
func mayAnswer(v *view) bool { return !v.OnBoard() && v.seesPuzzle() && !v.isSetter() }
func mayTest(v *view) bool   { return v.in(store.EntryTesting) && !v.isSetter() }
func hasTests(v *view) bool  { return v.isSetter() && len(v.testers()) > 0 }
func mayOffer(v *view) bool  { return v.isSetter() && isDraft(v.Card) && v.OnBoard() }

// mayResume lets a tester go on with this draft, once it takes no new testers.
func mayResume(v *view) bool {
	return v.OnBoard() && v.own().Version == v.Version && v.in(store.EntryDraft, store.EntryOffered, store.EntryQueued)
}

func mayDecline(v *view) bool {
	return hostIn(store.EntryOffered, store.EntryQueued)(v) && !v.isSetter()
}
func mayPreview(v *view) bool { return mayDecline(v) && !v.seesPuzzle() }
func mayRemove(v *view) bool  { return v.req.User.ManagesServer && !v.isSetter() }
func mayDelete(v *view) bool  { return v.req.User.ManagesServer || v.isSetter() }

func actionNamed(name actionName) (action, bool) {
	all := actions()
	if i := slices.IndexFunc(all, func(a action) bool { return a.name == name }); i >= 0 {
		return all[i], true
	}
	return action{}, false
}

func controlID(number int, name actionName) string {
	if a, _ := actionNamed(name); a.apart {
		return verbBegin.ID(strconv.Itoa(number), string(name))
	}
	return verbAct.ID(strconv.Itoa(number), string(name))
}

func button(say locale.Voice, number int, name actionName, style chat.Style) chat.Button {
	return chat.Button{Label: say.Text(locale.EntryButton(string(name))), ID: controlID(number, name), Style: style}
}

// form has one field, which is labelled as the action's button is.
func (v *view) form(name actionName, field chat.Field) chat.Reply {
	field.Label, field.Multiline = v.req.Say.Text(locale.EntryButton(string(name))), true
	return chat.Reply{Form: &chat.Form{ID: controlID(v.Number, name), Title: field.Label, Fields: []chat.Field{field}}}
}

func (v *view) controls() []chat.Row {
	var buttons []chat.Button
	for _, a := range actions() {
		if !a.hidden && a.may(v) {
			buttons = append(buttons, button(v.req.Say, v.Number, a.name, a.style))
		}
	}
	if hostIn(store.EntryOffered, store.EntryQueued)(v) {
		buttons = append(buttons, chat.Button{Label: v.req.Say.Text(locale.QueueButton), ID: verbQueue.ID()})
	}
	return chat.ButtonRows(buttons...)
}

// act answers a control of a puzzle. Anyone can send any id, so it looks at the puzzle as it is now.
func (c *commands) act(ctx context.Context, req *route.Call) (_ chat.Reply, err error) {
	number, _ := strconv.Atoi(req.Args.At(0))
	a, known := actionNamed(actionName(req.Args.At(1)))
	if !known {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	var v *view
	host := c.Settings.IsHost(ctx, req.Request)
	attempt := func(db *store.Store) (err error) {
		v, err = look(ctx, db, req, number, host)
		switch {
		case err != nil:
			return err
		case !a.may(v):
			return req.Refuse(locale.EntryActionGone)
		case a.change != nil:
			return a.change(c, ctx, db, v)
		}
		return nil
	}
	if a.change == nil {
		err = attempt(c.Store)
	} else {
		err = c.Store.InLibrary(ctx, req.Server, attempt)
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case a.answer != nil:
		return a.answer(c, ctx, v)
	}
	return c.showEntry(ctx, req, number, "")
}

func moveTo(state store.EntryState) func(*commands, context.Context, *store.Store, *view) error {
	return func(c *commands, ctx context.Context, tx *store.Store, v *view) error {
		return c.moveTo(ctx, tx, v.req, v.EntryID, state)
	}
}

func moveBy(places int) func(*commands, context.Context, *store.Store, *view) error {
	return func(_ *commands, ctx context.Context, tx *store.Store, v *view) error {
		return tx.MoveInQueue(ctx, v.EntryID, places)
	}
}

func (c *commands) offer(ctx context.Context, tx *store.Store, v *view) error {
	return c.moveTo(ctx, tx, v.req, v.EntryID, offeredBy(v.host))
}

func (c *commands) preview(ctx context.Context, tx *store.Store, v *view) error {
	if err := tx.NoteKnown(ctx, v.req.Actor(), v.PuzzleKey(), game.Previewed); err != nil {
		return err
	}
	return tx.AddEntryInsider(ctx, v.EntryID, v.req.User.ID, game.Previewed)
}

func (c *commands) backToQueue(ctx context.Context, v *view) (chat.Reply, error) {
	return c.showQueue(ctx, v.req)
}

func (c *commands) askToDelete(_ context.Context, v *view) (chat.Reply, error) {
	say := v.req.Say
	return chat.Reply{
		Text: say.ReallyDeleteEntry(titleOf(say, v.Card)),
		Rows: chat.ButtonRows(button(say, v.Number, actDelete, chat.Danger)),
	}, nil
}

// delete also has the post of a live daily drop the title.
func (c *commands) delete(ctx context.Context, tx *store.Store, v *view) error {
	if err := tx.DeleteEntry(ctx, v.EntryID); err != nil || v.Day == "" {
		return err
	}
	return tx.Wake(ctx, store.DailyJob(v.Server), c.Now())
}

func (c *commands) deleted(_ context.Context, v *view) (chat.Reply, error) {
	return chat.Reply{Text: v.req.Say.EntryDeleted(v.Number)}, nil
}
