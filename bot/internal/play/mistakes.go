package play

import (
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// mistakes says that there are some, and then where they are and why. Without any it has no stages.
func (s *Service) mistakes(ctx context.Context, say locale.Voice, p variant.Position, solution variant.Grid) (Hint, error) {
	wrong, struck := game.WrongIn(p, solution), variant.Cells{}
	if p.IsClassic() {
		checked, err := s.Thinker.Check(ctx, solver.SortMarks(p.Classic()))
		if err != nil {
			return Hint{}, err
		}
		wrong, struck = variant.SetOf(checked.Wrong), variant.SetOf(checked.Struck)
	}
	if wrong.Or(struck).Empty() {
		return Hint{}, nil
	}
	shown := pointOut(p, scene.Wrong, wrong.Or(struck))
	lines, witnesses := whyWrong(say, p, wrong)
	if !struck.Empty() {
		lines = append(lines, say.MarksLackTheDigit(struck))
	}
	shown.Highlights = append(shown.Highlights, scene.Highlight{Role: scene.Base, Cells: p.SceneCells(witnesses)})
	return Hint{Stages: []Stage{
		{Words: say.ThereAreMistakes(wrong.Or(struck).Len()), Scene: p.Scene(), Next: locale.WhereButton},
		{Words: strings.Join(lines, "\n"), Scene: shown},
	}}, nil
}

// whyWrong names the wrong digits, and for the first few the right digit that rules them out.
func whyWrong(say locale.Voice, p variant.Position, wrong variant.Cells) (lines []string, witnesses variant.Cells) {
	const mostReasons = 3
	if wrong.Empty() {
		return nil, witnesses
	}
	digits, unexplained := p.Digits(), wrong
	lines = []string{say.HintWrong(wrong)}
	for c := range wrong.And(p.Clashes()).All() {
		for peer := range p.Peers(c).Minus(wrong).All() {
			if digits[peer] == digits[c] && unexplained.Has(c) {
				unexplained = unexplained.Minus(c.Set())
				if len(lines) <= mostReasons {
					lines, witnesses = append(lines, say.SeesTheSameDigit(c, peer, digits[c])), witnesses.With(peer)
				}
			}
		}
	}
	if !unexplained.Empty() {
		lines = append(lines, say.LeadsNowhere(unexplained))
	}
	return lines, witnesses
}
