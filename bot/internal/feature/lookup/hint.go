package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
)

const verbHint route.Verb = "tip" // the view is the stage, or the page in a list of all steps

func (c *commands) hintLookup() lookup {
	return lookup{
		name: "hint", verb: verbHint, about: locale.AboutHint, menu: "Hint for sudoku", answer: c.hint,
		options: hintOptions(), query: c.hintQuery, suggest: reply.SuggestTechniques(coach.Techniques()),
	}
}

func (c *commands) hint(ctx context.Context, a *asked) (chat.Reply, error) {
	a.shown = verbHint
	wish, err := c.questionOf(ctx, a)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case a.Position.Unread:
		return c.bareBoard(ctx, a)
	case wish.All || wish.Technique != "":
		return c.hintAmongOffers(ctx, a, wish)
	case wish.Cell != nil:
		return c.hintToward(ctx, a, wish)
	}
	way, err := a.coach.Way(ctx, coach.Options{Level: technique.All, Brief: true})
	if err != nil {
		return chat.Reply{}, err
	}
	if len(way.Steps) == 0 {
		return c.withoutSteps(ctx, a, way)
	}
	return c.hintStage(ctx, a, wish, way.Hinted())
}

// hintStage has buttons that lead on, back, and to the same stage with or without candidates.
func (c *commands) hintStage(ctx context.Context, a *asked, wish question, steps []coach.Step) (chat.Reply, error) {
	hint, err := a.coach.Hint(ctx, steps)
	if err != nil {
		return chat.Reply{}, err
	}
	hint.Removed, hint.Candidates = wish.Removed, a.Candidates
	a.View = min(a.View, hint.Len()-1)
	a.rulesSaid = a.rulesSaid || wish.Before != nil
	stage := hint.Stage(a.Say, a.View)
	message := c.show(ctx, a, stage)
	here, err := c.Puzzles.TargetOf(ctx, a.Call, verbHint, a.Query)
	if err != nil {
		return message, err
	}
	a.hint, a.steps, a.reference = hint, steps, here.Reference
	if cell, pointed := hint.Pointed(a.Say, a.View, stage); pointed {
		a.cell = &cell
	} else if wish.Cell == nil {
		a.cell = nil
	}

	var buttons []chat.Button
	if stage.Next != "" {
		buttons = append(buttons, here.At(a.View+1).Primary(a.Say.Text(stage.Next)))
	} else if !hint.After().Open().Empty() {
		var next puzzle.Target
		next, err = c.nextHint(ctx, a, wish, here, hint)
		buttons = append(buttons, next.Primary(a.Say.Text(locale.NextHintButton)))
	}
	if a.View > 0 {
		buttons = append(buttons, here.At(a.View-1).Apart(backLetter).Button(a.Say.Text(locale.BackButton)))
	} else if wish.Before != nil {
		wish.Before.Owner = a.User.ID
		buttons = append(buttons, wish.Before.Apart(backLetter).Button(a.Say.Text(locale.BackButton)))
	}
	if hint.HidesCandidates(a.View) {
		buttons = append(buttons, candidatesButton(a, here))
	}
	message.Rows = chat.ButtonRows(buttons...)
	return message, err
}

func candidatesButton(a *asked, here puzzle.Target) chat.Button {
	toggled, label := a.Query, locale.ShowCandidatesButton
	if a.Candidates {
		label = locale.HideCandidatesButton
	}
	toggled.Candidates = !a.Candidates
	here.Tag = toggled.Tag()
	return here.Button(a.Say.Text(label))
}

// nextHint keeps the cell that is sought until it has its digit. Where the position must be stored
// anyway, it also keeps the way back, and what has been removed on it.
func (c *commands) nextHint(ctx context.Context, a *asked, wish question, here puzzle.Target, hint *coach.Hint) (puzzle.Target, error) {
	var next question
	to := hint.After()
	if wish.Cell != nil && wish.Technique == "" && to.Open().Has(*wish.Cell) {
		next.Cell, next.Unnamed = wish.Cell, wish.Unnamed
	}
	if to != to.Unmarked() || !to.IsBare() || next.Cell != nil {
		here.Owner = ""
		next.Before, next.Removed = &here, hint.StillRemoved()
	}
	q, err := c.asking(ctx, puzzle.Query{Position: to, Candidates: a.Candidates}, next)
	if err != nil {
		return puzzle.Target{}, err
	}
	return c.Puzzles.TargetOf(ctx, a.Call, verbHint, q)
}
