package lookup

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

const (
	verbBoard route.Verb = "board"
	verbLink  route.Verb = "link"
)

// boardLookup has no command. It answers posted puzzles in channels that want no solutions.
func (c *commands) boardLookup() lookup {
	return lookup{verb: verbBoard, ignoresMarks: true, answer: c.bareBoard}
}

// rulesLookup shows the bare board too, and tells the usual rules if it has no heading with its own.
func (c *commands) rulesLookup() lookup {
	l := c.boardLookup()
	l.answer = func(ctx context.Context, a *asked) (chat.Reply, error) {
		message, err := c.bareBoard(ctx, a)
		if reply.Heading(a.Say, a.Position.Puzzle, headingRoom) == "" {
			message = reply.WithNote(message, a.Say.Text(locale.ClassicRules))
		}
		return message, err
	}
	return l
}

// bareBoard shows a puzzle and gives nothing away. Its buttons answer in private.
func (c *commands) bareBoard(ctx context.Context, a *asked) (chat.Reply, error) {
	p, text := a.Position, reply.TextBoard(a.Position)
	if p.Unread {
		text += "\n" + aboutUnread(a.Say, p.Puzzle)
	}
	return c.withPuzzle(ctx, a, text, "", func(t puzzle.Target) []chat.Button {
		return append(coachButtons(a.Say, t, p, ""), solutionButtons(a.Say, t, p.Puzzle)...)
	})
}

// aboutUnread says why there are no steps, and what can be done all the same.
func aboutUnread(say locale.Voice, p *variant.Puzzle) string {
	why := coach.WhyNoSteps(say, p)
	if p.Answer.Filled().Empty() {
		return why
	}
	return why + " " + say.Text(locale.LinkHasAnswer)
}

// canBeJudged reports whether a puzzle's rules or its answer tell right from wrong.
func canBeJudged(p *variant.Puzzle) bool { return !p.Unread || !p.Answer.Filled().Empty() }

// solutionButtons has the one that shows the whole solution, if that can be had.
func solutionButtons(say locale.Voice, t puzzle.Target, p *variant.Puzzle) []chat.Button {
	switch {
	case !p.Unread:
		return []chat.Button{t.Of(verbSolve).Button(say.Text(locale.SolveButton))}
	case canBeJudged(p):
		return []chat.Button{t.Of(verbReveal).Button(say.Text(locale.RevealButton))}
	}
	return nil
}

// coachButtons leaves out those that have nothing to say about a full or a hopeless grid, or without the rules.
func coachButtons(say locale.Voice, t puzzle.Target, p variant.Position, solutions solver.Solutions) []chat.Button {
	check := t.Of(verbCheck).Button(say.Text(locale.CheckButton))
	switch {
	case p.Unread && (!canBeJudged(p.Puzzle) || p.Unhidden().Entries.Filled().Empty()):
		return nil
	case p.Unread || solutions == solver.None:
		return []chat.Button{check}
	case p.Open().Empty() && solutions != "":
		return nil
	}
	hint, explain := t.Of(verbHint), t.Of(verbExplain)
	return []chat.Button{hint.Button(say.Text(locale.HintButton)), check, explain.Button(say.Text(locale.ExplainButton))}
}

// headingRoom is kept for a puzzle's heading, however much else there is to say.
const headingRoom = 350

// withPuzzle completes a text that holds the monospace board. That is all that a puzzle without a
// heading needs. Any other also gets its picture, and a button to play it.
func (c *commands) withPuzzle(
	ctx context.Context, a *asked, text string, solutions solver.Solutions, first func(puzzle.Target) []chat.Button,
) (message chat.Reply, err error) {
	p := a.Position
	reference, unstored := c.Puzzles.Refer(ctx, p)
	t := puzzle.Target{Reference: reference}
	a.shown, a.reference = verbBoard, reference
	message.Text = text
	buttons := first(t)
	if reply.Heading(a.Say, p.Puzzle, headingRoom) != "" {
		message, err = c.pictured(ctx, a, text, solutions)
		if canBeJudged(p.Puzzle) && solutions != solver.None && solutions != solver.Many {
			buttons = append(buttons, chat.Button{Label: a.Say.Text(locale.PlayButton), ID: chatboard.VerbStart.ID(reference)})
		}
	}
	message.Rows = chat.ButtonRows(append(buttons, reply.OpenButton(a.Say, p, t.Of(verbLink).ID()))...)
	return message, cmp.Or(err, unstored)
}

// pictured shows a puzzle as its setter drew it. With many solutions it may be a draft, so the
// reply then tells how far it is from having one.
func (c *commands) pictured(ctx context.Context, a *asked, text string, solutions solver.Solutions) (_ chat.Reply, err error) {
	shown := a.Position
	if solutions == solver.Many {
		text, shown, err = survey(ctx, a)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if shown.Digits() == (variant.Grid{}) {
		text = strings.TrimSpace(strings.Replace(text, reply.TextBoard(shown), "", 1)) // An empty grid says nothing.
	}
	heading := reply.Heading(a.Say, shown.Puzzle, chat.MaxText-chat.Length(text)-1)
	message := chat.Reply{Text: chat.Clip(strings.TrimSpace(heading+"\n"+text), chat.MaxText)}
	if picture, err := reply.Draw(ctx, c.Lanes, a.Say, coach.Stage{Scene: shown.Scene()}); err == nil {
		picture.Spoiler = a.Spoiler && shown != a.Position
		message.Files = []chat.File{picture}
	}
	return message, nil
}

// survey counts the solutions, and marks the digits that each cell holds in one of them.
func survey(ctx context.Context, a *asked) (text string, shown variant.Position, err error) {
	const most = 10_000
	count, err := a.coach.Count(ctx, most)
	if err != nil && !errors.Is(err, logic.ErrBudgetSpent) {
		return "", shown, err
	}
	text = reply.TextBoard(a.Position) + "\n" + a.Say.SolutionCount(count, err != nil || count == most)
	shown, err = a.coach.TrueCandidates(ctx)
	if errors.Is(err, logic.ErrBudgetSpent) {
		return text, a.Position, nil
	}
	return text + " " + a.Say.Text(locale.TrueCandidatesShown), shown, err
}

func link(_ context.Context, a *asked) (chat.Reply, error) { return reply.Link(a.Say, a.Position), nil }
