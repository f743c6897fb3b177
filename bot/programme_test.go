package bot

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

func (f *fleet) AddToThread(context.Context, chat.ChannelID, chat.UserID) error { return nil }

// Remove counts as an edit.
func (f *fleet) Remove(_ context.Context, _ chat.ChannelID, id chat.MessageID) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.edits = append(f.edits, "removed "+string(id))
	return nil
}

func TestTheNightsOfTheFirstVersionAreFinished(t *testing.T) {
	const (
		server, player         = "288230376155906048", "1586012524237553664"
		coopThread, raceThread = "1586012504138448896", "1586012524505989120"
	)
	storetest.EachURL(t, func(t *testing.T, url string) {
		dump, err := os.ReadFile("testdata/two-nights.sql")
		if err != nil {
			t.Fatal(err)
		}
		db := storetest.Raw(t, url)
		defer db.Close()
		if _, err := db.ExecContext(t.Context(), string(dump)); err != nil {
			t.Fatal(err)
		}
		f := newFleet(t, url)
		f.now = time.UnixMilli(1798205260000)
		a := f.start()
		play := func(thread chat.ChannelID, kind chat.Kind, name string, options ...string) string {
			req := f.request(kind, server, name, options...)
			req.User, req.Channel = chat.User{ID: player, Name: "bo"}, thread
			return f.send(a, req).Text
		}
		wantWords(t, play(coopThread, chat.Submit, "1:night-answer:1586012503161176064:1:coop", "grid:r4c2=5"), "placed r4c2=5")
		for range 12 {
			f.after(a, time.Minute)
		}
		// The round that was running keeps its point for each digit: 18 right, and 1 wrong.
		wantWords(t, strings.Join(f.posts[coopThread], "\n"), "Round 2 of 2", "Final results\n🥇 <@"+player+"> 17 points")

		f.after(a, 2*time.Hour)
		wantWords(t, play(raceThread, chat.Slash, "answer", "grid:534678912672195348198342567859761423426853791713924856961537284287419635345286179"), "Correct")
		f.after(a, 21*time.Minute)
		wantWords(t, strings.Join(f.posts[raceThread], "\n"), "!\n<@"+player+">", "Round 1 of 1", "Final results\n🥇 <@"+player+"> 15 points")
		wantWords(t, play(raceThread, chat.Slash, "leaderboard", "period:all"), "32 points")
	})
}

// crowdedCoop has each of many players place a digit, and ends the night.
func crowdedCoop(t *testing.T, url string, players int) (*fleet, *app) {
	f := newFleet(t, url)
	a := f.start()
	f.slash(a, "home", "night create", "mode:coop")
	f.after(a, 0)
	for i, c := range slices.Collect(grid.MustParse(deck[0]).Blanks().All())[:players] {
		f.member(a, chat.UserID(fmt.Sprint("李雷", i+10)), chat.Slash, "answer", fmt.Sprintf("grid:%v=%c", c, fleetSolution[c]))
	}
	f.slash(a, "home", "night end")
	f.after(a, time.Second)
	return f, a
}

func TestARecapThatShrinksLosesItsLastPage(t *testing.T) {
	f, a := crowdedCoop(t, storetest.SQLiteURL(t), 16)
	removals := func() int { return strings.Count(strings.Join(f.edits, "\n"), "removed night/1/recap/1") }
	posts := len(f.posts["home"])
	for range 2 {
		f.slash(a, "home", "night disqualify", "user:李雷10")
		f.after(a, time.Second)
		if removals() != 1 {
			t.Fatalf("the page was removed %d times", removals())
		}
	}
	f.slash(a, "home", "night disqualify", "user:李雷10", "undo:true")
	f.after(a, time.Second)
	f.wantPosts("home", posts+1)
	f.wantPosts("dm-ada", 0)
}

func TestLeaderboardsHavePagesAndKeepCorrections(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		f, a := crowdedCoop(t, url, 23)
		reply := f.slash(a, "home", "leaderboard")
		for _, want := range []int{10, 10, 3} {
			if got := strings.Count(reply.Text, "<@"); got != want {
				t.Errorf("a page has %d lines, want %d:\n%s", got, want, reply.Text)
			}
			reply = f.member(a, "bob", chat.Press, buttonID(t, reply, "▶"))
		}
		wantWords(t, f.slash(a, "home", "leaderboard", "from:daily").Text, english(locale.NoPointsYet))

		const adjust = "1:season-adjust:李雷12:night/1"
		wantWords(t, f.member(a, "bob", chat.Submit, adjust, "points:99").Text, english(locale.ModeratorsOnly))
		twice := f.request(chat.Submit, "home", adjust, "points:40", "reason:=1+1")
		f.send(a, twice)
		f.send(a, twice)
		f.slash(a, "home", "night disqualify", "user:李雷10") // The night is scored anew.
		f.after(a, time.Second)
		wantWords(t, f.slash(a, "home", "leaderboard", "from:night").Text, "🥇 <@李雷12> 40 points")
		if log := spreadsheet(t, f.slash(a, "home", "season log")); len(log) != 2 || log[1][8] != "'=1+1" {
			t.Errorf("the log is %q", log)
		}
		wantWords(t, fmt.Sprint(spreadsheet(t, f.slash(a, "home", "season export"))[1]), "[1 李雷12 李雷12 40 40 0 <@李雷12>]")
	})
}

func spreadsheet(t *testing.T, reply chat.Reply) [][]string {
	t.Helper()
	data, marked := bytes.CutPrefix(reply.Files[0].Data, []byte("\ufeff"))
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || !marked {
		t.Fatalf("the file has no byte order mark, or: %v", err)
	}
	return rows
}

func TestAnExportKeepsItsColumnsAndAddsTotals(t *testing.T) {
	f, a := crowdedCoop(t, storetest.SQLiteURL(t), 1)
	rows := spreadsheet(t, f.slash(a, "home", "night export"))
	wantWords(t, strings.Join(rows[0], ","), "round,user_id,name,status,rank,points,tier,seconds,right,wrong,hints,answered_at,mode,team,total_points,total_rank,user")
	wantWords(t, strings.Join(rows[1], ","), "1,李雷10,李雷10,correct,1,6,", ",coop,,6,1,<@李雷10>")
}

func TestNothingTellsWhoIsRightInALiveQuiz(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		f := newFleet(t, url)
		a := f.start()
		f.slash(a, "home", "night create", "mode:quiz")
		f.after(a, 0)
		forget := buttonID(t, f.slash(a, "home", "mydata delete"), "Delete my data")
		exported := func() string { return string(f.member(a, "bob", chat.Slash, "mydata export").Files[0].Data) }
		f.member(a, "bob", chat.Slash, "answer", "grid:1")
		wantWords(t, exported(), `"outcome": "sealed"`)
		if rows := spreadsheet(t, f.slash(a, "home", "night export")); len(rows) != 1 {
			t.Errorf("the host's export has %q", rows[1:])
		}
		for digit := range 9 {
			user := chat.UserID(fmt.Sprint("guesser", digit))
			f.member(a, user, chat.Slash, "answer", fmt.Sprint("grid:", digit+1))
			wantWords(t, f.member(a, user, chat.Press, forget).Text, english(locale.ForgottenMidGame))
		}
		f.after(a, time.Minute)
		if strings.Contains(exported(), "sealed") {
			t.Error("the outcome is still a secret after the round")
		}
	})
}

func TestAHostPingsOnlyTheRoleThatAModeratorChose(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	create := func(role string) string {
		req := f.request(chat.Slash, "home", "night create", "ping:"+role)
		req.User = chat.User{ID: "host", ManagesEvents: true}
		return f.send(a, req).Text
	}
	wantWords(t, create("fans"), english(locale.PingNotAllowed))
	f.slash(a, "home", "settings ping", "role:fans")
	wantWords(t, create("staff"), english(locale.PingNotAllowed))
	wantWords(t, create("fans"), english(locale.NightStartsNow))
	wantWords(t, f.slash(a, "home", "settings daily", "ping:home").Text, english(locale.PingNotEveryone))
}

func TestTheBotsLinkHoldsNoAnswer(t *testing.T) {
	brought, err := os.ReadFile("testdata/killer.txt")
	if err != nil {
		t.Fatal(err)
	}
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "night create", "puzzle:"+string(brought))
	f.after(a, 0)
	made := f.member(a, "bob", chat.Press, buttonID(t, f.slash(a, "home", "night status"), english(locale.OpenButton))).Text
	var got []string
	for read, err := range notation.Read(strings.NewReader(string(brought) + made)) {
		p := read.Position()
		got = append(got, fmt.Sprintln(p.Title, p.Author, p.RuleNames(), p.Answer != variant.Grid{}, err))
	}
	wantWords(t, strings.Join(got, ""), "Small Change ada [killer] true <nil>\nSmall Change ada [killer] false <nil>\n")
}

func TestEveryModeTakesADealtVariant(t *testing.T) {
	for mode, want := range map[string]string{"race": "as 12 digits", "coop": "cells to go", "quiz": "What goes in"} {
		f := newFleet(t, storetest.SQLiteURL(t))
		a := f.start()
		f.slash(a, "home", "night create", "mode:"+mode, "variant:killer", "size:6", "rounds:1", "difficulty:expert")
		f.after(a, 0)
		f.after(a, time.Hour)
		wantWords(t, strings.Join(f.posts["home"], "\n"), "6×6 · killer", want, "Final results")
	}
}

func TestTheLargestProgrammeFitsItsMessages(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	wide := func(n int) string { return strings.Repeat("*😀", n/2) }
	f.slash(a, "home", "night create", "title:"+wide(80), "description:"+wide(500), "teams:8", "repeat:true", "start:in 1h",
		"puzzle:https://example.com/"+strings.Repeat("a", 370), "answer:"+strings.Repeat("7", 600), "question:"+wide(1000))
	for range 19 {
		f.slash(a, "home", "night add", "mode:coop", "minutes:1440", "puzzle:"+deck[0])
	}
	wantWords(t, f.slash(a, "home", "night add").Text, "at most 20 rounds")
	join := buttonID(t, f.slash(a, "home", "night status"), "Join")
	for i := range 160 {
		f.member(a, chat.UserID(fmt.Sprint(9_000_000_000_000_000_000+i)), chat.Press, join)
	}
	wantWords(t, f.slash(a, "home", "night plan").Text, "Joined (160)")
	f.after(a, time.Hour)
	wantWords(t, f.slash(a, "home", "night status").Text, "600 characters")
	f.after(a, 20*time.Minute) // The fleet checks each message.
	if called := strings.Count(strings.Join(f.posts["home"], ""), "<@9"); called != 160 {
		t.Errorf("%d were called", called)
	}
}

func TestTheDailyTakesAPicture(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "settings daily", "time:0:00")
	f.after(a, 0)
	f.send(a, f.request(chat.Press, "home", buttonID(t, f.slash(a, "home", "daily"), "Reveal")))
	daily, _, err := a.store.LatestDailies(t.Context(), "home")
	if err != nil {
		t.Fatal(err)
	}
	answer := func(p grid.Position) chat.Reply {
		req := f.request(chat.Slash, "home", "daily")
		req.Files = map[string]chat.Attachment{"image": {ContentType: "image/png", Fetch: func(context.Context, int64) ([]byte, error) {
			return render.PNG(render.Picture{Position: p}), nil
		}}}
		return f.send(a, req)
	}
	start := daily.Puzzle.Start().Classic()
	solved, err := solver.Solve(t.Context(), start, solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	unfinished := answer(start)
	wantWords(t, unfinished.Text, "still open")
	buttonID(t, unfinished, english(locale.CorrectButton))
	wantWords(t, answer(grid.Position{Givens: solved.Solution}).Text, "10 points")
}

func TestAShuffledCopyOfAnotherServersRoundEarnsNoPoints(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "night create")
	f.after(a, 0)
	for user, asked := range map[chat.UserID]string{"sly": game.Shuffled(grid.MustParse(deck[0]), "x").String(), "honest": deck[1]} {
		req := f.request(chat.Slash, "", "solve", "puzzle:"+asked)
		req.User.ID = user
		wantWords(t, f.send(a, req).Text, "Solved")
		f.member(a, user, chat.Slash, "answer", "grid:"+fleetSolution)
	}
	f.after(a, time.Hour)
	f.wantPosts("dm-ada", 1)
	if table := f.slash(a, "home", "leaderboard").Text; strings.Contains(table, "sly") || !strings.Contains(table, "<@honest> 15 points") {
		t.Errorf("the leaderboard is:\n%s", table)
	}
}
