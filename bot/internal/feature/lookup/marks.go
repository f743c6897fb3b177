package lookup

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
)

// verbMarks answers again with the pencil marks taken the other way. Its id is
// "1:marks:owner:reference:view:tag:command:turned". The reference stays that of the position as
// it was read, so that a second press loses nothing; turned is "t" for the other way.
const verbMarks route.Verb = "marks"

const turnedTag = "t"

// firstAnswer is a lookup's answer, with how it took the pencil marks.
func (c *commands) firstAnswer(l lookup) puzzle.Answerer {
	if l.ignoresMarks {
		return l.answer
	}
	return func(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
		return c.answerWithMarks(ctx, req, l, q, false)
	}
}

func (c *commands) takeMarks(ctx context.Context, req *route.Call) (chat.Reply, error) {
	l, known := c.lookupNamed(req.Args.At(4))
	if !known {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	q, err := c.recallQuery(ctx, req, req.Args.At(1), req.Args.At(2))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Puzzles.Correctable(l.verb, func(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
		return c.answerWithMarks(ctx, req, l, q, req.Args.At(5) == turnedTag)
	})(ctx, req, q)
}

func (c *commands) answerWithMarks(ctx context.Context, req *route.Call, l lookup, q puzzle.Query, turned bool) (chat.Reply, error) {
	read, next := q.Position, turnedTag
	if turned {
		q.Position, next = otherWay(read), ""
		// Notes say nothing of a puzzle, but as candidates they can spell one out.
		if err := c.Games.Admit(ctx, req.Actor(), q.Position); err != nil {
			return chat.Reply{}, err
		}
	}
	message, err := l.answer(ctx, req, q)
	taken := req.Say.MarksTaken(q.Position)
	if err != nil || taken == "" && !turned {
		return message, err
	}
	message = reply.WithNote(message, taken)
	asRead := q
	asRead.Position = read
	t, err := c.Puzzles.TargetOf(ctx, req, verbMarks, asRead)
	if errors.Is(err, store.ErrUnavailable) {
		return message, nil
	}
	label := locale.AsCandidatesButton
	if q.HasMarks() {
		label = locale.AsNotesButton
	}
	message.Rows = append(message.Rows, chat.ButtonRows(chat.Button{Label: req.Say.Text(label), ID: t.ID() + ":" + string(l.verb) + ":" + next})...)
	return message, err
}

func otherWay(p grid.Position) grid.Position {
	if p.HasMarks() {
		return p.AsNotes()
	}
	return p.AsCandidates()
}
