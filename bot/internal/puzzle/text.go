package puzzle

import (
	"context"
	"errors"
	"strings"

	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/variants"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant/link"
)

const (
	// textBudget is the work that the texts of one request may take, in the units of
	// notation.Meter. It is enough for a file of the largest size, or for a few hundred links.
	textBudget = 24 << 20
	// quickText is the length up to which a text is a lookup.
	quickText = 2 << 10
)

// textMemory is what reading a longer text may take: most for the words of one line.
func textMemory(text string) int64 { return int64(1000*min(len(text), 40<<10) + 30*len(text)) }

// textReader reads the texts of one request, within one budget.
type textReader struct {
	lanes   *work.Lanes
	say     locale.Voice
	unasked bool
	found   *Found
	// wantsVariants is set where a variant is answered though nobody asked.
	wantsVariants bool
	spent         int
}

func (t *textReader) read(ctx context.Context, text string) error {
	if text == "" {
		return nil
	}
	if len(text) <= quickText {
		return t.readIn(ctx, work.Lookup, text)
	}
	_, err := work.Holding(ctx, t.lanes, work.Reading, textMemory(text), func() (struct{}, error) {
		return struct{}{}, t.readIn(ctx, work.Short, text)
	})
	if errors.Is(err, work.ErrTooLarge) {
		t.found.complain(t.say.Unreadable(&notation.Error{Cause: notation.TooLarge}))
		return nil
	}
	return err
}

func (t *textReader) readIn(ctx context.Context, lane work.Lane, text string) error {
	_, err := work.Run(ctx, t.lanes, lane, func(ctx context.Context) (struct{}, error) {
		meter := notation.Meter(func(units int) bool {
			t.spent += units
			return ctx.Err() == nil && t.spent <= textBudget
		})
		if t.unasked {
			t.spot(meter, text)
			return struct{}{}, ctx.Err()
		}
		return struct{}{}, errors.Join(t.readAll(meter, text), ctx.Err())
	})
	return err
}

func (t *textReader) spot(meter notation.Meter, text string) {
	puzzles, nearMiss := meter.Spot(text)
	for _, puzzle := range puzzles {
		t.found.add(puzzle)
	}
	// A variant's link may pass for a classic, so it is looked for also where it gets no reply.
	if len(puzzles) > 0 && strings.Contains(text, "/") || nearMiss != nil || t.wantsVariants {
		for p, err := range (variants.Reader{Meter: meter, Unasked: true}).Read(strings.NewReader(text)) {
			if err == nil && p.Variant != nil {
				t.found.addVariant(*p.Variant)
				nearMiss = nil
			}
		}
	}
	if nearMiss != nil {
		t.found.complain(t.say.Unreadable(nearMiss))
	}
}

func (t *textReader) readAll(meter notation.Meter, text string) error {
	for puzzle, err := range (variants.Reader{Meter: meter}).Read(strings.NewReader(text)) {
		unreadable, known := errors.AsType[*notation.Error](err)
		switch broken, isLink := errors.AsType[*link.Error](err); {
		case puzzle.Variant != nil:
			t.found.addVariant(*puzzle.Variant)
		case err == nil:
			t.found.add(puzzle.Puzzle)
		case isLink:
			t.found.complain(t.say.LinkError(broken))
		case !known:
			return err
		case unreadable.Cause != notation.NoPuzzle && t.found.Trouble == "":
			t.found.complain(t.say.Unreadable(unreadable))
		}
	}
	return nil
}
