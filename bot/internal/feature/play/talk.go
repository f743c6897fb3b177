package play

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
)

// noteRoom is how much of a message the reason for a refusal may take.
const noteRoom = 600

// listen does in a game what its player asks for in a reply to the board. Questions are left to the lookups.
func (c *commands) listen(ctx context.Context, req *route.Call) (_ chat.Reply, taken bool, _ error) {
	board := req.Message.RepliesTo
	if board == nil || !board.FromBot || len(req.Message.Attachments) > 0 {
		return chat.Reply{}, false, nil
	}
	args := controlIn(board, chatboard.VerbMove)
	if args == nil {
		return chat.Reply{}, false, nil
	}
	g, err := c.Store.Game(ctx, req.Server, store.GameID(args.At(0)))
	if errors.Is(err, store.ErrNotFound) || err == nil && (g.Private() || g.Over()) {
		return chat.Reply{}, false, nil
	} else if err != nil {
		return chat.Reply{}, false, err
	}
	if g.User != req.User.ID {
		// A move there is advice to its player. The lookups would judge it in the writer's own puzzle.
		return chat.Reply{}, !req.Message.MentionsBot && game.StartsWithMove(req.Message.Text, g.Puzzle), nil
	}
	act, err := c.actionIn(ctx, req, g)
	if act == nil {
		return chat.Reply{}, false, err
	}
	view, err := act(ctx, req, g)
	if why, refused := errors.AsType[route.Refusal](err); refused {
		view = chatboard.View{Game: g, Note: chat.Clip(string(why), noteRoom)} // So the next try is a reply to a board too.
	} else if err != nil {
		return chat.Reply{}, true, err
	}
	message, err := c.Boards.Show(ctx, req, view)
	return message, true, err
}

// controlIn returns the arguments of a message's control with some verb, or nil if it has none.
func controlIn(m *chat.Message, wanted route.Verb) route.Args {
	for _, b := range m.Buttons {
		if verb, args := route.ParseControlID(b.ID); verb == wanted {
			return args
		}
	}
	return nil
}

// actionIn is nil unless a reply is about moves or about the game's hint.
func (c *commands) actionIn(ctx context.Context, req *route.Call, g store.Game) (gameAction, error) {
	text := req.Message.Text
	for _, moves := range []string{text, strings.TrimRight(text, ".! ")} { // In a row's digits, a full stop is a cell.
		if areMoves(moves, g) {
			return func(ctx context.Context, req *route.Call, g store.Game) (chatboard.View, error) {
				return c.enterMoves(ctx, req, g, moves)
			}, nil
		}
	}
	hasStage := controlIn(req.Message.RepliesTo, chatboard.VerbHint).At(2) != ""
	act := c.actionOfWords(phrase.ReadFollowUp(text), hasStage && g.HintPaid())
	if act == nil {
		return nil, nil
	}
	// Words beside another puzzle are about that.
	if found, err := c.Puzzles.Read(ctx, req, puzzle.Source{Text: text}); err != nil || !found.Empty() {
		return nil, err
	}
	return act, nil
}

// actionOfWords starts a hint only if it is plainly asked for, since that counts.
func (c *commands) actionOfWords(said phrase.FollowUp, isInHint bool) gameAction {
	asksForHint := (said.Action == phrase.NextHint || said.Action == phrase.Tell) && said.OnlyGoesOn()
	switch pick := pickFor(said); {
	case said.AsksToUndo():
		return c.undo
	case said.Action == phrase.Put, said.Action == phrase.Strike, said.Action == phrase.Erase:
		return func(_ context.Context, req *route.Call, _ store.Game) (chatboard.View, error) {
			return chatboard.View{}, route.Refusal(req.Say.NotAMove(""))
		}
	case pick != nil && (isInHint || asksForHint):
		return func(ctx context.Context, req *route.Call, g store.Game) (chatboard.View, error) {
			return c.Boards.Hint(ctx, req, g, pick)
		}
	}
	return nil
}

// areMoves takes a whole grid for moves only if it repeats the digits on the board. Any other may be a new puzzle.
func areMoves(text string, g store.Game) bool {
	turn, err := game.ParseMoves(text, g.Puzzle)
	if err != nil || game.StartsWithMove(text, g.Puzzle) || len(text) < g.Puzzle.Cells().Len() {
		return err == nil
	}
	digits := g.Position().Digits()
	for c := range digits.Filled().All() {
		if !slices.Contains(turn, game.Place(c, digits[c])) {
			return false
		}
	}
	return digits.Filled().Len() >= g.Puzzle.Rows
}

func (c *commands) undo(ctx context.Context, req *route.Call, g store.Game) (_ chatboard.View, err error) {
	if g.CanUndo() {
		g, err = c.Games.Take(ctx, req.Actor(), g, game.Turn{{Action: game.Undo}})
	}
	return chatboard.View{Game: g}, err
}

// pickFor is nil unless the words ask for a part of the hint. Only words that are all known get the digit.
func pickFor(said phrase.FollowUp) chatboard.Pick {
	switch said.Action {
	case phrase.Next, phrase.NextHint, phrase.Tell:
		if !said.OnlyGoesOn() || said.OnlyAgrees() {
			return shortOfDigit
		} else if said.Action == phrase.Tell {
			return func(hint coach.Help, _ int) int { return len(hint.Stages) - 1 }
		}
		return chatboard.Further
	case phrase.Nudge, phrase.Skip:
		return shortOfDigit
	case phrase.Name:
		return behind(locale.WhichButton)
	case phrase.Reason:
		return behind(locale.WhyButton)
	case phrase.Back:
		return func(_ coach.Help, seen int) int { return seen - 1 }
	case phrase.Again:
		return func(hint coach.Help, seen int) int { return shortOfDigit(hint, seen-1) }
	}
	return nil
}

func shortOfDigit(hint coach.Help, seen int) int { return min(seen+1, len(hint.Stages)-2) }

// behind picks the stage that a button leads to, if that button is a step or two ahead. Otherwise it stays.
func behind(button locale.Phrase) chatboard.Pick {
	return func(hint coach.Help, seen int) int {
		from := min(max(seen, 0), len(hint.Stages)-1)
		ahead := slices.IndexFunc(hint.Stages[from:], func(s coach.Stage) bool { return s.Next == button })
		if ahead < 0 || ahead > 1 {
			return shortOfDigit(hint, seen-1)
		}
		return shortOfDigit(hint, from+ahead)
	}
}
