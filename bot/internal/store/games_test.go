package store_test

import (
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

var (
	gamePuzzle   = grid.MustParse(".9.2........91...32.5..3...4.....57..1..8..4..58.....1...1..2.76...54........2.1.")
	gameSolution = grid.MustParse("193248765746915823285673194462391578317586942958427631834169257621754389579832416")
)

func startGame(t *testing.T, s *store.Store, at time.Time) store.Game {
	t.Helper()
	g, err := s.StartGame(t.Context(), store.Game{
		Server: "home", ID: "first", User: "ada", Board: game.Board{Puzzle: variant.ClassicPuzzle(gamePuzzle)}, Difficulty: "medium", Started: at,
	})
	check(t, err)
	return g
}

func TestMovesFromManyProcessesAreEachStoredOnce(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		processes := []*store.Store{storetest.Open(t, url), storetest.Open(t, url)}
		g := startGame(t, processes[0], noon)
		var group errgroup.Group
		var added atomic.Int32
		for _, s := range processes {
			group.Go(func() error {
				for c := range gamePuzzle.Blanks().And(grid.Cell(0).Row().Cells()).All() {
					_, isNew, err := s.AddTurn(t.Context(), g, chat.RequestID(c.String()), game.Turn{game.Place(variant.CellOf(c), variant.Digit(gameSolution[c]))}, noon)
					if err != nil {
						return err
					} else if isNew {
						added.Add(1)
					}
				}
				return nil
			})
		}
		check(t, group.Wait())
		g, err := processes[1].Game(t.Context(), "home", g.ID)
		check(t, err)
		same(t, fmt.Sprint(added.Load(), len(g.Log)), "7 7")
		same(t, g.Position().Digits().Classic().String()[:9], "193248765")
	})
}

func TestASolvedGameTakesNoMoreTurns(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		ctx, g := t.Context(), startGame(t, s, noon)
		same(t, startGame(t, s, noon.Add(time.Hour)).Started, noon)
		open, err := s.OpenGame(ctx, "home", "ada")
		check(t, err)
		same(t, open, g)
		_, _, err = s.AddTurn(ctx, g, "1", game.TurnTo(variant.PositionOf(grid.Position{Entries: gameSolution})), noon.Add(time.Minute))
		check(t, err)
		after, added, err := s.AddTurn(ctx, g, "2", game.Turn{{Action: game.Undo}}, noon.Add(time.Hour))
		check(t, err)
		if added || !after.Solved() || !after.Finished.Equal(noon.Add(time.Minute)) {
			t.Errorf("the game is now %+v", after)
		}
		_, err = s.OpenGame(ctx, "home", "ada")
		failsWith(t, err, store.ErrNotFound)
	})
}

func TestAGameIsFoundOnlyInItsServer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		g := startGame(t, s, noon)
		g.Server = "away"
		_, err := s.Game(t.Context(), "away", g.ID)
		failsWith(t, err, store.ErrNotFound)
		_, _, err = s.AddTurn(t.Context(), g, "1", game.Turn{{Action: game.Hint}}, noon)
		failsWith(t, err, store.ErrNotFound)
	})
}

func TestWhoeverStocksFirstDealsForAll(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		slow, err := s.Stock(t.Context(), "2027-01-08", "hard", func() (grid.Grid, error) {
			_, err := s.Stock(t.Context(), "2027-01-08", "hard", func() (grid.Grid, error) { return gamePuzzle, nil })
			return gameSolution, err
		})
		check(t, err)
		same(t, slow, gamePuzzle)
	})
}
