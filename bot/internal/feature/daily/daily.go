// Package daily deals and posts the daily puzzle, and is /daily.
package daily

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"golang.org/x/sync/singleflight"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

const (
	verbDailyReveal route.Verb = "daily-reveal" // day, unless that is the choice
	verbDailyForm   route.Verb = "daily-form"   // day
	verbDailyAnswer route.Verb = "daily-answer" // day
)

// Needs are all that the feature depends on.
type Needs struct {
	Store   *store.Store
	Now     func() time.Time
	Puzzles *puzzle.Service
	Games   *play.Service
	Boards  *chatboard.Boards
}

type commands struct {
	Needs
	stocking singleflight.Group
}

// New returns the feature, and what a corrected picture can run again.
func New(needs Needs) (route.Feature, puzzle.Reruns) {
	c := &commands{Needs: needs}
	return route.Feature{
		Commands: []chat.Command{{
			Name: "daily", Description: locale.Translations(locale.AboutDaily), Reach: chat.InServers,
			Options: []chat.Option{
				{Name: "grid", Description: locale.Translations(locale.AboutDailyGridOption)},
				{Name: "image", Description: locale.Translations(locale.AboutAnswerImage), Type: chat.ImageOption},
				{Name: "past", Description: locale.Translations(locale.AboutPastOption), Type: chat.FlagOption},
			},
		}},
		Named: map[string]route.Route{"daily": {Deliver: route.Privately, Run: c.daily}},
		Controls: map[route.Verb]route.Route{
			verbDailyReveal: {Deliver: route.Privately, Run: c.revealDaily},
			verbDailyPast:   {Deliver: route.InPlaceIfPrivate, Run: c.pastDailies},
			verbDailyForm:   {Deliver: route.Privately, Run: dailyForm},
			verbDailyAnswer: {Deliver: route.Privately, Run: func(ctx context.Context, req *route.Call) (chat.Reply, error) {
				return c.answerDaily(ctx, req, calendar.Day(req.Args.At(0)))
			}},
		},
		Jobs: map[schedule.JobKind]schedule.Work{store.DailyKind: c.runDaily},
	}, puzzle.Reruns{answerAgain: c.answerCorrected}
}

// daily shows the player's game if they have begun. Otherwise it only offers the puzzle, so that
// no clock starts by accident.
func (c *commands) daily(ctx context.Context, req *route.Call) (chat.Reply, error) {
	last, before, err := c.Store.LatestDailies(ctx, req.Server)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case req.Flag("past"):
		return c.pastDailies(ctx, req)
	case (req.Options["grid"] != "" || len(req.Files) > 0) && last.Number > 0:
		return c.answerDaily(ctx, req, last.Day)
	case !last.Live(req.At):
		return c.noDailyNow(ctx, req, last)
	}
	g, err := c.Games.Daily(ctx, req.Actor(), last.Day)
	if errors.Is(err, store.ErrNotFound) {
		return c.dailyPost(ctx, req.Say, last, before)
	} else if err != nil {
		return chat.Reply{}, err
	}
	return c.Boards.Show(ctx, req, chatboard.View{Game: g})
}

func (c *commands) noDailyNow(ctx context.Context, req *route.Call, last store.Daily) (chat.Reply, error) {
	plan, err := c.Store.DailyPlan(ctx, req.Server)
	if err != nil || !plan.Active {
		return chat.Reply{Text: req.Say.Text(locale.NoDaily)}, err
	}
	return chat.Reply{Text: reply.NextDaily(req, plan, last)}, nil
}

func (c *commands) revealDaily(ctx context.Context, req *route.Call) (chat.Reply, error) {
	day := calendar.Day(cmp.Or(req.Args.At(0), route.Args(req.Chosen).At(0)))
	g, live, err := c.Games.StartDaily(ctx, req.Actor(), day)
	if err != nil {
		return chat.Reply{}, err
	}
	knew, err := c.Store.KnewEntry(ctx, g.EntryID(), g.User)
	view := chatboard.View{Game: g}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case g.Over():
	case !live:
		view.Note = req.Say.Text(locale.DailyClosed)
	case knew:
		view.Note = req.Say.Text(locale.KnewTheDaily)
	}
	return c.Boards.Show(ctx, req, view)
}

func dailyForm(_ context.Context, req *route.Call) (chat.Reply, error) {
	return chat.Reply{Form: &chat.Form{
		ID: verbDailyAnswer.ID(req.Args.At(0)), Title: req.Say.Text(locale.DailyAnswerButton),
		Fields: []chat.Field{
			{Name: "grid", Label: req.Say.Text(locale.DailyGridLabel), Multiline: true, Optional: true},
			{Name: "image", Label: req.Say.Text(locale.GridPictureField), Upload: true, Optional: true},
		},
	}}, nil
}

// answerDaily takes a whole solution that was worked out elsewhere. A wrong one costs nothing,
// since the reply tells no more than the rules of sudoku do.
func (c *commands) answerDaily(ctx context.Context, req *route.Call, day calendar.Day) (chat.Reply, error) {
	g, err := c.Games.Daily(ctx, req.Actor(), day)
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, req.Refuse(locale.RevealFirst)
	} else if err != nil {
		return chat.Reply{}, err
	}
	if !g.Over() && len(req.Files) > 0 {
		return c.answerPicture(ctx, req, day, game.AsDealt(g.Puzzle))
	}
	if !g.Over() {
		turn, err := solvingTurn(req, g.Board)
		if err != nil {
			return chat.Reply{}, err
		}
		g, err = c.Games.Take(ctx, req.Actor(), g, turn)
		if err != nil {
			return chat.Reply{}, err
		}
	}
	return c.Boards.Show(ctx, req, chatboard.View{Game: g})
}

// solvingTurn takes a full grid in any form that the reader knows, or as moves.
func solvingTurn(req *route.Call, board game.Board) (game.Turn, error) {
	text, start := req.Options["grid"], game.Board{Puzzle: board.Puzzle}
	if turn, _ := game.ParseMoves(text, board.Puzzle); len(turn) > 0 && start.With(turn).Solved() && start.Overwrites(turn).Empty() {
		return turn, nil
	}
	answer := board.Puzzle.Start()
	for read, err := range notation.Read(strings.NewReader(text)) {
		if unreadable, ok := errors.AsType[*notation.Error](err); ok && answer.Size == variant.Square(9) {
			return nil, route.Refusal(req.Say.Unreadable(unreadable)) // Its causes count to 81.
		} else if err != nil || read.Position().Size != answer.Size {
			return nil, req.Refuse(notTheSolution(answer.Size))
		}
		answer.Entries = read.Position().Digits()
		break
	}
	turn := game.TurnTo(answer)
	switch open := answer.Cells().Minus(answer.Entries.Filled()); {
	case !open.Empty():
		return nil, route.Refusal(req.Say.AnswerUnfinished(open.Len()))
	case !board.Overwrites(turn).Empty():
		return nil, req.Refuse(locale.AnswerToAnother)
	case !start.With(turn).Solved():
		return nil, whyNotSolved(req, answer)
	}
	return turn, nil
}

// whyNotSolved tells only what the rules do.
func whyNotSolved(req *route.Call, answer variant.Position) error {
	if clash := coach.For(answer).Clash(); !clash.Cells.Empty() {
		return route.Refusal(clash.Words(req.Say))
	}
	return req.Refuse(notTheSolution(answer.Size))
}

func notTheSolution(size variant.Size) locale.Phrase {
	if size.Highest > 9 {
		return locale.NotTheSolution
	}
	return locale.NotTheSmallSolution
}
