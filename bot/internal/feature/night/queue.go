package night

import (
	"cmp"
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/solver/variant"
)

// fromQueue gives a round the next puzzle of the library's queue, if it wants one and its mode can host one. The
// puzzle stays in the queue until the round is stored. Otherwise the card has no number.
func (s *nightJob) fromQueue(ctx context.Context, r *game.Round) (store.Card, error) {
	if r.Puzzle != nil || !r.Wish.FromQueue {
		return store.Card{}, nil
	}
	if err := s.c.Store.SettleLibrary(ctx, s.Server, s.c.Now()); err != nil {
		return store.Card{}, err
	}
	queue, err := s.c.Store.QueueForNights(ctx, s.Server)
	first := slices.IndexFunc(queue, func(e store.Entry) bool { return !e.Puzzle.Fog || s.c.liftsFog(r.Mode) })
	if err != nil || first < 0 {
		return store.Card{}, err
	}
	e := queue[first]
	r.Puzzle, r.Question = new(*e.Puzzle), e.Question
	r.Puzzle.Title = cmp.Or(e.Title, e.Puzzle.Title)
	return e.Card, nil
}

// credit names the member who set a puzzle from the queue, and otherwise whom the puzzle itself names.
func (v *nightView) credit(ctx context.Context, r game.Round, shown *variant.Puzzle) (string, error) {
	if r.Wish.FromQueue {
		if card, err := v.c.Store.RoundCard(ctx, v.NightID, r.ID); card.Number > 0 || err != nil {
			return reply.Byline(v.say, card), err
		}
	}
	return v.say.PuzzleCredit(chat.Escape(chat.Clip(shown.Title, 80)), chat.Escape(chat.Clip(shown.Author, 60))), nil
}
