package bot

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
)

// fleetSolution solves the one puzzle that a fleet deals.
const fleetSolution = "193248765746915823285673194462391578317586942958427631834169257621754389579832416"

// member has someone who is no host make a request in the server "home".
func (f *fleet) member(a *app, user chat.UserID, kind chat.Kind, name string, options ...string) chat.Reply {
	req := f.request(kind, "home", name, options...)
	req.User = chat.User{ID: user, Name: string(user)}
	return f.send(a, req)
}

func TestThreeRoundsForTwenty(t *testing.T) {
	open := slices.Collect(grid.MustParse(deck[0]).Blanks().All())
	for mode, answer := range map[string]func(i int) string{
		"race": func(int) string { return fleetSolution },
		"quiz": func(i int) string { return fmt.Sprint(i%9 + 1) },
		"coop": func(i int) string { return fmt.Sprintf("`%v=%c`", open[i], fleetSolution[open[i]]) },
	} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			f := newFleet(t, storetest.SQLiteURL(t))
			a := f.start()
			f.slash(a, "home", "settings language", "language:de")
			f.slash(a, "home", "night create", "mode:"+mode, "rounds:3", "minutes:5")
			for range 3 {
				f.after(a, time.Minute)
				for i := range 20 {
					if i == 10 {
						a = f.start()
					}
					f.now = f.now.Add(time.Second)
					f.member(a, chat.UserID(fmt.Sprint(1_000_000_000_000_000_000+i)), chat.Slash, "answer", "grid:"+answer(i))
				}
				if status := f.slash(a, "home", "night status").Text; strings.Count(status, "🥇 <@1000000000000000000>") > 1 {
					t.Errorf("the status ranks twice:\n%s", status)
				}
				f.after(a, 5*time.Minute)
			}
			wantWords(t, strings.Join(f.posts["home"], "\n"), "Runde 3 von 3", "Endstand\n🥇")
			rows, err := csv.NewReader(bytes.NewReader(f.slash(a, "home", "night export").Files[0].Data)).ReadAll()
			if err != nil || len(rows) != 1+3*20 {
				t.Errorf("the export has %d rows: %v", len(rows), err)
			}
		})
	}
}

func TestANightThatIsLongOverPostsNothingMore(t *testing.T) {
	for _, c := range []struct {
		mode    string
		later   time.Duration
		refusal error
		edits   int
	}{
		{"race", time.Hour, nil, 2}, // the standings and the podium
		{"race", 48 * time.Hour, chat.ErrMessageGone, 2},
		{"race", 8 * 24 * time.Hour, nil, 0},
		{"coop", 8 * 24 * time.Hour, nil, 0},
	} {
		f := newFleet(t, storetest.SQLiteURL(t))
		a := f.start()
		f.slash(a, "home", "night create", "mode:"+c.mode, "minutes:1")
		f.after(a, 0)
		f.member(a, "bob", chat.Slash, "answer", "grid:"+fleetSolution)
		f.after(a, time.Minute)
		f.after(a, c.later)
		wantWords(t, f.slash(a, "home", "leaderboard", "period:all").Text, "<@bob>")

		posts := len(f.posts["home"])
		f.edits, f.refusals["home"] = nil, c.refusal
		wantWords(t, f.member(a, "cy", chat.Slash, "answer", "grid:r1c1=1").Text, english(locale.RoundMissed))
		f.slash(a, "home", "night disqualify", "user:bob")
		f.after(a, time.Minute)
		wantWords(t, f.slash(a, "home", "leaderboard", "period:all").Text, english(locale.NoPointsYet))
		f.wantPosts("home", posts)
		f.wantPosts("dm-ada", 0)
		if len(f.edits) != c.edits {
			t.Errorf("%+v: the edits are %q", c, f.edits)
		}
	}
}

func TestOnlyThoseWhoJoinedAreCounted(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "night create", "mode:race", "start:in 1h")
	f.member(a, "bob", chat.Press, buttonID(t, f.slash(a, "home", "night status"), "Join"))
	f.slash(a, "home", "night disqualify", "user:cy")
	f.slash(a, "home", "night disqualify", "user:di", "undo:true")
	wantWords(t, f.slash(a, "home", "night status").Text, "1 player has joined")
}

func TestDeletingOnesDataIsNoFreshStart(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		f := newFleet(t, url)
		a := f.start()
		f.slash(a, "home", "settings daily", "time:0:00", "size:4")
		f.slash(a, "home", "night create", "mode:race")
		f.after(a, 0)
		reveal, forget := buttonID(t, f.slash(a, "home", "daily"), "Reveal"), buttonID(t, f.slash(a, "home", "mydata delete"), "Delete my data")
		answer := func(user chat.UserID) string {
			return f.member(a, user, chat.Slash, "answer", "grid:"+fleetSolution).Text
		}

		f.member(a, "timed", chat.Press, reveal)
		f.member(a, "hinted", chat.Press, buttonID(t, f.slash(a, "home", "night status"), "Hint"))
		f.member(a, "wrong", chat.Slash, "answer", "grid:123456789 987654321")
		answer("banned")
		f.slash(a, "home", "night disqualify", "user:banned")
		answer("honest")
		wantWords(t, f.member(a, "honest", chat.Press, forget).Text, english(locale.Forgotten))
		for _, user := range []chat.UserID{"timed", "hinted", "wrong", "banned"} {
			wantWords(t, f.member(a, user, chat.Press, forget).Text, english(locale.ForgottenMidGame))
			wantWords(t, f.member(a, user, chat.Slash, "mydata export").Text, english(locale.NothingStored))
		}
		if err := a.store.Expire(t.Context(), f.now); err != nil {
			t.Fatal(err)
		}
		wantWords(t, f.member(a, "timed", chat.Press, reveal).Text, english(locale.Forfeited))
		for _, user := range []chat.UserID{"hinted", "wrong", "banned"} {
			wantWords(t, answer(user), english(locale.Forfeited))
		}
		wantWords(t, answer("timed")+answer("honest"), "Correct! Your time is **0:00**.Correct!")

		f.after(a, 24*time.Hour)
		f.after(a, time.Hour)
		var left int
		db := storetest.Raw(t, url)
		defer db.Close()
		if err := db.QueryRowContext(t.Context(), `SELECT COUNT(*) FROM forfeits`).Scan(&left); err != nil || left != 0 {
			t.Errorf("%d forfeits outlast their events: %v", left, err)
		}
	})
}

func TestAnOldDailysHintGivesNoRoundAway(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "settings daily", "time:0:00")
	f.after(a, 0)
	hint := buttonID(t, f.member(a, "bob", chat.Press, buttonID(t, f.slash(a, "home", "daily"), "Reveal")), "Hint")
	wantWords(t, f.member(a, "bob", chat.Press, hint).Text, "1 hint used")
	f.slash(a, "home", "settings daily", "off:true")
	f.after(a, 24*time.Hour)
	wantWords(t, f.member(a, "bob", chat.Press, hint).Text, "Look at")
	f.slash(a, "home", "night create", "mode:race")
	f.after(a, 0)
	wantWords(t, f.member(a, "bob", chat.Press, hint).Text, english(locale.LiveOnBoard))
}
