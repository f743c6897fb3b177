package learn

import (
	"fmt"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
)

func TestOnlyTheFirstPickAtADrillCounts(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		lanes, now := work.New(), time.Date(2027, 1, 8, 18, 0, 0, 0, time.UTC)
		defer lanes.Close()
		teacher := &Teacher{Needs{Lanes: lanes, Store: storetest.Open(t, url), Now: func() time.Time { return now }}}
		ada, say := store.Actor{User: chat.User{ID: "ada"}}, locale.For("en")
		pick := func(number uint32, right bool) {
			t.Helper()
			e, _ := exerciseOf(keyOf(technique.XWing, number))
			step, _ := e.Simplest(t.Context())
			picked := scene.Candidate{Cell: e.SceneCell(step.Remove[0].Cell), Digit: scene.Digit(step.Remove[0].Digit)}
			if !right {
				picked.Cell = e.SceneCell(e.Givens.Filled().First())
			}
			if got, why, err := teacher.Judge(t.Context(), ada, say, e.key(), picked); err != nil || got != right || why.Words == "" {
				t.Fatalf("the pick is %t, want %t: %q, %v", got, right, why.Words, err)
			}
		}
		want := func(misses, streak int) {
			t.Helper()
			if skills, err := teacher.Store.Skills(t.Context(), "ada"); err != nil || len(skills) != 1 || skills[0].Misses != misses || skills[0].Streak != streak {
				t.Fatalf("got %+v and %v, want %d misses and a streak of %d", skills, err, misses, streak)
			}
		}
		pick(1, false)
		pick(1, false)
		pick(1, true)
		want(1, 0)
		pick(4_000_000_000, true)
		want(0, 1)
		pick(1, false) // on an old message
		want(0, 1)
		old := &route.Call{Say: say, Args: route.Args{"x-wing.7", fmt.Sprint(now.Add(-2 * time.Hour).Unix())}}
		old.User.ID = "ada"
		if _, err := teacher.giveUp(t.Context(), old); err != nil {
			t.Fatal(err)
		}
		want(0, 1)
		export := map[string]int{}
		err := teacher.Store.Export(t.Context(), "ada", func(table string, _ store.Record) error {
			export[table]++
			return nil
		})
		if err != nil || export["skills"] != 1 {
			t.Errorf("the export is %v: %v", export, err)
		}
		if _, err := teacher.Show(t.Context(), ada, say, "octopus.1"); err == nil {
			t.Error("there is a drill for an unknown technique")
		}
	})
}

func TestADrillOfAVariantIsDrawnAndJudgedOnTheBoard(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		lanes := work.New()
		defer lanes.Close()
		teacher := &Teacher{Needs{Lanes: lanes, Store: storetest.Open(t, url), Now: time.Now}}
		ada, say, key := store.Actor{User: chat.User{ID: "ada"}}, locale.For("de"), keyOf("sandwich", 20)
		if err := teacher.Hinted(t.Context(), ada, "sandwich"); err != nil {
			t.Fatal(err)
		}
		if question, err := teacher.Show(t.Context(), ada, say, key); err != nil || len(question.Scene.Drawings) == 0 {
			t.Fatalf("the clues are not drawn: %v", err)
		}
		e, _ := exerciseOf(key)
		step, _ := e.Simplest(t.Context())
		picked := scene.Candidate{Cell: e.SceneCell(step.Remove[0].Cell), Digit: scene.Digit(step.Remove[0].Digit)}
		if right, why, err := teacher.Judge(t.Context(), ada, say, key, picked); err != nil || !right {
			t.Errorf("the pick is refused: %q, %v", why.Words, err)
		}
		if skills, err := teacher.Store.Skills(t.Context(), "ada"); err != nil || len(skills) != 1 || skills[0].Streak != 1 {
			t.Errorf("the skills are %+v: %v", skills, err)
		}
	})
}
