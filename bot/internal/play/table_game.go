package play

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
)

// gameTable is a game or a daily.
type gameTable struct {
	seat
	game store.Game
	// heard is the length of the log according to the latest news, or -1 if news may have been missed.
	heard  atomic.Int64
	result string
	stop   func()
}

func openGame(ctx context.Context, at seat) (Table, error) {
	t, db := &gameTable{seat: at}, at.service.Store
	t.stop = db.Follow(store.GameTopic(at.pass.Server, store.GameID(at.pass.Board.ID)), func(note string) {
		length, err := strconv.ParseInt(note, 10, 64)
		if err != nil {
			length = -1
		}
		if t.heard.Swap(length) > length { // News can overtake older news.
			t.heard.Store(-1)
		}
		t.changed()
	})
	var err error
	t.game, err = db.Game(ctx, at.pass.Server, store.GameID(at.pass.Board.ID))
	if err == nil && (t.game.User != at.pass.User || at.pass.Board != store.GameBoard(t.game.ID)) { // Share takes it from a button's id.
		err = store.ErrNotFound
	}
	if err != nil {
		t.stop()
		return nil, err
	}
	t.setting = settingOf(t.say, t.game.Puzzle, Alone, Heading(t.say, t.game))
	counts, err := at.service.counts(ctx, t.game, at.service.Now())
	if err != nil {
		t.stop()
		return nil, err
	} else if counts {
		t.setting.HintCost, t.setting.CheckCost = t.say.Text(locale.DailyHintCost), t.say.Text(locale.DailyCheckCost)
	}
	return t, nil
}

func (t *gameTable) Close() { t.stop() }

func (t *gameTable) Look(ctx context.Context, afresh bool) (v View, err error) {
	if heard := t.heard.Swap(0); afresh || heard < 0 || int(heard) > len(t.game.Log) {
		g, err := t.service.Store.CatchUp(ctx, t.game)
		if err != nil {
			return v, goneIfMissing(err)
		}
		t.game = g
	}
	g := t.game
	v = View{Log: g.Log, Hints: g.Hints(), Started: g.Started, Stopped: g.Finished, Solved: g.Over()}
	if !g.Over() {
		return v, nil
	}
	if t.result == "" {
		t.result, err = Verdict(ctx, t.service.Store, t.say, g, t.service.Now())
	}
	v.Result, v.Mosaic = t.result, g.Mosaic()
	return v, err
}

func (t *gameTable) Take(ctx context.Context, request string, turn game.Turn) (string, error) {
	if !turn.Fits(t.game.Puzzle.Size) {
		return "", errNotOffered
	}
	g, err := t.service.Take(ctx, t.actor(request), t.game, turn)
	if err == nil {
		t.game = g
	}
	return "", goneIfMissing(err)
}

func (t *gameTable) Hint(ctx context.Context, _ string) (hint coach.Help, err error) {
	hint, t.game, err = t.service.Hint(ctx, t.payer(len(t.game.Log)), t.say, t.game)
	return hint, goneIfMissing(err)
}

func (t *gameTable) Check(ctx context.Context) (hint coach.Help, err error) {
	hint, t.game, err = t.service.check(ctx, t.payer(len(t.game.Log)), t.say, t.game)
	return hint, goneIfMissing(err)
}

// counts reports whether a game is a daily that still earns points.
func (s *Service) counts(ctx context.Context, g store.Game, at time.Time) (bool, error) {
	if g.Day == "" {
		return false, nil
	}
	daily, err := s.Store.Daily(ctx, g.Server, g.Day)
	return err == nil && daily.Live(at), err
}

// Heading says which game this is. It is empty for a player's own puzzle.
func Heading(say locale.Voice, g store.Game) string {
	var parts []string
	if g.Day != "" {
		parts = append(parts, say.DailyOf(g.Day.Date()))
	}
	if g.Difficulty != "" {
		parts = append(parts, say.Difficulty(g.Difficulty))
	}
	if g.Technique != "" {
		parts = append(parts, say.Technique(g.Technique))
	}
	return strings.Join(parts, " · ")
}

// Verdict congratulates on a finished game, and says what a daily has earned.
func Verdict(ctx context.Context, db *store.Store, say locale.Voice, g store.Game, now time.Time) (string, error) {
	result, err := resultOf(ctx, db, g)
	words := say.GameSolved(result.Took, result.Hints)
	if err != nil || g.Day == "" {
		return words, err
	}
	daily, err := db.Daily(ctx, g.Server, g.Day)
	if err != nil || !daily.Live(g.Finished) {
		return words + "\n" + say.Text(locale.SolvedLate), err
	}
	result.Kind, result.Event = store.DailyResult, string(g.Day)
	points, err := db.Earned(ctx, result)
	if errors.Is(err, store.ErrNotFound) {
		why, err := whyUnranked(ctx, db, g)
		return words + "\n" + say.Text(why), err
	} else if err != nil {
		return "", err
	}
	words = say.GameSolved(game.DailyTime(result.Took, result.Hints), result.Hints)
	card, err := db.Card(ctx, g.EntryID())
	if err != nil {
		return "", err
	}
	if badge := card.Targets.Badge(game.DailyTime(result.Took, result.Hints)); badge != "" {
		words += "\n" + badge + " " + say.Text(locale.TargetMet)
	}
	streak, err := db.Streak(ctx, g.Server, g.User, now)
	return words + "\n" + say.DailyEarned(points, streak.Current), err
}
