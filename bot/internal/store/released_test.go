package store_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
)

const eightMigrations = "testdata/eight-migrations.sql"

// markedAt is when that release marked two servers for deletion, which is the last thing that it did.
var markedAt = time.UnixMilli(1798747082217)

// A migration that moves data changes this test to follow it. The fixture never changes.
func TestADatabaseWithEightMigrationsOpensWhole(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		ctx, db := t.Context(), loadDump(t, url, eightMigrations)
		tables := schemaOf(t, db, url)
		for table := range tables {
			if len(lines(t, db, `SELECT 1 FROM `+table)) == 0 {
				t.Errorf("the fixture has nothing in %s", table)
			}
		}
		wrongMark := func(row string) bool { return strings.HasPrefix(row, "servers|") && strings.Contains(row, "|away|") }
		before := slices.DeleteFunc(contents(t, db, tables), wrongMark)
		s := storetest.Open(t, url)
		same(t, contents(t, db, tables), before)

		daily, _, err := s.LatestDailies(ctx, "home")
		check(t, err)
		same(t, string(daily.Puzzle.Rules[0].ID), "killer")
		played, err := s.Night(ctx, store.NightID{Server: "home", ID: "played"})
		check(t, err)
		acts, err := s.NightActs(ctx, played.NightID)
		check(t, err)
		same(t, fmt.Sprintln(played.State, played.Rounds[0].Mode.Name, len(acts)), "ended race 1\n")
		booked, err := s.Night(ctx, store.NightID{Server: "home", ID: "booked"})
		check(t, err)
		picture, err := s.RoundPicture(ctx, booked.NightID, booked.Rounds[0].ID)
		check(t, err)
		data, err := picture.Content(ctx)
		check(t, err)
		same(t, string(data[:6]), "GIF89a")
	})
}

func TestGamesOfAUserInstallThatWereMarkedForDeletionAreKept(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		ctx, db, later := t.Context(), loadDump(t, url, eightMigrations), markedAt.Add(15*day)
		same(t, lines(t, db, `SELECT server_id FROM servers WHERE removed_at > 0`), []string{"away", "gone"})
		s := storetest.Open(t, url)
		joined, err := s.JoinedServers(ctx)
		check(t, err)
		same(t, fmt.Sprint(joined), "[gone home]") // So the next connection does not mark it again.
		check(t, s.Expire(ctx, later))
		check(t, s.DeleteRemovedServers(ctx, later))
		same(t, lines(t, db, `SELECT server_id FROM games`), []string{"away", "away", "home"})
		same(t, lines(t, db, `SELECT server_id FROM results`), []string{"away", "home"})
		g, err := s.OpenGame(ctx, "away", "ada")
		check(t, err)
		same(t, g.Position().Digits().Line(g.Puzzle.Size), "123434122143432.")
	})
}

func TestWhatIsPlayedAfterARemovalOutlivesIt(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		ctx, db, s := t.Context(), loadDump(t, url, eightMigrations), storetest.Open(t, url)
		g, err := s.OpenGame(ctx, "gone", "ada")
		check(t, err)
		_, _, err = s.AddTurn(ctx, g, "late", turnsOf(1), markedAt.Add(day))
		check(t, err)
		for event, at := range map[string]time.Time{"before": markedAt.Add(-day), "after": markedAt.Add(day)} {
			check(t, s.RecordResult(ctx, store.Result{Server: "gone", Kind: store.PlayResult, Event: event, User: "ada", At: at}))
		}
		check(t, s.DeleteRemovedServers(ctx, markedAt.Add(15*day)))
		same(t, lines(t, db, `SELECT event FROM results WHERE server_id = 'gone'`), []string{"after"})
		same(t, lines(t, db, `SELECT request_id FROM turns WHERE server_id = 'gone'`), []string{"late"})
		same(t, lines(t, db, `SELECT server_id FROM servers`), []string{"home"})
	})
}

// Of two migrations with one number, a database that has the first would never get the second.
func TestMigrationsAreNumberedInTurn(t *testing.T) {
	files, err := os.ReadDir("migrations")
	check(t, err)
	for i, file := range files {
		if !strings.HasPrefix(file.Name(), fmt.Sprintf("%05d_", i+1)) {
			t.Errorf("%s is migration %d", file.Name(), i+1)
		}
	}
}
