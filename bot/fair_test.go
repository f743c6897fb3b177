package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
)

func TestAHintCostsWhateverThePageCallsIt(t *testing.T) {
	for name, setUp := range map[string]func(*fleet, *app){
		"daily": func(f *fleet, a *app) {
			f.slash(a, "home", "settings daily", "time:0:00")
			f.after(a, 0)
			f.member(a, "bob", chat.Press, buttonID(t, f.slash(a, "home", "daily"), "Reveal"))
		},
		"co-op": func(f *fleet, a *app) {
			f.slash(a, "home", "night create", "mode:coop")
			f.after(a, 0)
		},
	} {
		f := newFleet(t, storetest.SQLiteURL(t))
		a := f.start()
		setUp(f, a)
		bob := f.sit(a, "bob")
		for i := range 3 {
			hint, err := bob.Hint(t.Context(), "same")
			if err != nil {
				t.Fatal(err)
			}
			bob.take(fmt.Sprint("move", i), fmt.Sprint(hint.Digit.Cell, "=", hint.Digit.Digit))
			f.after(a, time.Minute)
		}
		if paid := bob.look().Hints; paid != 3 {
			t.Errorf("three hints in a %s count as %d", name, paid)
		}
	}
}

func TestOtherDigitsUnderTheSameIDAreJudgedAnew(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a, moves := f.start(), solvingMoves()
	f.slash(a, "home", "night create", "mode:coop")
	f.after(a, 0)
	bob := f.sit(a, "bob")
	bob.take("same", moves[0])
	wantWords(t, bob.take("same", "r1c3=7"), "not right")
}

func TestOnlyItsPlayerSharesAResult(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	bob := f.sit(a, "bob")
	g, err := a.store.OpenGame(t.Context(), "home", "bob")
	if err != nil {
		t.Fatal(err)
	}
	bob.take("all", strings.Join(solvingMoves(), " "))
	share := func(user chat.UserID, board store.BoardID) string {
		return f.member(a, user, chat.Press, chatboard.VerbShare.ID(board.Args()...)).Text
	}
	wantWords(t, share("cy", store.GameBoard(g.ID)), english(locale.GameGone))
	wantWords(t, share("bob", store.BoardID{Kind: store.OfGame, ID: string(g.ID), Round: 1}), english(locale.GameGone))
	wantWords(t, share("bob", store.GameBoard(g.ID)), english(locale.Shared))
}

func TestNotesThatSpellOutALivePuzzleAreNotTakenAsCandidates(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a, live := f.start(), grid.MustParse(deck[0])
	f.slash(a, "home", "night create", "mode:race")
	f.after(a, 0)
	var marks []string
	for c := range live.Filled().All() {
		marks = append(marks, fmt.Sprint(c, "=", live[c]))
	}
	_, other := route.ParseControlID(buttonID(t, f.member(a, "bob", chat.Slash, "solve", "puzzle:"+deck[1]), "Check"))
	asNotes := f.member(a, "bob", chat.Submit, "1:fix:bob:"+other.At(1)+":0::solve", "givens:"+grid.Grid{}.String(), "marks:"+strings.Join(marks, " "))
	turned := f.member(a, "bob", chat.Press, buttonID(t, asNotes, english(locale.AsCandidatesButton)))
	wantWords(t, turned.Text, english(locale.FairPlay))
}

func TestDeletingOnesDataIsNoWayIntoAnotherTeam(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		f := newFleet(t, url)
		a := f.start()
		f.slash(a, "home", "night create", "mode:coop", "teams:2")
		f.after(a, 0)
		board := buttonID(t, f.slash(a, "home", "night status"), english(locale.TeamBoardButton))
		f.member(a, "bob", chat.Press, board)
		f.member(a, "bob", chat.Press, buttonID(t, f.slash(a, "home", "mydata delete"), "Delete my data"))
		wantWords(t, f.member(a, "bob", chat.Press, board).Text, english(locale.Forfeited))
	})
}

func TestALiveSixBySixIsKnownWithTwoRowsSwapped(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "night create", "mode:race", "puzzle:"+plainSix)
	f.after(a, time.Second)
	f.after(a, time.Minute)
	wantWords(t, f.slash(a, "home", "solve", "puzzle:"+plainSix[6:12]+plainSix[:6]+plainSix[12:]).Text, english(locale.FairPlay))
}
