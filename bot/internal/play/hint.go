package play

import (
	"context"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Hint is what a hint did to a game.
type Hint struct {
	Game store.Game
	// Wrong are the digits that it points out. If there are none, it has entered Next.
	Wrong variant.Cells
	Next  variant.Candidate
	// Steps lead from Board to Next. There are none if logic found no digit, and search did.
	Board grid.Board
	Steps []technique.Step
}

// Hint points out wrong digits or, if there are none, enters the next one. It reasons from the
// digits alone, since a player's marks need not be complete.
func (s *Service) Hint(ctx context.Context, by store.Actor, g store.Game) (hint Hint, err error) {
	board := g.Board
	if g.EndsInHint() && by.At.Sub(g.Touched).Abs() < game.DoublePress {
		board.Log = g.Log[:len(g.Log)-1] // The same hint comes of it, which costs nothing more.
	}
	p := variant.Position{Puzzle: g.Puzzle, Entries: board.Position().Entries}
	if err := s.admitHint(ctx, by, g); err != nil {
		return Hint{}, err
	}
	if p.IsClassic() {
		hint, err = s.classicHint(ctx, p.Classic())
	} else {
		first := p.Open().And(p.Answer.Filled()).First()
		hint = Hint{Wrong: game.WrongIn(p, p.Answer), Next: variant.Candidate{Cell: first, Digit: p.Answer[first]}}
	}
	if err != nil {
		return Hint{}, err
	}
	turn := game.Turn{{Action: game.Hint}}
	if hint.Wrong.Empty() {
		turn = append(turn, game.Place(hint.Next.Cell, hint.Next.Digit))
	}
	hint.Game, err = s.Take(ctx, by, g, turn)
	return hint, err
}

func (s *Service) classicHint(ctx context.Context, p grid.Position) (Hint, error) {
	checked, err := s.Thinker.Check(ctx, p)
	if err != nil || !checked.Wrong.Empty() {
		return Hint{Wrong: variant.SetOf(checked.Wrong)}, err
	}
	result, err := s.Thinker.Solve(ctx, p, technique.All, think.ToNextDigit)
	if n := len(result.Steps); n > 0 && result.Steps[n-1].Places() {
		return Hint{Next: variant.CandidateOf(result.Steps[n-1].Place), Board: p.Board(), Steps: result.Steps}, err
	}
	first := p.Digits().Blanks().First()
	return Hint{Next: variant.CandidateOf(grid.Candidate{Cell: first, Digit: result.Solution[first]})}, err
}
