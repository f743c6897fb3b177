package store_test

import (
	"errors"
	"fmt"
	"strconv"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// fillLibrary gives 40 setters as many puzzles each. Only the oldest are sandwiches,
// and the reader has solved every other one.
func fillLibrary(b *testing.B, s *store.Store, puzzles int) {
	const batch = 200
	add := func(tx *store.Store, n int) error {
		by := store.Actor{Server: "home", User: chat.User{ID: chat.UserID(fmt.Sprint("setter", n%40))}}
		e := store.Entry{Puzzle: &variant.Puzzle{Size: variant.Square(9), Unread: true}, Card: store.Card{
			EntryID: store.EntryID{Server: "home"}, Setter: by.User.ID, State: store.EntryOpen, Title: strconv.Itoa(n),
			Rules: []string{"killer", "thermo", "arrow killer"}[n%3], Difficulty: solver.Difficulties()[n%5],
		}}
		e.Key = e.Title
		if n < 10 {
			e.Rules = "sandwich"
		}
		if err := tx.SaveEntry(b.Context(), by, &e, nil); err != nil || n%2 == 0 {
			return err
		}
		return tx.NoteSolve(b.Context(), e.EntryID, e.Puzzle, store.Solve{User: "reader"})
	}
	for first := 0; first < puzzles; first += batch {
		err := s.InLibrary(b.Context(), "home", func(tx *store.Store) (err error) {
			for n := first; n < first+batch && err == nil; n++ {
				err = add(tx, n)
			}
			return err
		})
		if err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkLibraryList does all the reading of /library list.
func BenchmarkLibraryList(b *testing.B) {
	for _, engine := range storetest.Engines() {
		b.Run(engine.Name, func(b *testing.B) { benchmarkList(b, engine) })
	}
}

func benchmarkList(b *testing.B, engine storetest.Engine) {
	const page = 9
	for _, puzzles := range []int{1000, 10_000} {
		url := engine.NewURL(b)
		s := storetest.Open(b, url)
		fillLibrary(b, s, puzzles)
		if engine.Name == "postgres" { // It does this by itself within a minute.
			db := storetest.Raw(b, url)
			_, err := db.Exec(`ANALYZE`)
			check(b, errors.Join(err, db.Close()))
		}
		for name, browse := range map[string]store.Browse{
			"newest": {}, "oldest": {Before: page + 1}, "rare-rule": {Rule: "sandwich"}, "unsolved": {Unsolved: true},
			"rule-and-difficulty": {Rule: "killer", Difficulty: solver.Hard}, "setter": {Setter: "setter7"},
		} {
			browse.Server, browse.Reader = "home", "reader"
			b.Run(fmt.Sprint(name, "/", puzzles), func(b *testing.B) {
				for b.Loop() {
					check(b, s.SettleLibrary(b.Context(), "home", fixtureTime))
					if found, err := s.Browse(b.Context(), browse, page); err != nil || len(found) != page {
						b.Fatal(len(found), err)
					}
				}
			})
		}
	}
}
