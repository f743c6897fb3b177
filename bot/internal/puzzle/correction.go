package puzzle

import (
	"context"
	"errors"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// VerbCorrect opens the form that corrects a picture's reading, and takes it back. Its id is
// "1:fix:owner:reference:view:tag:command", where the command is the one to run again.
const VerbCorrect route.Verb = "fix"

// VerbConfirm says that a doubtful reading is right. Its id is like that of VerbCorrect.
const VerbConfirm route.Verb = "yes"

// Correction is a command that was run on a picture's reading.
type Correction struct {
	Command route.Verb
	Query
}

// Answerer answers a question about a position.
type Answerer func(context.Context, *route.Call, Query) (chat.Reply, error)

// Reruns are the commands that can run again on a corrected reading.
type Reruns map[route.Verb]Answerer

// picturedSuffix ends the reference of a position that goes back to a picture.
const picturedSuffix = "~"

// IsPictured reports whether a target's position goes back to a picture.
func (t Target) IsPictured() bool { return strings.HasSuffix(t.Reference, picturedSuffix) }

type picturedKey struct{}

// Pictured returns a context in which every reference says that it goes back to a picture. So the
// controls of any answer pass that on, without knowing of it.
func Pictured(ctx context.Context) context.Context {
	return context.WithValue(ctx, picturedKey{}, true)
}

func referenceSuffix(ctx context.Context) string {
	if ctx.Value(picturedKey{}) != nil {
		return picturedSuffix
	}
	return ""
}

// Correctable wraps the answer to a Target, so that a position from a picture keeps the button
// that corrects it. The command is the one to run after a correction.
func (s *Service) Correctable(command route.Verb, answer Answerer) Answerer {
	return func(ctx context.Context, req *route.Call, q Query) (chat.Reply, error) {
		if !strings.HasSuffix(req.Args.At(1), picturedSuffix) {
			return answer(ctx, req, q)
		}
		reply, err := answer(Pictured(ctx), req, q)
		if err != nil || reply.Form != nil {
			return reply, err
		}
		return s.OfferCorrection(ctx, req, reply, Correction{command, q})
	}
}

// OfferCorrection adds the button that corrects a reading.
func (s *Service) OfferCorrection(
	ctx context.Context, req *route.Call, reply chat.Reply, again Correction,
) (chat.Reply, error) {
	id, err := s.correctionIDs(ctx, req, again)
	if len(reply.Rows) < chat.MaxRows {
		button := chat.Button{Label: req.Say.Text(locale.CorrectButton), ID: id(VerbCorrect)}
		reply.Rows = append(reply.Rows, chat.ButtonRows(button)...)
	}
	return reply, err
}

// correctionIDs gives the id for VerbCorrect or VerbConfirm. While the database is down, it lacks the pencil marks.
func (s *Service) correctionIDs(
	ctx context.Context, req *route.Call, again Correction,
) (func(route.Verb) string, error) {
	t, err := s.TargetOf(ctx, req, "", again.Query)
	if errors.Is(err, store.ErrUnavailable) {
		again.Question, again.Position = "", again.Position.Unmarked()
		t, err = s.TargetOf(ctx, req, "", again.Query)
	}
	t.Reference = strings.TrimSuffix(t.Reference, picturedSuffix)
	return func(v route.Verb) string { return t.Of(v).ID() + ":" + string(again.Command) }, err
}
