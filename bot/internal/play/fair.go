package play

import (
	"context"
	"errors"
	"sync"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// Coach is the gate through which every question about a position passes. It refuses help with a
// daily or a round that is live in the server, or that the user has joined anywhere.
//
// It asks the database each time, as a cache would leave a gap just when a puzzle is revealed.
// While the database is down nobody can score, so lookups go on.
func (s *Service) Coach(ctx context.Context, by store.Actor, p variant.Position) (*coach.Coach, error) {
	solution := sync.OnceValues(func() (coach.Solution, error) { return s.Coaches.For(p.Start()).Solution(ctx) })
	givesAway := func(live []*variant.Puzzle) (bool, error) {
		known, err := solution()
		if err != nil {
			return false, err
		}
		return work.Run(ctx, s.Lanes, work.Lookup, func(ctx context.Context) (bool, error) {
			return game.GivesAway(ctx, p, known.Grid, live)
		})
	}
	live, err := s.Store.LivePuzzles(ctx, by.Server, by.User.ID, s.Now())
	var unfair bool
	if err == nil && len(live) > 0 {
		unfair, err = givesAway(live)
	}
	if unfair {
		return nil, game.Refusal(locale.FairPlay)
	}
	if err == nil {
		err = s.noteHelp(ctx, by, p.Givens, givesAway)
	}
	if err != nil && !errors.Is(err, store.ErrUnavailable) {
		return nil, err
	}
	return s.Coaches.For(p), nil
}

// coachInGame lets a live daily's own hints through, as they are counted. Any other game's puzzle
// may have become that of a round.
func (s *Service) coachInGame(ctx context.Context, by store.Actor, g store.Game) (*coach.Coach, error) {
	counted, err := s.counts(ctx, g, by.At)
	if err == nil && !counted {
		_, err = s.Coach(ctx, by, g.Puzzle.Start())
	}
	if err != nil {
		return nil, err
	}
	return s.Coaches.For(g.Position()), nil
}

// refuseForfeiter keeps deleting one's data from being a way to reset a clock or to shed a penalty.
func refuseForfeiter(ctx context.Context, db *store.Store, by store.Actor, event string) error {
	forfeited, err := db.Forfeited(ctx, by.Server, event, by.User.ID)
	if forfeited {
		return game.Refusal(locale.Forfeited)
	}
	return err
}
