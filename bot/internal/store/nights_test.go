package store_test

import (
	"fmt"
	"io/fs"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

func liveNight(id string) store.Night {
	return store.Night{
		NightID: store.NightID{Server: "home", ID: id}, Host: "ada", Channel: "general", CreatedAt: noon,
		NightDetails: store.NightDetails{Thread: "thread", State: store.NightOn, Title: "Friday", Teams: 2, Weekly: game.Weekly{Day: "2027-01-08", Time: 720}},
		Rounds: []game.Round{
			{Number: 1, ID: "a", Mode: game.Race, Length: time.Minute, State: game.Live, Puzzle: variant.ClassicPuzzle(grid.Grid{1}), Solution: variant.Grid{1, 2}, Hard: variant.CellsOf(1), KeyRows: 3, EndsAt: noon.Add(time.Minute)},
			{Number: 2, ID: "b", Mode: game.Coop, Wish: game.Wish{Kind: game.Kind{Size: 16}}, State: game.Ready, Solution: variant.Grid{255: 16}, Puzzle: &variant.Puzzle{
				Size: variant.Square(16), Regions: variant.Square(16).Boxes(), Givens: variant.Grid{254: 10}, Title: "Big",
			}},
		},
	}
}

func TestOfNightsMadeAtOnceAChannelGetsOne(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		var group errgroup.Group
		for i := range 8 {
			group.Go(func() error {
				return s.AddNight(t.Context(), liveNight(fmt.Sprint(i)), func(booked []store.Night) error {
					if len(booked) > 0 {
						return fs.ErrExist
					}
					return nil
				})
			})
		}
		failsWith(t, group.Wait(), fs.ErrExist)
		booked, err := s.BookedNights(t.Context(), "home", "general")
		check(t, err)
		same(t, len(booked), 1)
		stored, err := s.NightIn(t.Context(), "home", "thread", noon)
		check(t, err)
		for _, n := range append(booked, liveNight(stored.ID)) {
			if diff := cmp.Diff(n, stored, cmp.AllowUnexported(variant.Cells{}), cmp.Comparer(func(a, b *game.Mode) bool { return a == b })); diff != "" {
				t.Error(diff)
			}
		}
		_, err = s.NightIn(t.Context(), "away", "general", noon)
		failsWith(t, err, store.ErrNotFound)
		_, err = s.StrandedNight(t.Context(), "home", "bo")
		failsWith(t, err, store.ErrNotFound)
	})
}

func TestChangesToANightTakeTurns(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		n := liveNight("1")
		err := s.AddNight(t.Context(), n, nil)
		check(t, err)
		var group errgroup.Group
		for range 20 {
			group.Go(func() error {
				_, err := s.ChangeNight(t.Context(), n.NightID, func(tx *store.Store, n *store.Night) error {
					n.Rounds[0].Told++
					return tx.AddActs(t.Context(), n.NightID, game.Act{Round: 1, Player: "bo"})
				})
				return err
			})
		}
		check(t, group.Wait())
		n, err = s.Night(t.Context(), n.NightID)
		check(t, err)
		acts, err := s.PlayerActs(t.Context(), n.NightID, 1, "bo")
		check(t, err)
		same(t, []int{n.Rounds[0].Told, len(acts), acts[len(acts)-1].Sequence}, []int{20, 20, 20})
	})
}

func TestARoundIsLiveInItsServerAndForItsPlayers(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		n := liveNight("1")
		n.Rounds[0].Seen = n.Rounds[0].EndsAt
		err := s.AddNight(t.Context(), n, nil)
		check(t, err)
		_, err = s.JoinNight(t.Context(), n.NightID, chat.User{ID: "bo"})
		check(t, err)
		for _, c := range []struct {
			server chat.ServerID
			user   chat.UserID
			after  time.Duration
			want   []grid.Grid
		}{{"home", "cy", 0, []grid.Grid{{1}}}, {"", "bo", 0, []grid.Grid{{1}}}, {"away", "cy", 0, nil}, {"home", "bo", time.Minute, nil}} {
			by := store.Actor{Server: c.server, User: chat.User{ID: c.user}}
			live, err := s.ContestsOf(t.Context(), by, noon.Add(c.after))
			check(t, err)
			var givens []grid.Grid
			for _, p := range live {
				givens = append(givens, p.Puzzle.Givens.Classic())
			}
			same(t, givens, c.want)
			guards, err := s.Guards(t.Context(), by, "", noon.Add(c.after))
			check(t, err)
			same(t, guards, store.Guards{Contests: live})
		}
	})
}

func BenchmarkGuardsWhenThereAreNone(b *testing.B) {
	for _, engine := range storetest.Engines() {
		b.Run(engine.Name, func(b *testing.B) {
			s := storetest.Open(b, engine.NewURL(b))
			for b.Loop() {
				_, err := s.Guards(b.Context(), store.Actor{Server: "home", User: chat.User{ID: "ada"}}, "key", noon)
				check(b, err)
			}
		})
	}
}
