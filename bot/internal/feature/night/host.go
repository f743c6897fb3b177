package night

import (
	"context"
	"errors"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

const (
	defaultExtension = 5 * time.Minute
	// settledAfter is how long after its end a night's own jobs may still be posting.
	settledAfter = 10 * time.Minute
)

func (c *commands) hostsOnly(run route.Handler) route.Handler {
	return func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		if !c.Settings.IsHost(ctx, req.Request) {
			return chat.Reply{}, req.Refuse(locale.NotHost)
		}
		return run(ctx, req)
	}
}

// onNextNight runs a command on the night that is running here, or else the next.
func (c *commands) onNextNight(run func(context.Context, *route.Call, *store.Night) (chat.Reply, error)) route.Handler {
	return func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		booked, err := c.bookedHere(ctx, req)
		if err != nil {
			return chat.Reply{}, err
		}
		return run(ctx, req, &booked[0])
	}
}

// steer changes the clock of a night's current round, or the night's state.
func (c *commands) steer(ctx context.Context, req *route.Call, id store.NightID, change func(*store.Night, *game.Round) (string, error)) (reply chat.Reply, err error) {
	_, err = c.revise(ctx, req, id, func(_ *store.Store, n *store.Night) (err error) {
		r := n.Current()
		if r.State == game.Opening {
			r.State = game.Live // so that the end which the host sets stands
		}
		reply.Text, err = change(n, r)
		return err
	})
	return reply, err
}

// sure returns a button that confirms something that cannot be undone.
type sure struct {
	label locale.Phrase
	act   action
}

func askFirst(req *route.Call, n *store.Night, round game.RoundID, question string, choices ...sure) chat.Reply {
	var buttons []chat.Button
	for _, choice := range choices {
		button := planButton(req.Say, choice.label, n, choice.act, round)
		button.Style = chat.Danger
		buttons = append(buttons, button)
	}
	back := showOverview
	if req.Kind == chat.Slash {
		back = keepNight
	}
	return chat.Reply{Text: question, Rows: chat.ButtonRows(append(buttons, planButton(req.Say, locale.KeepButton, n, back, ""))...)}
}

// steerControl answers the buttons that start or stop a night.
func (c *commands) steerControl(ctx context.Context, req *route.Call, n *store.Night, act action) (chat.Reply, error) {
	switch act {
	case keepNight:
		return chat.Reply{Text: req.Say.Text(locale.NothingChanged)}, nil
	case askStart:
		return askFirst(req, n, "", req.Say.Text(locale.ReallyStart), sure{locale.PlanStartButton, startNight}), nil
	case startNight:
		return c.start(ctx, req, n)
	case askCancel:
		return askToCancel(ctx, req, n)
	case endNight, cancelNight, cancelForGood:
		return c.stop(ctx, req, n.NightID, act)
	}
	return chat.Reply{}, req.Refuse(locale.Outdated)
}

func (c *commands) start(ctx context.Context, req *route.Call, n *store.Night) (chat.Reply, error) {
	return c.steer(ctx, req, n.NightID, func(_ *store.Night, r *game.Round) (string, error) {
		if r.Revealed() {
			return "", req.Refuse(locale.RoundIsRunning)
		}
		r.DueAt = c.Now()
		return req.Say.RoundStartsNow(r.Number), nil
	})
}

func (c *commands) extend(ctx context.Context, req *route.Call, n *store.Night) (chat.Reply, error) {
	more := minutesOption(req, defaultExtension)
	return c.steer(ctx, req, n.NightID, func(_ *store.Night, r *game.Round) (string, error) {
		if !r.Revealed() {
			r.DueAt = game.Later(r.DueAt, req.At).Add(more)
			return req.Say.RoundPostponed(chat.Countdown(r.DueAt)), nil
		}
		r.EndsAt = r.EndsAt.Add(more)
		if r.EndsAt.Sub(r.StartsAt) > maxRoundLength+time.Minute {
			return "", req.Refuse(locale.RoundTooLong)
		}
		return req.Say.RoundExtended(chat.Countdown(r.EndsAt)), nil
	})
}

// askToEnd asks for confirmation if rounds would be lost. The last round can be ended without it.
func (c *commands) askToEnd(ctx context.Context, req *route.Call, n *store.Night) (chat.Reply, error) {
	switch unplayed := len(n.Rounds) - len(n.Played()); {
	case req.Flag("round"):
		return c.steer(ctx, req, n.NightID, func(_ *store.Night, r *game.Round) (string, error) {
			if !r.Revealed() {
				return "", req.Refuse(locale.NoRoundRunning)
			}
			r.Stop(c.Now())
			return req.Say.Text(locale.RoundOver), nil
		})
	case !n.Begun():
		return askToCancel(ctx, req, n)
	case unplayed > 0:
		return askFirst(req, n, "", req.Say.ReallyEnd(unplayed), sure{locale.EndNightButton, endNight}), nil
	}
	return c.stop(ctx, req, n.NightID, endNight)
}

func askToCancel(_ context.Context, req *route.Call, n *store.Night) (chat.Reply, error) {
	question := req.Say.ReallyCancel((&nightView{Night: *n, say: req.Say}).shownTitle(), chat.LocalTime(n.Start()), n.Begun())
	if n.Weekly.Repeats() {
		return askFirst(req, n, "", question, sure{locale.CancelThisWeekButton, cancelNight}, sure{locale.CancelForGoodButton, cancelForGood}), nil
	}
	return askFirst(req, n, "", question, sure{locale.PlanCancelButton, cancelNight}), nil
}

// stop ends or cancels a night.
func (c *commands) stop(ctx context.Context, req *route.Call, id store.NightID, how action) (chat.Reply, error) {
	return c.steer(ctx, req, id, func(n *store.Night, r *game.Round) (string, error) {
		r.Stop(c.Now())
		if how == cancelForGood {
			n.Weekly = game.Weekly{}
		}
		if how == endNight && n.Begun() {
			n.State = store.NightEnded
			return req.Say.Text(locale.HostEndedNight), nil
		}
		n.State = store.NightCancelled
		return req.Say.Text(locale.HostCancelled), nil
	})
}

// disqualify works after the night too, and then corrects its results.
func (c *commands) disqualify(ctx context.Context, req *route.Call) (chat.Reply, error) {
	here, err := c.nightHere(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	user, out := chat.UserID(req.Options["user"]), !req.Flag("undo")
	_, err = c.Store.ChangeNight(ctx, here.NightID, func(tx *store.Store, n *store.Night) error {
		p, err := tx.NightPlayer(ctx, n.NightID, user)
		if errors.Is(err, store.ErrNotFound) {
			return route.Refusal(req.Say.NotInThisNight(user.Mention()))
		} else if err != nil {
			return err
		}
		p.Disqualified = out
		if err := tx.SaveNightPlayer(ctx, n.NightID, p); err != nil {
			return err
		}
		played := n.Played()
		switch {
		case n.State == store.NightCancelled || len(played) == 0:
			return nil
		case n.State == store.NightEnded && c.Now().Sub(played[len(played)-1].EndsAt) > settledAfter:
			return tx.Wake(ctx, store.NightJob(amendKind, n.NightID), c.Now())
		}
		var jobs []schedule.Job
		for _, r := range played {
			jobs = append(jobs, store.RoundJob(n.NightID, r.Number))
		}
		return wakeNow(ctx, tx, c.Now(), jobs...)
	})
	return chat.Reply{Text: req.Say.Disqualified(user.Mention(), out)}, err
}
