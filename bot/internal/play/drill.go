package play

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
)

// Drills are exercises in which a player picks a candidate on the board. An error that is a
// game.Refusal is for the player.
type Drills interface {
	// Show returns the question of the drill that a key names.
	Show(ctx context.Context, by store.Actor, say locale.Voice, key string) (coach.Stage, error)
	// Judge says whether a pick is right, and why.
	Judge(ctx context.Context, by store.Actor, say locale.Voice, key string, pick scene.Candidate) (right bool, why coach.Stage, err error)
	// Nudge says where to look.
	Nudge(ctx context.Context, say locale.Voice, key string) (coach.Stage, error)
	// GiveUp returns an answer, and counts the drill as missed.
	GiveUp(ctx context.Context, by store.Actor, say locale.Voice, key string) (coach.Stage, error)
	// After returns the key of another drill of the same technique.
	After(key string, by store.Actor) string
}

// drillTable is a drill. Its state is not stored: opening it again asks the question again.
type drillTable struct {
	seat
	opened, answered time.Time
}

func openDrill(ctx context.Context, at seat) (Table, error) {
	question, err := at.service.Drills.Show(ctx, at.actor(""), at.say, at.pass.Board.ID)
	at.setting = Setting{Format: Drill, Heading: at.say.Text(locale.DrillHeading), Scene: question.Scene, Question: question.Words}
	return &drillTable{seat: at, opened: at.service.Now()}, err
}

func (t *drillTable) Look(context.Context, bool) (View, error) {
	return View{Started: t.opened, Stopped: t.answered}, nil
}

func (t *drillTable) Pick(ctx context.Context, request string, pick scene.Candidate) (coach.Help, error) {
	size := t.setting.Scene.Size
	if pick.Cell < 0 || int(pick.Cell) >= size.Cells() || pick.Digit < 1 || pick.Digit > size.Highest || !t.answered.IsZero() {
		return coach.Help{}, errNotOffered
	}
	filled := func(digits []scene.Digit) bool { return len(digits) > 0 && digits[pick.Cell] != 0 }
	if filled(t.setting.Scene.Givens) || filled(t.setting.Scene.Entries) {
		return coach.Help{}, game.Refusal(locale.CellIsFilled) // That is a slip, and no miss.
	}
	right, why, err := t.service.Drills.Judge(ctx, t.actor(request), t.say, t.pass.Board.ID, pick)
	if right && err == nil {
		t.answered = t.service.Now()
	}
	return coach.Help{Stages: []coach.Stage{why}}, err
}

func (t *drillTable) Hint(ctx context.Context, _ string) (coach.Help, error) {
	nudge, err := t.service.Drills.Nudge(ctx, t.say, t.pass.Board.ID)
	return coach.Help{Stages: []coach.Stage{nudge}}, err
}

func (t *drillTable) GiveUp(ctx context.Context, request string) (coach.Help, error) {
	answer, err := t.service.Drills.GiveUp(ctx, t.actor(request), t.say, t.pass.Board.ID)
	if err == nil {
		t.answered = t.service.Now()
	}
	return coach.Help{Stages: []coach.Stage{answer}}, err
}

func (t *drillTable) Another(_ context.Context, request string) (store.BoardID, error) {
	return store.DrillBoard(t.service.Drills.After(t.pass.Board.ID, t.actor(request))), nil
}
