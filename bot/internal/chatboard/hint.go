package chatboard

import (
	"context"
	"errors"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// Hint returns the view of a hint's stage. The last stage enters the hint's digit.
func (b *Boards) Hint(ctx context.Context, req *route.Call, g store.Game, pick Pick) (View, error) {
	hint, g, err := b.Games.Hint(ctx, req.Actor(), req.Say, g)
	if err != nil {
		return View{}, err
	}
	stage := min(max(pick(hint, b.stageSeen(g)), 0), len(hint.Stages)-1)
	b.noteSeen(g, stage)
	shown := hint.Stages[stage]
	view := View{Game: g, Note: chat.Clip(shown.Text(hintRoom), hintRoom), stage: &shown, nextStage: stage + 1}
	if shown.Next == "" && hint.Digit != (variant.Candidate{}) {
		b.Seen.Remove(g.ID) // After Undo, the hint starts again.
		view.Note, view.Hinted, view.stage = "💡 "+view.Note, hint.Digit.Cell.Set(), nil
		by := req.Actor()
		by.Request += "-digit" // A request has only one turn, and this one may have paid for the hint.
		view.Game, err = b.Games.Take(ctx, by, g, game.Turn{game.Place(hint.Digit.Cell, hint.Digit.Digit)})
	}
	return view, err
}

// hintRoom is how much of a message a hint's words may take.
const hintRoom = 1500

// HintHere gives a little more of the hint for the asker's game in the channel, if there is one.
func (b *Boards) HintHere(ctx context.Context, req *route.Call) (reply chat.Reply, found bool, err error) {
	g, err := b.Store.GameIn(ctx, req.Server, req.Channel, req.User.ID)
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrUnavailable) {
		return reply, false, nil
	} else if err != nil {
		return reply, false, err
	}
	view, err := b.Hint(ctx, req, g, Further)
	if err == nil {
		reply, err = b.Show(ctx, req, view)
	}
	reply.Private = g.Private()
	return reply, true, err
}

// stageControls lead on through a hint, or back to the board. The length of the log in the id keeps
// an old button from giving away a later position's digit.
func (v View) stageControls(say locale.Voice) []chat.Row {
	onward := v.id(VerbHint, strconv.Itoa(v.nextStage), strconv.Itoa(len(v.Log)))
	return chat.ButtonRows(
		chat.Button{Label: say.Text(v.stage.Next), ID: onward, Style: chat.Primary},
		chat.Button{Label: say.Text(locale.BackToBoardButton), ID: v.id(VerbView, "")},
	)
}
