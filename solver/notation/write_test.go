package notation

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// randomPosition is a shuffled solution with some givens, entries and marks. One in four has
// digits that clash.
func randomPosition(random *rand.Rand) (p grid.Position) {
	names := random.Perm(9)
	givens, entries, marks := random.Float64(), random.Float64()*float64(random.IntN(2)), random.Float64()*float64(random.IntN(2))
	wrong := random.IntN(4) == 0
	for c, d := range grid.MustParse(solution) {
		d = grid.Digit(names[d-1] + 1)
		if wrong && random.IntN(10) == 0 {
			d = grid.Digit(random.IntN(9) + 1)
		}
		switch {
		case random.Float64() < givens:
			p.Givens[c] = d
		case random.Float64() < entries:
			p.Entries[c] = d
		case random.Float64() < marks:
			p.Marks[c] = grid.Digits(random.IntN(512)) | d.Set()
		}
	}
	return p
}

// forAll passes seeded positions to check, with a way to read a line back, bare or within chat.
func forAll(t *testing.T, check func(p grid.Position, readBack func(string) grid.Position)) {
	wraps := wrappings()
	names := slices.Sorted(maps.Keys(wraps))
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		check(randomPosition(random), func(text string) grid.Position {
			if !strings.Contains(text, "\n") && random.IntN(2) == 0 {
				text = strings.Replace(sentences[random.IntN(len(sentences))], "@@", text, 1)
			}
			text = wraps[names[random.IntN(len(names))]](text)
			got, errs := readAll(text)
			if len(got) != 1 || errs != nil {
				t.Fatalf("seed %d: read %q from\n%s", seed, results(text), text)
			}
			return got[0].Position
		})
	}
}

func TestDigitsReadBack(t *testing.T) {
	forAll(t, func(p grid.Position, readBack func(string) grid.Position) {
		line := p.Digits().String()
		for _, text := range []string{line, plainRows.of(line), layouts()["labelled"].of(line)} {
			if got := readBack(text); got != (grid.Position{Givens: p.Digits()}) {
				t.Fatalf("%s reads as %v", text, got)
			}
		}
	})
}

func TestCandidatesReadBack(t *testing.T) {
	forAll(t, func(p grid.Position, readBack func(string) grid.Position) {
		line := classicCandidates(p)
		got := readBack(line)
		// A cell without any candidate comes back as not marked.
		if !strings.Contains(line, "0") && classicCandidates(got.AsCandidates()) != line {
			t.Fatalf("wrote %s\n read %s", line, classicCandidates(got))
		}
		// With marks that agree with the digits, as a solver leaves them, no digit turns into a mark.
		board := p.Board()
		if got := readBack(classicCandidates(board.Position())).Digits(); !keeps(grid.Position{Givens: got}, p.Digits()) {
			t.Fatalf("%v reads as %v", p.Digits(), got)
		}
	})
}

func TestSudokuPadFitsAndReadsBack(t *testing.T) {
	whole := 0
	forAll(t, func(p grid.Position, readBack func(string) grid.Position) {
		link := SudokuPad(variant.PositionOf(p))
		if isSukaku := p.HasMarks() && p.Digits().Filled().Len() < fewestGivens; len(link) > maxLink && !isSukaku {
			t.Fatalf("the link has %d characters", len(link))
		}
		switch got := readBack(link); got {
		case p, p.AsNotes():
			whole++
		case grid.Position{Givens: p.Givens, Entries: p.Entries}, grid.Position{Givens: p.Digits()}:
		default:
			t.Fatalf("%v reads as %v", p, got)
		}
	})
	if whole < 150 {
		t.Errorf("only %d of 500 links keep the whole position", whole)
	}
}

func TestSudokuPadKeepsEntriesApart(t *testing.T) {
	p := grid.Position{Givens: grid.MustParse(other), Entries: inProgress().Entries}
	for _, written := range []grid.Position{p, inProgress()} {
		if got, _ := readAll(SudokuPad(variant.PositionOf(written))); len(got) != 1 || got[0].Position != p {
			t.Errorf("read %v", got)
		}
	}
}
