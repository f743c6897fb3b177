package play

import (
	"context"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/variants"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Stage is one thing to tell a player, and the board to show with it.
type Stage struct {
	// Words may hold chat markup: **bold**, `code` and blocks of code.
	Words string
	Scene scene.Scene
	// Next labels the button that leads on, if there is one.
	Next locale.Phrase
}

// Hint is help in stages, each of which gives away a little more.
type Hint struct {
	Stages []Stage
	// Digit is what the last stage gives away. It is zero in a hint about mistakes.
	Digit variant.Candidate
	// Technique is the hardest on the way there, if logic found one.
	Technique technique.ID
}

// stageRoom is how long a stage's words may get for the sake of a chain's notation.
const stageRoom = 1200

// workOut finds the hint for a position: its mistakes, or else the way to its next digit.
// solution may be blank for a classic.
func (s *Service) workOut(ctx context.Context, say locale.Voice, p variant.Position, solution variant.Grid) (Hint, error) {
	if mistakes, err := s.mistakes(ctx, say, p, solution); err != nil || len(mistakes.Stages) > 0 {
		return mistakes, err
	}
	if p.IsClassic() {
		return s.classicHint(ctx, say, p)
	}
	return s.variantHint(ctx, say, p, solution)
}

// variantHint is the hint for a puzzle of any other size or rules, in which nothing is wrong.
func (s *Service) variantHint(ctx context.Context, say locale.Voice, p variant.Position, solution variant.Grid) (Hint, error) {
	if p.Unread {
		return hintWithoutReason(say, p, solution, locale.HintByAnswer)
	}
	result, err := s.Thinker.SolveVariant(ctx, variant.Position{Puzzle: p.Puzzle, Entries: p.Entries}, technique.All, think.ToNextDigit)
	if err != nil {
		return Hint{}, err
	}
	steps, words := result.Steps, explain.In(say)
	if len(steps) == 0 || !steps[len(steps)-1].Places() {
		return hintWithoutReason(say, p, solution, locale.HintBySearch)
	}
	nudge, where := pointOut(p, scene.House, variants.WhereToLook(p, steps[0])), say.Text(locale.LookAtMarkedCells)
	hint := Hint{Digit: steps[len(steps)-1].Place, Stages: []Stage{
		{Words: where, Scene: nudge, Next: locale.WhichButton},
		{Words: where + "\n**" + words.VariantTechnique(steps[0].Technique) + "**", Scene: nudge},
	}}
	for before, step := range result.Path() {
		hint.Stages[len(hint.Stages)-1].Next = locale.NextStepButton
		if step.Places() {
			hint.Stages[len(hint.Stages)-1].Next = locale.DigitButton
		}
		hint.Stages = append(hint.Stages, Stage{Words: words.VariantExplained(before, step), Scene: step.Scene(before)})
	}
	if !steps[0].Places() {
		hint.Stages[1].Next = locale.WhyButton
	}
	return hint, nil
}

// hintWithoutReason gives the first open cell's digit, and says where that comes from.
func hintWithoutReason(say locale.Voice, p variant.Position, solution variant.Grid, source locale.Phrase) (Hint, error) {
	known := p.Open().And(solution.Filled())
	if known.Empty() {
		return Hint{}, game.Refusal(locale.NoHintHere)
	}
	next := variant.Candidate{Cell: known.First(), Digit: solution[known.First()]}
	where := pointOut(p, scene.Focus, next.Cell.Set())
	p.Entries[next.Cell] = next.Digit
	return Hint{Digit: next, Stages: []Stage{
		{Words: say.LookAtCell(next.Cell), Scene: where, Next: locale.DigitButton},
		{Words: say.DigitIs(next) + " " + say.Text(source), Scene: pointOut(p, scene.Focus, next.Cell.Set())},
	}}, nil
}

func pointOut(p variant.Position, role scene.Role, cells variant.Cells) scene.Scene {
	s := p.Scene()
	s.Highlights = append(s.Highlights, scene.Highlight{Role: role, Cells: p.SceneCells(cells)})
	return s
}

func (s *Service) classicHint(ctx context.Context, say locale.Voice, own variant.Position) (Hint, error) {
	p := solver.SortMarks(own.Classic())
	result, err := s.Thinker.Solve(ctx, p, technique.All, think.ToNextDigit)
	if err != nil {
		return Hint{}, err
	}
	steps := result.Steps
	if len(steps) == 0 || !steps[len(steps)-1].Places() {
		return hintWithoutReason(say, own, variant.GridOf(result.Solution), locale.HintBySearch)
	}
	board, words := p.Board(), explain.In(say)
	focus, last := explain.FocusOf(&board, steps[0]), steps[len(steps)-1]
	nudge, where := pointOut(own, scene.House, variant.SetOf(focus.Cells)), say.WhereToLook(focus)
	hint := Hint{Digit: variant.CandidateOf(last.Place), Technique: steps[solver.KeyStep(steps)].Technique, Stages: []Stage{
		{Words: where, Scene: nudge, Next: locale.WhichButton},
		{Words: where + "\n" + say.WhichTechnique(steps[0].Technique), Scene: nudge, Next: locale.WhyButton},
	}}
	for i, step := range steps {
		if i > 0 && step.Family() == technique.SingleFamily {
			break // The last stage has its reason.
		}
		hint.Stages = append(hint.Stages, reasonFor(say, p, &board, step))
		if !step.Places() {
			step.Apply(&board)
		}
	}
	hint.Stages[len(hint.Stages)-1].Next = locale.DigitButton
	own.Entries[hint.Digit.Cell] = hint.Digit.Digit
	placed := words.OnRemovals(words.Placed(last), p, &board, last)
	hint.Stages = append(hint.Stages, Stage{Words: placed, Scene: pointOut(own, scene.Focus, hint.Digit.Cell.Set())})
	return hint, nil
}

// reasonFor explains a step on the board before it. It leaves a single's conclusion to the player.
func reasonFor(say locale.Voice, start grid.Position, board *grid.Board, step technique.Step) Stage {
	if step.Family() == technique.SingleFamily {
		return Stage{Words: explain.In(say).WhySingleIn(start, step), Scene: render.OfSingleUntold(board, step).Scene()}
	}
	stage := Stage{Words: explain.In(say).Explained(board, step, stageRoom), Scene: render.OfStep(board, step).Scene(), Next: locale.NextStepButton}
	if len(stage.Scene.Links) > 0 {
		stage.Words += explain.In(say).Legend(step)
	}
	return stage
}
