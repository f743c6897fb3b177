package coach

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// A spot is a digit in one of some cells. The walker below knows links by their textbook
// definitions, and shares no code with the referee.
type spot struct {
	cells grid.Cells
	digit grid.Digit
}

type walker struct {
	*grid.Board
	random *rand.Rand
	spots  []spot
}

func newWalker(b *grid.Board, random *rand.Rand) *walker {
	w := &walker{Board: b, random: random}
	areas := map[grid.Cells]bool{}
	for c := range b.Open().All() {
		houses := c.Houses()
		for _, area := range []grid.Cells{c.Set(), houses[0].Cells().And(c.Box().Cells()), houses[1].Cells().And(c.Box().Cells())} {
			if area = area.And(b.Open()); areas[area] {
				continue
			}
			areas[area] = true
			for d := range w.digitsOf(area).All() {
				w.spots = append(w.spots, spot{area, d})
			}
		}
	}
	return w
}

func (w *walker) digitsOf(cells grid.Cells) (digits grid.Digits) {
	for c := range cells.All() {
		digits |= w.Candidates(c)
	}
	return digits
}

func (w *walker) places(s spot) grid.Cells { return s.cells.And(w.Places(s.digit)) }

func (w *walker) linked(a, b spot, strong bool) bool {
	both := w.places(a).Or(w.places(b))
	switch {
	case strong && w.exhaustsACell(a, b):
		return true
	case !strong && a.digit == b.digit:
		return w.places(b).Within(w.places(a).Peers())
	case !strong:
		return both.Len() == 1
	case a.digit != b.digit:
		return a.cells == b.cells && w.digitsOf(a.cells).Len() <= a.cells.Len()+1
	}
	houses := both.First().Houses()
	return slices.ContainsFunc(houses[:], func(h grid.House) bool { return w.Places(a.digit).And(h.Cells()) == both })
}

func (w *walker) exhaustsACell(spots ...spot) bool {
	var named [81]grid.Digits
	for _, s := range spots {
		for c := range s.cells.All() {
			if named[c] |= s.digit.Set(); w.Candidates(c)&^named[c] == 0 {
				return true
			}
		}
	}
	return false
}

// walk makes a chain of which only the link numbered spoiled is wrong. It may get stuck.
func (w *walker) walk(links, spoiled int, plain bool) []spot {
	var chain []spot
	for at := -1; at < links; at++ {
		next := slices.DeleteFunc(slices.Clone(w.spots), func(s spot) bool {
			if plain && s.cells.Len() > 1 || at < 0 {
				return plain && s.cells.Len() > 1
			}
			last := chain[at]
			looksLinked := s.cells == last.cells || s.digit == last.digit && !s.cells.Meets(last.cells)
			return !looksLinked || slices.Contains(chain, s) || w.linked(last, s, at%2 == 0) == (at == spoiled)
		})
		if len(next) == 0 {
			return nil
		}
		chain = append(chain, next[w.random.IntN(len(next))])
	}
	return chain
}

func cellList(cells grid.Cells) string { return strings.ReplaceAll(cells.String(), " ", "") }

func inEureka(chain []spot, gap string) string {
	text := "(" + chain[0].digit.String()
	for i, s := range chain[1:] {
		if sign := "=-"[i%2 : i%2+1]; s.cells == chain[i].cells {
			text += sign + s.digit.String()
		} else {
			text += ")" + cellList(chain[i].cells) + gap + sign + gap + "(" + s.digit.String()
		}
	}
	return text + ")" + cellList(chain[len(chain)-1].cells)
}

// inNiceLoop gives nothing for a chain that this notation cannot write.
func inNiceLoop(chain []spot) string {
	text, last := cellList(chain[0].cells), len(chain)-1
	for i, s := range chain[1:] {
		sign := "=-"[i%2 : i%2+1]
		switch {
		case s.cells != chain[i].cells:
			text += fmt.Sprintf(" %s%v%s %s", sign, s.digit, sign, cellList(s.cells))
		case i == 0 || i+1 == last || chain[i-1].cells == s.cells:
			return ""
		}
	}
	return text
}

func TestRandomChainsAreJudgedLinkByLink(t *testing.T) {
	chains, random, fixtures := 200, rand.New(rand.NewPCG(29, 29)), techniquetest.Fixtures()
	if sharedtest.Full() {
		chains = 2000
	}
	flaws, removals, loops := map[referee.FlawKind]int{}, 0, 0
	for done := 0; done < chains; {
		b := &fixtures[random.IntN(len(fixtures))].Board
		w, links, spoiled := newWalker(b, random), 3+2*random.IntN(5), -1
		if done%2 == 1 {
			spoiled = random.IntN(links)
		}
		chain := w.walk(links, spoiled, random.IntN(2) == 0)
		if chain == nil {
			continue
		}
		done++
		text := inEureka(chain, []string{"", " "}[random.IntN(2)])
		if older := inNiceLoop(chain); older != "" && random.IntN(2) == 0 {
			text, loops = older, loops+1
		}
		r := refereed(t, variant.PositionOf(b.Position()), []string{"", "AIC: "}[random.IntN(2)]+text).ruling
		flaws[r.Flaw.Kind]++
		if r.Holds() != (spoiled < 0) || spoiled >= 0 && r.Link != spoiled {
			t.Fatalf("%s in %v: link %d has %+v, but %d is spoiled", text, b.Grid(), r.Link, r.Flaw, spoiled)
		}
		if spoiled < 0 {
			w.checkRemovals(t, text, chain, r.Remove)
			removals += len(r.Remove)
		}
	}
	t.Logf("%d chains, %d as nice loops, remove %d candidates; flaws: %v", chains, loops, removals, flaws)
}

func (w *walker) checkRemovals(t *testing.T, text string, chain []spot, removed []variant.Candidate) {
	t.Helper()
	solved, _ := solver.Solve(t.Context(), w.Position(), solver.Options{Level: technique.Singles})
	for c := range w.Open().All() {
		for d := range w.Candidates(c).All() {
			s, gone := spot{c.Set(), d}, slices.Contains(removed, variant.CandidateOf(grid.Candidate{Cell: c, Digit: d}))
			seesBothEnds := w.linked(chain[0], s, false) && w.linked(chain[len(chain)-1], s, false)
			if gone && solved.Solution[c] == d || seesBothEnds && !gone {
				t.Errorf("%s in %v: %v in %v is removed: %t", text, w.Grid(), d, c, gone)
			}
		}
	}
}
