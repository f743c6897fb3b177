package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

const (
	ownPuzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	ownSolution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

// club is a server with a library, which ada manages.
type club struct {
	*fleet
	app *app
}

func eachClub(t *testing.T, test func(*testing.T, club)) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		f := newFleet(t, url)
		test(t, club{f, f.start()})
	})
}

// as sends a command, or a control's id.
func (c club) as(user chat.UserID, name string, options ...string) chat.Reply {
	kind := chat.Slash
	if strings.HasPrefix(name, "1:") {
		kind = chat.Press
	}
	req := c.request(kind, "home", name, options...)
	req.User = chat.User{ID: user, ManagesServer: user == "ada"}
	return c.send(c.app, req)
}

func (c club) want(got chat.Reply, words string) {
	c.t.Helper()
	if !strings.Contains(got.Text, words) {
		c.t.Errorf("got %q, want %q", got.Text, words)
	}
}

func (c club) tick(d time.Duration) {
	c.t.Helper()
	c.now = c.now.Add(d)
	if _, err := c.app.scheduler.Tick(c.t.Context(), c.now); err != nil {
		c.t.Fatal(err)
	}
}

func inEnglish(p locale.Phrase) string { return locale.For("en").Text(p) }

func TestForgedIDsOpenNoSecretOfTheLibrary(t *testing.T) {
	eachClub(t, func(t *testing.T, c club) {
		c.as("sam", "library add", "puzzle:"+ownPuzzle, "testers:true")
		c.want(c.as("tom", "1:library-begin:1:test"), "51 cells to go")
		card := store.Card{EntryID: store.EntryID{Number: 1}, Version: 1}
		toms := string(play.EntryGameID(card, store.Actor{User: chat.User{ID: "tom"}}))
		c.want(c.as("tom", "1:game-view:"+toms+":"), "51 cells to go")
		for _, id := range []string{"1:game-view:" + toms + ":", "1:game-link:" + toms} {
			c.want(c.as("eve", id), inEnglish(locale.GameGone))
		}
		if resumed := c.as("tom", "play"); strings.Contains(resumed.Text, inEnglish(locale.Resumed)) {
			t.Errorf("/play shows a test to the channel: %q", resumed.Text)
		}
		actions := strings.Fields("play answer vote comment tests tester call offer open back " +
			"approve first preview decline delete")
		for _, action := range actions {
			c.want(c.as("eve", "1:library:1:"+action), inEnglish(locale.EntryActionGone))
		}
		c.want(c.as("eve", "library add", "replace:1", "title:Mine"), inEnglish(locale.CannotReplace))
		c.as("sam", "1:library:1:offer")
		for _, action := range append(actions, "ask", "test") {
			c.want(c.as("eve", "1:library:1:"+action), inEnglish(locale.NoSuchEntry))
		}
		c.want(c.as("sam", "1:library:1:approve"), inEnglish(locale.EntryActionGone))
		if shown := c.as("ada", "1:library:1:approve"); len(shown.Files) > 0 {
			t.Error("a host sees the puzzle without a preview")
		}
	})
}

func TestNeitherWithdrawingNorBeingForgottenRanksAnInsider(t *testing.T) {
	eachClub(t, func(t *testing.T, c club) {
		c.as("sam", "library add", "puzzle:"+ownPuzzle, "testers:true", "title:Secret title")
		c.as("tom", "1:library-begin:1:test")
		c.as("sam", "1:library:1:offer")
		c.as("ada", "1:library:1:preview")
		c.as("ada", "1:library:1:approve")
		c.want(c.as("tom", "1:forget"), inEnglish(locale.ForgottenMidGame))
		c.as("ada", "settings daily")
		c.tick(2 * time.Hour)
		c.want(c.as("vic", "daily"), "Secret title")
		c.as("sam", "1:library:1:delete")
		c.as("sam", "1:forget")
		c.tick(2 * time.Hour)
		if post := c.as("vic", "daily").Text; strings.Contains(post, "Secret title") {
			t.Errorf("the daily still has the title: %q", post)
		}
		const unranked = "not ranked"
		verdicts := map[chat.UserID]string{"sam": unranked, "tom": unranked, "ada": unranked, "vic": "10 points"}
		for user, words := range verdicts {
			c.as(user, "1:daily-reveal:2027-01-08")
			c.want(c.as(user, "daily", "grid:"+ownSolution), words)
		}
		c.tick(48 * time.Hour)
		db := storetest.Raw(t, c.url)
		defer db.Close()
		var marks int
		if err := db.QueryRow(`SELECT COUNT(*) FROM forfeits`).Scan(&marks); err != nil || marks > 0 {
			t.Errorf("%d hashes outlast the daily: %v", marks, err)
		}
	})
}

// easyPuzzle has another solution for each n.
func easyPuzzle(n int) string {
	cells := grid.MustParse(ownSolution)
	random := rand.New(rand.NewPCG(uint64(n), 1))
	for _, cell := range random.Perm(len(cells))[:68] {
		cells[cell] = 0
	}
	_, solution, _ := logic.Count(context.Background(), variant.PositionOf(grid.Position{Givens: cells}), 1, 1e6)
	cells = solution.Classic()
	cells[n] = 0
	return cells.String()
}

func TestTheLibraryKeepsToItsQuotasAndPages(t *testing.T) {
	eachClub(t, func(t *testing.T, c club) {
		for n := range 5 {
			c.want(c.as("sam", "library add", "puzzle:"+easyPuzzle(n), "daily:true"), "Saved")
		}
		c.want(c.as("sam", "library add", "puzzle:"+easyPuzzle(5), "testers:true"), "You can have 5 puzzles")
		twice := c.request(chat.Slash, "home", "library add", "puzzle:"+easyPuzzle(5), "title:"+strings.Repeat("*", 80))
		c.want(c.send(c.app, twice), "#6 ")
		c.want(c.send(c.app, twice), "#6 ")
		for n := 6; n < 16; n++ {
			c.as("ada", "library add", "puzzle:"+easyPuzzle(n), "title:"+strings.Repeat("*", 80))
		}
		first := c.as("vic", "library list")
		second := c.as("vic", first.Rows[1].Buttons[0].ID)
		a, b := first.Rows[0].Select.Choices, second.Rows[0].Select.Choices
		if len(a) != 8 || len(b) != 3 || b[2].Value != "6" {
			t.Errorf("the pages are %v and %v", a, b)
		}
		for n := 16; n < 46; n++ {
			c.want(c.as("ada", "library add", "puzzle:"+easyPuzzle(n), "daily:true"), "Saved")
		}
		c.want(c.as("ada", "1:library:1:approve"), "The queue is full")
		c.want(c.as("ada", "library queue"), "30 puzzles")
	})
}

func TestALibraryIsExportedCopiedAndDeleted(t *testing.T) {
	eachClub(t, func(t *testing.T, c club) {
		c.as("sam", "library add", "puzzle:"+ownPuzzle, "testers:true", "title:By Sam")
		c.as("tom", "1:library-begin:1:test")
		comment := c.request(chat.Submit, "home", "1:library-begin:1:comment", "comment:From Tom")
		comment.User = chat.User{ID: "tom"}
		c.want(c.send(c.app, comment), "From Tom")
		for user, own := range map[chat.UserID]string{"sam": "By Sam", "tom": "From Tom"} {
			export := c.as(user, "mydata export").Files[0].Data
			both := strings.Contains(string(export), "By Sam") && strings.Contains(string(export), "From Tom")
			solved := strings.Contains(string(export), ownSolution)
			if !json.Valid(export) || !strings.Contains(string(export), own) || both || solved {
				t.Errorf("the export of %s is %s", user, export)
			}
		}
		copied := newFleet(t, filepath.Join(t.TempDir(), "copy.db"))
		if _, err := store.Copy(t.Context(), c.url, copied.url); err != nil {
			t.Fatal(err)
		}
		moved := club{copied, copied.start()}
		moved.want(moved.as("sam", "1:library:1:tests"), "From Tom")
		moved.as("sam", "1:forget")
		moved.want(moved.as("ada", "library show", "puzzle:1"), inEnglish(locale.NoSuchEntry))

		db := storetest.Open(t, c.url)
		if err := db.NoteRemoval(t.Context(), "home", c.now); err != nil {
			t.Fatal(err)
		}
		if err := db.DeleteRemovedServers(t.Context(), c.now.AddDate(0, 0, 14)); err != nil {
			t.Fatal(err)
		}
		for _, user := range []chat.UserID{"sam", "tom"} {
			c.want(c.as(user, "mydata export"), inEnglish(locale.NothingStored))
		}
	})
}

func TestARoleIsCheckedAgainWhenItIsGiven(t *testing.T) {
	s := newStage(t)
	s.room.PowerfulRoles = []chat.RoleID{"mods"}
	seen := s.replay("ada> /settings roles streak:mods\nada> /settings hosts role:hosts\n" +
		"ada> /settings roles winner:hosts\n" +
		"ada> /settings roles streak:regular days:1\nada> /library add daily:true puzzle:" + ownPuzzle + "\n" +
		"ada> /settings daily\nwait 1m\n")
	if strings.Count(seen, "I won't hand out") != 2 {
		t.Errorf("a role with rights was taken:\n%s", seen)
	}
	solves := func(user string) string {
		return fmt.Sprintf("%[1]s> press Reveal\n%[1]s> /daily grid:%s\nwait 1m\n", user, ownSolution)
	}
	s.replay(solves("bob"))
	s.room.PowerfulRoles = append(s.room.PowerfulRoles, "regular")
	seen = s.replay(solves("eve") + "ada> /settings show\n")
	onlyBob := strings.Contains(seen, "gives bob the role") && !strings.Contains(seen, "gives eve")
	if !onlyBob || !strings.Contains(seen, "stopped giving") {
		t.Errorf("only bob should have the role:\n%s", seen)
	}
}

func TestAServerIsGreetedOnceWhereTheBotMayPost(t *testing.T) {
	eachClub(t, func(t *testing.T, c club) {
		c.refusals["rules"] = chat.ErrForbidden
		added := c.request(chat.Added, "home", "")
		added.ServerLocale, added.Welcomes = "de", []chat.ChannelID{"rules", "general", "memes", "news"}
		for range 2 {
			c.send(c.app, added)
			c.tick(8 * 24 * time.Hour)
			c.app = c.start()
			added.Welcomes = added.Welcomes[1:]
		}
		c.send(c.app, c.request(chat.Removed, "back", ""))
		added.Server, added.At = "back", c.now
		c.send(c.app, added)
		c.tick(time.Minute)
		if len(c.posts) != 1 || !slices.Equal(c.posts["general"], []string{locale.For("de").Text(locale.Greeting)}) {
			t.Errorf("the posts are %q", c.posts)
		}
	})
}
