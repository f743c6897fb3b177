package night

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"example.com/sudokubot/bot/internal/bring"
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
)

// addition is the rounds that one request makes.
type addition struct {
	rounds []game.Round
	// picture is the puzzle of the first, if that is one.
	picture []byte
	at      time.Time
}

// liftsFog reports whether the players of a mode have a board that shows what they uncover.
func (c *commands) liftsFog(mode *game.Mode) bool {
	return mode.Shared || (mode.TakesGrids && c.Boards.WebURL != "")
}

// newRounds makes a round of each puzzle that a request brings, and has the bot deal more until
// there are count. Without either, it deals the usual number.
func (c *commands) newRounds(ctx context.Context, req *route.Call, mode *game.Mode, count, usual int) (addition, error) {
	use := bring.OnBoard
	if mode.TakesGrids {
		use = bring.AnyPuzzle
	}
	brought, err := c.Bringer.Rounds(ctx, req, use)
	a := addition{rounds: brought.Rounds, picture: brought.Picture}
	if err != nil {
		return a, err
	}
	hasFog := func(r game.Round) bool { return r.Drawn() && r.Puzzle.Fog }
	if slices.ContainsFunc(a.rounds, hasFog) && !c.liftsFog(mode) {
		return a, route.Refusal(req.Say.Text(locale.FogNeedsBoard) + "\n" + req.Say.Text(locale.HostItWithAnswer))
	}
	a.at = c.Now()
	count = min(cmp.Or(max(0, count), len(a.rounds), usual), maxRounds)
	if len(a.rounds) > count {
		return a, route.Refusal(req.Say.MorePuzzlesThanRounds(len(a.rounds), count))
	}
	for len(a.rounds) < count {
		wish, err := chosenWish(req, mode)
		if err != nil {
			return a, err
		}
		a.rounds = append(a.rounds, game.Round{Wish: wish})
	}
	for i := range a.rounds {
		r := &a.rounds[i]
		r.ID, r.Mode, r.State = game.RoundID(string(req.ID)+"."+strconv.Itoa(i)), mode, game.Undealt
		r.Length = minutesOption(req, mode.Format.Length)
	}
	return a, nil
}

// chosenWish returns what a request wants dealt. A small grid has no hard puzzles, so it gets its hardest.
func chosenWish(req *route.Call, mode *game.Mode) (game.Wish, error) {
	kind, err := reply.ChosenKind(req, game.Kind{}, req.Options["variant"], req.Options["size"])
	if err != nil {
		return game.Wish{}, err
	}
	difficulty := cmp.Or(solver.Difficulty(req.Options["difficulty"]), mode.Format.Difficulty)
	return game.Wish{Kind: kind, Difficulty: kind.Grade(difficulty), FromQueue: req.Flag("queue")}, nil
}

// hostsPart says whether the host is ranked in the rounds.
func (a addition) hostsPart() locale.Phrase {
	if a.rounds[0].Puzzle != nil {
		return locale.HostUnranked
	}
	if a.rounds[0].Wish.FromQueue {
		return locale.HostMayPlayQueue
	}
	return locale.HostMayPlay
}

// keep stores what goes with the rounds: their picture, and that the host knows their own puzzles.
func (a addition) keep(ctx context.Context, tx *store.Store, id store.NightID, host chat.UserID) error {
	if err := tx.MakeRoomForRounds(ctx, id.Server, a.rounds, a.picture, a.at); err != nil {
		return err
	}
	for _, r := range a.rounds {
		if r.Puzzle == nil {
			continue
		}
		if err := tx.AddInsider(ctx, id, game.Insider{Round: r.ID, Player: game.Player(host), Reason: game.Brought}); err != nil {
			return err
		}
	}
	if a.picture == nil {
		return nil
	}
	return tx.AddRoundPicture(ctx, id, a.rounds[0].ID, a.picture)
}

// addRounds is /night add.
func (c *commands) addRounds(ctx context.Context, req *route.Call) (chat.Reply, error) {
	booked, err := c.bookedHere(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	next := max(0, slices.IndexFunc(booked, func(n store.Night) bool { return !n.Begun() }))
	if number, given := req.Number("night"); given {
		next = number - 1
	}
	if next < 0 || next >= len(booked) {
		return chat.Reply{}, req.Refuse(locale.NoSuchNight)
	}
	mode, err := chosenMode(req)
	if err != nil {
		return chat.Reply{}, err
	}
	var swapped game.RoundID
	if number, given := req.Number("round"); given {
		if number < 1 || number > len(booked[next].Rounds) {
			return chat.Reply{}, req.Refuse(locale.RoundNotPlanned)
		}
		old := booked[next].Rounds[number-1]
		swapped, mode = old.ID, cmp.Or(game.ModeName(req.Options["mode"]).Mode(), old.Mode)
	}
	return c.putRounds(ctx, req, booked[next].NightID, mode, swapped)
}

// putRounds puts a request's rounds in the place of one or, if that is not named, at the end.
func (c *commands) putRounds(ctx context.Context, req *route.Call, id store.NightID, mode *game.Mode, swapped game.RoundID) (chat.Reply, error) {
	stored, err := c.Bringer.AwaitRoom(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	defer stored()
	added, err := c.newRounds(ctx, req, mode, 0, 1)
	if err != nil {
		return chat.Reply{}, err
	}
	first := &added.rounds[0]
	n, err := c.revise(ctx, req, id, func(tx *store.Store, n *store.Night) error {
		if n.RoundNamed(first.ID) >= 0 { // The request has come twice.
			return nil
		}
		from, to := len(n.Rounds), len(n.Rounds)
		if swapped != "" {
			i, err := plannedRound(req, n, swapped)
			if err != nil {
				return err
			}
			from, to = i, i+1
			inherit(req, first, n.Rounds[i])
		}
		n.Rounds = slices.Replace(n.Rounds, from, to, added.rounds...)
		if len(n.Rounds) > maxRounds {
			return route.Refusal(req.Say.TooManyRounds(maxRounds))
		}
		return added.keep(ctx, tx, id, req.User.ID)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.overview(ctx, req, n, req.Say.RoundSet(n.RoundNamed(first.ID)+1)+" "+req.Say.Text(added.hostsPart()))
}

// inherit copies from the replaced round whatever the request does not set.
func inherit(req *route.Call, r *game.Round, old game.Round) {
	if r.Mode != old.Mode {
		return
	}
	r.Length = minutesOption(req, old.Length)
	if r.Puzzle == nil && req.Options["difficulty"]+req.Options["variant"]+req.Options["size"]+req.Options["queue"] == "" {
		r.Wish = cmp.Or(old.Wish, r.Wish)
	}
}

// plannedRound returns the index of a round that can still be changed.
func plannedRound(req *route.Call, n *store.Night, id game.RoundID) (int, error) {
	i := n.RoundNamed(id)
	if i < 0 || n.Rounds[i].Revealed() {
		return 0, req.Refuse(locale.RoundNotPlanned)
	}
	return i, nil
}

// revise lets a host change a running or planned night, and updates its messages. The next round keeps its
// starting time, even if it is now another round.
func (c *commands) revise(ctx context.Context, req *route.Call, id store.NightID, change func(*store.Store, *store.Night) error) (store.Night, error) {
	return c.Store.ChangeNight(ctx, id, func(tx *store.Store, n *store.Night) error {
		if n.State != store.NightOn {
			return req.Refuse(locale.NightOver)
		}
		waiting := *n.Current()
		if err := change(tx, n); err != nil {
			return err
		}
		current := n.Current()
		if !waiting.Revealed() && !current.Revealed() && current.ID != waiting.ID {
			for i := waiting.Number - 1; i < len(n.Rounds); i++ {
				n.Rounds[i].DueAt = time.Time{}
			}
			current.DueAt = waiting.DueAt
		}
		if current.State == game.Closed && n.State == store.NightOn { // The last planned round was removed.
			n.State = store.NightEnded
		}
		jobs := []schedule.Job{store.NightJob(store.AnnounceKind, id), store.NightJob(dealKind, id), store.RoundJob(id, waiting.Number)}
		if !waiting.Revealed() && waiting.Number > 1 { // The round before shows the countdown to this one.
			jobs = append(jobs, store.RoundJob(id, waiting.Number-1))
		}
		return wakeNow(ctx, tx, c.Now(), jobs...)
	})
}
