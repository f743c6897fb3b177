package play

import (
	"context"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// Hint points out a game's mistakes or, if there are none, leads to its next digit. It returns the
// game with the hint counted. Asking again about the same board costs nothing.
func (s *Service) Hint(ctx context.Context, by store.Actor, say locale.Voice, g store.Game) (Hint, store.Game, error) {
	if err := s.admitHint(ctx, by, g); err != nil {
		return Hint{}, g, err
	}
	hint, err := s.workOut(ctx, say, g.Position(), g.Puzzle.Answer)
	if err != nil {
		return Hint{}, g, err
	}
	after, err := s.charge(ctx, by, g)
	if err == nil && after.Hints() > g.Hints() && hint.Technique != "" && s.Hinted != nil {
		err = s.Hinted(ctx, by, hint.Technique)
	}
	return hint, after, err
}

// check looks for a game's mistakes. That is free, as /check is, but in a live daily it is a hint.
func (s *Service) check(ctx context.Context, by store.Actor, say locale.Voice, g store.Game) (Hint, store.Game, error) {
	if err := s.admitHint(ctx, by, g); err != nil {
		return Hint{}, g, err
	}
	p := g.Position()
	found, err := s.mistakes(ctx, say, p, g.Puzzle.Answer)
	if err != nil {
		return Hint{}, g, err
	} else if len(found.Stages) == 0 {
		found.Stages = []Stage{{Words: say.NoMistakes(p), Scene: p.Scene()}}
	}
	counts, err := s.counts(ctx, g, by.At)
	if counts {
		g, err = s.charge(ctx, by, g)
	}
	return found, g, err
}

func (s *Service) charge(ctx context.Context, by store.Actor, g store.Game) (store.Game, error) {
	if g.HintPaid() {
		return g, nil
	}
	after, err := s.Take(ctx, by, g, game.Turn{{Action: game.Hint}})
	if err != nil {
		return g, err
	}
	return after, nil
}
