package search

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver/grid"
)

// A path is one way to search.
type path struct {
	name    string
	search  func(*tally, *grid.Position)
	singles func(*grid.Position) grid.Grid
}

var paths = []path{{"portable", (*tally).searchBands, singlesByBands}}

func (s path) count(ctx context.Context, p *grid.Position, limit int) *tally {
	t := &tally{ctx: ctx, limit: limit}
	s.search(t, p)
	return t
}

func eachPath(t *testing.T, test func(*testing.T, path)) {
	for _, s := range paths {
		t.Run(s.name, func(t *testing.T) { test(t, s) })
	}
}

func givens(line string) *grid.Position { return &grid.Position{Givens: grid.MustParse(line)} }

func quickOrFull(quick, full int) int {
	if sharedtest.Full() {
		return full
	}
	return quick
}

var files = []string{"easy.txt", "seventeen.txt", "rated.tsv", "hard.txt", "hardest.txt"}

func TestSharedSolutions(t *testing.T) {
	eachPath(t, func(t *testing.T, s path) {
		for _, file := range files {
			for _, row := range sharedtest.Sample(sharedtest.Rows(t, "puzzles/"+file), 100) {
				if got := s.count(t.Context(), givens(row[0]), 2); got.Result != (Result{1, grid.MustParse(row[1])}) {
					t.Fatalf("%s: got %v", row[0], got.Result)
				}
			}
		}
	})
}

func TestSharedCounts(t *testing.T) {
	eachPath(t, func(t *testing.T, s path) {
		for _, row := range sharedtest.Sample(sharedtest.Rows(t, "puzzles/counts.tsv"), 100) {
			if got := s.count(t.Context(), givens(row[0]), math.MaxInt); strconv.Itoa(got.Count) != row[1] {
				t.Fatalf("%s: %d solutions, want %s", row[0], got.Count, row[1])
			}
		}
	})
}

func TestPathsAgreeOnRandomGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var solution grid.Grid
	var kinds [3]int
	grids := quickOrFull(3000, 1_000_000)
	for i := range grids {
		if i%200 == 0 {
			solution = fullGrid(random)
		}
		p, limit := randomPosition(random, solution), 2+random.IntN(20)
		want := naiveCount(&p, limit)
		kinds[min(want, 2)]++
		for _, s := range paths {
			got := s.count(t.Context(), &p, limit)
			if got.Count != want || want > 0 && !solves(got.Solution, &p) {
				t.Fatalf("%s found %v, want %d solutions of %v", s.name, got.Result, want, p)
			}
		}
	}
	t.Logf("none, one, many: %v", kinds)
	if min(kinds[0], kinds[1], kinds[2]) < grids/10 {
		t.Errorf("one kind of grid is too rare to be tested: %v", kinds)
	}
}

func TestPathsAgreeOnSingles(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	solution := fullGrid(random)
	for range quickOrFull(1000, 100_000) {
		p := randomPosition(random, solution)
		want, solvable := singlesByBands(&p), paths[0].count(t.Context(), &p, 1).Count > 0
		for _, s := range paths {
			if got := s.singles(&p); solvable && got != want || !solvable && got.Blanks().Empty() {
				t.Fatalf("%s filled %v to %v, the portable path to %v", s.name, p, got, want)
			}
		}
	}
}

// A search is wary only in rare cases, so this one is made to start so.
func TestWarySearchAgrees(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	solution := fullGrid(random)
	for range quickOrFull(1000, 100_000) {
		p := randomPosition(random, solution)
		got := tally{ctx: t.Context(), limit: 20, deadEnds: patience}
		if got.searchBands(&p); got.Count != naiveCount(&p, 20) {
			t.Fatalf("found %d solutions of %v", got.Count, p)
		}
	}
}

// mostGuesses is some tens of milliseconds of search.
const mostGuesses = 20_000

// countOrGiveUp lets a search that has gone astray fail its test instead of hanging.
func (s path) countOrGiveUp(t *testing.T, p *grid.Position) *tally {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	return s.count(ctx, p, 2)
}

func TestTrapsAreAnsweredAtOnce(t *testing.T) {
	traps := map[string]int{
		"..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....": 2,
		".........7.6.....6..........7..7...38.......523..9..7..5.7.....3.....7....7..9...": 0,
		"349618572782359...651742389273895...195476238864231957527164893918523764436987125": 2,
		"2.1.83..7...1..6..94.......6...3...9...8.2...7...4...5.......76..6..7.3.5..32.4.8": 0,
		// Peter Norvig's two, from "Solving Every Sudoku Puzzle".
		".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........": 0,
		".....6....59.....82....8....45........3........6..3.54...325..6..................": 2,
	}
	eachPath(t, func(t *testing.T, s path) {
		for line, want := range traps {
			if got := s.countOrGiveUp(t, givens(line)); got.Count != want || got.guesses > mostGuesses {
				t.Errorf("%s: %d solutions after %d guesses, want %d", line, got.Count, got.guesses, want)
			}
		}
	})
}

// Six cells of a row share five digits, while cells elsewhere look like better guesses.
func TestCrowdedMarksAreAnsweredAtOnce(t *testing.T) {
	var p grid.Position
	for _, column := range []int{0, 1, 3, 4, 6, 7} {
		p.Marks[grid.CellAt(8, column)] = grid.DigitsOf(1, 2, 3, 4, 5)
	}
	for c := range 54 {
		if d := grid.Digit((c/9*3+c/27+c)%9 + 1); c%2 == 0 {
			p.Marks[c] = grid.DigitsOf(d, d%9+1, (d+3)%9+1)
		}
	}
	eachPath(t, func(t *testing.T, s path) {
		got := s.countOrGiveUp(t, &p)
		if got.Count != 0 || got.guesses < patience || got.guesses > mostGuesses {
			t.Errorf("%d solutions after %d guesses, want none, found by the wary search", got.Count, got.guesses)
		}
	})
}

func TestSparseGridsAreAnsweredAtOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var worst uint
	for range quickOrFull(2000, 1_000_000) {
		p := grid.Position{Givens: sparseGrid(random, 5+random.IntN(20))}
		want := -1
		for _, s := range paths {
			got := s.countOrGiveUp(t, &p)
			if want < 0 {
				want = got.Count
			}
			if worst = max(worst, got.guesses); got.Count != want || worst > mostGuesses {
				t.Fatalf("%s: %v: %d solutions after %d guesses, want %d", s.name, p.Givens, got.Count, got.guesses, want)
			}
		}
	}
	t.Logf("at most %d guesses", worst)
}

func TestCancelledSearchEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Count(ctx, &grid.Position{}, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("before it starts: got %v", err)
	}
	eachPath(t, func(t *testing.T, s path) {
		if got := s.count(ctx, &grid.Position{}, math.MaxInt); !errors.Is(got.err, context.Canceled) {
			t.Errorf("on its way: got %v", got.err)
		}
	})
}

func TestCountDoesNotAllocate(t *testing.T) {
	ctx := t.Context()
	allocations := testing.AllocsPerRun(5, func() {
		var p grid.Position
		_, _ = Count(ctx, &p, 100)
		wary := tally{ctx: ctx, limit: 2, deadEnds: patience}
		wary.searchBands(&p)
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkCount(b *testing.B) {
	for _, s := range paths {
		for _, file := range files {
			b.Run(s.name+"/"+file, func(b *testing.B) {
				var puzzles []*grid.Position
				for _, row := range sharedtest.Rows(b, "puzzles/"+file) {
					puzzles = append(puzzles, givens(row[0]))
				}
				var t tally
				var guesses uint
				for i := 0; b.Loop(); i++ {
					t = tally{ctx: b.Context(), limit: 2}
					s.search(&t, puzzles[i%len(puzzles)])
					guesses += t.guesses
				}
				b.ReportMetric(float64(guesses)/float64(b.N), "guesses/op")
			})
		}
	}
}
