package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// verbMarks answers again with the pencil marks taken the other way. Its id is
// "1:marks:owner:reference:view:tag:verb:turned". The reference stays that of the position as
// it was read, so that a second press loses nothing; turned is "t" for the other way.
const verbMarks route.Verb = "marks"

const turnedTag = "t"

// firstAnswer is a lookup's answer, with the reader's caveats and how it took the pencil marks.
func (c *commands) firstAnswer(l lookup) puzzle.Answerer {
	return c.fairly(func(ctx context.Context, a *asked) (message chat.Reply, err error) {
		caveats := a.Say.Caveats(a.Position.Puzzle)
		if l.ignoresMarks || a.FromGame {
			message, err = l.answer(ctx, a)
		} else {
			message, err = c.answerWithMarks(ctx, a, l, a.Position)
		}
		return reply.WithNote(message, caveats), err
	})
}

func (c *commands) takeMarks(ctx context.Context, req *route.Call) (chat.Reply, error) {
	l, err := c.lookupOf(req, 4)
	if err != nil {
		return chat.Reply{}, err
	}
	asRead, err := c.recall(ctx, req, req.Args.At(1))
	if err != nil {
		return chat.Reply{}, err
	}
	answer := c.fairly(func(ctx context.Context, a *asked) (chat.Reply, error) {
		return c.answerWithMarks(ctx, a, l, asRead.Position)
	})
	return c.Puzzles.Correctable(l.verb, func(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
		if req.Args.At(5) == turnedTag {
			q.Position = otherWay(q.Position)
		}
		return answer(ctx, req, q)
	})(ctx, req, asRead)
}

func (c *commands) answerWithMarks(ctx context.Context, a *asked, l lookup, asRead variant.Position) (chat.Reply, error) {
	again, taken := a.Query, a.coach.MarksTaken(a.Say)
	turned := a.Position != asRead
	message, err := l.answer(ctx, a)
	message = reply.WithNote(message, taken)
	if err != nil || taken == "" && !turned {
		return message, err
	}
	label, next := locale.AsCandidatesButton, turnedTag
	if again.Position.HasMarks() {
		label = locale.AsNotesButton
	}
	if turned {
		next = ""
	}
	again.Position = asRead
	t, err := c.Puzzles.TargetOf(ctx, a.Call, verbMarks, again)
	button := chat.Button{Label: a.Say.Text(label), ID: t.ID() + ":" + string(l.verb) + ":" + next}
	message.Rows = append(message.Rows, chat.ButtonRows(button)...)
	return message, err
}

func otherWay(p variant.Position) variant.Position {
	if p.HasMarks() {
		return p.AsNotes()
	}
	return p.AsCandidates()
}
