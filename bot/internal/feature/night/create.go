package night

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
)

func (c *commands) createNight(ctx context.Context, req *route.Call) (chat.Reply, error) {
	if !req.Can.Post {
		return chat.Reply{}, req.Refuse(locale.CannotPost)
	}
	n, start, err := c.planNight(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	mode, err := chosenMode(req)
	if err != nil {
		return chat.Reply{}, err
	}
	stored, err := c.Bringer.AwaitRoom(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	defer stored()
	count, _ := req.Number("rounds")
	added, err := c.newRounds(ctx, req, mode, count, mode.Format.Rounds)
	if err != nil {
		return chat.Reply{}, err
	}
	n.Rounds = added.rounds
	n.Rounds[0].DueAt = start
	lines := []string{req.Say.NightCreated(chat.LocalTime(start), chat.Countdown(start))}
	if !start.After(c.Now()) {
		lines[0] = req.Say.Text(locale.NightStartsNow)
	}
	lines = append(lines, req.Say.Text(added.hostsPart()), req.Say.Text(locale.HowToPlan))
	err = c.Store.InTx(ctx, func(tx *store.Store) error {
		err := tx.AddNight(ctx, n, func(booked []store.Night) error {
			if len(booked) > 0 {
				lines[2] = req.Say.Text(locale.HowToPlanSeveral)
			}
			if len(booked) >= maxBooked {
				return route.Refusal(req.Say.TooManyNights(maxBooked))
			}
			return c.roomFor(req, &n, booked)
		})
		if err == nil {
			err = added.keep(ctx, tx, n.NightID, req.User.ID)
		}
		if err != nil {
			return err
		}
		return wakeNow(ctx, tx, c.Now(), store.NightJob(dealKind, n.NightID), store.NightJob(store.AnnounceKind, n.NightID))
	})
	return chat.Reply{Text: strings.Join(lines, "\n")}, err
}

// roomFor refuses a night that would run together with another, since an answer could then be meant for either.
func (c *commands) roomFor(req *route.Call, n *store.Night, booked []store.Night) error {
	for _, other := range booked {
		overlaps := n.Start().Before(other.End()) && other.Start().Before(n.End())
		bothNow := !n.Start().After(c.Now()) && !other.Start().After(c.Now())
		if other.ID != n.ID && (overlaps || bothNow || other.Thread == n.Channel) {
			return req.Refuse(locale.ChannelHasNight)
		}
	}
	return nil
}

// planNight makes a night, without its rounds, of a request's options.
func (c *commands) planNight(ctx context.Context, req *route.Call) (n store.Night, start time.Time, err error) {
	here := c.Settings.At(ctx, req.Request)
	n = store.Night{
		NightID: store.NightID{Server: req.Server, ID: string(req.ID)}, Host: req.User.ID, Channel: req.Channel, CreatedAt: req.At,
		Language:     cmp.Or(here.Language, req.ServerLocale, req.Locale),
		NightDetails: store.NightDetails{State: store.NightOn, Listed: req.Can.CreateEvents},
	}
	if !req.Can.StartThreads || req.Parent != "" {
		n.Stage = req.Channel
	}
	n.Teams, _ = req.Number("teams")
	n.Teams = min(max(n.Teams, 0), game.MaxTeams)
	n.Ping, err = reply.ChosenPing(req, "ping", req.Channel)
	if err != nil {
		return n, start, err
	}
	if n.Ping != "" && n.Ping != here.PingRole && !req.User.ManagesServer {
		return n, start, req.Refuse(locale.PingNotAllowed)
	}
	if err := setWords(req, &n); err != nil {
		return n, start, err
	}
	start, err = c.chosenStart(ctx, req, "")
	n.Zone = start.Location().String()
	if req.Flag("repeat") {
		n.Weekly = game.WeeklyAt(start)
	}
	return n, start, err
}

// setWords takes the title and the description from a command or a form.
func setWords(req *route.Call, n *store.Night) (err error) {
	n.Title, err = reply.ShortText(req, "title", maxTitle)
	if err == nil {
		n.Description, err = reply.ShortText(req, "description", maxDescription)
	}
	n.Title = strings.Join(strings.Fields(n.Title), " ")
	return err
}

func chosenMode(req *route.Call) (*game.Mode, error) {
	mode := cmp.Or(game.ModeName(req.Options["mode"]), game.Modes()[0].Name).Mode()
	if mode == nil {
		return nil, req.Refuse(locale.Outdated)
	}
	return mode, nil
}

func minutesOption(req *route.Call, otherwise time.Duration) time.Duration {
	if minutes, _ := req.Number("minutes"); minutes > 0 {
		return time.Duration(min(minutes, int(maxRoundLength.Minutes()))) * time.Minute
	}
	return otherwise
}

// zoneOf returns the time zone of a name or, for none, that of the server's daily.
func (c *commands) zoneOf(ctx context.Context, server chat.ServerID, name string) (*time.Location, error) {
	if zone, known := calendar.FindZone(name); known && name != "" {
		return zone, nil
	}
	plan, err := c.Store.DailyPlan(ctx, server)
	return plan.Zone, err
}

// chosenStart returns the start that a request names, in the zone in which it was meant.
func (c *commands) chosenStart(ctx context.Context, req *route.Call, usualZone string) (time.Time, error) {
	zone, err := c.zoneOf(ctx, req.Server, usualZone)
	if err == nil {
		zone, err = reply.ChosenZone(req, zone)
	}
	if err != nil {
		return time.Time{}, err
	}
	switch start, err := phrase.ParseStart(req.Options["start"], c.Now().In(zone)); {
	case errors.Is(err, phrase.ErrStartPast):
		return start, req.Refuse(locale.StartPast)
	case errors.Is(err, phrase.ErrStartFar):
		return start, req.Refuse(locale.StartFar)
	case err != nil:
		return start, req.Refuse(locale.StartUnreadable)
	default:
		return start, nil
	}
}
