package learn

import (
	"context"
	"hash/crc32"
	"strings"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Show returns a drill's question for the web board.
func (t *Teacher) Show(_ context.Context, _ store.Actor, say locale.Voice, key string) (coach.Stage, error) {
	e, err := exerciseOf(key)
	if err != nil {
		return coach.Stage{}, err
	}
	return e.Question(say), nil
}

// Judge takes a candidate that was picked on the web board.
func (t *Teacher) Judge(
	ctx context.Context, by store.Actor, say locale.Voice, key string, pick scene.Candidate,
) (bool, coach.Stage, error) {
	e, err := exerciseOf(key)
	if err != nil {
		return false, coach.Stage{}, err
	}
	cell := variant.CellAt(int(pick.Cell)/e.Columns, int(pick.Cell)%e.Columns)
	picked := []variant.Candidate{{Cell: cell, Digit: variant.Digit(pick.Digit)}}
	r, err := t.try(ctx, say, by.User.ID, e, func(ctx context.Context) (result, error) {
		// These can place a digit too, and a pick has no sign.
		if e.Topic.ID == technique.BUG || e.Topic.Level == technique.All {
			if r, err := e.judge(ctx, say, logic.Goal{Candidates: picked, Placed: true}); r.right || err != nil {
				return r, err
			}
		}
		return e.judge(ctx, say, logic.Goal{Candidates: picked, Placed: e.Topic.Places()})
	})
	return r.right, r.Stage, err
}

// Nudge says where to look, on the web board.
func (t *Teacher) Nudge(ctx context.Context, say locale.Voice, key string) (coach.Stage, error) {
	e, err := exerciseOf(key)
	if err != nil {
		return coach.Stage{}, err
	}
	step, err := work.Run(ctx, t.Lanes, work.Lookup, e.Simplest)
	if err != nil {
		return coach.Stage{}, err
	}
	return e.Nudge(say, step), nil
}

// GiveUp shows an answer on the web board, which counts as a miss.
func (t *Teacher) GiveUp(ctx context.Context, by store.Actor, say locale.Voice, key string) (coach.Stage, error) {
	e, err := exerciseOf(key)
	if err != nil {
		return coach.Stage{}, err
	}
	r, err := t.try(ctx, say, by.User.ID, e, func(ctx context.Context) (result, error) { return e.giveAway(ctx, say) })
	return r.Stage, err
}

// After returns the key of another drill of the same technique.
func (*Teacher) After(key string, by store.Actor) string {
	id, _, _ := strings.Cut(key, ".")
	return keyOf(technique.ID(id), crc32.ChecksumIEEE([]byte(by.Request)))
}
