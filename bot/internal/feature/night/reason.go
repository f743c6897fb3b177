package night

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// reason names the digit that a round has asked for, with the steps to it, and pictures the hardest.
func (s *nightJob) reason(ctx context.Context, r game.Round) (chat.Reply, error) {
	const roomForStandings = 100
	start, cell := r.Puzzle.Start(), r.Hard.First()
	c, err := s.c.Games.CoachAfterRound(ctx, s.NightID, r)
	if errors.Is(err, play.ErrLive) {
		return chat.Reply{Text: s.say.Text(locale.LiveElsewhere)}, nil
	} else if err != nil {
		return chat.Reply{}, err
	}
	way, err := c.Way(ctx, coach.Options{Level: technique.Advanced})
	if err != nil {
		return chat.Reply{}, err
	}
	shown := coach.Stage{Scene: coach.Marked(start, scene.Focus, cell.Set())}
	lines := []string{s.say.DigitIs(variant.Candidate{Cell: cell, Digit: r.Solution[cell]})}
	if way.ReachesDigit() && way.Steps[len(way.Steps)-1].Place.Cell == cell {
		key := way.Steps[coach.KeyStep(way.Steps)]
		shown = coach.Stage{Scene: key.Scene(), Technique: key.Technique}
		for _, step := range way.Steps {
			lines = append(lines, step.Words(s.say, 0))
		}
	}
	shown.Words = chat.Clip(joinLines(lines...), reply.WordsBesideBoard-roomForStandings)
	return reply.Illustrated(ctx, s.c.Lanes, s.say, shown), nil
}

func (s *nightJob) showKeyStep(ctx context.Context, r game.Round) error {
	if !r.OnBoard() { // A round that asks for one cell has had its reason.
		return nil
	}
	c, err := s.c.Games.CoachAfterRound(ctx, s.NightID, r)
	if errors.Is(err, play.ErrLive) {
		return nil
	} else if err != nil {
		return err
	}
	path, err := c.Solve(ctx, coach.Options{Level: technique.All, Steps: true})
	if err != nil || len(path.Steps) == 0 {
		return err
	}
	key := path.Steps[coach.KeyStep(path.Steps)].Stage(s.say)
	key.Note = bold(s.say.KeyStepOf(r.Number))
	return s.show(ctx, roundKey(r, "key-step"), reply.Illustrated(ctx, s.c.Lanes, s.say, key))
}
