package play

import (
	"context"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// askAbout has a setting ask for the one cell of a round.
func askAbout(s *Setting, say locale.Voice, r game.Round) {
	s.Question, s.Zero = say.QuizQuestion(r.Hard.First()), false
	s.Scene.Highlights = []scene.Highlight{{Role: scene.Focus, Cells: r.Puzzle.SceneCells(r.Hard)}}
}

// answerQuiz takes a turn that enters a digit in the cell that is asked for.
func (t *roundTable) answerQuiz(ctx context.Context, by store.Actor, r *roundState, turn game.Turn) error {
	if len(turn) != 1 || turn[0].Action != game.Enter || turn[0].Cell != r.Hard.First() {
		return errNotOffered
	}
	_, err := t.service.AnswerRound(ctx, by, t.say, t.sheet.Night, t.sheet.Round, turn[0].Digit().String())
	return err
}

// quiz says nothing of who is right until the round has closed.
func (t *roundTable) quiz(r *roundState, v *View) {
	cell := r.Hard.First()
	picked, answered := r.picks[t.key]
	if answered {
		v.Shared[cell] = picked
		v.Result, v.Note = t.say.OwnPick(picked), t.say.QuizAnswers(len(r.picks))
	}
	if r.State != game.Closed {
		return
	}
	v.Shared[cell] = r.Solution[cell]
	v.Stopped, v.Result, v.Note = r.EndsAt, t.say.DigitIs(variant.Candidate{Cell: cell, Digit: r.Solution[cell]}), ""
	if answered {
		v.Result += " " + t.say.PickWas(picked, picked == r.Solution[cell])
	}
}
