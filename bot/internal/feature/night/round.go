package night

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// How often and for how long we try again to post a round without the permission.
const (
	forbiddenRetry    = 20 * time.Second
	forbiddenPatience = 10 * time.Minute
)

func roundKey(r game.Round, parts ...string) string {
	return strconv.Itoa(r.Number) + "/" + strings.Join(parts, "/")
}

func puzzleKey(r game.Round) string { return roundKey(r, "puzzle", strconv.Itoa(r.Anchor)) }

// runRound opens or closes a round if that is due, and shows it.
func (s *nightJob) runRound(ctx context.Context) (next time.Time, err error) {
	number, _ := strconv.Atoi(s.args.At(0))
	i := number - 1
	if i >= len(s.Rounds) { // The host has removed it.
		return next, nil
	}
	switch r := s.Rounds[i]; {
	case r.State == game.Live || r.State == game.Closed:
	case s.State != store.NightOn || r.State == game.Undealt || r.DueAt.IsZero() || s.Stage == "":
		return next, nil // Whatever it waits for will wake it.
	case s.c.Now().Before(r.DueAt):
		return r.DueAt, nil
	case r.State == game.Ready && isStale(&s.Night, i, s.c.Now()):
		return next, s.giveUp(ctx, i)
	default:
		if err := s.reveal(ctx, i); chat.Lasting(err) {
			return s.holdBack(ctx, i, err)
		} else if err != nil || i >= len(s.Played()) {
			return next, err
		}
	}
	if r := s.Rounds[i]; r.State == game.Live && !r.Takes(s.c.Now()) {
		if err := s.close(ctx, i); err != nil {
			return next, err
		}
	}
	if s.Rounds[i].State == game.Live {
		next = s.Rounds[i].EndsAt
		if err := s.c.Store.Wake(ctx, store.NightJob(pulseKind, s.NightID), s.Rounds[i].NextPulse()); err != nil {
			return next, err
		}
	}
	err = s.showRound(ctx, s.Rounds[i])
	if s.State == store.NightEnded {
		err = cmp.Or(s.c.Store.Wake(ctx, store.NightJob(recapKind, s.NightID), s.c.Now()), err)
	}
	return next, err
}

// reveal opens a round before its puzzle is posted, so that fair play and answers are ready for
// it, and sets its end afterwards, so that it runs its full length.
func (s *nightJob) reveal(ctx context.Context, i int) error {
	err := s.change(ctx, func(tx *store.Store, n *store.Night) error {
		acts, err := tx.RoundActs(ctx, n.NightID, i+1)
		if err != nil || i >= len(n.Rounds) {
			return err
		}
		r := &n.Rounds[i]
		// After an attempt that nobody has seen, the clock starts anew.
		unseen := r.State == game.Ready || (r.State == game.Opening && len(acts) == 0)
		if unseen && n.State == store.NightOn && !r.DueAt.IsZero() && !s.c.Now().Before(r.DueAt) {
			r.Split = r.SplitAmong(n.Rounds)
			r.State, r.StartsAt, r.EndsAt = game.Opening, s.c.Now(), s.c.Now().Add(r.Length)
		}
		if i > 0 || r.State != game.Opening {
			return nil
		}
		players, err := tx.NightPlayers(ctx, n.NightID)
		if err != nil {
			return err
		}
		return callIn(ctx, tx, n, players, s.c.Now())
	})
	if err != nil || i >= len(s.Rounds) || s.Rounds[i].State != game.Opening {
		return err
	}
	message, err := (&nightView{Night: s.Night, c: s.c, say: s.say}).puzzle(ctx, s.Rounds[i])
	if err == nil {
		err = s.show(ctx, puzzleKey(s.Rounds[i]), message)
	}
	if err != nil {
		return err
	}
	return s.change(ctx, func(tx *store.Store, n *store.Night) error {
		if r := &n.Rounds[i]; r.State == game.Opening {
			r.GoLive(s.c.Now())
		}
		return tx.Wake(ctx, store.NightJob(store.AnnounceKind, n.NightID), s.c.Now().Add(play.Gather))
	})
}

// holdBack takes back a round that could not be posted. It waits for a permission, and otherwise
// ends the night with the rounds that were played, and its repeats.
func (s *nightJob) holdBack(ctx context.Context, i int, failure error) (next time.Time, err error) {
	err = s.change(ctx, func(tx *store.Store, n *store.Night) error {
		r := &n.Rounds[i]
		if r.State == game.Opening {
			r.State, r.EndsAt = game.Ready, time.Time{}
		}
		if errors.Is(failure, chat.ErrForbidden) && s.c.Now().Before(r.DueAt.Add(forbiddenPatience)) {
			next = s.c.Now().Add(forbiddenRetry)
			return nil
		}
		if n.State != store.NightOn {
			return nil
		}
		n.State, n.Weekly = store.NightEnded, game.Weekly{}
		if i == 0 {
			n.State = store.NightCancelled
		}
		return wakeNow(ctx, tx, s.c.Now(), store.NightJob(recapKind, n.NightID), store.NightJob(store.AnnounceKind, n.NightID))
	})
	return next, err
}

// close ends a round whose time is up, and sets the next one's start or ends the night.
func (s *nightJob) close(ctx context.Context, i int) error {
	return s.change(ctx, func(tx *store.Store, n *store.Night) error {
		now, r := s.c.Now(), &n.Rounds[i]
		r.Attend(now)
		if r.State != game.Live || r.Takes(now) { // It has just been extended.
			return nil
		}
		r.State = game.Closed
		if n.State == store.NightOn && i+1 < len(n.Rounds) {
			n.Rounds[i+1].DueAt = now.Add(r.Mode.Format.Pause)
			return tx.Wake(ctx, store.RoundJob(n.NightID, r.Number+1), n.Rounds[i+1].DueAt)
		}
		if n.State == store.NightOn {
			n.State = store.NightEnded
		}
		return tx.Wake(ctx, store.NightJob(store.AnnounceKind, n.NightID), now.Add(play.Gather))
	})
}

func (s *nightJob) showRound(ctx context.Context, r game.Round) error {
	v, err := s.view(ctx, r.Number)
	if err != nil {
		return err
	}
	board, err := v.puzzle(ctx, r)
	if err != nil {
		return err
	}
	if r.Mode.Shared {
		if err := s.followTalk(ctx, v, &r); err != nil {
			return err
		}
		board.Text = chat.Clip(board.Text+v.leaders(r), chat.MaxText)
	}
	if err := s.show(ctx, puzzleKey(r), board); err != nil || s.State == store.NightCancelled {
		return err
	}
	if err := s.showOutcome(ctx, v, r); err != nil {
		return err
	}
	if err := s.showTotals(ctx, r); err != nil {
		return err
	}
	return s.reportHelp(ctx, r)
}

// showOutcome posts what goes below a round's puzzle.
func (s *nightJob) showOutcome(ctx context.Context, v *nightView, r game.Round) error {
	switch {
	case r.Mode.LiveStandings():
		return s.show(ctx, roundKey(r, "standings"), chat.Reply{Text: v.roundStandings(r)})
	case r.Mode.Shared:
		return s.tellRefused(ctx, v, &r)
	case r.State == game.Closed:
		reason, err := s.reason(ctx, r)
		if err != nil {
			return err
		}
		return s.show(ctx, roundKey(r, "reason"), reply.WithFooter(reason, v.roundStandings(r)))
	}
	return nil
}

// showTotals posts how the night stands between two rounds, where the round's own standings do not say that.
func (s *nightJob) showTotals(ctx context.Context, r game.Round) error {
	last := s.State != store.NightOn && r.Number == len(s.Played())
	if r.State != game.Closed || last || (r.Number == 1 && s.Teams == 0) {
		return nil
	}
	v, err := s.view(ctx, allRounds)
	if err != nil {
		return err
	}
	standings := v.judge.Night(s.Rounds[:r.Number], v.acts)
	text := joinLines(bold(s.say.TotalsAfter(r.Number)), v.teamStandings(standings), v.top(v.onlyMode(), ranked(standings), briefLines, locale.NobodyYet))
	return s.show(ctx, roundKey(r, "totals"), chat.Reply{Text: text})
}
