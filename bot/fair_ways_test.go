package bot

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/testing/postgrestest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// elsewhere has someone make a request in a server of their own, or by direct message.
func (f *fleet) elsewhere(a *app, user chat.UserID, server chat.ServerID, name string, options ...string) chat.Reply {
	req := f.request(chat.Slash, server, name, options...)
	req.User.ID = user
	return f.send(a, req)
}

func wantNoWords(t *testing.T, text, words string) {
	t.Helper()
	if strings.Contains(text, words) {
		t.Errorf("%q is in:\n%s", words, text)
	}
}

func startRace(t *testing.T, url string, options ...string) (*fleet, *app) {
	f := newFleet(t, url)
	a := f.start()
	f.slash(a, "home", "night create", append([]string{"mode:race"}, options...)...)
	f.after(a, 0)
	return f, a
}

func TestALivePuzzleCannotBeSetUpAsARound(t *testing.T) {
	f, a := startRace(t, storetest.SQLiteURL(t))
	f.sit(a, "bob")
	for _, answer := range []string{"", "4071", fleetSolution} {
		reply := f.elsewhere(a, "bob", "own", "night create", "mode:race", "puzzle:"+deck[0], "answer:"+answer)
		if reply.Text != english(locale.FairPlay) {
			t.Errorf("with the answer %q: %s", answer, reply.Text)
		}
	}
	f.elsewhere(a, "cy", "own", "night create", "mode:coop", "puzzle:"+deck[0])
	wantWords(t, f.member(a, "cy", chat.Slash, "answer", "grid:"+fleetSolution).Text, "no points")
}

func TestARoundKeepsQuietAboutAPuzzleThatIsLiveElsewhere(t *testing.T) {
	for _, mode := range game.Modes() {
		f, a := startRace(t, storetest.SQLiteURL(t))
		f.sit(a, "bob")
		f.elsewhere(a, "bob", "own", "night create", "mode:"+string(mode.Name), "rounds:1", "minutes:1")
		f.after(a, 0)
		if mode.Hint != nil {
			hint := f.request(chat.Press, "own", buttonID(t, f.slash(a, "own", "night status"), "Hint"))
			hint.User.ID = "bob"
			wantWords(t, f.send(a, hint).Text, english(locale.LiveElsewhere))
		}
		f.after(a, time.Minute)
		posted := strings.Join(f.posts["own"], "\n")
		wantWords(t, posted, "Final results")
		wantNoWords(t, posted, "Single")
		wantNoWords(t, posted, "key step")
		f.after(a, 20*time.Minute)
		wantWords(t, strings.Join(f.posts["home"], "\n"), "key step")
	}
}

// On SQLite, one process gets no news from another.
func TestAProcessThatMissedARoundsEndStillPostsItsKeyStep(t *testing.T) {
	f, closer := startRace(t, storetest.SQLiteURL(t), "minutes:1")
	poster := f.start()
	wantWords(t, f.slash(poster, "home", "solve", "puzzle:"+deck[0]).Text, english(locale.FairPlay))
	f.refusals["home"] = errors.New("a passing fault")
	f.after(closer, time.Minute)
	delete(f.refusals, "home")
	f.after(poster, 10*time.Second)
	wantWords(t, strings.Join(f.posts["home"], "\n"), "Final results", "key step")
}

func TestAFogLinkWithAnAnswerIsRefused(t *testing.T) {
	const stored = `{"cells":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"foglight":[[0,0]],` +
		`"metadata":{"solution":"1234341221434321"}}`
	link, _ := notation.LongLink(stored)
	f, a := startRace(t, storetest.SQLiteURL(t), "puzzle:"+link, "answer:1441")
	wantWords(t, f.slash(a, "home", "night status").Text, "Round 1")
	wantWords(t, f.member(a, "bob", chat.Slash, "solve", "puzzle:"+link).Text, english(locale.FairPlay))
}

func TestHelpWithAnyServersCopyOfADailyEarnsNothing(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		f := newFleet(t, url)
		a := f.start()
		f.slash(a, "home", "settings daily", "time:0:00")
		f.slash(a, "other", "settings daily", "time:0:00")
		f.after(a, 0)
		copyOf := func(line, server string) string {
			return game.Shuffled(grid.MustParse(line), server+"2027-01-08").String()
		}
		reveal := buttonID(t, f.slash(a, "home", "daily"), "Reveal")
		forget := buttonID(t, f.slash(a, "home", "mydata delete"), "Delete my data")
		solve := func(user chat.UserID) string {
			f.member(a, user, chat.Press, reveal)
			return f.member(a, user, chat.Slash, "daily", "grid:"+copyOf(fleetSolution, "home")).Text
		}
		for user, server := range map[chat.UserID]string{"bob": "home", "cy": "other"} {
			wantWords(t, f.elsewhere(a, user, "", "solve", "puzzle:"+copyOf(deck[0], server)).Text, "Solved")
			f.member(a, user, chat.Press, forget)
			wantWords(t, solve(user), english(locale.SolvedWithHelp))
		}
		f.elsewhere(a, "dee", "", "solve", "puzzle:"+deck[1])
		wantWords(t, solve("dee"), "10 points")
		board := f.slash(a, "home", "leaderboard").Text
		wantWords(t, board, "<@dee>")
		wantNoWords(t, board, "<@bob>")
	})
}

func TestADisguiseIsFoundAmongManyRounds(t *testing.T) {
	f, a := startRace(t, storetest.SQLiteURL(t))
	for i := range 40 {
		other := game.Shuffled(grid.MustParse(deck[1]), "other").String()
		f.slash(a, chat.ServerID(rune('A'+i)), "night create", "mode:race", "minutes:5", "puzzle:"+other)
	}
	f.after(a, 0)
	f.elsewhere(a, "bob", "", "solve", "puzzle:"+game.Shuffled(grid.MustParse(deck[0]), "bob").String())
	wantWords(t, f.member(a, "bob", chat.Slash, "answer", "grid:"+fleetSolution).Text, "no points")
}

// eventually waits for what another goroutine does.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never happens that %s", what)
		}
	}
}

func watchContests(t *testing.T, a *app) {
	ctx, stop := context.WithCancel(t.Context())
	var watching sync.WaitGroup
	watching.Go(func() { a.games.WatchContests(ctx) })
	t.Cleanup(func() { stop(); watching.Wait() })
}

func TestWhatWasLiveStaysRefusedWhileTheDatabaseIsDown(t *testing.T) {
	cable, url := postgrestest.LayCable(t, postgrestest.Plugged)
	f := newFleet(t, url)
	starter, other := f.start(), f.start()
	watchContests(t, starter)
	watchContests(t, other)
	f.slash(starter, "home", "night create", "mode:race", "minutes:5")
	f.after(starter, 0)

	// A process that is asked while the database is up looks for itself, so it is asked only while that is down.
	eventually(t, "both have had the news", func() bool {
		cable.Set(postgrestest.Plugged)
		time.Sleep(2 * time.Second)
		cable.Set(postgrestest.Refusing)
		refuses := func(a *app) bool {
			return f.elsewhere(a, "cy", "", "solve", "puzzle:"+deck[0]).Text == english(locale.FairPlay)
		}
		return refuses(starter) && refuses(other)
	})
	disguised := game.Shuffled(grid.MustParse(deck[0]), "bob").String()
	for _, a := range []*app{starter, other} {
		for _, server := range []chat.ServerID{"home", ""} {
			wantWords(t, f.elsewhere(a, "bob", server, "solve", "puzzle:"+disguised).Text, english(locale.FairPlay))
			wantWords(t, f.elsewhere(a, "bob", server, "solve", "puzzle:"+deck[1]).Text, "Solved")
		}
	}

	// One that starts now cannot know. It answers, and makes up for that when the database is back.
	late := f.start()
	watchContests(t, late)
	wantWords(t, f.elsewhere(late, "cy", "", "solve", "puzzle:"+deck[0]).Text, "Solved")
	cable.Set(postgrestest.Plugged)
	eventually(t, "cy is not ranked", func() bool {
		n, err := starter.store.NightIn(t.Context(), "home", "home", f.now)
		insiders, _ := starter.store.Insiders(t.Context(), n.NightID)
		return err == nil && len(insiders) == 1 && insiders[0].Player == "cy"
	})
}

func TestDeletingOnesDataBetweenRoundsIsNoWayIntoAnotherTeam(t *testing.T) {
	f, a := startRace(t, storetest.SQLiteURL(t), "teams:2", "rounds:2", "minutes:1")
	f.sit(a, "bob")
	f.after(a, time.Minute)
	f.member(a, "bob", chat.Press, buttonID(t, f.slash(a, "home", "mydata delete"), "Delete my data"))
	join := buttonID(t, f.slash(a, "home", "night status"), "Join")
	wantWords(t, f.member(a, "bob", chat.Press, join).Text, english(locale.Forfeited))
}

func TestARaceHintIsForAnOpenCellAndCanBeReadAgain(t *testing.T) {
	f, a := startRace(t, storetest.SQLiteURL(t))
	bob, moves := f.sit(a, "bob"), solvingMoves()
	bob.take("most", strings.Join(moves[:len(moves)-3], " "))
	hint := func(request string) variant.Candidate {
		f.after(a, 2*time.Second)
		help, err := bob.Hint(t.Context(), request)
		if err != nil || help.Digit.Cell.Row() != 8 || help.Digit.Cell.Column() < 4 {
			t.Fatalf("the hint is %v: %v", help.Digit, err)
		}
		return help.Digit
	}
	first := hint("first")
	if again := hint("again"); again != first || bob.look().Hints != 1 {
		t.Errorf("%v is read again as %v, for %d hints", first, again, bob.look().Hints)
	}
	wantWords(t, f.member(a, "bob", chat.Slash, "night status").Text, locale.For("en").DigitIs(first))
	wantNoWords(t, f.member(a, "cy", chat.Slash, "night status").Text, "Hint 1")
	bob.take("entered", first.Cell.String()+"="+first.Digit.String())
	if second := hint("second"); second == first || bob.look().Hints != 2 {
		t.Errorf("%v is followed by %v, for %d hints", first, second, bob.look().Hints)
	}
}

func TestAPlaceIsNamedOnlyWhenItIsFinal(t *testing.T) {
	f, a := startRace(t, storetest.SQLiteURL(t))
	bob := f.sit(a, "bob")
	f.member(a, "bob", chat.Slash, "answer", "grid:123456789 987654321")
	bob.take("all", strings.Join(solvingMoves(), " "))
	wantNoWords(t, bob.look().Result, "place")
	f.member(a, "cy", chat.Slash, "answer", "grid:"+fleetSolution)
	f.after(a, 20*time.Minute)
	wantWords(t, bob.look().Result, "place 2")
}

func TestARoundGetsBackTheTimeOfAnOutage(t *testing.T) {
	for _, pageIsFirst := range []bool{true, false} {
		storetest.EachURL(t, func(t *testing.T, url string) {
			f, a := startRace(t, url, "minutes:5")
			bob := f.sit(a, "bob")
			f.after(a, time.Minute)
			f.now = f.now.Add(10 * time.Minute)
			wantWords(t, f.member(a, "cy", chat.Slash, "solve", "puzzle:"+deck[0]).Text, english(locale.FairPlay))
			if !pageIsFirst {
				f.afterOutage(a, 0)
			}
			bob.take("all", strings.Join(solvingMoves(), " "))
			f.after(a, 3*time.Minute)
			wantWords(t, f.member(a, "cy", chat.Slash, "answer", "grid:"+fleetSolution).Text, "4:00")
			f.after(a, time.Minute)
			wantWords(t, strings.Join(f.posts["home"], "\n"), "Final results\n🥇 <@bob> 15 points · 1:00")
		})
	}
}

func TestAStaleNightIsNotStarted(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "night create", "mode:race", "start:in 1h", "ping:solvers", "repeat:true")
	f.after(a, 0)
	f.afterOutage(a, 72*time.Hour)
	posted := strings.Join(f.posts["home"], "\n")
	wantNoWords(t, posted, "Round 1")
	wantNoWords(t, posted, "<@&solvers>")
	f.wantPosts("dm-ada", 1)
	wantWords(t, f.posts["dm-ada"][0], "offline")
	wantWords(t, f.slash(a, "home", "night status").Text, "Starts")
}

func TestANightThatCrossesASeasonsEndLiesInOne(t *testing.T) {
	f, a := startRace(t, storetest.SQLiteURL(t))
	f.member(a, "bob", chat.Slash, "answer", "grid:"+fleetSolution)
	f.after(a, time.Minute)
	f.send(a, f.controlsUnder(f.slash(a, "home", "season start", "name:Spring"))[0])
	f.after(a, time.Minute)
	f.member(a, "cy", chat.Slash, "answer", "grid:"+fleetSolution)
	f.after(a, 20*time.Minute)
	wantNoWords(t, f.slash(a, "home", "leaderboard", "period:season").Text, "<@cy>")
	wantWords(t, f.slash(a, "home", "leaderboard", "period:all").Text, "<@bob>", "<@cy>")
}
