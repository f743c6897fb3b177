package play

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
)

func pickCell(_ context.Context, req *route.Call, g store.Game) (chatboard.View, error) {
	return chatboard.ViewOf(g, strings.Join(req.Chosen, "")), nil
}

func changeView(_ context.Context, req *route.Call, g store.Game) (chatboard.View, error) {
	return chatboard.ViewOf(g, req.Args.At(1)), nil
}

func (c *commands) pressMove(ctx context.Context, req *route.Call, g store.Game) (chatboard.View, error) {
	turn, err := game.ReadTurn(req.Args.At(1))
	if err != nil || len(turn) != 1 || !turn.Fits(g.Puzzle.Size) {
		return chatboard.View{}, req.Refuse(locale.Outdated)
	}
	g, err = c.Games.Take(ctx, req.Actor(), g, g.Pencilled(turn))
	// Marks come several to a cell, so the pencil stays there.
	if chatboard.PencilOn(req.Args) && turn[0].Action.OnCell() {
		return chatboard.ViewOf(g, turn[0].Cell.String()), err
	}
	return chatboard.View{Game: g}, err
}

// pressHint begins a hint, or goes on with it unless the board has changed.
func (c *commands) pressHint(ctx context.Context, req *route.Call, g store.Game) (chatboard.View, error) {
	stage, _ := strconv.Atoi(req.Args.At(1))
	if stage > 0 && req.Args.At(2) != strconv.Itoa(len(g.Log)) {
		return chatboard.View{Game: g}, nil
	}
	return c.Boards.Hint(ctx, req, g, func(coach.Help, int) int { return stage })
}

func movesForm(_ context.Context, req *route.Call) (chat.Reply, error) {
	return chat.Reply{Form: &chat.Form{
		ID: chatboard.VerbTyped.ID(req.Args...), Title: req.Say.Text(locale.TypeMovesButton),
		Fields: []chat.Field{{
			Name: "moves", Label: req.Say.Text(locale.MovesLabel), Placeholder: req.Say.Text(locale.MovesExample), Multiline: true,
		}},
	}}, nil
}

func (c *commands) typeMoves(ctx context.Context, req *route.Call, g store.Game) (chatboard.View, error) {
	return c.enterMoves(ctx, req, g, req.Options["moves"])
}

func (c *commands) enterMoves(
	ctx context.Context, req *route.Call, g store.Game, typed string,
) (chatboard.View, error) {
	// A closed form is gone, so a refusal hands the text back to be copied.
	refuse := func(why string) (chatboard.View, error) {
		return chatboard.View{}, route.Refusal(why + "\n" + req.Say.NothingEntered(chat.Escape(typed)))
	}
	turn, err := game.ParseMoves(typed, g.Puzzle)
	if bad, ok := errors.AsType[*game.ParseError](err); ok {
		if bad.TooMany {
			return refuse(req.Say.TooManyMoves(game.MaxMoves))
		}
		return refuse(req.Say.NotAMove(chat.Escape(chat.Clip(bad.Word, 40))))
	}
	if givens := g.Overwrites(turn); !givens.Empty() {
		return refuse(req.Say.GivensStay(givens))
	}
	g, err = c.Games.Take(ctx, req.Actor(), g, g.Pencilled(turn))
	return chatboard.View{Game: g}, err
}
