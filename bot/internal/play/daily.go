package play

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/internal/locale"
)

func dailyID(day calendar.Day, by store.Actor) store.GameID {
	return gameID("daily", string(day), string(by.User.ID))
}

// Daily returns a player's game of a day, or store.ErrNotFound if they have not begun it.
func (s *Service) Daily(ctx context.Context, by store.Actor, day calendar.Day) (store.Game, error) {
	return s.Store.Game(ctx, by.Server, dailyID(day, by))
}

// StartDaily starts the player's clock, the first time. live reports whether solving still counts.
func (s *Service) StartDaily(ctx context.Context, by store.Actor, day calendar.Day) (g store.Game, live bool, err error) {
	daily, err := s.Store.Daily(ctx, by.Server, day)
	if errors.Is(err, store.ErrNotFound) {
		return g, false, game.Refusal(locale.GameGone)
	}
	live = daily.Live(by.At)
	if err == nil && live {
		err = refuseForfeiter(ctx, s.Store, by, string(day))
	}
	if err == nil && live {
		err = s.checkNewcomer(ctx, by, daily)
	}
	if err != nil {
		return g, live, err
	}
	g, err = s.startGame(ctx, by, store.Game{
		Server: by.Server, ID: dailyID(day, by), User: by.User.ID,
		Board: game.Board{Puzzle: daily.Puzzle}, Day: day, Entry: daily.Entry, Difficulty: daily.Difficulty, Started: by.At,
	})
	return g, live, err
}
