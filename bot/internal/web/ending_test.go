package web

import (
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
)

func TestWhoFinishesARaceIsToldIfNobodyElseIsSolving(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	_, tokens := s.night(t, "race", game.Race, puzzleOf(4, smallAnswer[:15]+".", smallAnswer), "ada", "bob")
	for i, want := range []string{"The round ends in", "Nobody is still solving. The host can end the round now."} {
		c, _ := s.open(tokens[i])
		status := c.ask(request{Verb: verbTurn, ID: "last", Moves: "r4c4=1", Round: 1}).Status
		if got := status.Note + status.Wait; !status.Solved || !strings.HasPrefix(got, want) {
			t.Errorf("player %d is told %q", i+1, got)
		}
	}
}

func TestAnOpenPageLearnsThatItsDailyHasClosed(t *testing.T) {
	s, p := newSite(t, storetest.SQLiteURL(t)), puzzleOf(4, smallAnswer[:12]+"....", smallAnswer)
	pass, closes := store.Pass{Server: "home", User: "ada"}, s.games.Now().Add(time.Hour).Truncate(time.Second)
	daily := store.Daily{Server: pass.Server, Day: "2026-01-01", Number: 1, Puzzle: p, Closes: closes}
	check(t, s.games.Store.SaveDaily(t.Context(), daily))
	g, _, err := s.games.StartDaily(t.Context(), pass.Actor("reveal", s.games.Now()), daily.Day)
	check(t, err)
	pass.Board = store.GameBoard(g.ID)
	token, err := s.games.Invite(t.Context(), pass)
	check(t, err)

	c, live := s.open(token)
	if live.Welcome.Notice != "" || live.Welcome.HintCost == "" || live.Status.Until != millisOf(closes) {
		t.Errorf("a live daily has %+v and %+v", live.Welcome, live.Status)
	}
	s.ahead.Store(int64(time.Hour))
	closed := c.ask(turnOf("a", "r4c1=4"))
	if w := closed.Welcome; w == nil || w.Notice != locale.For("en").Text(locale.DailyHasClosed) || w.HintCost != "" {
		t.Fatalf("a closed daily has %+v", w)
	}
	end := c.ask(turnOf("b", "r4c2=3 r4c3=2 r4c4=1")).Status
	if !strings.Contains(end.Result, locale.For("en").Text(locale.SolvedLate)) || end.Wait != "" {
		t.Errorf("it ends with %+v", end)
	}
}
