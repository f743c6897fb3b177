package bot

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// seated is a player at a table of the web board.
type seated struct {
	play.Table
	t *testing.T
}

// sit opens the board that a player gets in the channel without naming one.
func (f *fleet) sit(a *app, user chat.UserID) seated {
	f.t.Helper()
	token, err := a.games.InviteToAny(f.t.Context(), store.Pass{Server: "home", Channel: "home", User: user, Name: string(user)})
	pass, err2 := a.store.Pass(f.t.Context(), token, f.now)
	table, err3 := a.games.Open(f.t.Context(), pass, func() {})
	if err := errors.Join(err, err2, err3); err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(table.Close)
	return seated{table, f.t}
}

func (s seated) take(request, moves string) string {
	s.t.Helper()
	turn, err := game.ReadTurn(moves)
	words, err2 := s.Take(s.t.Context(), request, turn)
	if err := errors.Join(err, err2); err != nil {
		s.t.Fatal(err)
	}
	return words
}

func (s seated) look() play.View {
	s.t.Helper()
	view, err := s.Look(s.t.Context(), false)
	if err != nil {
		s.t.Fatal(err)
	}
	return view
}

func solvingMoves() (moves []string) {
	for c := range grid.MustParse(deck[0]).Blanks().All() {
		moves = append(moves, fmt.Sprintf("%v=%c", c, fleetSolution[c]))
	}
	return moves
}

func TestARaceOnTheBoardCountsAsInChat(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		f := newFleet(t, url)
		a, moves := f.start(), solvingMoves()
		f.slash(a, "home", "night create", "mode:race")
		f.after(a, 0)
		bob, twice, cy := f.sit(a, "bob"), f.sit(a, "bob"), f.sit(a, "cy")
		if _, err := bob.Check(t.Context()); err == nil {
			t.Error("a race has a check")
		}
		if _, err := bob.Hint(t.Context(), "hint"); err != nil {
			t.Fatal(err)
		}
		bob.take("first", strings.Join(moves[1:], " "))
		twice.take("clash", "r1c1=9")
		if view := cy.look(); len(view.Log) > 0 || view.Shared != (variant.Grid{}) {
			t.Errorf("cy sees %v", view)
		}
		f.after(a, 2*time.Minute)
		for range 2 {
			bob.take("last", moves[0])
		}
		view := twice.look()
		if wantWords(t, view.Result, "3:00"); len(view.Log) != 3 || cy.look().Players[0].Time != 3*time.Minute {
			t.Errorf("the log is %v, and cy sees %v", view.Log, cy.look().Players)
		}
		f.after(a, time.Hour)
		wantWords(t, cy.take("late", strings.Join(moves, " ")), "round is over")
		if view := cy.look(); view.Solved || len(view.Log) != 1 {
			t.Errorf("a late grid must be kept, and not count: %+v", view)
		}
	})
}

func TestATeamSeesOnlyItsOwnBoard(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a, moves := f.start(), solvingMoves()
	f.slash(a, "home", "night create", "mode:coop", "teams:2")
	f.after(a, 0)
	bob, rival, mate := f.sit(a, "bob"), f.sit(a, "cy"), f.sit(a, "dee")
	bob.Point(variant.CellAt(4, 4).Set())
	bob.take("right", moves[0])
	bob.take("notes", "r1c3^+3")
	for range 2 {
		wantWords(t, bob.take("wrong", "r1c3=7"), "not right")
	}
	seen, hidden := mate.look(), rival.look()
	if seen.Shared.Filled().Len() != 1 || len(seen.Log) > 0 || len(seen.Pointers) != 1 || len(seen.Players) != 2 {
		t.Errorf("his team sees %+v", seen)
	}
	if !hidden.Shared.Filled().Empty() || len(hidden.Pointers) > 0 || slices.ContainsFunc(hidden.Players, func(p play.Player) bool { return !p.Me }) {
		t.Errorf("the other team sees %+v", hidden)
	}
	f.slash(a, "home", "night disqualify", "user:bob")
	if _, err := bob.Look(t.Context(), false); err == nil {
		t.Error("he plays on after his disqualification")
	}
}

func TestACheckIsAHintOnlyInALiveDaily(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "settings daily", "time:0:00")
	f.after(a, 0)
	f.member(a, "bob", chat.Press, buttonID(t, f.slash(a, "home", "daily"), "Reveal"))
	bob, cy := f.sit(a, "bob"), f.sit(a, "cy")
	if _, err := cy.Check(t.Context()); err == nil {
		t.Error("a game with the daily's puzzle is checked")
	}
	if _, err := bob.Check(t.Context()); err != nil || bob.look().Hints != 1 {
		t.Errorf("a check in the daily counts as %d hints: %v", bob.look().Hints, err)
	}
	if hint := f.member(a, "bob", chat.Slash, "hint"); !hint.Private || !strings.Contains(hint.Text, "1 hint used") {
		t.Errorf("/hint in the daily gives %q, private: %v", hint.Text, hint.Private)
	}
	f.slash(a, "home", "settings daily", "off:true")
	f.after(a, 24*time.Hour)
	if _, err := cy.Check(t.Context()); err != nil || cy.look().Hints != 0 {
		t.Errorf("a check in a game counts as %d hints: %v", cy.look().Hints, err)
	}
}
