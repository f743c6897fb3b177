package library

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"example.com/sudokubot/bot/internal/bring"
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// ratingBudget is a few seconds. A puzzle that needs more is listed without a difficulty.
const ratingBudget = 4_000_000

// add is /library add.
func (c *commands) add(ctx context.Context, req *route.Call) (chat.Reply, error) {
	if req.Flag("testers") && req.Flag("daily") {
		return chat.Reply{}, req.Refuse(locale.TestersOrDaily)
	}
	stored, err := c.Bringer.AwaitRoom(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	defer stored()
	e := store.Entry{Card: store.Card{EntryID: store.EntryID{Server: req.Server}, Setter: req.User.ID}}
	if err := setWords(req, &e.Card); err != nil {
		return chat.Reply{}, err
	}
	picture, err := c.setPuzzle(ctx, req, &e)
	if err != nil {
		return chat.Reply{}, err
	}
	host := c.Settings.IsHost(ctx, req.Request)
	err = c.Store.InLibrary(ctx, req.Server, func(tx *store.Store) (err error) {
		if e.Number, err = tx.EntryOf(ctx, req.Actor()); e.Number > 0 || err != nil { // The request has come twice.
			return err
		}
		return c.save(ctx, tx, req, &e, picture, host)
	})
	if errors.Is(err, store.ErrDuplicate) {
		err = req.Refuse(locale.LibraryDuplicate)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.showEntry(ctx, req, e.Number, req.Say.Text(savedNote(e)))
}

func savedNote(e store.Entry) locale.Phrase {
	switch {
	case e.Puzzle == nil || !e.OnBoard() || e.Difficulty != "":
		return locale.EntrySaved
	case e.Puzzle.Unread:
		return locale.EntrySavedOnTrust
	}
	return locale.EntrySavedUnrated
}

func setWords(req *route.Call, card *store.Card) error {
	title, err := reply.ShortText(req, "title", mostTitleLength)
	card.Title = oneLine(title)
	if text := req.Options["targets"]; text != "" && err == nil {
		var ok bool
		if card.Targets, ok = game.ParseTargets(text); !ok {
			return req.Refuse(locale.NotTargets)
		}
	}
	return err
}

// setPuzzle takes the puzzle of a request, as a night would. A request that replaces a draft need not have one.
func (c *commands) setPuzzle(ctx context.Context, req *route.Call, e *store.Entry) (picture []byte, err error) {
	brought, err := c.Bringer.Rounds(ctx, req, bring.AnyPuzzle)
	switch why, unfit := errors.AsType[route.Refusal](err); {
	case unfit && req.Options["answer"] == "":
		return nil, route.Refusal(joinLines(string(why), req.Say.Text(locale.TryReview)))
	case err != nil:
		return nil, err
	case len(brought.Rounds) > 1:
		return nil, req.Refuse(locale.OnePuzzleOnly)
	case len(brought.Rounds) == 0 && req.Options["replace"] != "":
		return nil, nil
	case len(brought.Rounds) == 0:
		return nil, req.Refuse(locale.LibraryNeedsPuzzle)
	}
	r := brought.Rounds[0]
	e.Puzzle, e.Exhibit, e.Rules = r.Puzzle, r.Exhibit, locale.OwnRules
	if !r.Drawn() {
		return brought.Picture, nil
	}
	if e.OnBoard() && e.Puzzle.Unread { // The question then tells the rules, which go wherever the puzzle goes.
		e.Puzzle.Text, e.Question = joinLines(e.Puzzle.Text, e.Question), ""
	}
	e.Side, e.Rules = r.Puzzle.Rows, strings.Join(reply.RuleTags(r.Puzzle), " ")
	e.Difficulty, err = c.difficultyOf(ctx, req, e)
	return nil, err
}

func (c *commands) difficultyOf(ctx context.Context, req *route.Call, e *store.Entry) (solver.Difficulty, error) {
	judge, err := c.Games.Coach(ctx, req.Actor(), e.Puzzle.Start())
	if err != nil {
		return "", err
	}
	rated, err := judge.Rate(ctx, coach.RateOptions{Roughly: true, Budget: ratingBudget})
	if err != nil {
		return "", err
	}
	return rated.Difficulty, nil
}

func (c *commands) save(
	ctx context.Context, tx *store.Store, req *route.Call, e *store.Entry, picture []byte, host bool,
) (err error) {
	e.State = store.EntryDraft
	wanted := store.EntryOpen
	if req.Options["replace"] != "" {
		if err := takeOver(ctx, tx, req, e); err != nil {
			return err
		}
		wanted = e.State
	}
	if e.Puzzle == nil {
		err = tx.RenameEntry(ctx, e.Card)
	} else {
		e.Title = cmp.Or(e.Title, chat.Clip(oneLine(e.Puzzle.Title), mostTitleLength))
		err = tx.SaveEntry(ctx, req.Actor(), e, picture)
	}
	switch {
	case err != nil:
		return err
	case req.Flag("testers"):
		wanted = store.EntryTesting
	case req.Flag("daily"):
		wanted = offeredBy(host)
	}
	if err := c.moveTo(ctx, tx, req, e.EntryID, wanted); err != nil {
		return err
	}
	return checkQuotas(ctx, tx, req, host)
}

// takeOver gives a new draft the number of the setter's old one, and all that the request does not name.
func takeOver(ctx context.Context, tx *store.Store, req *route.Call, e *store.Entry) error {
	number, _ := req.Number("replace")
	old, err := tx.Card(ctx, store.EntryID{Server: req.Server, Number: number})
	switch {
	case err != nil:
		return err
	case old.Setter != req.User.ID || !isDraft(old):
		return req.Refuse(locale.CannotReplace)
	}
	e.Number, e.State, e.Version = old.Number, old.State, old.Version
	e.Title, e.Targets = cmp.Or(e.Title, old.Title), cmp.Or(e.Targets, old.Targets)
	return nil
}

func isDraft(c store.Card) bool { return c.State == store.EntryDraft || c.State == store.EntryTesting }

// offeredBy is the state of a puzzle that is offered as a daily. A host's own needs no approval.
func offeredBy(host bool) store.EntryState {
	if host {
		return store.EntryQueued
	}
	return store.EntryOffered
}

// checkQuotas comes after a puzzle is stored, which its refusal undoes.
func checkQuotas(ctx context.Context, tx *store.Store, req *route.Call, host bool) error {
	whole, own, err := tx.LibraryUsage(ctx, req.Actor())
	secrets := mostOwnSecrets
	if host {
		secrets += mostQueued
	}
	switch {
	case err != nil:
		return err
	case whole.Puzzles > mostPuzzles || whole.Bytes > mostBytes:
		return route.Refusal(req.Say.LibraryFull(mostPuzzles, mostBytes/megabyte))
	case own.Puzzles > mostOwnPuzzles || own.Bytes > mostOwnBytes:
		return route.Refusal(req.Say.OwnShareFull(mostOwnPuzzles, mostOwnBytes/megabyte))
	case own.Secret > secrets:
		return route.Refusal(req.Say.TooManySecrets(secrets))
	}
	return nil
}

// moveTo changes a puzzle's state, with all that goes with the new one.
func (c *commands) moveTo(
	ctx context.Context, tx *store.Store, req *route.Call, id store.EntryID, state store.EntryState,
) error {
	e, err := tx.Entry(ctx, id)
	if err != nil {
		return err
	}
	switch state {
	case store.EntryTesting:
		err = tx.Wake(ctx, callJob(req, e.Card), c.Now())
	case store.EntryOffered, store.EntryQueued:
		err = checkForDaily(ctx, tx, req, e, state)
	}
	if err != nil {
		return err
	}
	return tx.SetEntryState(ctx, id, state)
}

func checkForDaily(ctx context.Context, tx *store.Store, req *route.Call, e store.Entry, state store.EntryState) error {
	if !e.OnBoard() {
		return req.Refuse(locale.DailyNeedsBoard)
	}
	if lacksRules(e.Puzzle) {
		return req.Refuse(locale.DailyNeedsRules)
	}
	if number, err := tx.OpenCopy(ctx, e); number > 0 || err != nil {
		return cmp.Or(err, error(route.Refusal(req.Say.CopyIsOpen(number))))
	}
	queue, err := tx.Cards(ctx, e.Server, store.EntryQueued, mostQueued)
	if state == store.EntryQueued && len(queue) == mostQueued {
		return route.Refusal(req.Say.QueueFull(mostQueued))
	}
	return err
}

// lacksRules reports whether a puzzle is digits alone that lead to no single solution, so that players could only guess.
func lacksRules(p *variant.Puzzle) bool {
	return p.Unread && p.Text == "" && len(p.Rules)+len(p.Drawings) == 0
}
