package scan

import (
	"testing"

	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

func TestHandwritingIsToldFromPrint(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		sample := drawn(9_100_000+seed, synth.Options{Paper: true})
		want := sample.Position.Unmarked()
		got, err := readClassic(t.Context(), jpegOf(sample.Image))
		sure := grid.AllCells().Minus(got.Doubtful)
		if err != nil || got.Position.Givens != want.Givens || only(got.Position.Entries, sure) != only(want.Entries, sure) ||
			got.Doubtful.Len() > 1 || got.Disputed {
			t.Errorf("seed %d: read %v, %v\nwant %v", seed, got, err, want)
		}
		if noted := sample.Written.Minus(want.Entries.Filled()); 10*got.Unread.And(noted).Len() < 9*noted.Len() {
			t.Errorf("seed %d: notes are in %v, and were seen in %v", seed, noted, got.Unread)
		}
	}
}

func TestAClearSlipOfThePenIsThePlayers(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		sample := drawn(9_100_010+seed, synth.Options{Paper: true, Slip: true})
		want := must(solver.Check(t.Context(), sample.Position.Unmarked())).Wrong
		got := must(readClassic(t.Context(), jpegOf(sample.Image)))
		if named := must(solver.Check(t.Context(), got.Position)).Wrong; named != want || want.Len() != 1 || got.Disputed {
			t.Errorf("seed %d: %v is named for %v, and disputed is %t", seed, named, want, got.Disputed)
		}
	}
}

func TestThePrintedPuzzleSettlesOnlyDoubtfulWriting(t *testing.T) {
	const truth = 4
	for name, c := range map[string]struct {
		guess    guess
		want     grid.Digit
		doubtful bool
	}{
		"clearly right":          {guess{odds: [10]float32{4: 1}}, 4, false},
		"a 4 or a 9":             {guess{odds: [10]float32{4: 0.4, 9: 0.6}}, 4, false},
		"more like a 9":          {guess{odds: [10]float32{4: 0.05, 9: 0.95}}, 4, true},
		"clearly wrong":          {guess{odds: [10]float32{9: 1}}, 9, false},
		"wrong, but a scrawl":    {guess{odds: [10]float32{1: 0.5, 7: 0.5}}, 1, true},
		"a note or a wrong 9":    {guess{odds: [10]float32{0: 0.1, 9: 0.9}, marked: 0.1}, 0, true},
		"a note of the true one": {guess{odds: [10]float32{0: 0.9, 4: 0.1}, marked: 0.9}, 0, false},
	} {
		if got, doubtful := c.guess.entry(truth); got != c.want || doubtful != c.doubtful {
			t.Errorf("%s: got %v, doubtful %t", name, got, doubtful)
		}
	}
}

func TestOnlyDoubtThatBearsOnAMistakeDisputesIt(t *testing.T) {
	right, wrong := grid.Position{Givens: example}, grid.Position{Givens: example}
	right.Entries[2], wrong.Entries[2], wrong.Entries[3] = 4, 4, 2
	for name, c := range map[string]struct {
		position grid.Position
		doubtful grid.Cells
		want     bool
	}{
		"no mistake":            {right, grid.CellsOf(2), false},
		"no doubt":              {wrong, grid.Cells{}, false},
		"doubt of another cell": {wrong, grid.CellsOf(2), false},
		"doubt of the mistake":  {wrong, grid.CellsOf(3), true},
		"no puzzle to go by":    {grid.Position{Givens: wrong.Digits()}, grid.CellsOf(2), true},
	} {
		if got := disputed(t.Context(), c.position, c.doubtful); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestAWrongDigitThatThisHandIsMisreadAsIsInDoubt(t *testing.T) {
	var v view
	var solution grid.Grid
	for c := range 20 {
		solution[c], v.guesses[c] = 9, guess{odds: [10]float32{9: 1}}
	}
	entries := solution
	entries[0], v.guesses[0] = 3, guess{odds: [10]float32{3: 1}}
	entries[1], v.guesses[1] = 5, guess{odds: [10]float32{5: 1}}
	if got := v.quirks(entries, solution); !got.Empty() {
		t.Errorf("in a clear hand, %v is in doubt", got)
	}
	v.guesses[2] = guess{odds: [10]float32{3: 0.7, 9: 0.3}}
	if got := v.quirks(entries, solution); got != grid.CellsOf(0) {
		t.Errorf("where another 9 looks like a 3, [%v] is in doubt", got)
	}
}
