package library

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// play opens the viewer's game. A puzzle that has no board is shown, with its button to answer.
func (c *commands) play(ctx context.Context, v *view) (chat.Reply, error) {
	if !v.OnBoard() {
		return c.showEntry(ctx, v.req, v.Number, "")
	}
	g, err := c.Games.StartEntry(ctx, v.req.Actor(), v.Entry)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Boards.Show(ctx, v.req, chatboard.View{Game: g})
}

// takeAnswer opens the form for a puzzle that has no board, and judges what is sent with it.
func (c *commands) takeAnswer(ctx context.Context, v *view) (chat.Reply, error) {
	say := v.req.Say
	if v.req.Kind != chat.Submit {
		return v.form(actAnswer, chat.Field{Name: "answer"}), nil
	}
	round, err := game.Round{Puzzle: v.Puzzle, Exhibit: v.Exhibit}.Prepared(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	if answer, fits := round.ReadAnswer(v.req.Options["answer"]); !fits || !round.Accepts(answer) {
		return chat.Reply{}, v.req.Refuse(locale.EntryAnswerWrong)
	}
	err = c.Store.NoteSolve(ctx, v.EntryID, v.Puzzle, store.Solve{User: v.req.User.ID, At: v.req.At})
	return chat.Reply{Text: say.Text(locale.EntryAnswerRight)}, err
}
