package puzzle

import (
	"context"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// Query is what a lookup is asked.
type Query struct {
	Position variant.Position
	// View is the level, stage or page to show. It starts at zero.
	View int
	// Spoiler asks for one around whatever gives the solution away.
	Spoiler bool
	// Candidates asks for all of them in the picture.
	Candidates bool
	// FromGame is set if the position is that of a game, which knows what its marks mean.
	FromGame bool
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

// The parts of a tag, in their order.
const (
	spoilerSign    = "s"
	candidatesSign = "c"
	gameSign       = "g"
	questionSign   = "="
)

// Tag carries all of a query but its position and its view through a control.
func (q Query) Tag() (tag string) {
	if q.Spoiler {
		tag += spoilerSign
	}
	if q.Candidates {
		tag += candidatesSign
	}
	if q.FromGame {
		tag += gameSign
	}
	if q.Question != "" {
		tag += questionSign + q.Question
	}
	return tag
}

// QueryIn returns the query that a target's control carries, without its position.
func QueryIn(req *route.Call) (Query, error) {
	t, ok := targetIn("", req.Args)
	if !ok {
		return Query{}, req.Refuse(locale.Outdated)
	}
	q := t.Query()
	q.Spoiler = q.Spoiler && OwnersInPlace(req) == chat.InPlace
	return q, nil
}

// ParseTarget reads a control's id. It reports false if that is no target's.
func ParseTarget(id string) (Target, bool) { return targetIn(route.ParseControlID(id)) }

func targetIn(v route.Verb, args route.Args) (Target, bool) {
	view, err := strconv.Atoi(args.At(2))
	if err != nil || view < 0 {
		return Target{}, false
	}
	return Target{Verb: v, Owner: chat.UserID(args.At(0)), Reference: args.At(1), View: view, Tag: args.At(3)}, true
}

// Query returns the one that the target carries, without its position.
func (t Target) Query() Query {
	signs, question, _ := strings.Cut(t.Tag, questionSign)
	has := func(sign string) bool { return strings.Contains(signs, sign) }
	return Query{
		View: t.View, Question: question,
		Spoiler: has(spoilerSign), Candidates: has(candidatesSign), FromGame: has(gameSign),
	}
}

// TargetOf leads the requester to a query, in the same message.
func (s *Service) TargetOf(ctx context.Context, req *route.Call, v route.Verb, q Query) (Target, error) {
	refer := s.Refer
	if q.Question != "" {
		refer = s.keep // An id has no room for both the digits and a question.
	}
	reference, err := refer(ctx, q.Position)
	return Target{Verb: v, Owner: req.User.ID, Reference: reference, View: q.View, Tag: q.Tag()}, err
}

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

// Apart returns the same target with another id, as no two controls of a message may share one.
func (t Target) Apart(letter string) Target {
	t.Tag = letter + t.Tag
	return t
}

// WithoutLetter undoes Apart, and reports whether the target had that letter.
func (t Target) WithoutLetter(letter string) (_ Target, had bool) {
	t.Tag, had = strings.CutPrefix(t.Tag, letter)
	return t, had
}

// Button leads to the target.
func (t Target) Button(label string) chat.Button { return chat.Button{Label: label, ID: t.ID()} }

// Primary is the Button of a message's way forward.
func (t Target) Primary(label string) chat.Button {
	return chat.Button{Label: label, ID: t.ID(), Style: chat.Primary}
}

// OwnersInPlace delivers as Target.Owner says.
func OwnersInPlace(req *route.Call) chat.Delivery {
	if chat.UserID(req.Args.At(0)) == req.User.ID {
		return chat.InPlace
	}
	return chat.Private
}
