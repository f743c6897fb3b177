package chain

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/sudokubot/solver/grid"
)

type unlimited struct{}

func (unlimited) Spend(int) bool { return true }

var (
	puzzle   = grid.MustParse("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	solution = grid.MustParse("812753649943682175675491283154237896369845721287169534521974368438526917796318452")
)

// thinned returns the puzzle less every nth false candidate, which opens ever more links.
func thinned(n int) grid.Board {
	b, seen := grid.Position{Givens: puzzle}.Board(), 0
	for c := range b.Open().All() {
		for d := range (b.Candidates(c) &^ solution[c].Set()).All() {
			if seen++; seen%n == 0 {
				b.Remove(c, d)
			}
		}
	}
	return b
}

func TestLengthAddsTenthsAtGrowingIntervals(t *testing.T) {
	for bonus, size := range []int{6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386} {
		if lengthBonus(size) != bonus || lengthBonus(size+1) != bonus+1 {
			t.Errorf("sizes %d and %d add %d and %d", size, size+1, lengthBonus(size), lengthBonus(size+1))
		}
	}
}

// outline lists the rank and removals of each winner of a run.
func outline(s *search) (ranks []rank, removed []candidate) {
	for f, removes := range s.winners() {
		ranks, removed = append(ranks, f.rank), append(removed, removes...)
	}
	return ranks, removed
}

func TestPruningChangesNoResult(t *testing.T) {
	e := New(unlimited{})
	defer e.Close()
	s, found := e.top, 0
	for n := 2; n < 14; n += 2 {
		b := thinned(n)
		base := stateOf(&b)
		for _, rung := range []Rung{Unbranched, Nishio, Static, Dynamic} {
			s.closure.of, s.closure.full = base, true // a full closure rules nothing out
			s.run(&base, rung, true)
			wantRanks, wantRemoved := outline(s)
			found += len(wantRanks)

			s.closure.of = state{}
			s.run(&base, rung, true)
			if ranks, removed := outline(s); !slices.Equal(ranks, wantRanks) || !slices.Equal(removed, wantRemoved) {
				t.Errorf("thinned by %d, the closure changes what rung %d finds", n, rung)
			}
			if s.run(&base, rung, false); s.best.rank != append(wantRanks, unranked)[0] {
				t.Errorf("thinned by %d, bounds lose the best step of rung %d", n, rung)
			}
		}
	}
	if found < 100 {
		t.Errorf("only %d steps were compared", found)
	}
}

func TestEveryRungIsSoundWhateverWasSearchedBefore(t *testing.T) {
	b := thinned(2)
	used := New(unlimited{})
	defer used.Close()
	for rung := range StaticHouses + 1 {
		fresh := New(unlimited{})
		var last *Proof
		for last = range fresh.Proofs(&b, rung) {
			wrong := slices.ContainsFunc(last.Remove, func(c grid.Candidate) bool { return solution[c.Cell] == c.Digit })
			if wrong || (last.Remove == nil && solution[last.Place.Cell] != last.Place.Digit) {
				t.Errorf("rung %d proves %+v", rung, last.Step)
			}
		}
		want, _ := fresh.Best(&b, rung)
		if got, _ := used.Best(&b, rung); last == nil || !reflect.DeepEqual(got, want) {
			t.Errorf("rung %d gives %+v after other searches, and %+v afresh", rung, got, want)
		}
		fresh.Close()
	}
}

func TestTheShortestChainIsTheBestOfAll(t *testing.T) {
	random, kinds := rand.New(rand.NewPCG(1, 2)), map[shape]int{}
	e := New(unlimited{})
	defer e.Close()
	s := e.top
	for range 12 {
		b := thinned(2 + random.IntN(3))
		for range 10 {
			c := grid.Cell(random.IntN(81))
			if wrong := b.Candidates(c) &^ solution[c].Set(); wrong.Len() > 1 {
				b.Remove(c, wrong.First())
			}
		}
		for range 20 {
			base := stateOf(&b)
			s.run(&base, Unbranched, true)
			ranks, _ := outline(s)
			if s.run(&base, Unbranched, false); s.best.rank != append(ranks, unranked)[0] {
				t.Fatalf("the best step has the rank %x, and all have %x", s.best.rank, ranks)
			}
			if s.best.rank == unranked {
				break
			}
			kinds[s.best.rank.kind()]++
			step := s.best.step(Unbranched)
			for _, gone := range step.Remove {
				b.Remove(gone.Cell, gone.Digit)
			}
			if step.Remove == nil {
				b.Place(step.Place.Cell, step.Place.Digit)
			}
		}
	}
	if kinds[xChain] == 0 || kinds[yChain] == 0 || kinds[mixedChain] == 0 {
		t.Errorf("a kind of chain was never the best: %v", kinds)
	}
}
