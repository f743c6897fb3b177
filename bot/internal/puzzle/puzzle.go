// Package puzzle is what features share in handling a puzzle: reading it from a message, and naming
// it in a control's id.
package puzzle

import (
	"context"
	"log/slog"
	"time"

	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/settings"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/shortlink"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// Service is where features get the puzzles that people send.
type Service struct {
	Log      *slog.Logger
	Lanes    *work.Lanes
	Store    *store.Store
	Settings *settings.Cache
	// Links expands short links. It is nil where that is off.
	Links *shortlink.Expander
	Now   func() time.Time
	// Gate refuses a position that must stay secret.
	Gate func(context.Context, store.Actor, variant.Position) error
}

// One returns the one puzzle in a request's options.
func (s *Service) One(ctx context.Context, req *route.Call) (variant.Position, error) {
	return s.OneIn(ctx, req, OptionSource(req))
}

// OneIn returns the one puzzle in a source. Nobody gets to check the progress that a picture shows,
// so its marks are only notes, and its doubtful digits are left out.
func (s *Service) OneIn(ctx context.Context, req *route.Call, src Source) (variant.Position, error) {
	found, err := s.Read(ctx, req, src)
	switch {
	case err != nil:
		return variant.Position{}, err
	case found.Count() == 0 || found.Trouble != "":
		return variant.Position{}, found.WhyNone(req.Say)
	case found.Count() > 1:
		return variant.Position{}, req.Refuse(locale.OnePuzzleOnly)
	}
	p := found.Puzzles[0]
	if read := found.Picture; read != nil && read.IsProgress() {
		p = p.AsNotes()
		for c := range read.Doubtful.All() {
			p.Entries[c] = 0
		}
	}
	return s.Understand(ctx, p)
}

// Understand returns a position with its rules, as far as they can be proved.
func (s *Service) Understand(ctx context.Context, p variant.Position) (variant.Position, error) {
	if len(p.Readings)+len(p.Caveats) == 0 {
		return p, nil
	}
	return work.Run(ctx, s.Lanes, work.Lookup, func(ctx context.Context) (variant.Position, error) {
		return notation.Understand(ctx, p)
	})
}
