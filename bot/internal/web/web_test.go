package web

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// site is a server whose clock can be put forward.
type site struct {
	*httptest.Server
	t     *testing.T
	games *play.Service
	ahead atomic.Int64
}

func newSite(t *testing.T, database string) *site {
	s, lanes := &site{t: t}, work.New()
	s.games = &play.Service{
		Store: storetest.Open(t, database), Lanes: lanes, Coaches: coach.NewPool(lanes), Drills: fives{},
		Now: func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) },
	}
	server, err := New(Options{Games: s.games, Log: slog.Default(), URL: "https://board.test/sudoku"})
	check(t, err)
	s.Server = httptest.NewServer(server)
	t.Cleanup(func() {
		s.Close()
		server.guests.waitForAll()
	})
	return s
}

const smallAnswer = "1234341221434321"

// start begins a 4x4 whose first row is given.
func (s *site) start(user chat.UserID) store.Token {
	p := &variant.Puzzle{Size: variant.Square(4), Regions: variant.Square(4).Boxes()}
	p.Givens, _ = variant.ParseGrid(smallAnswer[:4]+"............", p.Size)
	p.Answer, _ = variant.ParseGrid(smallAnswer, p.Size)
	pass := store.Pass{Server: "home", Channel: "general", User: user}
	g, err := s.games.Start(s.t.Context(), pass.Actor("start", time.Now()), store.Game{Board: game.Board{Puzzle: p}}, nil)
	check(s.t, err)
	pass.Board = store.GameBoard(g.ID)
	token, err := s.games.Invite(s.t.Context(), pass)
	check(s.t, err)
	return token
}

func (s *site) dial(origin string) (*client, error) {
	conn, resp, err := websocket.DefaultDialer.Dial("ws"+s.URL[len("http"):]+"/sudoku/socket", http.Header{"Origin": {origin}})
	if err != nil {
		return nil, err
	}
	s.t.Cleanup(func() { conn.Close() })
	return &client{conn: conn, t: s.t}, resp.Body.Close()
}

// open sends some kept turns, and returns the first that the server says.
func (s *site) open(token store.Token, kept ...request) (*client, update) {
	c, err := s.dial("https://board.test")
	check(s.t, err)
	for _, req := range append([]request{{Verb: verbHello, Token: token}}, kept...) {
		check(s.t, c.conn.WriteJSON(req))
	}
	_ = c.conn.WriteJSON(request{Verb: verbSync}) // A refusal may have closed it.
	return c, c.next()
}

type client struct {
	t    *testing.T
	conn *websocket.Conn
	// heard is all that the server has sent.
	heard []byte
}

func (c *client) next() (u update) {
	c.t.Helper()
	check(c.t, c.conn.SetReadDeadline(time.Now().Add(lookEvery-time.Second)))
	_, data, err := c.conn.ReadMessage()
	check(c.t, err)
	check(c.t, json.Unmarshal(data, &u))
	c.heard = append(c.heard, data...)
	return u
}

func (c *client) ask(req request) update {
	c.t.Helper()
	check(c.t, c.conn.WriteJSON(req))
	for {
		if u := c.next(); u.Done == req.ID || u.Refused != "" {
			return u
		}
	}
}

func turnOf(id, moves string) request { return request{Verb: verbTurn, ID: id, Moves: moves} }

func TestAKeptTurnCountsOnceAndReachesAnotherProcess(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, database string) {
		one := newSite(t, database)
		other := one
		if strings.Contains(database, "://") {
			other = newSite(t, database)
		}
		token := one.start("ada")
		watcher, _ := other.open(token)
		first, _ := one.open(token)
		first.ask(turnOf("a", "r2c1=3"))
		if heard := watcher.next(); fmt.Sprint(heard.Log) != "&{0 [r2c1=3]}" {
			t.Errorf("the other page heard %v", heard.Log)
		}
		_, again := one.open(token, turnOf("a", "r2c1=3"), turnOf("b", "r2c2^+14 r1c1#+9"))
		if fmt.Sprint(again.Log) != "&{0 [r2c1=3 r2c2^+14 r1c1#+9]}" || len(again.Log.Turns) != 2 || again.Done != "b" {
			t.Errorf("the log is %v, up to %q", again.Log, again.Done)
		}
	})
}

func TestAHintGivesOneDigitAndNoMoreOfTheAnswer(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	c, welcome := s.open(s.start("ada"))
	hint, again := c.ask(request{Verb: verbHint, ID: "a"}), c.ask(request{Verb: verbHint, ID: "b"})
	if hint.Status.Hints != 1 || again.Status != nil {
		t.Errorf("asking twice counts as %v and %v", hint.Status, again.Status)
	}
	scenes := []scene.Scene{welcome.Welcome.Scene}
	for _, stage := range hint.Help.Stages {
		scenes = append(scenes, stage.Scene)
	}
	for i, shown := range scenes {
		for cell, digit := range shown.Entries {
			if digit != 0 && (i < len(scenes)-1 || hint.Help.Digit != scene.Candidate{Cell: scene.Cell(cell), Digit: digit}) {
				t.Errorf("scene %d shows the digit of cell %d", i, cell)
			}
		}
	}
	if digits := strings.ReplaceAll(string(c.heard), ",", ""); strings.Contains(digits, smallAnswer[4:]) || strings.Contains(digits, `"answer"`) {
		t.Errorf("the page got the answer: %s", c.heard)
	}
}

func TestBadRequestsChangeNothing(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	token := s.start("ada")
	c, _ := s.open(token)
	for i, moves := range []string{"", "hint", "r5c1=1", "r2c1=5", "r2c1#+A", "undo r2c1=3", "r2c1", "r2c1=3x", strings.Repeat("r2c1=3 ", 49)} {
		if u := c.ask(turnOf(fmt.Sprint("t", i), moves)); u.Log != nil || u.Say == "" {
			t.Errorf("%q gives %+v", moves, u)
		}
	}
	if u := c.ask(request{Verb: verbShare, ID: "s"}); !strings.Contains(u.Say, "no result to share") {
		t.Errorf("an open game was shared: %+v", u)
	}
	refused := 0
	for i := range 3 * helpBurst {
		if c.ask(request{Verb: verbCheck, ID: fmt.Sprint("c", i)}).Help == nil {
			refused++
		}
	}
	if refused == 0 {
		t.Error("checks have no limit")
	}
	check(t, c.conn.WriteJSON(turnOf("long", strings.Repeat(" ", mostRequestBytes)+"r2c1=3")))
	if _, data, err := c.conn.ReadMessage(); err == nil {
		t.Errorf("a request past the limit got %s", data)
	}
	if _, u := s.open(token); len(u.Log.Turns) > 0 {
		t.Errorf("the log is %v", u.Log)
	}
}

func TestALinkEndsWithItsTimeOrItsPlayer(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	hers, his := s.start("ada"), s.start("bob")
	_, err := s.games.Store.Forget(t.Context(), "bob", time.Now())
	check(t, err)
	if _, u := s.open(his); u.Refused == "" {
		t.Error("a link outlives its player's data")
	}
	c, _ := s.open(hers)
	s.ahead.Store(int64(store.PassLife))
	if u := c.ask(turnOf("a", "r2c1=3")); u.Refused == "" {
		t.Errorf("an open board outlives its link: %+v", u)
	}
}

func TestOnlyOurPageConnectsAndOnlySoOften(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	for _, origin := range []string{"https://other.test", "http://board.test", "null", "https://1.discordsays.com"} {
		if _, err := s.dial(origin); err == nil {
			t.Errorf("%s may connect", origin)
		}
	}
	token := s.start("ada")
	oldest, _ := s.open(token)
	for range mostBoardsEach {
		s.open(token)
	}
	if u := oldest.next(); !strings.Contains(u.Refused, "other places") {
		t.Errorf("the oldest board heard %+v", u)
	}
}

// fives is a drill in which any 5 is right.
type fives struct{}

func (fives) Show(context.Context, store.Actor, locale.Voice, string) (coach.Stage, error) {
	return coach.Stage{Words: "Which?", Scene: variant.BarePuzzle(9, variant.Grid{}).Start().Scene()}, nil
}

func (fives) Judge(_ context.Context, _ store.Actor, _ locale.Voice, key string, pick scene.Candidate) (bool, coach.Stage, error) {
	return pick.Digit == 5, coach.Stage{Words: key}, nil
}

func (fives) Nudge(context.Context, locale.Voice, string) (coach.Stage, error) {
	return coach.Stage{Words: "Look."}, nil
}

func (fives) GiveUp(context.Context, store.Actor, locale.Voice, string) (coach.Stage, error) {
	return coach.Stage{Words: "It is 5."}, nil
}

func (fives) After(key string, _ store.Actor) string { return key + "0" }

func TestADrillEndsWithTheRightPick(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	token, err := s.games.Invite(t.Context(), store.Pass{User: "ada", Board: store.DrillBoard("x-wing:7")})
	check(t, err)
	c, first := s.open(token)
	wrong := c.ask(request{Verb: verbPick, ID: "a", Pick: scene.Candidate{Cell: 80, Digit: 4}})
	outside := c.ask(request{Verb: verbPick, ID: "b", Pick: scene.Candidate{Cell: 81, Digit: 5}})
	right := c.ask(request{Verb: verbPick, ID: "c", Pick: scene.Candidate{Cell: 80, Digit: 5}})
	if first.Welcome.Question != "Which?" || wrong.Status != nil || outside.Help != nil || right.Status.Stopped == 0 || right.Help.Stages[0].Words != "x-wing:7" {
		t.Errorf("%+v\n%+v\n%+v\n%+v", first, wrong, outside, right)
	}
}

func TestADrillGoesOnAfterANudgeAndEndsWithShowMe(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	token, err := s.games.Invite(t.Context(), store.Pass{User: "ada", Board: store.DrillBoard("x-wing:7")})
	check(t, err)
	c, _ := s.open(token)
	if u := c.ask(request{Verb: verbHint, ID: "a"}); wordsOf(u.Help) != "Look.\n" || u.Status != nil {
		t.Errorf("a nudge gives %+v", u)
	}
	if u := c.ask(request{Verb: verbShow, ID: "b"}); wordsOf(u.Help) != "It is 5.\n" || u.Status.Stopped == 0 {
		t.Errorf("giving up gives %+v", u)
	}
}
