package anysize

import (
	"context"
	"errors"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// withHeading puts the heading above a text, in the room that this leaves.
func (a *asked) withHeading(text string) string {
	return strings.TrimSpace(reply.Heading(a.Say, a.position.Puzzle, chat.MaxText-chat.Length(text)-1) + "\n" + text)
}

// withRules names the rules that a text rests on, in small print, since they may have been misread.
func (a *asked) withRules(text string) string {
	if p := a.position; p.Unread || len(p.Rules) == 0 && p.Text == "" {
		return text
	}
	return text + "\n-# " + a.Say.VariantRules(a.position.Puzzle)
}

func (a *asked) hide(text string) string {
	if a.hidden {
		return chat.Spoiler(text)
	}
	return text
}

func textOf(p variant.Position) string { return reply.Position{Position: p}.Text() }

// pictured is a text with the picture of a scene. If a lane is too busy for that, the text goes alone.
func (c *commands) pictured(ctx context.Context, a *asked, text string, s scene.Scene, buttons ...chat.Button) (chat.Reply, error) {
	picture, err := reply.Draw(ctx, c.Lanes, s, a.Say.BoardAltText(a.position))
	message := chat.Reply{Text: chat.Clip(text, chat.MaxText), Files: []chat.File{picture}, Rows: a.rows(buttons...)}
	if board := textOf(a.position); !strings.Contains(text, "```") {
		message.Fallback = board + "\n" + chat.Clip(text, chat.MaxText-chat.Length(board)-1)
	}
	if errors.Is(err, work.ErrBusy) {
		return message.WithoutFiles(), nil
	}
	return message, err
}

// marked returns a position's scene with some cells pointed out.
func marked(p variant.Position, role scene.Role, cells variant.Cells) scene.Scene {
	s := p.Scene()
	s.Highlights = []scene.Highlight{{Role: role, Cells: p.SceneCells(cells)}}
	return s
}

// buttons are what can be asked next about the puzzle as it was sent.
func (a *asked) buttons(first ...chat.Button) []chat.Button {
	p, buttons := a.position, first
	if !p.Unread {
		buttons = append(buttons, a.aside(locale.HintButton, askHint), a.aside(locale.ExplainButton, askExplain))
	}
	if !p.Unhidden().Entries.Filled().Empty() && (!p.Unread || !p.Answer.Filled().Empty()) {
		buttons = append(buttons, a.aside(locale.CheckButton, askCheck))
	}
	if !p.Fog && (!p.Unread || !p.Answer.Filled().Empty()) {
		buttons = append(buttons, chat.Button{Label: a.Say.Text(locale.PlayButton), ID: chatboard.VerbStart.ID(a.reference)})
	}
	open := a.aside(locale.OpenButton, askLink)
	if address := linkTo(p); chat.Length(address) <= chat.MaxLink {
		open = chat.Button{Label: open.Label, URL: address}
	}
	return append(buttons, open)
}

// linkTo keeps the answer only under fog, which SudokuPad cannot lift without it.
func linkTo(p variant.Position) string {
	if p.Fog {
		return notation.SudokuPadWithAnswer(p)
	}
	return notation.SudokuPad(p)
}

func (c *commands) link(_ context.Context, a *asked) (chat.Reply, error) {
	return reply.Link(a.Say, linkTo(a.position)), nil
}

// board shows a puzzle and gives nothing away.
func (c *commands) board(ctx context.Context, a *asked) (chat.Reply, error) {
	p, text := a.position, textOf(a.position)
	var first []chat.Button
	if p.Unread {
		text += "\n" + a.Say.RulesUnread(p.Puzzle)
	} else {
		first = append(first, a.aside(locale.SolveButton, askSolve))
	}
	if p.Unread && !p.Answer.Filled().Empty() {
		first = append(first, a.aside(locale.RevealButton, askReveal))
	}
	return c.pictured(ctx, a, a.withHeading(text), p.Scene(), a.buttons(first...)...)
}
