package web

import (
	"cmp"
	"math"
	"time"

	"example.com/sudokubot/bot/internal/game"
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
	verbShow  verb = "show"
	verbShare verb = "share"
	verbNext  verb = "next"
	verbClock verb = "clock"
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
	// Round is the one of a night that the request is meant for. Without it, it is that of the link.
	Round int `json:"round"`
	// Clock is the time at the board so far, in a game whose clock pauses.
	Clock millis `json:"clock"`
	// Paid is set if the page takes a hint or a check to be paid for, and so has not warned of its cost.
	Paid bool `json:"paid"`
}

// update holds what has changed for a page. An empty one answers a ping.
type update struct {
	Welcome *welcome `json:"welcome,omitempty"`
	// Scene is the puzzle, after some fog has lifted.
	Scene *scene.Scene `json:"scene,omitempty"`
	// Done is the id of the last request that was dealt with. A turn is then stored, or refused for good.
	Done      string        `json:"done,omitempty"`
	Log       *logTail      `json:"log,omitempty"`
	Shared    []scene.Digit `json:"shared,omitempty"`
	Status    *status       `json:"status,omitempty"`
	Players   []player      `json:"players,omitempty"`
	Teams     []player      `json:"teams,omitempty"`
	Standings *standings    `json:"standings,omitempty"`
	Pointers  []pointer     `json:"pointers,omitempty"`
	Help      *help         `json:"help,omitempty"`
	Say       string        `json:"say,omitempty"`
	// Failed is set if the request in Done was not carried out.
	Failed bool `json:"failed,omitempty"`
	// Moved is the token of the board that the page should show from now on.
	Moved store.Token `json:"moved,omitempty"`
	// Refused says why the socket closes, where it is no use to try again.
	Refused string `json:"refused,omitempty"`
}

type welcome struct {
	Language  locale.Language `json:"language"`
	Format    play.Format     `json:"format"`
	Round     int             `json:"round"`
	Heading   string          `json:"heading"`
	Title     string          `json:"title"`
	Author    string          `json:"author"`
	Usual     string          `json:"usual"`
	Rules     string          `json:"rules"`
	Notice    string          `json:"notice"`
	Scene     scene.Scene     `json:"scene"`
	Elsewhere string          `json:"elsewhere,omitempty"`
	ToFill    int             `json:"toFill"`
	Distinct  [][]scene.Cell  `json:"distinct,omitempty"`
	Repeats   game.Repeats    `json:"repeats,omitzero"`
	Zero      bool            `json:"zero,omitempty"`
	Pauses    bool            `json:"pauses"`
	HintCost  string          `json:"hintCost"`
	CheckCost string          `json:"checkCost"`
	Question  string          `json:"question"`
	// Back is the address of the channel in Discord.
	Back string `json:"back"`
	Now  millis `json:"now"`
}

func welcomeTo(s play.Setting, pass store.Pass, language locale.Language, now time.Time) *welcome {
	return &welcome{
		Language: language, Format: s.Format, Round: s.Round,
		Heading: s.Heading, Title: s.Title, Author: s.Author, Usual: s.Usual, Rules: s.Rules, Notice: s.Notice,
		Scene: s.Scene, ToFill: s.ToFill, Distinct: s.Distinct, Repeats: s.Repeats, Zero: s.Zero, Pauses: s.Pauses,
		HintCost: s.HintCost, CheckCost: s.CheckCost, Question: s.Question, Elsewhere: s.Elsewhere,
		Back: "https://discord.com/channels/" + cmp.Or(string(pass.Server), "@me") + "/" + string(pass.Channel),
		Now:  millisOf(now),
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

func (m millis) duration() time.Duration { return time.Duration(m) * time.Millisecond }

type status struct {
	Hints    int    `json:"hints"`
	HintPaid bool   `json:"hintPaid,omitempty"`
	Started  millis `json:"started"`
	Ends     millis `json:"ends"`
	Stopped  millis `json:"stopped"`
	Played   millis `json:"played"`
	Result   string `json:"result"`
	Solved   bool   `json:"solved"`
	Team     string `json:"team,omitempty"`
	Note     string `json:"note,omitempty"`
	Wait     string `json:"wait,omitempty"`
	Until    millis `json:"until,omitempty"`
}

func statusOf(v *play.View) status {
	return status{
		Hints: v.Hints, Started: millisOf(v.Started), Ends: millisOf(v.Ends), Stopped: millisOf(v.Stopped),
		Played: millis(v.Played.Milliseconds()), Result: v.Result, Solved: v.Solved,
		Team: v.Team, Note: v.Note, Wait: v.Wait, Until: millisOf(v.Until), HintPaid: v.HintPaid,
	}
}

type player struct {
	Key      string `json:"key"`
	Name     string `json:"name"`
	Me       bool   `json:"me,omitempty"`
	Progress int    `json:"progress"`
	Time     millis `json:"time,omitempty"`
}

func playersOf(players []play.Player) (list []player) {
	for _, p := range players {
		took := millis(p.Time.Milliseconds())
		list = append(list, player{Key: p.Key, Name: p.Name, Me: p.Me, Progress: p.Progress, Time: took})
	}
	return list
}

type standings struct {
	Title   string  `json:"title"`
	Final   bool    `json:"final"`
	Teams   []place `json:"teams,omitempty"`
	Players []place `json:"players,omitempty"`
}

type place struct {
	Rank  int    `json:"rank"`
	Name  string `json:"name"`
	Score string `json:"score"`
	Me    bool   `json:"me,omitempty"`
}

func standingsOf(s *play.Standings) *standings {
	out := &standings{Title: s.Title, Final: s.Final}
	for _, p := range s.Teams {
		out.Teams = append(out.Teams, place(p))
	}
	for _, p := range s.Players {
		out.Players = append(out.Players, place(p))
	}
	return out
}

type pointer struct {
	Key   string       `json:"key"`
	Name  string       `json:"name"`
	Cells []scene.Cell `json:"cells,omitempty"`
}

type help struct {
	Stages []stage         `json:"stages"`
	Digit  scene.Candidate `json:"digit,omitzero"`
	// Turns is how long the log was when the help was asked for.
	Turns int `json:"turns"`
}

type stage struct {
	Words  string            `json:"words"`
	Scene  scene.Scene       `json:"scene"`
	Next   string            `json:"next,omitempty"`
	Remove []scene.Candidate `json:"remove,omitempty"`
	// Had is what the cells of Remove could hold before.
	Had map[scene.Cell]scene.Digits `json:"had,omitempty"`
}

func helpOf(say locale.Voice, h coach.Help, size variant.Size) *help {
	candidate := func(c variant.Candidate) scene.Candidate {
		return scene.Candidate{Cell: size.SceneCell(c.Cell), Digit: scene.Digit(c.Digit)}
	}
	out := &help{Digit: candidate(h.Digit)}
	for _, s := range h.Stages {
		shown := stage{Words: s.Text(math.MaxInt), Scene: s.Scene, Had: map[scene.Cell]scene.Digits{}}
		shown.Scene.Drawings, shown.Scene.Regions = nil, nil // The page has these.
		shown.Scene.Givens, shown.Scene.Notes = nil, nil
		for _, gone := range s.Remove {
			shown.Remove = append(shown.Remove, candidate(gone))
			if s.Had != nil {
				shown.Had[size.SceneCell(gone.Cell)] = scene.Digits(s.Had[gone.Cell])
			}
		}
		if s.Next != "" {
			shown.Next = say.Text(s.Next)
		}
		out.Stages = append(out.Stages, shown)
	}
	return out
}
