package game

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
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
	way, err := coach.For(partWay.Start()).Way(ctx, pathOptions)
	if err == nil && way.ReachesDigit() {
		r.Hard = way.Steps[len(way.Steps)-1].Place.Cell.Set()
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
