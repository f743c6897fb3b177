package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// gameTable is a game or a daily.
type gameTable struct {
	seat
	game store.Game
	// heard is the length of the log according to the latest news, or -1 if news may have been missed.
	heard atomic.Int64
	stop  func()
	// result and note are worked out once, and covered is the fog that the setting shows.
	result, note string
	covered      variant.Cells
	// closes is when a live daily stops earning points.
	closes time.Time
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
	t.setting, t.covered = settingOf(t.say, t.game.Seen(), Alone, Heading(t.say, t.game)), t.game.Covered()
	t.setting.Pauses = t.game.Pauses()
	if err := t.readDaily(ctx); err != nil {
		t.stop()
		return nil, err
	}
	return t, nil
}

func (t *gameTable) readDaily(ctx context.Context) error {
	if t.game.Day == "" {
		return nil
	}
	daily, err := t.service.Store.Daily(ctx, t.game.Server, t.game.Day)
	switch {
	case daily.Live(t.service.Now()):
		t.closes = daily.Closes
		t.setting.HintCost, t.setting.CheckCost = t.say.Text(locale.DailyHintCost), t.say.Text(locale.DailyCheckCost)
	case !t.game.Over():
		t.setting.Notice = t.say.Text(locale.DailyHasClosed)
	}
	return err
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
	v.Covered = g.Covered()
	if g.Pauses() {
		v.Played = g.Played
	}
	if v.Covered != t.covered {
		t.covered, t.setting.Scene = v.Covered, g.Seen().Start().Scene()
	}
	if !t.closes.IsZero() {
		v.Wait, v.Until = t.say.Text(locale.DailyClosesIn), t.closes
		v.HintPaid = g.HintPaid()
	}
	if !t.closes.IsZero() && !t.service.Now().Before(t.closes) {
		v.Next = t.pass.Board // Its hints are free now.
	}
	if !g.Over() {
		return v, nil
	}
	if t.result == "" {
		err = t.judge(ctx)
	}
	v.Result, v.Note, v.Mosaic = t.result, t.note, g.Mosaic()
	return v, err
}

// judge words the result, and a daily's place among those who have solved it.
func (t *gameTable) judge(ctx context.Context) (err error) {
	g, db := t.game, t.service.Store
	if g.Day != "" {
		results, err := db.Results(ctx, g.Server, store.DailyResult, string(g.Day))
		if err != nil {
			return err
		}
		slices.SortStableFunc(results, func(a, b store.Result) int {
			return cmp.Compare(game.DailyTime(a.Took, a.Hints), game.DailyTime(b.Took, b.Hints))
		})
		if i := slices.IndexFunc(results, func(r store.Result) bool { return r.User == g.User }); i >= 0 {
			own := results[i]
			added := t.say.TimeAdded(own.Took, game.DailyTime(0, own.Hints), own.Hints, 0)
			t.note = joinLines(added, t.say.DailyPlace(i+1, len(results)))
		}
	}
	t.result, err = Verdict(ctx, db, t.say, g, t.service.Now())
	return err
}

// Clock believes a page as far as it can be right. No points hang on it.
func (t *gameTable) Clock(played time.Duration) {
	t.game.Counted = max(t.game.Counted, min(played, t.service.Now().Sub(t.game.Started)))
}

func (t *gameTable) KeepClock(ctx context.Context) error {
	return t.service.Store.KeepClock(ctx, t.game, t.service.Now())
}

func (t *gameTable) Another(ctx context.Context, request string) (_ store.BoardID, err error) {
	if !t.game.Over() {
		return store.BoardID{}, errNotOffered
	}
	kind, g := game.KindOf(t.game.Puzzle), store.Game{Difficulty: t.game.Difficulty, Technique: t.game.Technique}
	if g.Difficulty == "" && g.Technique == "" { // It was the player's own puzzle.
		g.Difficulty = solver.Medium
	}
	if t.game.Puzzle.Unread || kind.Wish("").Validate() != nil {
		kind = game.Kind{}
	}
	g.Difficulty = kind.Grade(g.Difficulty)
	g.Puzzle, err = t.service.Deal(ctx, Order{Kind: kind, Difficulty: g.Difficulty, Technique: g.Technique})
	if err == nil {
		g, err = t.service.Start(ctx, t.actor(request), g, nil)
	}
	if err == nil {
		err = t.service.Store.NoteChannel(ctx, g, t.pass.Channel)
	}
	return store.GameBoard(g.ID), err
}

func (t *gameTable) Take(ctx context.Context, request string, turn game.Turn) (string, error) {
	if !t.game.Takes(turn) {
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
	if badge := daily.Targets.Badge(game.DailyTime(result.Took, result.Hints)); badge != "" {
		words += "\n" + badge + " " + say.Text(locale.TargetMet)
	}
	streak, err := db.Streak(ctx, g.Server, g.User, now)
	return words + "\n" + say.DailyEarned(points, streak.Current), err
}
