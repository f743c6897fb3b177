package night

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/option"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

func (c *commands) createNight(ctx context.Context, req *route.Call) (chat.Reply, error) {
	if !req.Can.Post {
		return chat.Reply{}, req.Refuse(locale.CannotPost)
	}
	n, err := c.planNight(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	err = c.Store.InTx(ctx, func(tx *store.Store) error {
		err := tx.AddNight(ctx, n, func(booked []store.Night) error {
			if len(booked) > 0 {
				return req.Refuse(locale.ChannelHasNight)
			}
			return nil
		})
		if err != nil {
			return err
		}
		return wakeNow(ctx, tx, c.Now(), store.NightJob(dealKind, n.NightID), store.NightJob(store.AnnounceKind, n.NightID))
	})
	start := n.Rounds[0].DueAt
	if !start.After(c.Now()) {
		return chat.Reply{Text: req.Say.Text(locale.NightStartsNow)}, err
	}
	return chat.Reply{Text: req.Say.NightCreated(chat.LocalTime(start), chat.Countdown(start))}, err
}

// planNight makes a night of a request's options, and of the mode's format where there are none.
func (c *commands) planNight(ctx context.Context, req *route.Call) (store.Night, error) {
	n := store.Night{
		NightID: store.NightID{Server: req.Server, ID: string(req.ID)},
		Host:    req.User.ID, Channel: req.Channel, CreatedAt: req.At, NightDetails: store.NightDetails{State: store.NightOn},
		Language: cmp.Or(c.Places.At(ctx, req.Request).Language, req.ServerLocale, req.Locale),
	}
	mode := game.ModeName(req.Options["mode"]).Mode()
	if mode == nil {
		return n, req.Refuse(locale.Outdated)
	}
	if !req.Can.StartThreads || req.Parent != "" {
		n.Stage = req.Channel
	}
	start, err := c.nightStart(ctx, req)
	if err != nil {
		return n, err
	}
	own, err := c.ownPuzzles(ctx, req)
	if err != nil {
		return n, err
	}
	format := mode.Format
	rounds, _ := req.Number("rounds")
	rounds = min(cmp.Or(max(0, rounds), len(own), format.Rounds), maxRounds)
	if len(own) > rounds {
		return n, route.Refusal(req.Say.MorePuzzlesThanRounds(len(own), rounds))
	}
	var wish game.Wish
	if len(own) < rounds {
		wish.Difficulty = cmp.Or(solver.Difficulty(req.Options["difficulty"]), format.Difficulty)
	}
	n.Rounds = make([]game.Round, rounds)
	for i := range n.Rounds {
		n.Rounds[i] = game.Round{Number: i + 1, ID: game.RoundID(rune('a' + i)), Mode: mode, Length: minutesOption(req, format.Length), Wish: wish, State: game.Undealt}
		if i < len(own) {
			n.Rounds[i].Puzzle = own[i]
		}
	}
	n.Rounds[0].DueAt = start
	return n, nil
}

func minutesOption(req *route.Call, otherwise time.Duration) time.Duration {
	if minutes, _ := req.Number("minutes"); minutes > 0 {
		return time.Duration(min(minutes, int(maxRoundLength.Minutes()))) * time.Minute
	}
	return otherwise
}

func (c *commands) nightStart(ctx context.Context, req *route.Call) (time.Time, error) {
	plan, err := c.Store.DailyPlan(ctx, req.Server)
	if err != nil {
		return time.Time{}, err
	}
	zone, err := option.ChosenZone(req, plan.Zone)
	if err != nil {
		return time.Time{}, err
	}
	switch start, err := game.ParseStart(req.Options["start"], c.Now().In(zone)); {
	case errors.Is(err, game.ErrStartPast):
		return start, req.Refuse(locale.StartPast)
	case errors.Is(err, game.ErrStartFar):
		return start, req.Refuse(locale.StartFar)
	case err != nil:
		return start, req.Refuse(locale.StartUnreadable)
	default:
		return start, nil
	}
}

// ownPuzzles returns the puzzles that the host brought, each with one solution.
func (c *commands) ownPuzzles(ctx context.Context, req *route.Call) (own []*variant.Puzzle, err error) {
	src := puzzle.OptionSource(req)
	if src.Text == "" && len(src.Files) == 0 {
		return nil, nil
	}
	found, err := c.Puzzles.Read(ctx, req, src)
	switch {
	case err != nil:
		return nil, err
	case len(found.Puzzles) == 0 || found.Trouble != "":
		return nil, found.WhyNone(req.Say)
	case found.Picture != nil && !found.Picture.Doubtful.Empty():
		return nil, route.Refusal(req.Say.PictureDoubts(found.Picture.Doubtful))
	case len(found.Puzzles) > maxRounds:
		return nil, route.Refusal(req.Say.MorePuzzlesThanRounds(len(found.Puzzles), maxRounds))
	}
	for i, p := range found.Puzzles {
		err := c.Puzzles.CheckPlayable(ctx, req, grid.Position{Givens: p.Givens})
		if why, refused := errors.AsType[route.Refused](err); refused {
			return nil, route.Refusal(req.Say.OwnPuzzleRefused(i+1, why.In(req.Say)))
		} else if err != nil {
			return nil, err
		}
		own = append(own, variant.ClassicPuzzle(p.Givens))
	}
	return own, nil
}
