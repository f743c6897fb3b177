package solo

import (
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// hintRoom is how much of a message a hint's reasons may take, beside a board in text.
const hintRoom = 1000

func (c *commands) gameHint(ctx context.Context, req *route.Call, g store.Game) (chatboard.View, error) {
	hint, err := c.Games.Hint(ctx, req.Actor(), g)
	switch {
	case err != nil:
		return chatboard.View{}, err
	case !hint.Wrong.Empty():
		return chatboard.View{Game: hint.Game, Wrong: hint.Wrong, Note: req.Say.HintWrong(hint.Wrong)}, nil
	}
	note := req.Say.HintEntered(hint.Next) + "\n" + reason(req.Say, hint.Board, hint.Steps)
	return chatboard.View{Game: hint.Game, Hinted: hint.Next.Cell.Set(), Note: note}, nil
}

// reason says why the digit that some steps lead to holds.
func reason(say locale.Voice, board grid.Board, steps []technique.Step) string {
	if len(steps) == 0 {
		return say.Text(locale.HintBySearch)
	}
	var reasons, names []string
	for _, step := range steps {
		reasons, names = append(reasons, explain.In(say).Step(&board, step)), append(names, say.Technique(step.Technique))
		step.Apply(&board)
	}
	if why := strings.Join(reasons, "\n"); chat.Length(why) <= hintRoom {
		return why
	}
	return chat.Clip(strings.Join(names, " → "), hintRoom)
}
