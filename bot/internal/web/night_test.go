package web

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

func halfFilled() *variant.Puzzle { return puzzleOf(4, "1234.4.2.1.3.32.", smallAnswer) }

func roundTurn(id, moves string) request {
	return request{Verb: verbTurn, ID: id, Moves: moves, Round: 1}
}

func smallMove(cell int) string {
	return fmt.Sprintf("r%dc%d=%c", cell/4+1, cell%4+1, smallAnswer[cell])
}

// await returns the first update that is as wanted.
func (c *client) await(wanted func(update) bool) update {
	c.t.Helper()
	for {
		if u := c.next(); wanted(u) {
			return u
		}
	}
}

func (s *site) setFirstRound(id store.NightID, state game.RoundState) {
	_, err := s.games.Store.ChangeNight(s.t.Context(), id, func(_ *store.Store, n *store.Night) error {
		n.Rounds[0].State = state
		return nil
	})
	check(s.t, err)
}

func TestAKeptAnswerToAQuizCountsOnce(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	_, tokens := s.night(t, "quiz", game.Quiz, halfFilled(), "ada")
	c, first := s.open(tokens[0])
	if u := c.ask(roundTurn("given", "r1c1=2")); !u.Failed {
		t.Errorf("another cell gives %+v", u)
	}
	cell, _, _ := strings.Cut(smallMove(int(first.Welcome.Scene.Highlights[0].Cells[0])), "=")
	_, back := s.open(tokens[0], roundTurn("a", cell+"=3"), roundTurn("a", cell+"=3"), roundTurn("b", cell+"=4"))
	if back.Status.Result != "Your answer is **3**." || back.Done != "b" {
		t.Errorf("it comes back to %+v", back.Status)
	}
}

func TestAPageFollowsWhoLeavesAndJoinsAgain(t *testing.T) {
	for format, state := range map[play.Format]game.RoundState{play.Lobby: game.Ready, play.Against: game.Live} {
		s := newSite(t, storetest.SQLiteURL(t))
		id, tokens := s.night(t, "race", game.Race, halfFilled(), "ada")
		s.setFirstRound(id, game.Ready)
		c, _ := s.open(tokens[0])
		by := store.Pass{Server: id.Server, User: "ada"}.Actor("press", s.games.Now())
		check(t, s.games.Store.LeaveNight(t.Context(), id, "ada"))
		s.setFirstRound(id, state)
		_, err := s.games.Join(t.Context(), store.Pass{Server: id.Server, User: "bob"}.Actor("", by.At), id, game.NoTeam)
		check(t, err)
		c.await(func(u update) bool { return u.Status != nil && strings.Contains(u.Status.Result, "You have left") })
		_, err = s.games.Join(t.Context(), by, id, game.NoTeam)
		check(t, err)
		back := c.await(func(u update) bool { return u.Welcome != nil && !strings.Contains(u.Status.Result, "left") })
		if back.Welcome.Format != format {
			t.Errorf("she is back in a %s, and not a %s", back.Welcome.Format, format)
		}
	}
}

func TestAHintStaysPaidUntilItsDigitIsEntered(t *testing.T) {
	for _, mode := range []*game.Mode{game.Race, game.Coop} {
		s := newSite(t, storetest.SQLiteURL(t))
		_, tokens := s.night(t, "night", mode, halfFilled(), "ada", "bob")
		c, _ := s.open(tokens[0])
		digit := c.ask(request{Verb: verbHint, ID: "a", Round: 1}).Help.Digit
		c, hers := s.open(tokens[0])
		if _, his := s.open(tokens[1]); !hers.Status.HintPaid || his.Status.HintPaid {
			t.Errorf("%s: she has %+v, and he has %+v", mode.Name, hers.Status, his.Status)
		}
		c.ask(roundTurn("b", smallMove(int(digit.Cell))))
		if u := c.ask(request{Verb: verbHint, ID: "c", Round: 1, Paid: true}); u.Help != nil || u.Say == "" {
			t.Errorf("%s: a new hint passes for a paid one: %+v", mode.Name, u)
		}
	}
}

func TestEachKeptGuessIsNamed(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	_, tokens := s.night(t, "race", game.Race, underFog(), "ada")
	_, u := s.open(tokens[0], roundTurn("a", "r1c2=3"), roundTurn("b", "r2c1=3"), roundTurn("c", "undo"))
	if !strings.Contains(u.Say, "r1c2 was wrong") || !strings.Contains(u.Say, "r2c1 was wrong") {
		t.Errorf("she hears %q", u.Say)
	}
}

func TestAResultSaysWhatWasAddedToTheClock(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	_, tokens := s.night(t, "race", game.Race, puzzleOf(4, smallAnswer[:15]+".", smallAnswer), "ada")
	c, _ := s.open(tokens[0])
	c.ask(request{Verb: verbHint, ID: "a", Round: 1})
	if note := c.ask(roundTurn("b", "r4c4=1")).Status.Note; !strings.Contains(note, "plus 1:00 for hints.") {
		t.Errorf("the note is %q", note)
	}
}

func TestTheStandingsListEveryoneWhoHasJoined(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	id, tokens := s.night(t, "coop", game.Coop, halfFilled(), "ada", "bob", "cy")
	for i, moves := range []string{"r2c1=3", "r2c3=4"} {
		c, _ := s.open(tokens[i])
		c.ask(roundTurn("a", moves))
	}
	s.setFirstRound(id, game.Closed)
	late := store.Pass{Server: id.Server, User: "dee", Name: "dee"}.Actor("", s.games.Now())
	_, err := s.games.Join(t.Context(), late, id, game.NoTeam)
	check(t, err)
	_, u := s.open(tokens[0])
	var listed []string
	for _, p := range u.Standings.Players {
		listed = append(listed, fmt.Sprint(p.Name, p.Rank))
	}
	if got := strings.Join(listed, " "); got != "ada1 bob0 cy0 dee0" {
		t.Errorf("the standings are %s", got)
	}
}

func TestFogWithUnreadTriggersIsNotPlayed(t *testing.T) {
	s, p := newSite(t, storetest.SQLiteURL(t)), underFog()
	p.Undrawn.Triggers = true
	_, err := s.games.Playable(t.Context(), store.Actor{}, locale.For("en"), p.Start())
	if !errors.Is(err, game.Refusal(locale.FogUnread)) {
		t.Errorf("it gives %v", err)
	}
}
