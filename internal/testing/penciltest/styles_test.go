package penciltest

import (
	"math/rand/v2"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

// A game is a puzzle partly played, without a mistake.
type game struct {
	seed     uint64
	solution grid.Grid
	// worked has the removals that logic made on the way, allowed has none, and earlier is allowed
	// as it was a few digits ago.
	worked, allowed, earlier grid.Board
}

func (g *game) random() *rand.Rand { return rand.New(rand.NewPCG(g.seed, 1)) }

func newGame(t *testing.T, seed uint64, givens grid.Grid) *game {
	t.Helper()
	start := grid.Position{Givens: givens}
	result, err := solver.Solve(t.Context(), start, solver.Options{Steps: true, Budget: 20_000})
	if err != nil || result.Solutions != solver.One {
		t.Fatalf("%v: %v solutions, %v", givens, result.Solutions, err)
	}
	g := &game{seed: seed, solution: result.Solution, worked: start.Board(), earlier: start.Board()}
	taken := rand.New(rand.NewPCG(seed, 0)).IntN(len(result.Steps)*2/3 + 1)
	for i, step := range result.Steps[:taken] {
		if i == taken-5 {
			g.earlier = g.worked.Position().Unmarked().Board()
		}
		step.Apply(&g.worked)
	}
	g.allowed = g.worked.Position().Unmarked().Board()
	return g
}

// eachSource runs a test on made-up puzzles, and on 300 of the rated ones. Unless the run is full,
// it takes only a few of each.
func eachSource(t *testing.T, few int, test func(*testing.T, []*game)) {
	t.Helper()
	t.Run("own", func(t *testing.T) {
		var games []*game
		for seed := range uint64(min(few, 40)) {
			games = append(games, newGame(t, seed, synth.Game(seed).Givens))
		}
		test(t, games)
	})
	t.Run("rated", func(t *testing.T) {
		var games []*game
		rows := sharedtest.Rows(t, "puzzles/rated.tsv")
		seeds := make([]int, 300)
		for i := range seeds {
			seeds[i] = i * len(rows) / len(seeds)
		}
		for _, seed := range sharedtest.Sample(seeds, few) {
			games = append(games, newGame(t, uint64(seed), grid.MustParse(rows[seed][0])))
		}
		test(t, games)
	})
}

// marked returns the game's digits with marks in its open cells.
func (g *game) marked(marks func(grid.Cell) grid.Digits) grid.Position {
	p := g.allowed.Position()
	for c := range g.allowed.Open().All() {
		p.Marks[c] = marks(c)
	}
	return p
}

func snyderNotes(b *grid.Board, c grid.Cell) (notes grid.Digits) {
	for d := range b.Candidates(c).All() {
		if b.Places(d).And(c.Box().Cells()).Len() == 2 {
			notes |= d.Set()
		}
	}
	return notes
}

type style struct {
	name string
	mark func(*game) grid.Position
}

// styles are ways to mark a grid correctly. The first three are the common kinds of notes.
var styles = []style{
	{"snyder", func(g *game) grid.Position {
		return g.marked(func(c grid.Cell) grid.Digits { return snyderNotes(&g.allowed, c) })
	}},
	{"pairs", func(g *game) grid.Position { // cells with two candidates, and some of the digits with two places
		digits := grid.Digits(g.random().IntN(512))
		return g.marked(func(c grid.Cell) grid.Digits {
			if g.allowed.Candidates(c).Len() == 2 {
				return g.allowed.Candidates(c)
			}
			return snyderNotes(&g.allowed, c) & digits
		})
	}},
	{"one digit at a time", func(g *game) grid.Position {
		done := grid.Digits(1<<(2+g.random().IntN(5)) - 1)
		return g.marked(func(c grid.Cell) grid.Digits { return g.allowed.Candidates(c) & done })
	}},
	{"halfway through a digit", func(g *game) grid.Position {
		random := g.random()
		done, reached := grid.Digits(1<<(1+random.IntN(6))-1), grid.Cell(random.IntN(81))
		return g.marked(func(c grid.Cell) grid.Digits {
			if c < reached {
				return g.allowed.Candidates(c) & (done<<1 | 1)
			}
			return g.allowed.Candidates(c) & done
		})
	}},
	{"snyder after removals", func(g *game) grid.Position {
		return g.marked(func(c grid.Cell) grid.Digits { return snyderNotes(&g.worked, c) })
	}},
	{"snyder out of date", func(g *game) grid.Position {
		return g.marked(func(c grid.Cell) grid.Digits { return snyderNotes(&g.earlier, c) })
	}},
	{"snyder with triples", func(g *game) grid.Position {
		return g.marked(func(c grid.Cell) (notes grid.Digits) {
			for d := range g.allowed.Candidates(c).All() {
				if g.allowed.Places(d).And(c.Box().Cells()).Len() <= 3 {
					notes |= d.Set()
				}
			}
			return notes
		})
	}},
	{"lists among notes", func(g *game) grid.Position {
		random := g.random()
		return g.marked(func(c grid.Cell) grid.Digits {
			if random.IntN(2) == 0 {
				return g.worked.Candidates(c)
			}
			return snyderNotes(&g.allowed, c)
		})
	}},
	{"lists out of date", func(g *game) grid.Position { return g.marked(g.earlier.Candidates) }},
	{"lists", func(g *game) grid.Position { return g.marked(g.worked.Candidates) }},
}

// struck returns full lists, of which one lacks its true digit.
func (g *game) struck(lists *grid.Board) (grid.Position, grid.Cell) {
	p := g.marked(lists.Candidates)
	for _, c := range g.random().Perm(81) {
		if rest := p.Marks[c] &^ g.solution[c].Set(); rest&g.allowed.Candidates(grid.Cell(c)) != 0 {
			p.Marks[c] = rest
			return p, grid.Cell(c)
		}
	}
	panic("every cell is a naked single")
}
