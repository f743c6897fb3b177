package puzzle

import (
	"context"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/solver/grid"
)

// Query is what a lookup is asked.
type Query struct {
	grid.Position
	// View is the level, stage or page to show. It starts at zero.
	View int
	// Hidden asks for a spoiler around whatever gives the solution away.
	Hidden bool
	// Question is the key under which the store keeps what else is asked, if anything is.
	Question string
}

// Target is where a lookup's control leads. Its id is "1:verb:owner:reference:view:tag".
type Target struct {
	Verb route.Verb
	// Owner may change the message by it. Anyone else, or everyone if there is no owner, gets a
	// private message.
	Owner     chat.UserID
	Reference string
	View      int
	// Tag is that of a Query, and may start with a letter that tells apart two controls with one destination.
	Tag string
}

// TagHidden keeps a spoiler around the solution.
const TagHidden = "s"

// ID returns the id of its control.
func (t Target) ID() string {
	return t.Verb.ID(string(t.Owner), t.Reference, strconv.Itoa(t.View), t.Tag)
}

// Of returns the same target for another lookup.
func (t Target) Of(v route.Verb) Target {
	t.Verb = v
	return t
}

// At returns the same target at another view.
func (t Target) At(view int) Target {
	t.View = view
	return t
}

// Button leads to the target.
func (t Target) Button(label string) chat.Button { return chat.Button{Label: label, ID: t.ID()} }

// PrimaryRow is a message's one way forward.
func (t Target) PrimaryRow(label string) []chat.Row {
	return chat.ButtonRows(chat.Button{Label: label, ID: t.ID(), Style: chat.Primary})
}

// OwnTarget leads the requester on, in the same message.
func (d *Desk) OwnTarget(ctx context.Context, req *route.Call, v route.Verb, p grid.Position) (Target, error) {
	reference, err := d.Refer(ctx, p)
	return Target{Verb: v, Owner: req.User.ID, Reference: reference}, err
}

// Tag carries Hidden or Question through a control.
func (q Query) Tag() string {
	if q.Question != "" {
		return questionSign + q.Question
	}
	if q.Hidden {
		return TagHidden
	}
	return ""
}

// OwnersInPlace delivers as Target.Owner says.
func OwnersInPlace(req *route.Call) chat.Delivery {
	if chat.UserID(req.Args.At(0)) == req.User.ID {
		return chat.InPlace
	}
	return chat.Private
}
