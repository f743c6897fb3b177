package night

import (
	"cmp"
	"context"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// action is what one of a host's controls does. It is part of their ids, so its values never change.
type action string

const (
	showOverview  action = "show"
	pickNight     action = "night"
	pickRound     action = "round"
	addRound      action = "add"
	editNight     action = "edit"
	repeatWeekly  action = "weekly"
	stopRepeating action = "once"
	askDealTeams  action = "teams?"
	dealTeams     action = "teams"
	askStart      action = "start?"
	startNight    action = "start"
	askCancel     action = "cancel?"
	cancelNight   action = "cancel"
	cancelForGood action = "cancel-all"
	endNight      action = "end"
	keepNight     action = "keep"

	// These are about one round.
	previewRound action = "preview"
	moveEarlier  action = "earlier"
	moveLater    action = "later"
	swapPuzzle   action = "swap"
	setLength    action = "length"
	askRemove    action = "remove?"
	removeRound  action = "remove"
)

// planControl answers all of a host's controls.
func (c *commands) planControl(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, err := c.nightOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	if round := game.RoundID(req.Args.At(2)); round != "" {
		return c.editRound(ctx, req, n, round)
	}
	chosen := route.Args(req.Chosen).At(0)
	switch act := action(req.Args.At(1)); act {
	case showOverview:
	case pickNight:
		n, err = c.Store.Night(ctx, store.NightID{Server: req.Server, ID: chosen})
	case pickRound:
		return c.roundView(ctx, req, n, game.RoundID(chosen))
	case addRound:
		if mode := game.ModeName(chosen).Mode(); mode != nil {
			return c.putRounds(ctx, req, n.NightID, mode, "")
		}
	case editNight:
		if req.Kind == chat.Press {
			return nightForm(req, &n), nil
		}
		n, err = c.takeNightForm(ctx, req, n)
	case repeatWeekly, stopRepeating:
		n, err = c.setRepeat(ctx, req, n, act == repeatWeekly)
	case askDealTeams:
		return askFirst(req, &n, "", req.Say.Text(locale.ReallyDealTeams), sure{locale.PlanDealTeamsButton, dealTeams}), nil
	case dealTeams:
		n, err = c.revise(ctx, req, n.NightID, func(tx *store.Store, n *store.Night) error { return shareOut(ctx, tx, req, n) })
	default:
		return c.steerControl(ctx, req, &n, act)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = req.Refuse(locale.Outdated)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.overview(ctx, req, n, "")
}

func form(req *route.Call, title locale.Phrase, fields ...chat.Field) chat.Reply {
	return chat.Reply{Form: &chat.Form{ID: req.Name, Title: req.Say.Text(title), Fields: fields}}
}

func nightForm(req *route.Call, n *store.Night) chat.Reply {
	say := req.Say
	fields := []chat.Field{
		{Name: "title", Label: say.Text(locale.PlanTitleField), Value: n.Title, Optional: true},
		{Name: "description", Label: say.Text(locale.PlanDescriptionField), Value: n.Description, Optional: true, Multiline: true},
	}
	if !n.Begun() {
		fields = append(fields,
			chat.Field{Name: "start", Label: say.Text(locale.PlanStartField), Placeholder: say.StartExample(n.Zone), Optional: true},
			chat.Field{Name: "teams", Label: say.Text(locale.PlanTeamsField), Value: strconv.Itoa(n.Teams), Optional: true})
	}
	return form(req, locale.PlanEditButton, fields...)
}

func (c *commands) takeNightForm(ctx context.Context, req *route.Call, n store.Night) (_ store.Night, err error) {
	var start time.Time
	if req.Options["start"] != "" {
		start, err = c.chosenStart(ctx, req, n.Zone)
		if err != nil {
			return n, err
		}
	}
	teams, given := req.Number("teams")
	if req.Options["teams"] != "" && (!given || teams < 0 || teams == 1 || teams > game.MaxTeams) {
		return n, route.Refusal(req.Say.TeamsOutOfRange(game.MaxTeams))
	}
	return c.revise(ctx, req, n.NightID, func(tx *store.Store, n *store.Night) error {
		if err := setWords(req, n); err != nil {
			return err
		}
		if given && teams != n.Teams {
			n.Teams = teams
			if err := shareOut(ctx, tx, req, n); err != nil {
				return err
			}
		}
		if start.IsZero() {
			return nil
		}
		return c.retime(ctx, tx, req, n, start)
	})
}

// retime changes the start of a night and of its repeats. Players who were already called are called again.
func (c *commands) retime(ctx context.Context, tx *store.Store, req *route.Call, n *store.Night, start time.Time) error {
	if n.Begun() {
		return req.Refuse(locale.NightHasBegun)
	}
	n.Rounds[0].DueAt, n.Zone = start, start.Location().String()
	booked, err := tx.BookedNights(ctx, n.Server, n.Channel)
	if err := cmp.Or(err, c.roomFor(req, n, booked)); err != nil {
		return err
	}
	if n.Weekly.Repeats() {
		n.Weekly = game.WeeklyAt(start)
	}
	players, err := tx.NightPlayers(ctx, n.NightID)
	if err != nil || start.Sub(req.At) <= reminderLead {
		return err
	}
	for _, p := range players {
		p.CalledIn = 0
		if err := tx.SaveNightPlayer(ctx, n.NightID, p); err != nil {
			return err
		}
	}
	return nil
}

// shareOut divides the players among the night's teams.
func shareOut(ctx context.Context, tx *store.Store, req *route.Call, n *store.Night) error {
	if n.Begun() {
		return req.Refuse(locale.NightHasBegun)
	}
	players, err := tx.NightPlayers(ctx, n.NightID)
	if err != nil {
		return err
	}
	var playing []game.Player
	for _, p := range players {
		if !p.Disqualified {
			playing = append(playing, p.ID)
		}
	}
	// The request's id is the seed: nobody can choose it, and a repeated request gives the same teams.
	teams := game.DealTeams(n.Teams, playing, rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(req.ID))), 0)))
	for _, p := range players {
		p.Team = teams[p.ID]
		if err := tx.SaveNightPlayer(ctx, n.NightID, p); err != nil {
			return err
		}
	}
	return nil
}

func (c *commands) setRepeat(ctx context.Context, req *route.Call, n store.Night, weekly bool) (store.Night, error) {
	zone, err := c.zoneOf(ctx, n.Server, n.Zone)
	if err != nil {
		return n, err
	}
	return c.revise(ctx, req, n.NightID, func(_ *store.Store, n *store.Night) error {
		n.Zone, n.Weekly = zone.String(), game.Weekly{}
		if weekly {
			n.Weekly = game.WeeklyAt(n.Start().In(zone))
		}
		return nil
	})
}

// editRound answers the controls of one round.
func (c *commands) editRound(ctx context.Context, req *route.Call, n store.Night, id game.RoundID) (chat.Reply, error) {
	i, err := plannedRound(req, &n, id)
	if err != nil {
		return chat.Reply{}, err
	}
	r, say, act := n.Rounds[i], req.Say, action(req.Args.At(1))
	switch {
	case act == showOverview:
		return c.overview(ctx, req, n, "")
	case act == askRemove:
		return askFirst(req, &n, id, say.ReallyRemove(r.Number), sure{locale.PlanRemoveButton, removeRound}), nil
	case act == setLength && req.Kind == chat.Press:
		return form(req, locale.PlanLengthButton, chat.Field{Name: "minutes", Label: say.Text(locale.PlanMinutesField), Value: strconv.Itoa(int(r.Length.Minutes()))}), nil
	case act == swapPuzzle && req.Kind == chat.Press:
		return form(req, locale.PlanSwapButton,
			chat.Field{Name: "puzzle", Label: say.Text(locale.PlanPuzzleField), Multiline: true, Optional: true},
			chat.Field{Name: "image", Label: say.Text(locale.PlanPictureField), Upload: true, Optional: true},
			chat.Field{Name: "answer", Label: say.Text(locale.PlanAnswerField), Optional: true},
			chat.Field{Name: "question", Label: say.Text(locale.PlanQuestionField), Multiline: true, Optional: true}), nil
	case act == swapPuzzle:
		return c.putRounds(ctx, req, n.NightID, r.Mode, id)
	}
	n, err = c.revise(ctx, req, n.NightID, func(tx *store.Store, n *store.Night) error { return changeRound(ctx, tx, req, n, id, act) })
	switch {
	case err != nil:
		return chat.Reply{}, err
	case act == previewRound:
		return c.roundView(ctx, req, n, id)
	}
	return c.overview(ctx, req, n, "")
}

func changeRound(ctx context.Context, tx *store.Store, req *route.Call, n *store.Night, id game.RoundID, act action) error {
	i, err := plannedRound(req, n, id)
	if err != nil {
		return err
	}
	switch minutes, _ := req.Number("minutes"); {
	case act == previewRound:
		if err := tx.NoteRoundPreview(ctx, n.NightID, id, req.User.ID); err != nil {
			return err
		}
		if err := tx.NoteKnown(ctx, req.Actor(), n.Rounds[i].PuzzleKey(), game.Previewed); err != nil {
			return err
		}
		return tx.AddInsider(ctx, n.NightID, game.Insider{Round: id, Player: game.Player(req.User.ID), Reason: game.Previewed})
	case act == moveEarlier && i > len(n.Played()):
		n.Rounds[i-1], n.Rounds[i] = n.Rounds[i], n.Rounds[i-1]
	case act == moveLater && i+1 < len(n.Rounds):
		n.Rounds[i+1], n.Rounds[i] = n.Rounds[i], n.Rounds[i+1]
	case act == removeRound && len(n.Rounds) > 1:
		n.Rounds = slices.Delete(n.Rounds, i, i+1)
	case act == setLength && (minutes < 1 || minutes > int(maxRoundLength.Minutes())):
		return route.Refusal(req.Say.MinutesOutOfRange(int(maxRoundLength.Minutes())))
	case act == setLength:
		n.Rounds[i].Length = time.Duration(minutes) * time.Minute
	}
	return nil
}
