package night

import (
	"context"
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

func (c *commands) isHost(ctx context.Context, req *route.Call) bool {
	if req.Server == "" || req.Visiting {
		return false
	}
	if req.User.ManagesServer || req.User.ManagesEvents {
		return true
	}
	// The role that everyone has bears the server's id, and is in nobody's list.
	role := c.Places.At(ctx, req.Request).HostRole
	return req.User.HasRole(role) || string(role) == string(req.Server)
}

func (c *commands) hostsOnly(run route.Handler) route.Handler {
	return func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		if !c.isHost(ctx, req) {
			return chat.Reply{}, req.Refuse(locale.NotHost)
		}
		return run(ctx, req)
	}
}

// steer lets a host change the channel's night while it is on, and has its messages follow.
func (c *commands) steer(ctx context.Context, req *route.Call, change func(*store.Night, *game.Round) (string, error)) (reply chat.Reply, err error) {
	here, err := c.nightHere(ctx, req)
	if err != nil {
		return reply, err
	}
	_, err = c.Store.ChangeNight(ctx, here.NightID, func(tx *store.Store, n *store.Night) (err error) {
		if n.State != store.NightOn {
			return req.Refuse(locale.NightOver)
		}
		r := n.Current()
		if r.State == game.Opening {
			r.State = game.Live // so that the end which the host sets stands
		}
		reply.Text, err = change(n, r)
		if err != nil {
			return err
		}
		jobs := []schedule.Job{store.NightJob(store.AnnounceKind, n.NightID), store.RoundJob(n.NightID, r.Number)}
		if !r.Revealed() && r.Number > 1 { // The round before shows the countdown to this one.
			jobs = append(jobs, store.RoundJob(n.NightID, r.Number-1))
		}
		return wakeNow(ctx, tx, c.Now(), jobs...)
	})
	return reply, err
}

func (c *commands) extendNight(ctx context.Context, req *route.Call) (chat.Reply, error) {
	more := minutesOption(req, defaultExtension)
	return c.steer(ctx, req, func(_ *store.Night, r *game.Round) (string, error) {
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

func (c *commands) endNight(ctx context.Context, req *route.Call) (chat.Reply, error) {
	return c.steer(ctx, req, func(n *store.Night, r *game.Round) (string, error) {
		r.Stop(c.Now())
		switch {
		case req.Flag("round") && !r.Revealed():
			return "", req.Refuse(locale.NoRoundRunning)
		case req.Flag("round"):
			return req.Say.Text(locale.RoundOver), nil
		case len(n.Played()) == 0:
			n.State = store.NightCancelled
			return req.Say.Text(locale.HostCancelled), nil
		}
		n.State = store.NightEnded
		return req.Say.Text(locale.HostEndedNight), nil
	})
}

func (c *commands) cancelNight(ctx context.Context, req *route.Call) (chat.Reply, error) {
	return c.steer(ctx, req, func(n *store.Night, r *game.Round) (string, error) {
		r.Stop(c.Now())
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
		p, err := tx.JoinNight(ctx, n.NightID, chat.User{ID: user})
		if err != nil {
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
