package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// ErrLive refuses help with a puzzle that is being played for points.
const ErrLive = game.Refusal(locale.FairPlay)

// Coach is the gate through which every question about a position passes. It refuses help with a
// daily or a round that is live in the server, or that the user has joined anywhere. Who gets help
// with any other, or with a booked round, is not ranked in it. While the database is down, all that
// was live is refused.
func (s *Service) Coach(ctx context.Context, by store.Actor, p variant.Position) (*coach.Coach, error) {
	m := s.matcher(ctx, p)
	key, unsolved := m.key()
	// Who has joined what is asked each time, as a cache would leave a gap just when they do.
	guards, outage := s.Store.Guards(ctx, by, key, s.Now())
	if err := m.refuseLive(ctx, by, guards.Contests, outage, func(store.Contest) bool { return false }); err != nil {
		return nil, err
	}
	if err := cmp.Or(m.refuseSecret(ctx, by, guards.Secrets), unsolved); err != nil {
		return nil, err
	}
	if guards.InLibrary {
		if err := s.Store.NoteKnown(ctx, by, key, game.Consulted); err != nil && !errors.Is(err, store.ErrUnavailable) {
			return nil, err
		}
	}
	return s.Coaches.For(p), nil
}

// Allow is that gate for a reply that needs no coach, but may still tell of a solution.
func (s *Service) Allow(ctx context.Context, by store.Actor, p variant.Position) error {
	_, err := s.Coach(ctx, by, p)
	return err
}

// gate passes over the exempt contests, whose own hints are paid for.
func (s *Service) gate(ctx context.Context, by store.Actor, m *matcher, exempt func(store.Contest) bool) error {
	own, outage := s.Store.ContestsOf(ctx, by, s.Now())
	return m.refuseLive(ctx, by, own, outage, exempt)
}

// refuseLive takes the asker's own contests, or the outage that kept them from being read.
func (m *matcher) refuseLive(
	ctx context.Context, by store.Actor, own []store.Contest, outage error, exempt func(store.Contest) bool,
) error {
	s := m.Service
	if outage == nil {
		outage = s.catchUp(ctx)
	}
	if outage != nil && !errors.Is(outage, store.ErrUnavailable) {
		return outage
	}
	live, known := s.live.all()
	if !known {
		s.unchecked.add(by, m.position)
	}
	for _, c := range live {
		if outage != nil && c.Server == by.Server && isLive(c) && !c.isOver(s.Now()) {
			own = append(own, c.Contest)
		}
	}
	var puzzles []*variant.Puzzle
	for _, c := range slices.DeleteFunc(own, exempt) {
		puzzles = append(puzzles, c.Puzzle)
	}
	if unfair, err := m.givesAway(ctx, puzzles...); unfair || err != nil {
		return cmp.Or(err, error(ErrLive))
	}
	helped, err := m.among(ctx, live)
	helped = slices.DeleteFunc(helped, func(c contest) bool { return exempt(c.Contest) })
	if err != nil || len(helped) == 0 {
		return err
	}
	switch {
	case outage == nil:
		return s.noteHelp(ctx, by, helped)
	case slices.ContainsFunc(helped, isLive):
		return ErrLive
	}
	s.unchecked.add(by, m.position) // A refusal would tell what is booked.
	return nil
}

// coachInGame lets a live daily's own hints through, as they are counted. Other servers' copies of
// that daily do not stop them, or nobody could play in two servers.
func (s *Service) coachInGame(ctx context.Context, by store.Actor, g store.Game) (*coach.Coach, error) {
	counted, err := s.counts(ctx, g, by.At)
	if err == nil {
		exempt := func(c store.Contest) bool { return counted && c.IsDaily() }
		err = s.gate(ctx, by, s.matcher(ctx, g.Puzzle.Start()), exempt)
	}
	if err != nil {
		return nil, err
	}
	return s.Coaches.For(g.Position()), nil
}

// gateInRound lets a round's own hints through, unless its puzzle is also that of another contest.
func (s *Service) gateInRound(ctx context.Context, by store.Actor, id store.NightID, r game.Round) error {
	err := s.gate(ctx, by, s.matcher(ctx, r.Puzzle.Start()), func(c store.Contest) bool {
		tooSmallToTell := r.Puzzle.Rows < 6 && !game.IsPlainCopy(r.Puzzle.Start(), c.Puzzle)
		return c.ContestID == store.RoundContest(id, r) || tooSmallToTell
	})
	if errors.Is(err, ErrLive) {
		return game.Refusal(locale.LiveElsewhere)
	}
	return err
}

// CoachAfterRound is the gate for what a night posts about a round that has closed. Anyone may read
// that, so it refuses a puzzle that is live anywhere.
func (s *Service) CoachAfterRound(ctx context.Context, id store.NightID, r game.Round) (*coach.Coach, error) {
	// Another process may have closed the round, and the news of that may be late.
	if err := s.catchUp(ctx, id.Server); err != nil {
		return nil, err
	}
	live, _ := s.live.all()
	live, err := s.matcher(ctx, r.Puzzle.Start()).among(ctx, live)
	if err != nil || slices.ContainsFunc(live, isLive) {
		return nil, cmp.Or(err, error(ErrLive))
	}
	return s.Coaches.For(r.Puzzle.Start()), nil
}

// refuseForfeiter keeps deleting one's data from being a way to reset a clock or to shed a penalty.
func refuseForfeiter(ctx context.Context, db *store.Store, by store.Actor, event string) error {
	forfeited, err := db.Forfeited(ctx, by.Server, event, by.User.ID)
	if forfeited {
		return game.Refusal(locale.Forfeited)
	}
	return err
}
