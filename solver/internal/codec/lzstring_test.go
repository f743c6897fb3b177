package codec

import (
	"errors"
	"math/bits"
	"strings"
	"testing"
	"unicode"
)

func FuzzLZString(f *testing.F) {
	const scl = `{ce:[[{v:5},{v:3},,,{v:7}],[{v:6},,,{v:1},{v:9},{v:5}]],re:[[[0,0],[0,1],[0,2]]]}`
	for _, seed := range []string{"", "aaaaaaaaaaaaaaaa", scl, CompressLZ(scl)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = DecompressLZ(text)
		if len(text) > MaxUnpacked || strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
			return
		}
		if got, err := DecompressLZ(CompressLZ(text)); got != text || err != nil {
			t.Errorf("%q comes back as %q, %v", text, got, err)
		}
	})
}

// lzBomb makes each entry one longer than the last.
func lzBomb() string {
	var w lzWriter
	w.number(lzByte, 2)
	w.number('a', 8)
	for slot := uint(lzFirstSlot + 1); slot < 5000; slot++ {
		w.number(int(slot), bits.Len(slot))
	}
	return w.finish()
}

func TestLZStringStopsAtTheLimit(t *testing.T) {
	if _, err := DecompressLZ(lzBomb()); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
