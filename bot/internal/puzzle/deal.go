package puzzle

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

// dealBudget is a few seconds, so that those behind in the lane get their turn.
const dealBudget = 6_000_000

// Deal makes a new puzzle for someone who is waiting.
func (d *Desk) Deal(ctx context.Context, req *route.Call, wish generate.Options) (*variant.Puzzle, error) {
	if errors.Is(wish.Validate(), generate.ErrTooEasy) {
		return nil, route.Refusal(req.Say.TooEasyForTechnique(generate.LeastDifficulty(wish.Technique)))
	}
	wish.Budget = dealBudget
	puzzle, err := d.Thinker.Deal(ctx, wish)
	if errors.Is(err, generate.ErrNotFound) {
		err = req.Refuse(locale.NoSuchPuzzle)
	}
	return variant.ClassicPuzzle(puzzle), err
}

// DealKind is Deal for a puzzle of any kind.
func (d *Desk) DealKind(ctx context.Context, req *route.Call, kind game.Kind, difficulty solver.Difficulty) (*variant.Puzzle, error) {
	if kind.IsClassic() {
		return d.Deal(ctx, req, generate.Options{Difficulty: difficulty})
	}
	p, err := d.Thinker.DealVariant(ctx, kind.Wish(kind.Grade(difficulty)))
	if errors.Is(err, deal.ErrNotFound) {
		err = req.Refuse(locale.NoSuchPuzzle)
	}
	return p, err
}

// CheckPlayable refuses someone's own puzzle unless it has one solution, and something left to do.
func (d *Desk) CheckPlayable(ctx context.Context, req *route.Call, p grid.Position) error {
	solutions, err := work.Run(ctx, d.Lanes, work.Lookup, func(ctx context.Context) (int, error) {
		return solver.Count(ctx, grid.Position{Givens: p.Givens}, 2)
	})
	switch clashes := p.Givens.Clashes(); {
	case err != nil:
		return err
	case len(clashes) > 0:
		return route.Refusal(req.Say.Clashes(clashes))
	case solutions == 0:
		return req.Refuse(locale.HasNoSolution)
	case solutions > 1:
		return req.Refuse(locale.HasManyAnswers)
	case p.Digits().Blanks().Empty():
		return req.Refuse(locale.NothingToPlay)
	}
	return nil
}
