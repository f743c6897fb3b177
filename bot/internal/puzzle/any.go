package puzzle

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/variants"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// Positions returns the classics and then the variants.
func (f *Found) Positions() (all []variant.Position) {
	for _, p := range f.Puzzles {
		all = append(all, variant.PositionOf(p.Position))
	}
	return append(all, f.Variants...)
}

// One returns the one puzzle in a request's options, of any size and rules.
func (d *Desk) One(ctx context.Context, req *route.Call) (variant.Position, error) {
	found, err := d.Read(ctx, req, OptionSource(req))
	switch {
	case err != nil:
		return variant.Position{}, err
	case found.Count() == 0 || found.Trouble != "":
		return variant.Position{}, found.WhyNone(req.Say)
	case found.Count() > 1:
		return variant.Position{}, req.Refuse(locale.OnePuzzleOnly)
	}
	return d.Thinker.Understand(ctx, found.Positions()[0])
}

// ErrNoAnswer refuses a puzzle whose solution follows neither from its rules nor from its link.
const ErrNoAnswer = game.Refusal(locale.VariantWithoutAnswer)

// Playable returns someone's own puzzle as a game holds it: unless it is a classic, with its
// solution as its Answer. It refuses one without a single known solution, or with nothing left to do.
func (d *Desk) Playable(ctx context.Context, req *route.Call, p variant.Position) (*variant.Puzzle, error) {
	p, err := d.Thinker.Understand(ctx, p)
	switch {
	case err != nil:
		return nil, err
	case p.IsClassic():
		return p.Puzzle, d.CheckPlayable(ctx, req, p.Classic())
	case p.Fog:
		return nil, req.Refuse(locale.FogIsForSudokuPad)
	case p.Open().Empty():
		return nil, req.Refuse(locale.NothingToPlay)
	}
	checked, err := d.Thinker.CheckVariant(ctx, p.Start())
	switch {
	case err != nil:
		return nil, err
	case checked.Source != variants.Unknown:
		solved := *p.Puzzle
		solved.Answer = checked.Solution
		return &solved, nil
	case checked.Solutions == solver.None:
		return nil, req.Refuse(locale.HasNoSolution)
	case checked.Solutions == solver.Many:
		return nil, req.Refuse(locale.HasManyAnswers)
	}
	return nil, ErrNoAnswer
}

// VariantAnswerer answers a lookup about a position that is no classic, and has been understood.
type VariantAnswerer func(ctx context.Context, req *route.Call, lookup route.Verb, p variant.Position, q Query) (chat.Reply, error)

// variantPrefix starts the reference of a variant. The key of its stored position follows.
const variantPrefix = "~"

// IsVariant reports whether a reference is that of a variant.
func IsVariant(reference string) bool { return strings.HasPrefix(reference, variantPrefix) }

// storedVariant names its parts, which a Position's own JSON would merge.
type storedVariant struct {
	Puzzle       *variant.Puzzle
	Entries      variant.Grid
	Marks, Notes [variant.MaxSize * variant.MaxSize]variant.Digits
	Hidden       variant.Grid `json:",omitzero"`
}

// ReferVariant stores a position, and returns its reference.
func (d *Desk) ReferVariant(ctx context.Context, p variant.Position) (string, error) {
	var data bytes.Buffer
	packer := gzip.NewWriter(&data)
	if err := errors.Join(json.NewEncoder(packer).Encode(storedVariant{p.Puzzle, p.Entries, p.Marks, p.Notes, p.Hidden}), packer.Close()); err != nil {
		return "", err
	}
	key, err := d.Store.Keep(ctx, data.Bytes(), d.Now())
	return variantPrefix + key, err
}

// RecallVariant returns the position behind a reference.
func (d *Desk) RecallVariant(ctx context.Context, req *route.Call, reference string) (variant.Position, error) {
	data, err := d.Store.Kept(ctx, strings.TrimPrefix(reference, variantPrefix), d.Now())
	if errors.Is(err, store.ErrNotFound) {
		return variant.Position{}, req.Refuse(locale.VariantExpired)
	} else if err != nil {
		return variant.Position{}, err
	}
	var stored storedVariant
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil || json.NewDecoder(unpacker).Decode(&stored) != nil || stored.Puzzle == nil {
		return variant.Position{}, req.Refuse(locale.Outdated)
	}
	return variant.Position{Puzzle: stored.Puzzle, Entries: stored.Entries, Marks: stored.Marks, Notes: stored.Notes, Hidden: stored.Hidden}, nil
}
