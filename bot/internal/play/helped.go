package play

import (
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/solver/variant"
)

// mostDisguises is how many of other servers' rounds a position is compared with in every disguise.
// A plain copy of any is found.
const mostDisguises = 32

// noteHelp keeps someone out of the ranking of a round in another server, whose puzzle they ask
// about. They get their answer: a refusal would let any host keep a well-known puzzle from everyone.
func (s *Service) noteHelp(ctx context.Context, by store.Actor, givens variant.Grid, givesAway func([]*variant.Puzzle) (bool, error)) error {
	rounds, err := s.Store.LiveRounds(ctx, s.Now())
	if err != nil {
		return err
	}
	var suspects []store.LiveRound
	var puzzles []*variant.Puzzle
	for i, r := range slices.DeleteFunc(rounds, func(r store.LiveRound) bool { return r.Server == by.Server }) {
		if i < mostDisguises || r.Puzzle.Givens == givens {
			suspects, puzzles = append(suspects, r), append(puzzles, r.Puzzle)
		}
	}
	if len(suspects) == 0 {
		return nil
	}
	if some, err := givesAway(puzzles); !some {
		return err
	}
	for i, r := range suspects {
		helps, err := givesAway(puzzles[i : i+1])
		if helps {
			err = s.Store.AddInsider(ctx, r.NightID, game.Insider{Round: r.Round, Player: game.Player(by.User.ID), Reason: game.Helped})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
