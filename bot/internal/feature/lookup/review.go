package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
)

const verbReview route.Verb = "review" // the view is 0 for the report, or the number of a key step

func (c *commands) reviewLookup() lookup {
	return lookup{
		name: "review", verb: verbReview, about: locale.AboutReview,
		private: true, ignoresMarks: true, answer: c.review,
	}
}

func (c *commands) review(ctx context.Context, a *asked) (chat.Reply, error) {
	// With its rules guessed, a draft may turn out to be a live puzzle that lacks a clue.
	draft, err := c.Games.Coach(ctx, a.Actor(), coach.Draft(a.Position.Puzzle))
	if err != nil {
		return chat.Reply{}, err
	}
	report, err := draft.Review(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	stages, labels := []coach.Stage{report.Stage(a.Say)}, []string{a.Say.Text(locale.ReviewBackButton)}
	for i, step := range report.KeySteps {
		stages, labels = append(stages, step.Stage(a.Say)), append(labels, a.Say.KeyStepButton(i+1))
	}
	at := min(a.View, len(stages)-1)
	message := reply.Illustrated(ctx, c.Lanes, a.Say, stages[at])
	if len(stages) == 1 {
		return message, nil
	}
	t, err := c.Puzzles.TargetOf(ctx, a.Call, verbReview, puzzle.Query{Position: draft.Position})
	var buttons []chat.Button
	for view, label := range labels {
		if view != at {
			buttons = append(buttons, t.At(view).Button(label))
		}
	}
	message.Rows = chat.ButtonRows(buttons...)
	return message, err
}
