package play

import (
	"context"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// Playable returns someone's own puzzle as a game holds it: with its solution as its Answer.
// It refuses one without a single known solution, or with nothing left to do, and what Coach refuses.
func (s *Service) Playable(
	ctx context.Context, by store.Actor, say locale.Voice, p variant.Position,
) (*variant.Puzzle, error) {
	if p.Undrawn.Triggers {
		return nil, game.Refusal(locale.FogUnread)
	}
	by.Alone = false // Others may come to see a game or a round.
	if err := s.Allow(ctx, by, p); err != nil {
		return nil, err
	}
	c := s.Coaches.For(p.Start())
	solution, err := c.Solution(ctx)
	switch clash := c.Clash(); {
	case err != nil:
		return nil, err
	case !solution.Known() && len(p.Caveats) > 0:
		return nil, game.Worded(say.Text(locale.NoSingleSolution) + " " + say.Caveats(p.Puzzle))
	case !solution.Known() && !clash.Cells.Empty():
		return nil, game.Worded(clash.Words(say))
	case solution.Solutions == solver.None:
		return nil, game.Refusal(locale.HasNoSolution)
	case solution.Solutions == solver.Many && s.isSukaku(ctx, p):
		return nil, game.Refusal(locale.NeedsItsMarks)
	case solution.Solutions == solver.Many:
		return nil, game.Worded(say.HasManyAnswers(p.Puzzle))
	case p.Open().Empty():
		return nil, game.Refusal(locale.NothingToPlay)
	case !solution.Known():
		return nil, game.Refusal(locale.VariantWithoutAnswer)
	}
	solved := *p.Puzzle
	solved.Answer, solved.Caveats = solution.Grid, nil
	return &solved, nil
}

// isSukaku reports whether a position has candidates, and with them one solution.
func (s *Service) isSukaku(ctx context.Context, p variant.Position) bool {
	if !p.HasMarks() || !p.Entries.Filled().Empty() {
		return false
	}
	solutions, err := s.Coaches.For(p).Count(ctx, 2)
	return err == nil && solutions == 1
}
