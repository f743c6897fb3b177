// Package puzzle is what features share in handling a puzzle: reading it from a message, dealing
// a new one, and naming one in a control's id.
package puzzle

import (
	"log/slog"
	"time"

	"example.com/sudokubot/bot/internal/settings"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/shortlink"
)

// Desk is where features get their puzzles.
type Desk struct {
	Log      *slog.Logger
	Lanes    *work.Lanes
	Store    *store.Store
	Settings *settings.Cache
	Thinker  *think.Thinker
	// Links expands short links. It is nil where that is off.
	Links *shortlink.Expander
	Now   func() time.Time
}
