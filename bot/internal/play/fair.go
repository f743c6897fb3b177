package play

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// Admit is the gate through which every question about a position passes. It refuses help with a
// daily or a round that is live in the server, or that the user has joined anywhere.
//
// It asks the database each time, as a cache would leave a gap just when a puzzle is revealed.
// While the database is down nobody can score, so lookups go on.
func (s *Service) Admit(ctx context.Context, by store.Actor, p grid.Position) error {
	return s.admit(ctx, by, variant.GridOf(p.Givens), func(live []*variant.Puzzle) (bool, error) {
		return work.Run(ctx, s.Thinker.Lanes, work.Lookup, func(ctx context.Context) (bool, error) { return game.GivesAway(ctx, p, live) })
	})
}

// AdmitAny is Admit for a position of any size and rules.
func (s *Service) AdmitAny(ctx context.Context, by store.Actor, p variant.Position) error {
	if p.IsClassic() {
		return s.Admit(ctx, by, p.Classic())
	}
	return s.admit(ctx, by, p.Givens, func(live []*variant.Puzzle) (bool, error) {
		checked, err := s.Thinker.CheckVariant(ctx, p.Start())
		if err != nil {
			return false, err
		}
		return work.Run(ctx, s.Thinker.Lanes, work.Lookup, func(ctx context.Context) (bool, error) {
			return game.GivesAwayVariant(ctx, p, checked.Solution, live)
		})
	})
}

func (s *Service) admit(ctx context.Context, by store.Actor, givens variant.Grid, givesAway func(live []*variant.Puzzle) (bool, error)) error {
	live, err := s.Store.LivePuzzles(ctx, by.Server, by.User.ID, s.Now())
	var unfair bool
	if err == nil && len(live) > 0 {
		unfair, err = givesAway(live)
	}
	if unfair {
		return game.Refusal(locale.FairPlay)
	}
	if err == nil {
		err = s.noteHelp(ctx, by, givens, givesAway)
	}
	if errors.Is(err, store.ErrUnavailable) {
		return nil
	}
	return err
}

// admitHint lets a live daily's own hints through, as they are counted. Any other game's puzzle
// may have become that of a round.
func (s *Service) admitHint(ctx context.Context, by store.Actor, g store.Game) error {
	if g.Day != "" {
		if daily, err := s.Store.Daily(ctx, g.Server, g.Day); err != nil || daily.Live(by.At) {
			return err
		}
	}
	return s.AdmitAny(ctx, by, g.Puzzle.Start())
}

// refuseForfeiter keeps deleting one's data from being a way to reset a clock or to shed a penalty.
func refuseForfeiter(ctx context.Context, db *store.Store, by store.Actor, event string) error {
	forfeited, err := db.Forfeited(ctx, by.Server, event, by.User.ID)
	if forfeited {
		return game.Refusal(locale.Forfeited)
	}
	return err
}
