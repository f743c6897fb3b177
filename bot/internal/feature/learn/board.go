package learn

import (
	"context"
	"hash/crc32"
	"strings"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/coach/path"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
)

// Show returns a drill's question for the web board.
func (t *Teacher) Show(_ context.Context, _ store.Actor, say locale.Voice, key string) (coach.Stage, error) {
	e, err := exerciseOf(key)
	if err != nil {
		return coach.Stage{}, err
	}
	return coach.Stage{Words: say.DrillQuestion(e.Technique.ID, e.places()), Scene: e.picture().Scene()}, nil
}

// Judge takes a candidate that was picked on the web board.
func (t *Teacher) Judge(ctx context.Context, by store.Actor, say locale.Voice, key string, pick scene.Candidate) (bool, coach.Stage, error) {
	e, err := exerciseOf(key)
	if err != nil {
		return false, coach.Stage{}, err
	}
	picked := []grid.Candidate{{Cell: grid.Cell(pick.Cell), Digit: grid.Digit(pick.Digit)}}
	r, err := t.try(ctx, say, by.User.ID, e, func(ctx context.Context) (result, error) {
		// These can place a digit too, and a pick has no sign.
		if e.Technique.ID == technique.BUG || e.Technique.Level == technique.All {
			if r, err := e.judge(ctx, say, path.Goal{Candidates: picked, Placed: true}); r.right || err != nil {
				return r, err
			}
		}
		return e.judge(ctx, say, path.Goal{Candidates: picked, Placed: e.places()})
	})
	return r.right, coach.Stage{Words: r.words, Scene: r.picture.Scene()}, err
}

// After returns the key of another drill of the same technique.
func (*Teacher) After(key string, by store.Actor) string {
	id, _, _ := strings.Cut(key, ".")
	return keyOf(technique.ID(id), crc32.ChecksumIEEE([]byte(by.Request)))
}
