package puzzle

import (
	"context"
	"errors"
	"strings"

	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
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
	isFile  bool
	found   *Found
	spent   int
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
		reader := notation.Reader{IsFile: t.isFile, Meter: func(units int) bool {
			t.spent += units
			return ctx.Err() == nil && t.spent <= textBudget
		}}
		if t.unasked {
			t.spot(reader, text)
			return struct{}{}, ctx.Err()
		}
		return struct{}{}, errors.Join(t.readAll(reader, text), ctx.Err())
	})
	return err
}

func (t *textReader) spot(reader notation.Reader, text string) {
	puzzles, nearMiss := reader.Spot(text)
	for _, puzzle := range puzzles {
		t.found.add(puzzle)
	}
	if nearMiss != nil {
		t.found.complain(t.say.Unreadable(nearMiss))
	}
}

func (t *textReader) readAll(reader notation.Reader, text string) error {
	for puzzle, err := range reader.Read(strings.NewReader(text)) {
		switch unreadable, known := errors.AsType[*notation.Error](err); {
		case err == nil:
			t.found.add(puzzle)
		case !known:
			return err
		case unreadable.Cause != notation.NoPuzzle:
			t.found.complain(t.say.Unreadable(unreadable))
		}
	}
	return nil
}
