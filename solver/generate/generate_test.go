package generate_test

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// images says where each symmetry takes a cell, by its number.
var images = map[generate.Symmetry]func(int) int{
	generate.None:      func(c int) int { return c },
	generate.Rotate180: func(c int) int { return 80 - c },
	generate.Rotate90:  func(c int) int { return (8-c%9)*9 + c/9 },
	generate.Mirror:    func(c int) int { return c/9*9 + 8 - c%9 },
	generate.Flip:      func(c int) int { return 72 - c/9*9 + c%9 },
	generate.Diagonal:  func(c int) int { return c%9*9 + c/9 },
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// deal makes a puzzle, and checks its solutions, symmetry and difficulty.
func deal(t *testing.T, seed uint64, opts generate.Options) grid.Position {
	t.Helper()
	givens, err := generate.Puzzle(t.Context(), seed, opts)
	if err != nil {
		t.Fatalf("seed %d, %+v: %v", seed, opts, err)
	}
	p := grid.Position{Givens: givens}
	if n := must(solver.Count(t.Context(), p, 2)); n != 1 {
		t.Fatalf("%v has %d solutions", givens, n)
	}
	image := images[opts.Symmetry]
	if image == nil {
		image = images[generate.Rotate180]
	}
	for c, d := range givens {
		if d != 0 && givens[image(c)] == 0 {
			t.Fatalf("%v lacks the symmetry %q", givens, opts.Symmetry)
		}
	}
	if opts.Difficulty != "" {
		if r := must(solver.Rate(t.Context(), p, solver.RateOptions{Above: 70})).Rating; r.Difficulty() != opts.Difficulty {
			t.Fatalf("%v rates %v, want %s", givens, r, opts.Difficulty)
		}
	}
	return p
}

func TestPuzzlesAreMinimalUnderTheirSymmetry(t *testing.T) {
	for _, symmetry := range generate.Symmetries() {
		for seed, difficulty := range append(solver.Difficulties(), "") {
			p := deal(t, uint64(seed), generate.Options{Symmetry: symmetry, Difficulty: difficulty})
			for cell := range p.Givens.Filled().All() {
				fewer := p
				for c := int(cell); fewer.Givens[c] != 0; c = images[symmetry](c) {
					fewer.Givens[c] = 0
				}
				if must(solver.Count(t.Context(), fewer, 2)) == 1 {
					t.Errorf("%s: %v does not need %v", symmetry, p.Givens, cell)
				}
			}
		}
	}
}

func TestLogicFinishesExtremePuzzles(t *testing.T) {
	for seed := range uint64(20) {
		p := deal(t, seed, generate.Options{Difficulty: solver.Extreme})
		if status := must(solver.Solve(t.Context(), p, solver.Options{})).Status; status != solver.Solved {
			t.Errorf("%v is %s", p.Givens, status)
		}
	}
}

// path checks that a puzzle is finished with a technique and not without, and returns its key step.
func path(t *testing.T, p grid.Position, wanted technique.Technique) technique.ID {
	t.Helper()
	result := must(solver.Solve(t.Context(), p, solver.Options{Level: max(wanted.Level, technique.Advanced), Steps: true}))
	if result.Status != solver.Solved || !slices.ContainsFunc(result.Steps, func(s technique.Step) bool { return s.Technique == wanted.ID }) {
		t.Fatalf("%v is %s, and should be solved with %s", p.Givens, result.Status, wanted.ID)
	}
	b, ladder := p.Board(), technique.Ladder(technique.All)
	for rung := 0; ladder[rung].ID != wanted.ID; rung++ {
		for step := range ladder[rung].Find(&b, nil) {
			step.Apply(&b)
			rung = -1
			break
		}
	}
	if b.Open().Empty() {
		t.Errorf("%v is solved below %s", p.Givens, wanted.ID)
	}
	return result.Steps[solver.KeyStep(result.Steps)].Technique
}

func orWithoutSymmetry(opts generate.Options) generate.Options {
	if opts.Validate() != nil {
		opts.Symmetry = generate.None
	}
	return opts
}

var quickAtTheTop = []technique.ID{technique.FrankenFish, technique.Tridagon, technique.Exocet, technique.CellForcingChain}

// slow reports whether a technique is left to the full run.
func slow(wanted technique.Technique) bool {
	return !sharedtest.Full() && (wanted.Level == technique.All && !slices.Contains(quickAtTheTop, wanted.ID) || slices.Contains([]technique.ID{
		technique.ALSXYWing, technique.ALSChain, technique.GroupedAIC, technique.DeathBlossom,
	}, wanted.ID))
}

func TestEachTechniqueIsDealtAsTheKeyStep(t *testing.T) {
	for _, wanted := range technique.Ladder(technique.All) {
		if slow(wanted) {
			continue
		}
		t.Run(string(wanted.ID), func(t *testing.T) {
			t.Parallel()
			p := deal(t, 1, orWithoutSymmetry(generate.Options{Technique: wanted.ID, Symmetry: generate.Rotate180}))
			if key := path(t, p, wanted); key != wanted.ID {
				t.Errorf("%v has the key step %s", p.Givens, key)
			}
		})
	}
}

func TestTechniqueGoesWithDifficultyAndSymmetry(t *testing.T) {
	quick := []technique.ID{technique.FullHouse, technique.HiddenSingle, technique.NakedPair, technique.XWing, technique.WWing}
	for i, wanted := range technique.Ladder(technique.All) {
		if !sharedtest.Full() && !slices.Contains(quick, wanted.ID) {
			continue
		}
		difficulties, symmetries := solver.Difficulties(), generate.Symmetries()
		for j, difficulty := range difficulties[slices.Index(difficulties, generate.LeastDifficulty(wanted.ID)):] {
			t.Run(fmt.Sprint(wanted.ID, "/", difficulty), func(t *testing.T) {
				t.Parallel()
				opts := generate.Options{
					Technique: wanted.ID, Difficulty: difficulty, Symmetry: symmetries[(i+j)%len(symmetries)], Budget: 10 * generate.DefaultBudget,
				}
				path(t, deal(t, 2, orWithoutSymmetry(opts)), wanted)
			})
		}
	}
}

func TestWhatCannotBeHadIsAnError(t *testing.T) {
	for want, opts := range map[string]generate.Options{
		`"fiendish" is not a difficulty`:   {Difficulty: "fiendish"},
		`"sardine" is not a technique`:     {Technique: "sardine"},
		`"round" is not a symmetry`:        {Symmetry: "round"},
		"budget cannot be negative":        {Budget: -1},
		"x-wing starts at hard":            {Technique: technique.XWing, Difficulty: solver.Medium},
		"not dealt with the symmetry flip": {Technique: technique.NestedForcingChain, Symmetry: generate.Flip},
		generate.ErrNotFound.Error():       {Technique: technique.Jellyfish, Budget: 1000},
	} {
		if got, err := generate.Puzzle(t.Context(), 1, opts); err == nil || !strings.Contains(err.Error(), want) || got != (grid.Grid{}) {
			t.Errorf("%+v gave %v, %v; want %s", opts, got, err, want)
		}
	}
}

func TestAnEndedContextStopsEveryKindOfSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, id := range []technique.ID{"", technique.FullHouse, technique.Jellyfish, technique.NestedForcingChain} {
		if _, err := generate.Puzzle(ctx, 1, generate.Options{Technique: id}); !errors.Is(err, context.Canceled) {
			t.Errorf("%q: %v", id, err)
		}
	}
}

func TestQQWingFindsOneSolution(t *testing.T) {
	const count = 1000
	if _, err := exec.LookPath("qqwing"); err != nil {
		t.Skip("qqwing is not installed")
	}
	var puzzles strings.Builder
	symmetries := generate.Symmetries()
	for i := range count {
		fmt.Fprintln(&puzzles, must(generate.Puzzle(t.Context(), uint64(i), generate.Options{Symmetry: symmetries[i%len(symmetries)]})))
	}
	qqwing := exec.CommandContext(t.Context(), "qqwing", "--solve", "--count-solutions", "--nosolution")
	qqwing.Stdin = strings.NewReader(puzzles.String())
	if got := strings.Count(string(must(qqwing.Output())), "The solution to the puzzle is unique"); got != count {
		t.Errorf("qqwing finds %d of %d unique", got, count)
	}
}
