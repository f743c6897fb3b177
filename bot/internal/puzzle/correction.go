package puzzle

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
)

// VerbCorrect opens the form that corrects a picture's reading, and takes it back. Its id is
// "1:fix:owner:reference:view:tag:command", where the command is the one to run again.
const VerbCorrect route.Verb = "fix"

// Correction is a command that was run on a picture's reading.
type Correction struct {
	Command route.Verb
	Query
}

// Answerer answers a question about a position.
type Answerer func(context.Context, *route.Call, Query) (chat.Reply, error)

// Reruns are the commands that can run again on a corrected reading.
type Reruns map[route.Verb]Answerer

// OfferCorrection adds the button that corrects a reading.
// While the database is down, its form lacks the pencil marks.
func (d *Desk) OfferCorrection(ctx context.Context, req *route.Call, reply chat.Reply, again Correction) (chat.Reply, error) {
	reference, err := d.Refer(ctx, again.Position)
	if errors.Is(err, store.ErrUnavailable) {
		reference, err = d.Refer(ctx, grid.Position{Givens: again.Givens, Entries: again.Entries})
	}
	id := Target{Verb: VerbCorrect, Owner: req.User.ID, Reference: reference, View: again.View, Tag: again.Tag()}.ID() + ":" + string(again.Command)
	if len(reply.Rows) < chat.MaxRows {
		reply.Rows = append(reply.Rows, chat.ButtonRows(chat.Button{Label: req.Say.Text(locale.CorrectButton), ID: id})...)
	}
	return reply, err
}
