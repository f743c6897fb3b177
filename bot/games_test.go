package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/grid"
)

// fleet is any number of processes on one database. Its requests are those that no transcript can
// type: repeated, made up, or from many servers.
type fleet struct {
	chat.Sender // Nothing here starts a thread.
	t           *testing.T
	url         string
	now         time.Time
	requests    int
	deals       atomic.Int32

	mu       sync.Mutex
	posts    map[chat.ChannelID][]string
	edits    []string
	refusals map[chat.ChannelID]error
}

func newFleet(t *testing.T, url string) *fleet {
	return &fleet{
		t: t, url: url, now: time.Date(2027, 1, 8, 7, 0, 0, 0, time.UTC),
		posts: map[chat.ChannelID][]string{}, refusals: map[chat.ChannelID]error{},
	}
}

func (f *fleet) start() *app {
	a, err := newApp(f.t.Context(), surroundings{
		settingsWait: time.Minute,
		databaseURL:  f.url, log: slog.New(slog.NewTextHandler(f.t.Output(), nil)), now: func() time.Time { return f.now }, sender: f,
		deal: func(context.Context, generate.Options) (grid.Grid, error) {
			f.deals.Add(1)
			return grid.Parse(deck[0])
		},
	})
	if err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(func() { a.Close() })
	return a
}

// Post takes no notice of the key, so that a repeat shows.
func (f *fleet) Post(_ context.Context, channel chat.ChannelID, key string, message chat.Reply) (chat.MessageID, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.refusals[channel]; err != nil {
		return "", err
	}
	if err := message.Check(); err != nil {
		f.t.Error(err)
	}
	f.posts[channel] = append(f.posts[channel], message.Text)
	return chat.MessageID(key), nil
}

func (f *fleet) Edit(_ context.Context, channel chat.ChannelID, _ chat.MessageID, message chat.Reply) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := message.Check(); err != nil {
		f.t.Error(err)
	}
	f.edits = append(f.edits, message.Text)
	return f.refusals[channel]
}

func (f *fleet) DirectChannel(_ context.Context, user chat.UserID) (chat.ChannelID, error) {
	return chat.ChannelID("dm-" + user), nil
}

func (f *fleet) request(kind chat.Kind, server chat.ServerID, name string, options ...string) chat.Request {
	f.requests++
	req := chat.Request{
		Kind: kind, ID: chat.RequestID(fmt.Sprint(f.requests)), At: f.now, Name: name, Options: map[string]string{},
		User: chat.User{ID: "ada", ManagesServer: true}, Server: server, Channel: chat.ChannelID(server), Can: chat.Abilities{Post: true},
	}
	for _, option := range options {
		name, value, _ := strings.Cut(option, ":")
		req.Options[name] = value
	}
	return req
}

func (f *fleet) send(a *app, req chat.Request) chat.Reply {
	plan, _ := a.handler.Plan(req)
	reply := plan.Run(f.t.Context())
	for i, file := range reply.Files {
		var err error
		if reply.Files[i].Data, err = file.Content(f.t.Context()); err != nil {
			f.t.Error(err)
		}
	}
	return reply
}

func (f *fleet) slash(a *app, server chat.ServerID, name string, options ...string) chat.Reply {
	return f.send(a, f.request(chat.Slash, server, name, options...))
}

// after moves the clock while the bot is up, and runs what is then due.
func (f *fleet) after(a *app, d time.Duration) {
	db := storetest.Raw(f.t, f.url)
	defer db.Close()
	const pulse = `UPDATE night_rounds SET seen_at = $1 WHERE state = 'live'`
	if _, err := db.ExecContext(f.t.Context(), pulse, f.now.Add(d).UnixMilli()); err != nil {
		f.t.Fatal(err)
	}
	f.afterOutage(a, d)
}

// afterOutage moves the clock with no bot running, and runs what is then due.
func (f *fleet) afterOutage(a *app, d time.Duration) {
	if d != 0 { // Others may be reading the clock.
		f.now = f.now.Add(d)
	}
	if _, err := a.scheduler.Tick(f.t.Context(), f.now); err != nil {
		f.t.Fatal(err)
	}
}

func (f *fleet) wantPosts(channel chat.ChannelID, n int) {
	f.t.Helper()
	if got := f.posts[channel]; len(got) != n {
		f.t.Fatalf("#%s has %q, want %d posts", channel, got, n)
	}
}

func wantWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, w := range words {
		if !strings.Contains(text, w) {
			t.Errorf("%q is missing from:\n%s", w, text)
		}
	}
}

func buttonID(t *testing.T, reply chat.Reply, label string) string {
	t.Helper()
	for _, row := range reply.Rows {
		for _, b := range row.Buttons {
			if b.Label == label {
				return b.ID
			}
		}
	}
	t.Fatalf("there is no button %q under %q", label, reply.Text)
	return ""
}

func english(p locale.Phrase) string { return locale.For("en").Text(p) }

func TestARepeatedRequestCountsOnce(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		f := newFleet(t, url)
		one, other := f.start(), f.start()
		play := f.request(chat.Slash, "home", "play", "difficulty:easy")
		hintID := buttonID(t, f.send(one, play), "Hint")
		hint := f.request(chat.Press, "home", hintID)
		f.send(one, hint)
		wantWords(t, f.send(other, hint).Text, "56 cells to go, 1 hint")
		wantWords(t, f.send(other, play).Text, "56 cells to go, 1 hint")
	})
}

func TestAGameInTextShowsDigitsAndMarks(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	form := f.send(a, f.request(chat.Press, "home", buttonID(t, f.slash(a, "home", "play"), "Type moves"))).Form
	reply := f.send(a, f.request(chat.Submit, "home", form.ID, "moves:r1c1=1 r1c3=37"))
	wantWords(t, reply.WithoutFiles().Text, "1 | 1 9 . | 2 . . | . . . |", "r1c3 `37`")
}

func TestNoButtonReachesAnothersDailyOrAnotherServer(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "settings daily")
	f.after(a, time.Hour)
	reveal := buttonID(t, f.slash(a, "home", "daily"), "Reveal")
	dailyHint := buttonID(t, f.send(a, f.request(chat.Press, "home", reveal)), "Hint")
	playHint, directHint := buttonID(t, f.slash(a, "home", "play"), "Hint"), buttonID(t, f.slash(a, "", "play"), "Hint")
	for _, c := range []struct {
		user   chat.UserID
		server chat.ServerID
		id     string
	}{
		{"ada", "away", reveal}, {"ada", "away", dailyHint}, {"ada", "away", playHint}, {"ada", "", playHint},
		{"bob", "home", dailyHint}, {"bob", "", directHint}, {"bob", "home", "1:game-move"},
	} {
		req := f.request(chat.Press, c.server, c.id)
		req.User.ID = c.user
		if got := f.send(a, req).Text; got != english(locale.GameGone) {
			t.Errorf("%v gets %q", c, got)
		}
	}
	wantWords(t, f.slash(a, "home", "daily").Text, "56 cells to go.")
}

func TestSuggestions(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	for _, c := range [][3]string{
		{"play", "technique:sword", "swordfish"}, {"settings daily", "zone:new y", "America/New_York"},
		{"night create", "zone:berl", "Europe/Berlin"},
	} {
		all, some := f.send(a, f.request(chat.Typing, "home", c[0])), f.send(a, f.request(chat.Typing, "home", c[0], c[1]))
		if len(all.Suggestions) != chat.MaxChoices || len(some.Suggestions) == 0 || some.Suggestions[0].Value != c[2] {
			t.Errorf("/%s suggests %d, and %v for %s", c[0], len(all.Suggestions), some.Suggestions, c[1])
		}
	}
}

func TestAnExportHoldsThePersonsOwnRows(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	bobs := f.request(chat.Slash, "home", "play")
	bobs.User.ID = "bob"
	f.send(a, bobs)
	f.slash(a, "away", "play")
	var export struct{ Tables map[string][]store.Record }
	if err := json.Unmarshal(f.slash(a, "home", "mydata export").Files[0].Data, &export); err != nil {
		t.Fatal(err)
	}
	if games := export.Tables["games"]; len(games) != 1 || games[0]["server_id"] != "away" || games[0]["givens"] != deck[0] {
		t.Errorf("the export holds %v", export)
	}
}

func TestWithoutTheDatabaseLookupsWorkAndGamesSaySo(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	f := newFleet(t, "postgres://nobody@"+silent.Addr().String()+"/none?connect_timeout=1")
	a := f.start()
	posted := f.request(chat.Posted, "home", "")
	posted.Message.Text = deck[0]
	wantWords(t, f.send(a, posted).Text, "Solved")
	wantWords(t, f.slash(a, "home", "solve", "puzzle:"+deck[0]).Text, "Solved")
	for _, name := range []string{"play", "daily", "leaderboard", "stats", "settings show", "mydata export"} {
		wantWords(t, f.slash(a, "home", name).Text, english(locale.Unavailable))
	}
}

func TestManyProcessesPostOneDailyToEachServer(t *testing.T) {
	servers := 30
	if sharedtest.Full() {
		servers = 1000
	}
	storetest.EachURL(t, func(t *testing.T, url string) {
		f := newFleet(t, url)
		apps := []*app{f.start(), f.start(), f.start()}
		for i := range servers {
			f.slash(apps[i%3], chat.ServerID(fmt.Sprint(i)), "settings daily")
		}
		f.now = f.now.Add(time.Hour)
		for _, a := range apps {
			defer a.runJobs(t.Context())()
		}
		for deadline := time.Now().Add(5 * time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
			// A job in hand is due when its lease ends.
			if due, err := apps[0].store.DueJobs(t.Context(), "daily", f.now.Add(time.Hour), 1); err == nil && len(due) == 0 {
				break
			}
		}
		f.mu.Lock()
		defer f.mu.Unlock()
		for i := range servers {
			f.wantPosts(chat.ChannelID(fmt.Sprint(i)), 1)
		}
		if deals := int(f.deals.Load()); deals > len(apps) {
			t.Errorf("%d puzzles were generated", deals)
		}
	})
}

func TestALostChannelIsToldOnceAndLosesNoDaily(t *testing.T) {
	for _, loss := range []error{chat.ErrChannelGone, chat.ErrForbidden} {
		f := newFleet(t, storetest.SQLiteURL(t))
		a := f.start()
		f.slash(a, "home", "settings daily")
		f.refusals["home"] = loss
		f.after(a, time.Hour)
		f.after(a, 24*time.Hour)
		f.wantPosts("dm-ada", 1)
		wantWords(t, f.posts["dm-ada"][0], "can't post", "<#home>")
		wantWords(t, f.slash(a, "home", "settings show").Text, "can't post")
		wantWords(t, f.slash(a, "home", "daily").Text, "#2")

		f.slash(a, "home", "settings daily", "channel:new")
		f.after(a, time.Second)
		f.wantPosts("new", 1)
		f.slash(a, "home", "settings daily", "channel:newer")
		f.after(a, time.Second)
		f.wantPosts("newer", 0)
	}
}

func TestADailyIsTriedAgainAfterAPassingFault(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "settings daily")
	f.refusals["home"] = context.DeadlineExceeded
	f.after(a, time.Hour)
	clear(f.refusals)
	f.after(a, time.Minute)
	f.wantPosts("home", 1)
	f.wantPosts("dm-ada", 0)
}

func TestAServersDataGoesUnlessTheBotReturns(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		f := newFleet(t, url)
		a := f.start()
		for _, server := range []chat.ServerID{"gone", "back", "quietly-back"} {
			f.slash(a, server, "settings daily")
			f.send(a, f.request(chat.Removed, server, ""))
		}
		f.after(a, 13*24*time.Hour+time.Hour)
		f.wantPosts("back", 0)
		f.send(a, f.request(chat.Added, "back", ""))
		talk := f.request(chat.Posted, "quietly-back", "")
		talk.Message.Text = "hello"
		f.send(a, talk)
		f.after(a, 24*time.Hour)
		f.wantPosts("gone", 0)
		f.wantPosts("back", 1)
		f.wantPosts("quietly-back", 1)
		wantWords(t, f.slash(a, "gone", "settings show").Text, english(locale.DailyOff))
	})
}
