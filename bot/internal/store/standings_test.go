package store_test

import (
	"fmt"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/calendar"
)

func record(t *testing.T, s *store.Store, results ...store.Result) {
	t.Helper()
	for _, r := range results {
		check(t, s.RecordResult(t.Context(), r))
	}
}

func TestLeaderboard(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		for i, r := range []store.Result{
			{User: "bob", Points: 10}, {User: "ada", Points: 4}, {User: "ada", Points: 6}, {User: "cy", Points: 3},
			{User: "di", Points: 2}, {User: "ed", Points: 1}, {User: "fay"},
		} {
			r.Server, r.Event, r.At = "home", fmt.Sprint(i), noon.Add(time.Duration(i)*time.Minute)
			record(t, s, r)
		}
		record(t, s, store.Result{Server: "home", User: "ed", Points: 50, At: noon.Add(-time.Millisecond)},
			store.Result{Server: "away", User: "di", Points: 99, At: noon})
		got, players, err := s.Leaderboard(t.Context(), store.Table{Server: "home", Span: game.Span{From: noon}}, 1, 3, "ed")
		check(t, err)
		same(t, fmt.Sprint(got, players), "[{bob 1 10 1} {ada 1 10 2} {cy 3 3 3} {ed 5 1 5}] 5")
		got, _, err = s.Leaderboard(t.Context(), store.Table{Server: "home"}, 1, 1, "fay")
		check(t, err)
		same(t, fmt.Sprint(got), "[{ed 1 51 1}]")
	})
}

func TestTalliesAndStreaks(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		for i, date := range []calendar.Day{"2027-01-04", "2027-01-06", "2027-01-08"} {
			check(t, s.SaveDaily(t.Context(), store.Daily{Server: "home", Day: date, Number: i + 1, Closes: date.Add(1).Date()}))
		}
		record(t, s,
			store.Result{Server: "home", User: "ada", Kind: store.DailyResult, Event: "2027-01-04", Points: 8, Took: time.Minute, Hints: 1},
			store.Result{Server: "home", User: "ada", Kind: store.DailyResult, Event: "2027-01-06", Points: 10, Took: 3 * time.Minute},
			store.Result{Server: "home", User: "ada", Kind: store.NightResult, Points: 30, Place: 1, Hints: 2},
			store.Result{Server: "away", User: "ada", Kind: store.DailyResult, Event: "2027-01-08", Points: 10})
		tallies, err := s.Tallies(t.Context(), "home", "ada")
		check(t, err)
		same(t, tallies, []store.Tally{
			{Kind: store.DailyResult, Count: 2, Points: 18, Hints: 1, Best: 3 * time.Minute, Mean: 2 * time.Minute},
			{Kind: store.NightResult, Count: 1, Points: 30, Wins: 1, Hints: 2},
		})
		for now, want := range map[time.Time]game.Streak{noon: {Current: 2, Best: 2}, noon.Add(day): {Best: 2}} {
			streak, err := s.Streak(t.Context(), "home", "ada", now)
			check(t, err)
			same(t, streak, want)
		}
	})
}

// BenchmarkLeaderboard times the all-time leaderboard of a server with 5,000 results of 200
// players, among 100,000 results and among a million, turn by turn. Servers' rows are interleaved,
// as they are after months of play.
func BenchmarkLeaderboard(b *testing.B) {
	for _, engine := range storetest.Engines() {
		b.Run(engine.Name, func(b *testing.B) {
			stores := []*store.Store{withResults(b, engine, 100_000), withResults(b, engine, 1_000_000)}
			var spent [2]time.Duration
			for b.Loop() {
				for i, s := range stores {
					start := time.Now()
					lines, _, err := s.Leaderboard(b.Context(), store.Table{Server: "7"}, 1, 10, chat.UserID("7/0"))
					if spent[i] += time.Since(start); err != nil || len(lines) < 10 {
						b.Fatal(lines, err)
					}
				}
			}
			b.ReportMetric(spent[0].Seconds()*1000/float64(b.N), "ms-100k")
			b.ReportMetric(spent[1].Seconds()*1000/float64(b.N), "ms-1M")
			b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
		})
	}
}

func withResults(b *testing.B, engine storetest.Engine, n int) *store.Store {
	url := engine.NewURL(b)
	s, db := storetest.Open(b, url), storetest.Raw(b, url)
	defer db.Close()
	_, err := db.Exec(fmt.Sprintf(`WITH RECURSIVE counter (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM counter WHERE i + 1 < %[1]d)
		INSERT INTO results SELECT CAST(i %% %[2]d AS TEXT), 'daily', CAST(i AS TEXT), (i %% %[2]d) || '/' || (i / %[2]d %% 200),
			i + 1, 2 + i / %[2]d %% 9, 0, 60000, 0 FROM counter`, n, n/5000))
	check(b, err)
	if engine.Name == "postgres" { // as autovacuum would have done
		_, err = db.Exec(`VACUUM ANALYZE results`)
		check(b, err)
	}
	return s
}
