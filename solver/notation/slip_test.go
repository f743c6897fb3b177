package notation

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver/grid"
)

// A character lost, doubled or mistyped may change its own cell. It must never move the others.
func TestASlipNeverShiftsCells(t *testing.T) {
	texts := oneLiners()
	for name, l := range layouts() {
		texts["rows, "+name] = l.of(puzzle)
	}
	for name, c := range positions() {
		texts["marks, "+name] = c.text
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		if strings.Contains(texts[name], "://") || name == "solo" {
			continue // compressed, so that one character stands for many cells
		}
		random, text := rand.New(rand.NewPCG(3, 0)), []rune(texts[name])
		want, _ := readAll(string(text))
		for range sampleSize(10, 300) {
			at := random.IntN(len(text))
			slip := [...]string{"", string(text[at]) + string(text[at]), "g", "7", " "}[random.IntN(5)]
			slipped := string(text[:at]) + slip + string(text[at+1:])
			if got, errs := readAll(slipped); errs == nil && len(got) == 1 && differences(got[0].Position, want[0].Position) > 1 {
				t.Errorf("%s: read %q from %q", name, results(slipped), slipped)
				break
			}
		}
	}
}

// differences counts the cells whose digits differ, taking a last candidate for a digit. A slip
// may turn lists into notes, which moves nothing.
func differences(a, b grid.Position) (n int) {
	a, b = a.AsCandidates(), b.AsCandidates()
	for c := range 81 {
		x, y := a.Digits()[c].Set()|a.Marks[c], b.Digits()[c].Set()|b.Marks[c]
		if x != y && (x.Len() < 2 || y.Len() < 2) {
			n++
		}
	}
	return n
}

func TestAnyDigitsReadInEveryLayout(t *testing.T) {
	for name, l := range layouts() {
		for seed := range uint64(sampleSize(10, 300)) {
			digits := randomPosition(rand.New(rand.NewPCG(seed, 1))).Digits()
			if digits.Filled().Len() < fewestGivens {
				continue
			}
			if got := results(l.of(digits.String())); len(got) != 1 || got[0] != digits.String() {
				t.Errorf("%s: read %q from %q", name, got, l.of(digits.String()))
				break
			}
		}
	}
}

func sampleSize(quick, full int) int {
	if sharedtest.Full() {
		return full
	}
	return quick
}
