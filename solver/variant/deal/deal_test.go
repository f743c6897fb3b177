package deal

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant/logic"
)

// everyOption returns each size with each set of kinds, at each difficulty that is dealt. A
// quick run leaves out most of the hardest.
func everyOption() (all []Options) {
	for _, size := range Sizes() {
		for set := range 1 << len(Kinds()) {
			for _, difficulty := range solver.Difficulties() {
				opts := Options{Size: size, Difficulty: difficulty}
				for i, kind := range Kinds() {
					if set>>i&1 == 1 {
						opts.Kinds = append(opts.Kinds, kind)
					}
				}
				if opts.Validate() == nil && (sharedtest.Full() || band(difficulty) <= band(solver.Hard) || set < 2) {
					all = append(all, opts)
				}
			}
		}
	}
	return all
}

func TestPuzzlesAreAsAskedFor(t *testing.T) {
	for seed, opts := range sharedtest.Sample(everyOption(), 16) {
		p, err := New(t.Context(), uint64(seed), opts)
		if err != nil {
			t.Errorf("%+v: %v", opts, err)
			continue
		}
		r, err := logic.Solve(t.Context(), p.Start(), logic.Options{Level: technique.All})
		if err != nil || r.Status != solver.Solved || r.Solution != p.Answer || r.Difficulty != opts.Difficulty || p.Rows != opts.Size {
			t.Errorf("%+v is %s and %s: %v", opts, r.Status, r.Difficulty, err)
		}
		for _, kind := range Kinds() {
			if slices.Contains(p.RuleNames(), string(kind)) != opts.has(kind) {
				t.Errorf("%+v has the rules %v", opts, p.RuleNames())
			}
		}
		if len(p.Drawings) < len(p.Rules) {
			t.Errorf("%+v has %d drawings for %d rules", opts, len(p.Drawings), len(p.Rules))
		}
	}
}

func TestASeedGivesOnePuzzle(t *testing.T) {
	opts := Options{Kinds: []Kind{Killer}}
	first, err := New(t.Context(), 7, opts)
	opts.Budget = 2 * DefaultBudget
	again, _ := New(t.Context(), 7, opts)
	other, _ := New(t.Context(), 8, opts)
	if err != nil || !reflect.DeepEqual(first, again) || first.Answer == other.Answer {
		t.Errorf("the puzzles do not follow the seeds: %v", err)
	}
}

func TestRefusals(t *testing.T) {
	for _, opts := range []Options{{Size: 5}, {Kinds: []Kind{"arrow"}}, {Size: 16, Kinds: []Kind{Jigsaw}}, {Difficulty: "mild"}, {Budget: -1}} {
		if _, err := New(t.Context(), 1, opts); err == nil || errors.Is(err, ErrNotFound) {
			t.Errorf("%+v gives %v", opts, err)
		}
	}
	if _, err := New(t.Context(), 1, Options{Size: 4, Difficulty: solver.Hard}); !errors.Is(err, ErrTooHard) {
		t.Errorf("a hard 4x4 gives %v", err)
	}
	if hardest := (Options{Size: 6, Kinds: []Kind{Killer, Thermo}}).Hardest(); hardest != solver.Easy {
		t.Errorf("a 6x6 with cages and thermometers goes up to %s", hardest)
	}
	if _, err := New(t.Context(), 1, Options{Budget: 10}); !errors.Is(err, ErrNotFound) {
		t.Errorf("a tiny budget gives %v", err)
	}
}
