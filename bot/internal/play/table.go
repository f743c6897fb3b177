package play

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Table is a board that one player has open: a game, a round or a drill. It is not safe for
// concurrent use. A request that is repeated takes effect once.
type Table interface {
	// Setting is what stays the same while the board is open.
	Setting() Setting
	// Look returns the board as it is now. It asks the database only after a change, or if told to.
	Look(ctx context.Context, afresh bool) (View, error)
	// Take stores a turn, and returns what there is to say about it, if anything.
	Take(ctx context.Context, request string, turn game.Turn) (string, error)
	// Hint returns the stages of a hint, and charges for it.
	Hint(ctx context.Context, request string) (coach.Help, error)
	// Check looks for mistakes.
	Check(ctx context.Context) (coach.Help, error)
	// Pick answers a drill.
	Pick(ctx context.Context, request string, pick scene.Candidate) (coach.Help, error)
	// Point shows the player's selection to those who share the board.
	Point(cells variant.Cells)
	Close()
}

// Format is how a table is played.
type Format string

// The formats.
const (
	Alone    Format = "alone"
	Against  Format = "race"
	Together Format = "coop"
	Drill    Format = "drill"
)

// Setting describes a table. It holds nothing of the solution.
type Setting struct {
	Format Format
	// Heading is in our words. Title, Author and Rules are the setter's own.
	Heading              string
	Title, Author, Rules string
	Scene                scene.Scene
	// Unread is set if a digit may repeat where the usual rules forbid it.
	Unread bool
	// Distinct are the cages, diagonals and extra regions, in which no digit repeats.
	Distinct [][]scene.Cell
	// HintCost and CheckCost say what these cost. They are empty for what costs no points, and
	// in a round for what it does not offer.
	HintCost, CheckCost string
	// Question is that of a drill.
	Question string
}

// View is a table at one moment.
type View struct {
	// Log holds the player's own turns, and Shared the digits of a board that several fill.
	Log    []game.Turn
	Shared variant.Grid
	Hints  int
	// Ends is zero where there is no time limit, and Stopped while the clock runs.
	Started, Ends, Stopped time.Time
	// Result says how it ended. Solved is set if that is worth sharing, and Mosaic then tells
	// the story without a digit.
	Result, Mosaic string
	Solved         bool
	// Players are the first few of a round, and this one.
	Players []Player
	// Pointers are the selections that have changed since the last look.
	Pointers []Pointer
}

// Player is how someone is doing in a round.
type Player struct {
	// Key tells players apart, without saying who they are outside the round.
	Key, Name string
	Me        bool
	// Progress counts the cells that they have filled. Time is set once they have finished a race.
	Progress int
	Time     time.Duration
}

// Pointer is another player's selection.
type Pointer struct {
	Key, Name string
	Cells     variant.Cells
}

// Open returns the table of a pass. changed is called, from any goroutine, when there is something
// new to look at. It must not wait.
func (s *Service) Open(ctx context.Context, pass store.Pass, changed func()) (t Table, err error) {
	at := seat{service: s, pass: pass, say: locale.For(pass.Language), changed: changed}
	switch {
	case pass.Board.Kind == store.OfGame:
		t, err = openGame(ctx, at)
	case pass.Board.Kind == store.OfRound:
		t, err = openRound(ctx, at)
	case pass.Board.Kind == store.OfDrill && s.Drills != nil:
		t, err = openDrill(ctx, at)
	default:
		err = game.Refusal(locale.Outdated)
	}
	return t, goneIfMissing(err)
}

func goneIfMissing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return game.Refusal(locale.GameGone)
	}
	return err
}

// seat is what all tables have. It refuses whatever a table does not offer.
type seat struct {
	service *Service
	pass    store.Pass
	say     locale.Voice
	changed func()
	setting Setting
}

var errNotOffered = game.Refusal(locale.Outdated)

func (s *seat) actor(request string) store.Actor { return s.pass.Actor(request, s.service.Now()) }

// payer asks for help at some point of a game. Its request is named after that point: with an id
// that the page chooses, a new hint could pass for the repeat of one that is paid.
func (s *seat) payer(point int) store.Actor { return s.actor("help/" + strconv.Itoa(point)) }

func (s *seat) Setting() Setting { return s.setting }

func (*seat) Take(context.Context, string, game.Turn) (string, error) { return "", errNotOffered }

func (*seat) Hint(context.Context, string) (coach.Help, error) { return coach.Help{}, errNotOffered }

func (*seat) Check(context.Context) (coach.Help, error) { return coach.Help{}, errNotOffered }

func (*seat) Pick(context.Context, string, scene.Candidate) (coach.Help, error) {
	return coach.Help{}, errNotOffered
}

func (*seat) Point(variant.Cells) {}

func (*seat) Close() {}

func settingOf(say locale.Voice, p *variant.Puzzle, format Format, heading string) Setting {
	s := p.Start().Scene()
	for _, d := range s.Drawings {
		for _, hidden := range d.Fog {
			s.Givens[hidden] = 0
		}
	}
	var distinct [][]scene.Cell
	for _, rule := range p.Rules {
		if rule.ID == variant.Killer || rule.ID == variant.Diagonal || rule.ID == variant.ExtraRegion {
			distinct = append(distinct, p.SceneCells(variant.CellsOf(rule.Cells...)))
		}
	}
	rules := p.Text
	if rules == "" && len(p.Rules) > 0 && !p.Unread {
		rules = strings.Join(say.Plain().RuleList(p), " · ")
	}
	if !p.Gaps().Empty() {
		rules = strings.TrimSpace(say.Plain().Text(locale.LeaveGapsEmpty) + "\n\n" + rules)
	}
	return Setting{Format: format, Heading: heading, Title: p.Title, Author: p.Author, Rules: rules, Scene: s, Unread: p.Unread, Distinct: distinct}
}
