package lookup

import (
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
)

// hintButtons lead on to a position, back, and to the same view with or without candidates. They
// lead nowhere further if label is empty.
func (c *commands) hintButtons(ctx context.Context, req *route.Call, q puzzle.Query, a question, label locale.Phrase, next puzzle.Query) ([]chat.Row, error) {
	here, err := c.Puzzles.TargetOf(ctx, req, verbHint, q)
	if err != nil {
		return nil, err
	}
	stage, shown := q.View%withCandidates, q.View&withCandidates
	var buttons []chat.Button
	if label != "" {
		onward := here
		if next.Position != q.Position {
			onward, err = c.nextHint(ctx, req, q, a, here, next.Position)
		}
		buttons = append(buttons, chat.Button{Label: req.Say.Text(label), ID: onward.At(next.View + shown).ID(), Style: chat.Primary})
	}
	if stage > hintWhere {
		buttons = append(buttons, here.At(q.View-1).Button(req.Say.Text(locale.BackButton)))
	} else if a.Before != nil {
		back := *a.Before
		back.Owner = req.User.ID
		buttons = append(buttons, back.Button(req.Say.Text(locale.BackButton)))
	}
	if stage <= hintWhich && q.Position != new(q.Board()).Position() {
		toggle := map[int]locale.Phrase{0: locale.ShowCandidatesButton, withCandidates: locale.HideCandidatesButton}[shown]
		buttons = append(buttons, here.At(q.View^withCandidates).Button(req.Say.Text(toggle)))
	}
	return chat.ButtonRows(buttons...), err
}

// nextHint keeps the cell that is sought until it has its digit. Where the position must be stored
// anyway, it also keeps the way back, and what has been removed on it.
func (c *commands) nextHint(ctx context.Context, req *route.Call, q puzzle.Query, a question, here puzzle.Target, to grid.Position) (puzzle.Target, error) {
	var next question
	if a.Cell != nil && a.Technique == "" && to.Digits()[*a.Cell] == 0 {
		next.Cell = a.Cell
	}
	if to != to.Unmarked() || next.Cell != nil {
		here.Owner = ""
		next.Before, next.Removed = &here, removedSoFar(q.Position, to, a.Removed)
	}
	asked, err := c.asking(ctx, puzzle.Query{Position: to}, next)
	if err != nil {
		return puzzle.Target{}, err
	}
	return c.Puzzles.TargetOf(ctx, req, verbHint, asked)
}

// removedSoFar adds what went between two positions to some earlier removals, and leaves out all
// that the digits on the board now rule out anyway.
func removedSoFar(from, to grid.Position, earlier []grid.Candidate) (removed []grid.Candidate) {
	before, after, bare := from.Board(), to.Board(), to.Unmarked().Board()
	for cell := range bare.Open().All() {
		for d := range (bare.Candidates(cell) &^ after.Candidates(cell)).All() {
			if c := (grid.Candidate{Cell: cell, Digit: d}); before.Candidates(cell).Has(d) || slices.Contains(earlier, c) {
				removed = append(removed, c)
			}
		}
	}
	return removed
}
