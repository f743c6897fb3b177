// Package play takes a turn, gives a hint and records a result, in games, dailies and the rounds of
// a night. It knows neither chat nor HTTP, so every way to play has the same rules.
package play

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
)

// isFull bounds the log that every move replays, by its turns and by the moves in them.
func isFull(b game.Board) bool {
	mostTurns, moves := 3000*max(1, b.Puzzle.Rows*b.Puzzle.Columns/81), 0
	for _, turn := range b.Log {
		moves += len(turn)
	}
	return len(b.Log) >= mostTurns || moves >= 10*mostTurns
}

// Service is how games are played. An error that is a game.Refusal is for the player.
type Service struct {
	Store   *store.Store
	Lanes   *work.Lanes
	Coaches *coach.Pool
	Dealer  Dealer
	Now     func() time.Time
	// Hinted, if set, is told of the technique behind each hint that a player pays for.
	Hinted func(context.Context, store.Actor, technique.ID) error
	// DoNow runs a job while its player waits.
	DoNow func(context.Context, schedule.Job) error
	// Drills, if set, can be answered on the web board.
	Drills Drills

	rooms     rooms
	live      contests
	unchecked unchecked
}

// gameID derives an id from what makes a game the same one, so that asking twice starts it once.
func gameID(parts ...string) store.GameID {
	sum := sha256.Sum256([]byte(strings.Join(parts, ":")))
	return store.GameID(base64.RawURLEncoding.EncodeToString(sum[:12]))
}

// Start begins the game that a request asks for, with what the player had already done.
func (s *Service) Start(ctx context.Context, by store.Actor, g store.Game, done game.Turn) (store.Game, error) {
	g.Server, g.ID, g.User, g.Started = by.Server, gameID("request", string(by.Request)), by.User.ID, by.At
	g, err := s.startGame(ctx, by, g)
	if err != nil || len(done) == 0 {
		return g, err
	}
	return s.Take(ctx, by, g, done)
}

// Copy gives a player the puzzle of someone else's game, from the start.
func (s *Service) Copy(ctx context.Context, by store.Actor, g store.Game) (store.Game, error) {
	secrets, err := s.Store.Secrets(ctx, by)
	if err == nil {
		err = s.matcher(ctx, g.Puzzle.Start()).refuseSecret(ctx, by, secrets)
	}
	if err != nil {
		return g, err
	}
	g.ID, g.User, g.Started = gameID("copy", string(g.ID), string(by.User.ID)), by.User.ID, by.At
	return s.startGame(ctx, by, g)
}

// Take stores a turn and, if it solves the puzzle, the result with it.
func (s *Service) Take(ctx context.Context, by store.Actor, g store.Game, turn game.Turn) (after store.Game, err error) {
	if isFull(g.Board) && !g.With(turn).Solved() {
		return g, game.Refusal(locale.LogFull)
	}
	err = s.Store.InGroup(ctx, func(ctx context.Context, tx *store.Store) error {
		var added bool
		after, added, err = tx.AddTurn(ctx, g, by.Request, turn, by.At)
		if err != nil || !added || !after.Over() {
			return err
		}
		result, err := resultOf(ctx, tx, after)
		if err == nil {
			err = noteSolve(ctx, tx, after, result)
		}
		if err != nil {
			return err
		}
		if err := tx.RecordResult(ctx, result); err != nil || result.Kind != store.DailyResult {
			return err
		}
		return tx.Wake(ctx, store.DailyJob(g.Server), s.Now().Add(Gather)) // Its post lists the solvers.
	})
	if err == nil {
		s.Store.Publish(store.GameTopic(g.Server, g.ID), strconv.Itoa(len(after.Log)))
	}
	return after, err
}

// resultOf scores a finished game. Only a live daily earns points: any other puzzle may be given to /solve.
func resultOf(ctx context.Context, s *store.Store, g store.Game) (store.Result, error) {
	r := store.Result{
		Server: g.Server, Kind: store.PlayResult, Event: string(g.ID), User: g.User,
		At: g.Finished, Took: g.Took(), Hints: g.Hints(),
	}
	if g.Day == "" {
		return r, nil
	}
	daily, err := s.Daily(ctx, g.Server, g.Day)
	if err != nil || !daily.Live(g.Finished) {
		return r, err
	}
	if knew, err := s.KnewEntry(ctx, g.EntryID(), g.User); knew || err != nil {
		return r, err
	}
	helped, err := s.HadDailyHelp(ctx, g.User, game.PuzzleKeyOf(g.Puzzle, g.Position().Digits()))
	if !helped {
		r.Kind, r.Event, r.Points = store.DailyResult, string(g.Day), game.DailyPoints(r.Hints)
	}
	return r, err
}
