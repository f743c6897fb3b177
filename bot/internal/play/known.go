package play

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
)

// key is empty for a position whose solution cannot be told.
func (m *matcher) key() (game.PuzzleKey, error) {
	solution, err := m.solution()
	if err != nil || !solution.Known() {
		return "", err
	}
	return game.PuzzleKeyOf(m.position.Puzzle, solution.Grid), nil
}

func keyOf(g store.Game) game.PuzzleKey { return game.PuzzleKeyOf(g.Puzzle, g.Puzzle.Answer) }

// startGame notes who plays a puzzle that a person has brought.
func (s *Service) startGame(ctx context.Context, by store.Actor, g store.Game) (store.Game, error) {
	g, err := s.Store.StartGame(ctx, g)
	dealt := g.Entry == 0 && (g.Difficulty != "" || g.Technique != "")
	if err != nil || dealt {
		return g, err
	}
	return g, s.Store.NoteKnown(ctx, by, keyOf(g), game.Played)
}

// checkNewcomer makes an insider of someone who is about to reveal a library's daily, and knows its puzzle.
func (s *Service) checkNewcomer(ctx context.Context, by store.Actor, daily store.Daily) error {
	if daily.Entry == 0 {
		return nil
	}
	why, err := s.Store.HowKnown(ctx, by.User.ID, game.PuzzleKeyOf(daily.Puzzle, daily.Puzzle.Answer))
	if why == "" {
		return err
	}
	// With a game, the note may be that of the daily itself.
	if _, err := s.Daily(ctx, by, daily.Day); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return s.Store.AddEntryInsider(ctx, daily.EntryID(), by.User.ID, why)
}

// checkPlayer makes an insider of someone who takes part in a round, and knows its puzzle.
func checkPlayer(ctx context.Context, tx *store.Store, by store.Actor, id store.NightID, r game.Round) error {
	why, err := tx.HowKnown(ctx, by.User.ID, r.PuzzleKey())
	if why == "" {
		return err
	}
	return tx.AddInsider(ctx, id, game.Insider{Round: r.ID, Player: game.Player(by.User.ID), Reason: why})
}
