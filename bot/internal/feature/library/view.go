package library

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
)

// view is a puzzle, and who is looking at it.
type view struct {
	store.Entry
	req      *route.Call
	host     bool
	insiders []store.EntryInsider
}

func (v *view) isSetter() bool { return v.Setter == v.req.User.ID }

func (v *view) in(states ...store.EntryState) bool { return slices.Contains(states, v.State) }

// own returns the viewer's part as an insider. It has no reason if they are none.
func (v *view) own() store.EntryInsider {
	for _, in := range v.insiders {
		if in.User == v.req.User.ID {
			return in
		}
	}
	return store.EntryInsider{User: v.req.User.ID}
}

func (v *view) testers() []store.EntryInsider {
	return slices.DeleteFunc(slices.Clone(v.insiders), func(in store.EntryInsider) bool { return in.Version == 0 })
}

func (v *view) isTester() bool { return v.own().Version > 0 }

// seesCard reports whether the viewer may know that the puzzle is there.
func (v *view) seesCard() bool {
	forHosts := v.host && v.in(store.EntryOffered, store.EntryQueued, store.EntryDrawn)
	announced := v.in(store.EntryOpen, store.EntryTesting) || v.Day != ""
	return announced || v.own().Reason != "" || forHosts || v.req.User.ManagesServer
}

// seesPuzzle leaves out the draft that is being tested, until the viewer has started their test of it.
func (v *view) seesPuzzle() bool {
	waits := v.host && v.in(store.EntryOffered, store.EntryQueued)
	return v.in(store.EntryOpen) || v.isSetter() || v.own().Version == v.Version || (waits && v.own().Reason != "")
}

// look refuses a secret just as it does a puzzle that is not there.
func look(ctx context.Context, db *store.Store, req *route.Call, number int, host bool) (v *view, err error) {
	v = &view{req: req, host: host}
	v.Entry, err = db.Entry(ctx, store.EntryID{Server: req.Server, Number: number})
	if err == nil {
		v.insiders, err = db.EntryInsiders(ctx, v.EntryID)
	}
	if errors.Is(err, store.ErrNotFound) || (err == nil && !v.seesCard()) {
		return nil, req.Refuse(locale.NoSuchEntry)
	}
	return v, err
}

// show is /library show, and answers the controls that lead to a puzzle.
func (c *commands) show(ctx context.Context, req *route.Call) (chat.Reply, error) {
	named := cmp.Or(req.Options["puzzle"], req.Args.At(0), route.Args(req.Chosen).At(0))
	number, err := c.find(ctx, req, named)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, err
	}
	return c.showEntry(ctx, req, number, "")
}

// find takes typed digits for a title if the asker can see no puzzle of that number.
func (c *commands) find(ctx context.Context, req *route.Call, named string) (int, error) {
	number, err := strconv.Atoi(strings.Trim(named, "# "))
	if err != nil {
		return c.Store.EntryTitled(ctx, req.Actor(), named)
	}
	if req.Options["puzzle"] == "" || strings.Contains(named, "#") {
		return number, nil
	}
	_, err = look(ctx, c.Store, req, number, c.Settings.IsHost(ctx, req.Request))
	if _, unseen := errors.AsType[route.Refusal](err); unseen {
		return c.Store.EntryTitled(ctx, req.Actor(), named)
	}
	return number, err
}

// showEntry puts a note above a puzzle's card.
func (c *commands) showEntry(ctx context.Context, req *route.Call, number int, note string) (chat.Reply, error) {
	v, err := look(ctx, c.Store, req, number, c.Settings.IsHost(ctx, req.Request))
	if err != nil {
		return chat.Reply{}, err
	}
	status, err := c.statusOf(ctx, v)
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Reply{Text: joinLines(note, v.heading(), status), Rows: v.controls()}
	if !v.seesPuzzle() {
		return message, nil
	}
	return c.withPuzzle(ctx, v, message)
}

func (v *view) heading() string {
	say := v.req.Say
	return joinLines(reply.Credit(say, v.Card), kindOf(say, v.Card), reply.Targets(say, v.Targets))
}

func (c *commands) statusOf(ctx context.Context, v *view) (string, error) {
	say := v.req.Say
	switch v.State {
	case store.EntryOpen:
		return c.solversOf(ctx, v)
	case store.EntryQueued:
		queue, err := c.Store.Cards(ctx, v.Server, v.State, 2*mostQueued)
		place := slices.IndexFunc(queue, func(other store.Card) bool { return other.Number == v.Number })
		return joinLines(say.PlaceInQueue(place+1), v.advice()), err
	}
	return joinLines(say.Text(locale.EntryStatus(string(v.State))), v.advice()), nil
}

func (v *view) advice() string {
	switch {
	case v.isSetter() && isDraft(v.Card):
		return v.req.Say.HowToReplace(v.Number)
	case mayPreview(v):
		return v.req.Say.Text(locale.EntryPreviewCosts)
	}
	return ""
}

func (c *commands) solversOf(ctx context.Context, v *view) (string, error) {
	const mostNamed = 15
	say := v.req.Say
	solves, err := c.Store.Solves(ctx, v.EntryID)
	var names []string
	for _, s := range solves[:min(len(solves), mostNamed)] {
		if slices.ContainsFunc(v.insiders, func(in store.EntryInsider) bool { return in.User == s.User }) {
			s.Took = 0 // A tester's time is for the setter alone.
		}
		names = append(names, say.Solver(s.User.Mention(), s.Took, s.Hints))
	}
	if len(solves) > mostNamed {
		names = append(names, say.MoreEntries(len(solves)-mostNamed))
	}
	if v.Day != "" {
		return joinLines(say.DailyOf(v.Day.Date()), say.SolvedBy(names)), err
	}
	return say.SolvedBy(names), err
}

// withPuzzle adds the puzzle itself to a message: its rules, and its picture or link.
func (c *commands) withPuzzle(ctx context.Context, v *view, message chat.Reply) (chat.Reply, error) {
	say := v.req.Say
	message.Text = chat.Clip(joinLines(message.Text, v.Link, chat.Escape(v.Question)), chat.MaxText)
	switch {
	case v.Link != "":
		return message, nil
	case v.Picture != "":
		picture, err := c.Store.EntryPicture(ctx, v.EntryID)
		picture.Name, picture.AltText = v.Picture, say.Text(locale.HostsPictureAlt)
		message.Files = []chat.File{picture}
		return message, err
	}
	untitled := *v.Puzzle
	untitled.Title = ""
	rules := reply.Heading(say, &untitled, chat.MaxText-chat.Length(message.Text)-1)
	message.Text = chat.Clip(joinLines(message.Text, rules), chat.MaxText)
	message.Fallback = chat.Clip(joinLines(message.Text, reply.TextBoard(v.Puzzle.Start())), chat.MaxText)
	picture, err := reply.Draw(ctx, c.Lanes, say, coach.Stage{Scene: v.Puzzle.Start().Scene()})
	if message.Files = []chat.File{picture}; err != nil {
		return message.WithoutFiles(), nil // What was done is stored, so it must not look refused.
	}
	return message, nil
}
