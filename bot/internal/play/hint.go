package play

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// Hint points out a game's mistakes or, if there are none, leads to its next digit. It returns the
// game with the hint counted. Asking again about the same board costs nothing.
func (s *Service) Hint(ctx context.Context, by store.Actor, say locale.Voice, g store.Game) (coach.Help, store.Game, error) {
	c, err := s.coachInGame(ctx, by, g)
	if err != nil {
		return coach.Help{}, g, onBoard(err)
	}
	help, err := helpFrom(ctx, c, say, g.Puzzle, g.Puzzle.Answer)
	if err != nil {
		return coach.Help{}, g, err
	}
	after, err := s.charge(ctx, by, g)
	if err == nil && after.Hints() > g.Hints() && help.Technique != "" && s.Hinted != nil {
		err = s.Hinted(ctx, by, help.Technique)
	}
	return help, after, err
}

// onBoard words a refusal for someone who has just pressed their game's own button.
func onBoard(err error) error {
	if errors.Is(err, ErrLive) {
		return game.Refusal(locale.LiveOnBoard)
	}
	return err
}

// helpFrom takes the whole puzzle, of which the coach has only what is uncovered.
func helpFrom(
	ctx context.Context, c *coach.Coach, say locale.Voice, whole *variant.Puzzle, solution variant.Grid,
) (help coach.Help, err error) {
	if whole.Fog {
		help, err = c.HelpUnderFog(ctx, say, game.SightOf(whole, c.Position))
	} else {
		help, err = c.Help(ctx, say, solution)
	}
	if errors.Is(err, coach.ErrNoHelp) {
		err = game.Refusal(locale.NoHintHere)
	}
	return help, err
}

// check looks for a game's mistakes. That is free, as /check is, but in a live daily it is a hint.
func (s *Service) check(ctx context.Context, by store.Actor, say locale.Voice, g store.Game) (coach.Help, store.Game, error) {
	c, err := s.coachInGame(ctx, by, g)
	if err != nil {
		return coach.Help{}, g, onBoard(err)
	}
	checked, err := c.CheckAgainst(ctx, g.Puzzle.Answer)
	if err != nil {
		return coach.Help{}, g, err
	}
	counts, err := s.counts(ctx, g, by.At)
	if counts {
		g, err = s.charge(ctx, by, g)
	}
	return coach.Help{Stages: checked.Stages(say)}, g, err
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

// SharedHint charges for the hint on a co-op board, and says what it has cost.
func (s *Service) SharedHint(
	ctx context.Context, by store.Actor, say locale.Voice, id store.NightID, r game.Round, board variant.Position,
) (help coach.Help, cost string, err error) {
	if board.ToFill().Empty() || !r.Takes(by.At) {
		return help, "", game.Refusal(locale.RoundMissed)
	}
	help, err = helpFrom(ctx, s.Coaches.For(board), say, r.Puzzle, r.Solution)
	if err == nil {
		cost, err = s.HintRound(ctx, by, say, id, r, game.Sheet{}) // It passes the gate.
	}
	if err != nil {
		return coach.Help{}, "", err
	}
	return help, cost, nil
}

// PaidHint returns the hint that a player has paid for on a co-op board, when it had so many digits.
// acts are those of their board.
func (s *Service) PaidHint(
	ctx context.Context, by store.Actor, say locale.Voice, id store.NightID, r game.Round, acts []game.Act, digits int,
) (coach.Help, error) {
	if err := s.gateInRound(ctx, by, id, r); err != nil {
		return coach.Help{}, err
	}
	for i, a := range acts {
		if a.Outcome != game.Hinted || a.Player != game.Player(by.User.ID) {
			continue
		}
		if board := r.Shared(acts[:i]); board.Entries.Filled().Len() == digits {
			return helpFrom(ctx, s.Coaches.For(board), say, r.Puzzle, r.Solution)
		}
	}
	return coach.Help{}, errNotOffered
}
