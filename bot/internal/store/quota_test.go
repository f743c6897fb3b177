package store_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/solver/variant"
)

// turnsOf is one turn of so many moves, which solve nothing.
func turnsOf(moves int) game.Turn {
	return slices.Repeat(game.Turn{game.Place(variant.CellAt(0, 2), 1)}, moves)
}

func TestAFullQuotaOfGamesTakesOnlyThoseNotInUse(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		ctx, s, db := t.Context(), storetest.Open(t, url), storetest.Raw(t, url)
		defer db.Close()
		start := func(server chat.ServerID, user chat.UserID, id store.GameID, after time.Duration) (store.Game, error) {
			board := game.Board{Puzzle: variant.ClassicPuzzle(gamePuzzle)}
			return s.StartGame(ctx, store.Game{Server: server, ID: id, User: user, Board: board, Started: noon.Add(after)})
		}
		change := func(id store.GameID, set string) {
			_, err := db.Exec(`UPDATE games SET `+set+` WHERE id = $1`, id)
			check(t, err)
		}
		open, err := start("home", "ada", "open", 0)
		check(t, err)
		_, err = start("home", "ada", "done", 0)
		check(t, err)
		change("done", "size = 32000000, finished_at = 1")

		_, err = start("away", "ada", "next", day)
		failsWith(t, err, store.ErrNoRoomForGames)
		_, err = start("home", "ada", "open", day) // Going on with a game takes no room.
		check(t, err)
		open, _, err = s.AddTurn(ctx, open, "long", turnsOf(2000), noon)
		check(t, err)
		_, err = start("away", "ada", "next", 4*day)
		check(t, err)
		same(t, lines(t, db, `SELECT id FROM games`), []string{"next", "open"})

		change("open", "size = 500000000")
		_, err = start("home", "bo", "his", 29*day)
		failsWith(t, err, store.ErrNoRoomForGames)
		_, _, err = s.AddTurn(ctx, open, "longer", turnsOf(2000), noon)
		failsWith(t, err, store.ErrNoRoomForGames)
		_, err = start("home", "bo", "his", 31*day)
		check(t, err)
		same(t, lines(t, db, `SELECT id FROM games`), []string{"his", "next"})
	})
}

func TestKeptRowsHaveAQuotaForEachPersonAndServer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		rows := 0
		keep := func(server chat.ServerID, user chat.UserID, after time.Duration) (string, error) {
			rows++
			data := append(fmt.Append(nil, rows), make([]byte, 2_900_000)...)
			return s.Keep(t.Context(), store.Actor{Server: server, User: chat.User{ID: user}, At: noon.Add(after)}, data)
		}
		first, err := keep("home", "ada", 0)
		check(t, err)
		_, err = keep("home", "ada", day)
		failsWith(t, err, store.ErrUnavailable)
		for i := range 7 {
			_, err = keep("home", chat.UserID(fmt.Sprint(i)), 0)
			check(t, err)
		}
		_, err = keep("home", "bo", 0)
		failsWith(t, err, store.ErrNoRoomForButtons)
		_, err = keep("away", "bo", 0)
		check(t, err)

		_, err = s.Kept(t.Context(), first, noon.Add(2*day))
		check(t, err)
		_, err = keep("home", "bo", 3*day)
		check(t, err)
		_, err = s.Kept(t.Context(), first, noon.Add(3*day))
		check(t, err)
	})
}

func TestPicturesHaveAQuotaAndGoWithTheirNight(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		ctx, db, s := t.Context(), loadDump(t, url, eightMigrations), storetest.Open(t, url)
		booked, played := store.NightID{Server: "home", ID: "booked"}, store.NightID{Server: "home", ID: "played"}
		small, large := make([]byte, 3_000_000), make([]byte, 73_000_000)
		room := func(picture []byte, after time.Duration) error {
			return s.InTx(ctx, func(tx *store.Store) error {
				return tx.MakeRoomForRounds(ctx, "home", []game.Round{{}}, picture, markedAt.Add(after))
			})
		}
		pictures := func() []string { return lines(t, db, `SELECT night_id FROM night_pictures`) }
		check(t, s.AddRoundPicture(ctx, played, "old", small))
		failsWith(t, room(large, 0), store.ErrNoRoomForRounds) // That night has only just ended.
		check(t, room(small, day))
		same(t, pictures(), []string{"booked", "played"})
		check(t, room(large, day))
		same(t, pictures(), []string{"booked"})

		check(t, s.AddRoundPicture(ctx, booked, "new", small))
		failsWith(t, room(large, 100*day), store.ErrNoRoomForRounds)
		same(t, lines(t, db, `SELECT id FROM nights`), []string{"booked", "played"})
		_, err := s.ChangeNight(ctx, booked, func(_ *store.Store, n *store.Night) error {
			n.State = store.NightCancelled
			return nil
		})
		check(t, err)
		same(t, pictures(), nil)
		check(t, room(large, 0))
	})
}

func TestAPostponedNightAndAnOpenBoardDoNotExpire(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		ctx, db, s, later := t.Context(), loadDump(t, url, eightMigrations), storetest.Open(t, url), markedAt.Add(200*day)
		_, err := s.ChangeNight(ctx, store.NightID{Server: "home", ID: "booked"}, func(_ *store.Store, n *store.Night) error {
			n.Rounds[0].DueAt = later.Add(day)
			return nil
		})
		check(t, err)
		g, err := s.OpenGame(ctx, "away", "ada")
		check(t, err)
		_, err = s.IssuePass(ctx, store.Pass{Server: "away", User: "ada", Board: store.GameBoard(g.ID), Expires: later.Add(day)})
		check(t, err)
		check(t, s.Expire(ctx, later))
		same(t, lines(t, db, `SELECT id FROM nights UNION SELECT id FROM games`), []string{string(g.ID), "booked"})
	})
}
