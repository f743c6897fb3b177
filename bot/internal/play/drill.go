package play

import (
	"context"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
)

// Stage is one thing to tell a player, and the board to show with it.
type Stage struct {
	// Words may hold chat markup: **bold**, `code` and blocks of code.
	Words string
	Scene scene.Scene
	// Next labels the button that leads on, if there is one.
	Next locale.Phrase
}

// Drills are exercises in which a player picks a candidate on the board. An error that is a
// game.Refusal is for the player.
type Drills interface {
	// Show returns the question of the drill that a key names.
	Show(ctx context.Context, by store.Actor, say locale.Voice, key string) (Stage, error)
	// Judge says whether a pick is right, and why.
	Judge(ctx context.Context, by store.Actor, say locale.Voice, key string, pick scene.Candidate) (right bool, why Stage, err error)
}
