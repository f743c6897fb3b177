package play

import (
	"context"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Hint is what a hint did to a game.
type Hint struct {
	Game store.Game
	// Wrong are the digits that it points out. If there are none, it has entered Next.
	Wrong grid.Cells
	Next  grid.Candidate
	// Steps lead from Board to Next. There are none if logic found no digit, and search did.
	Board grid.Board
	Steps []technique.Step
}

// Hint points out wrong digits or, if there are none, enters the next one. It reasons from the
// digits alone, since a player's marks need not be complete.
func (s *Service) Hint(ctx context.Context, by store.Actor, g store.Game) (Hint, error) {
	p := grid.Position{Givens: g.Givens, Entries: g.Position().Entries}
	if err := s.admitHint(ctx, by, g); err != nil {
		return Hint{}, err
	}
	checked, err := s.Thinker.Check(ctx, p)
	if err != nil {
		return Hint{}, err
	}
	hint, turn := Hint{Wrong: checked.Wrong, Board: p.Board()}, game.Turn{{Action: game.Hint}}
	if checked.Wrong.Empty() {
		result, err := s.Thinker.Solve(ctx, p, technique.All, think.ToNextDigit)
		if err != nil {
			return Hint{}, err
		}
		first := hint.Board.Open().First()
		hint.Next = grid.Candidate{Cell: first, Digit: result.Solution[first]}
		if n := len(result.Steps); n > 0 && result.Steps[n-1].Places() {
			hint.Next, hint.Steps = result.Steps[n-1].Place, result.Steps
		}
		turn = append(turn, game.Place(hint.Next.Cell, hint.Next.Digit))
	}
	hint.Game, err = s.Take(ctx, by, g, turn)
	return hint, err
}
