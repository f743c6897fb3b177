package notation

import (
	"errors"
	"strings"
	"testing"

	"example.com/sudokubot/solver/internal/codec"
)

func TestAMeterEndsTheReading(t *testing.T) {
	const cells = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	bomb := "https://f-puzzles.com/?load=" + codec.CompressLZ(`{"title":"`+strings.Repeat("a", 100_000)+`"}`)
	for name, text := range map[string]string{
		"links on one line":   strings.Repeat(bomb+" ", 100),
		"a link on each line": strings.Repeat(bomb+"\n", 100),
		"very many words":     strings.Repeat("1:", 30_000),
	} {
		const budget = 2 << 20
		spent, puzzles := 0, 0
		var last error
		metered := Reader{Meter: func(units int) bool { spent += units; return spent < budget }}
		for _, err := range metered.Read(strings.NewReader(cells + "\n" + text)) {
			last = err
			if err == nil {
				puzzles++
			}
		}
		if e, ok := errors.AsType[*Error](last); !ok || e.Cause != TooLarge || puzzles != 1 || spent > 2*budget {
			t.Errorf("%s: %d puzzles, then %v, after %d units", name, puzzles, last, spent)
		}
	}
}

func TestALinkOfTooManyValuesIsRefused(t *testing.T) {
	link := "https://f-puzzles.com/?load=" + codec.CompressLZ(`{"grid":[[`+strings.Repeat("{},", 40_000)+`{}]]}`)
	for _, err := range Read(strings.NewReader(link)) {
		if e, ok := errors.AsType[*Error](err); !ok || e.Cause != TooLarge {
			t.Errorf("got %v", err)
		}
	}
}
