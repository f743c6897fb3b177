package game

import (
	"math/rand/v2"
	"testing"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

func TestALiveVariantIsKnownInDisguise(t *testing.T) {
	dealt := func(seed uint64) *variant.Puzzle {
		p, err := deal.New(t.Context(), seed, Kind{Variant: deal.Killer, Size: 6}.Wish(""))
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	live, other := dealt(1), dealt(2)
	lacksACage := *live
	lacksACage.Rules = live.Rules[1:]
	var mirrored variant.Grid
	for c := range live.Cells().All() {
		mirrored[turned(c, 6, 2)] = 7 - live.Answer[c]
	}
	for name, c := range map[string]struct {
		puzzle   *variant.Puzzle
		solution variant.Grid
		want     bool
	}{
		"itself": {live, live.Answer, true}, "without a cage": {&lacksACage, variant.Grid{}, true},
		"mirrored and relabelled": {other, mirrored, true}, "another": {other, other.Answer, false},
	} {
		if got, err := GivesAway(t.Context(), c.puzzle.Start(), c.solution, []*variant.Puzzle{live}); err != nil || got != c.want {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

func TestAVariantsMarksCanSpellOutALivePuzzle(t *testing.T) {
	classic := variant.ClassicPuzzle(grid.MustParse(".9.2........91...32.5..3...4.....57..1..8..4..58.....1...1..2.76...54........2.1."))
	diagonal := *classic
	diagonal.Rules = []variant.Rule{{ID: variant.Diagonal}}
	blank := variant.ClassicPuzzle(grid.Grid{})
	blank.Rules = []variant.Rule{{ID: variant.Killer, Cells: []variant.Cell{0, 1}}}
	p := blank.Start()
	for c := range classic.Givens.Filled().All() {
		p.Marks[c] = classic.Givens[c].Set()
	}
	for _, live := range []*variant.Puzzle{classic, &diagonal} {
		if got, err := GivesAway(t.Context(), p, variant.Grid{}, []*variant.Puzzle{live}); err != nil || !got {
			t.Errorf("with the rules %v: %v, %v", live.Rules, got, err)
		}
	}
}

// shuffledOrder reorders bands, and the lines within each.
func shuffledOrder(random *rand.Rand, bands, inBand int) (order []int) {
	for _, band := range random.Perm(bands) {
		for _, line := range random.Perm(inBand) {
			order = append(order, band*inBand+line)
		}
	}
	return order
}

func TestAPlainGridOfAnySizeIsKnownWhenShuffled(t *testing.T) {
	for side, c := range map[int]struct{ puzzles, mostConfused int }{4: {40, 8}, 6: {40, 0}, 16: {2, 0}} {
		random := rand.New(rand.NewPCG(uint64(side), 1))
		var all []*variant.Puzzle
		for seed := range uint64(c.puzzles) {
			p, err := deal.New(t.Context(), seed, deal.Options{Size: side, Difficulty: solver.Easy})
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, p)
		}
		givesAway := func(p variant.Position, solution variant.Grid, live *variant.Puzzle) bool {
			got, err := GivesAway(t.Context(), p, solution, []*variant.Puzzle{live})
			if err != nil {
				t.Fatal(err)
			}
			return got
		}
		confused := 0
		for i, live := range all {
			b, _ := boxOf(live)
			rows, columns, labels := shuffledOrder(random, b.width, b.height), shuffledOrder(random, b.height, b.width), random.Perm(side)
			disguised := func(g variant.Grid) (moved variant.Grid) {
				for c := range g.Filled().All() {
					moved[variant.CellAt(rows[c.Row()], columns[c.Column()])] = variant.Digit(labels[g[c]-1] + 1)
				}
				if i%2 == 1 {
					return flipped(moved)
				}
				return moved
			}
			copied := *live
			copied.Givens, copied.Answer = disguised(live.Givens), disguised(live.Answer)
			if !givesAway(copied.Start(), copied.Answer, live) {
				t.Errorf("%s is not known as %s", live.Givens.Line(live.Size), copied.Givens.Line(live.Size))
			}
			copied.Givens[copied.Givens.Filled().First()] = 0 // as if the puzzle could do without it
			if side > 4 && !givesAway(copied.Start(), copied.Answer, live) {
				t.Errorf("%s is not known with a given less", live.Givens.Line(live.Size))
			}
			if other := all[(i+1)%len(all)]; givesAway(other.Start(), other.Answer, live) {
				confused++
			}
		}
		if confused > c.mostConfused {
			t.Errorf("%d of %d other puzzles of size %d are taken for the live one", confused, len(all), side)
		}
	}
}
