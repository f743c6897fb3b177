package web

import (
	"math"
	"time"

	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// The messages of a socket. page/types.d.ts has the same for the page.

// verb is what a page asks for.
type verb string

// A page says hello, sends its unconfirmed turns, and asks to sync. Only then does it get the board, so that
// none of those turns is applied twice.
const (
	verbHello verb = "hello"
	verbTurn  verb = "turn"
	verbSync  verb = "sync"
	verbPoint verb = "point"
	verbHint  verb = "hint"
	verbCheck verb = "check"
	verbPick  verb = "pick"
	verbShare verb = "share"
	verbPing  verb = "ping"
)

type request struct {
	Verb verb `json:"verb"`
	// ID is the page's own name for the request, which stays the same when it is sent again.
	ID    string          `json:"id"`
	Token store.Token     `json:"token"`
	Moves string          `json:"moves"`
	Cells []scene.Cell    `json:"cells"`
	Pick  scene.Candidate `json:"pick"`
}

// update holds what has changed for a page. An empty one answers a ping.
type update struct {
	Welcome *welcome `json:"welcome,omitempty"`
	// Done is the id of the last request that was dealt with. A turn is then stored, or refused for good.
	Done     string        `json:"done,omitempty"`
	Log      *logTail      `json:"log,omitempty"`
	Shared   []scene.Digit `json:"shared,omitempty"`
	Status   *status       `json:"status,omitempty"`
	Players  []player      `json:"players,omitempty"`
	Pointers []pointer     `json:"pointers,omitempty"`
	Help     *help         `json:"help,omitempty"`
	Say      string        `json:"say,omitempty"`
	// Failed is set if the request in Done was not carried out.
	Failed bool `json:"failed,omitempty"`
	// Moved is the token of the board that a page inside Discord should show from now on.
	Moved store.Token `json:"moved,omitempty"`
	// Refused says why the socket closes, where it is no use to try again.
	Refused string `json:"refused,omitempty"`
}

type welcome struct {
	Language  locale.Language `json:"language"`
	Format    play.Format     `json:"format"`
	Heading   string          `json:"heading"`
	Title     string          `json:"title"`
	Author    string          `json:"author"`
	Rules     string          `json:"rules"`
	Scene     scene.Scene     `json:"scene"`
	Unread    bool            `json:"unread"`
	Distinct  [][]scene.Cell  `json:"distinct,omitempty"`
	HintCost  string          `json:"hintCost"`
	CheckCost string          `json:"checkCost"`
	Question  string          `json:"question"`
	Now       millis          `json:"now"`
}

func welcomeTo(s play.Setting, language locale.Language, now time.Time) *welcome {
	return &welcome{
		Language: language, Format: s.Format, Heading: s.Heading, Title: s.Title, Author: s.Author, Rules: s.Rules, Scene: s.Scene,
		Unread: s.Unread, Distinct: s.Distinct, HintCost: s.HintCost, CheckCost: s.CheckCost, Question: s.Question, Now: millisOf(now),
	}
}

// logTail replaces a log from its turn number From on.
type logTail struct {
	From  int      `json:"from"`
	Turns []string `json:"turns"`
}

// millis is a time since 1970, or a length of time. It is 0 for none.
type millis int64

func millisOf(t time.Time) millis {
	if t.IsZero() {
		return 0
	}
	return millis(t.UnixMilli())
}

type status struct {
	Hints   int    `json:"hints"`
	Started millis `json:"started"`
	Ends    millis `json:"ends"`
	Stopped millis `json:"stopped"`
	Result  string `json:"result"`
	Solved  bool   `json:"solved"`
}

func statusOf(v *play.View) status {
	return status{Hints: v.Hints, Started: millisOf(v.Started), Ends: millisOf(v.Ends), Stopped: millisOf(v.Stopped), Result: v.Result, Solved: v.Solved}
}

type player struct {
	Key      string `json:"key"`
	Name     string `json:"name"`
	Me       bool   `json:"me,omitempty"`
	Progress int    `json:"progress"`
	Time     millis `json:"time,omitempty"`
}

type pointer struct {
	Key   string       `json:"key"`
	Name  string       `json:"name"`
	Cells []scene.Cell `json:"cells,omitempty"`
}

type help struct {
	Stages []stage         `json:"stages"`
	Digit  scene.Candidate `json:"digit,omitzero"`
}

type stage struct {
	Words string      `json:"words"`
	Scene scene.Scene `json:"scene"`
	Next  string      `json:"next,omitempty"`
}

func helpOf(say locale.Voice, h coach.Help, size variant.Size) *help {
	out := &help{Digit: scene.Candidate{Cell: size.SceneCell(h.Digit.Cell), Digit: scene.Digit(h.Digit.Digit)}}
	for _, s := range h.Stages {
		shown := stage{Words: s.Text(math.MaxInt), Scene: s.Scene}
		shown.Scene.Drawings, shown.Scene.Regions = nil, nil // The page has them.
		if s.Next != "" {
			shown.Next = say.Text(s.Next)
		}
		out.Stages = append(out.Stages, shown)
	}
	return out
}
