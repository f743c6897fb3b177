package web

import (
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/solver/variant"
)

func TestThePageSaysWhatItCannotDraw(t *testing.T) {
	for want, p := range map[string]*variant.Puzzle{"Open it in SudokuPad": withZeros(), "own link": underFog()} {
		p.Undrawn = variant.Undrawn{Picture: true, SCL: `{"metadata":{"bgimage":"https://pictures.example/map.png"}}`}
		s := newSite(t, storetest.SQLiteURL(t))
		_, token := s.game(t, "ada", p)
		_, u := s.open(token)
		first, _, _ := strings.Cut(u.Welcome.Rules, "\n")
		if !strings.Contains(first, "background picture") || !strings.Contains(first, want) {
			t.Errorf("the rules begin with %q", first)
		}
		// A link to a puzzle under fog would hold its clues and its answer.
		if hasLink := u.Welcome.Elsewhere != ""; hasLink == p.Fog {
			t.Errorf("with fog %v, the link is %q", p.Fog, u.Welcome.Elsewhere)
		}
	}
}
