package game

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Quiz has everyone name the digit of one cell.
var Quiz = &Mode{
	Name:   "quiz",
	Format: Format{Rounds: 5, Length: time.Minute, Pause: 15 * time.Second, Difficulty: solver.Easy},
	Sealed: true,
	Answer: answerQuiz, Show: showQuiz,
	prepare: prepareQuiz,
	scoring: byTime(0, 0),
}

// prepareQuiz fills the puzzle up to its hardest cell, and asks for that.
func prepareQuiz(ctx context.Context, r Round, path []placing) (Round, error) {
	hardest, partWay := hardestFirst(path)[0], *r.Puzzle
	for _, p := range path[:slices.Index(path, hardest)] {
		partWay.Givens[p.cell] = r.Solution[p.cell]
	}
	r.Puzzle, r.Hard = &partWay, hardest.cell.Set()
	// The reason that the round ends with is a hint, so ask for the cell that the hint fills.
	if !partWay.IsClassic() {
		hint, _ := logic.Hint(ctx, partWay.Start(), logic.Options{Level: technique.Advanced, Steps: true, Budget: pathBudget}) // It can do without.
		if n := len(hint.Steps); n > 0 && hint.Steps[n-1].Places() {
			r.Hard = hint.Steps[n-1].Place.Cell.Set()
		}
		return r, ctx.Err()
	}
	hint, err := solver.Hint(ctx, r.Puzzle.Start().Classic(), solver.Options{Level: technique.Advanced})
	if n := len(hint.Steps); n > 0 && hint.Steps[n-1].Places() {
		r.Hard = variant.CellOf(hint.Steps[n-1].Place.Cell).Set()
	}
	return r, err
}

// answerQuiz does not say whether the digit is right, so that nobody can pass that on.
func answerQuiz(e *Entry, text string) (string, error) {
	digit, _ := strconv.Atoi(strings.TrimSpace(text))
	if sign := []rune(strings.TrimSpace(text)); len(sign) == 1 {
		letter, _ := variant.ParseDigit(sign[0])
		digit = int(letter)
	}
	switch {
	case digit < 1 || digit > int(e.Round.Puzzle.Highest):
		return "", Refusal(locale.PickADigit)
	case len(e.Earlier) > 0:
		return e.Say.QuizPicked(e.Earlier[0].Move.Digit, len(e.repeated()) == 0), nil
	case !e.Round.Takes(e.Sent.At):
		return "", Refusal(locale.RoundMissed)
	}
	act, solution := e.Sent, e.Round.Hint(0)
	act.Outcome, act.Move = Wrong, variant.Candidate{Cell: solution.Cell, Digit: variant.Digit(digit)}
	if act.Move == solution {
		act.Outcome = Right
	}
	e.Added = append(e.Added, act)
	return e.Say.QuizPicked(act.Move.Digit, false), nil
}

func showQuiz(say locale.Voice, r Round, acts []Act, clock string) Display {
	shown := Display{Position: r.Puzzle.Start(), Focus: r.Hard, Lines: []string{say.QuizQuestion(r.Hard.First())}}
	if r.State != Closed {
		shown.Lines = append(shown.Lines, clock+" "+say.QuizAnswers(len(acts)))
	}
	return shown
}
