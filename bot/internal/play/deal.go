package play

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

// Dealer makes new puzzles.
type Dealer struct {
	// Classic makes a classic, and Seed gives the seed of any other.
	Classic func(context.Context, generate.Options) (grid.Grid, error)
	Seed    func() uint64
}

// Order says what to deal.
type Order struct {
	Kind       game.Kind
	Difficulty solver.Difficulty
	// Technique, if set, is one that the puzzle must need.
	Technique technique.ID
	// Reuse, if set, may give a classic that was dealt before in place of a new one. Nobody is
	// waiting for such an order, so it may take longer.
	Reuse func(deal func() (grid.Grid, error)) (grid.Grid, error)
}

// dealBudget is a few seconds, so that those behind in the lane get their turn.
const dealBudget = 6_000_000

// Deal refuses an order that it cannot meet.
func (s *Service) Deal(ctx context.Context, o Order) (p *variant.Puzzle, err error) {
	switch {
	case o.Kind.IsClassic():
		p, err = s.dealClassic(ctx, o)
	case o.Technique != "":
		err = game.Refusal(locale.NoSuchVariant)
	default:
		p, err = work.Run(ctx, s.Lanes, work.Short, func(ctx context.Context) (*variant.Puzzle, error) {
			return deal.New(ctx, s.Dealer.Seed(), o.Kind.Wish(o.Kind.Grade(o.Difficulty)))
		})
	}
	if errors.Is(err, generate.ErrNotFound) || errors.Is(err, deal.ErrNotFound) {
		err = game.Refusal(locale.NoSuchPuzzle)
	}
	return p, err
}

func (s *Service) dealClassic(ctx context.Context, o Order) (*variant.Puzzle, error) {
	wish := generate.Options{Difficulty: o.Difficulty, Technique: o.Technique}
	if err := wish.Validate(); err != nil {
		return nil, err
	}
	if o.Reuse == nil {
		wish.Budget = dealBudget
		o.Reuse = func(deal func() (grid.Grid, error)) (grid.Grid, error) { return deal() }
	}
	givens, err := o.Reuse(func() (grid.Grid, error) {
		return work.Run(ctx, s.Lanes, work.Short, func(ctx context.Context) (grid.Grid, error) { return s.Dealer.Classic(ctx, wish) })
	})
	return variant.ClassicPuzzle(givens), err
}
