package logic_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/sharedtest/readings"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
	"example.com/sudokubot/solver/variant/logic"
)

func cells(t *testing.T, names ...string) (list []variant.Cell) {
	for _, name := range names {
		c, err := variant.ParseCell(name)
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, c)
	}
	return list
}

func empty(n int, rules ...variant.Rule) *variant.Puzzle {
	return &variant.Puzzle{Size: variant.Square(n), Regions: variant.Square(n).Boxes(), Rules: rules}
}

func uses(id technique.ID) func(logic.Step) bool {
	return func(s logic.Step) bool {
		return slices.ContainsFunc(s.Unfolded(), func(part logic.Step) bool { return part.Technique == id })
	}
}

func TestTheStepsThatPeopleUse(t *testing.T) {
	cage := func(sum int, names ...string) variant.Rule {
		return variant.Rule{ID: variant.Killer, Value: sum, Cells: cells(t, names...)}
	}
	line := cells(t, "r1c1", "r1c2", "r1c3")
	for _, c := range []struct {
		technique  technique.ID
		rules      []variant.Rule
		cell, left string
	}{
		{logic.CageCombination, []variant.Rule{cage(7, "r1c1", "r1c2", "r1c3")}, "r1c1", "124"},
		{logic.ThermoRange, []variant.Rule{{ID: variant.Thermo, Cells: line}}, "r1c2", "2345678"},
		{logic.WhisperMiddle, []variant.Rule{{ID: variant.Whisper, Value: 5, Cells: line}}, "r1c1", "12346789"},
		{logic.ClueHolds, []variant.Rule{cage(8, "r1c1", "r1c2", "r1c3")}, "r1c9", "23456789"},
		{logic.RuleOf45, []variant.Rule{cage(20, "r1c1", "r1c2", "r1c3", "r1c4"), cage(21, "r1c5", "r1c6", "r1c7", "r1c8")}, "r1c9", "4"},
	} {
		r, err := logic.Solve(t.Context(), empty(9, c.rules...).Start(), logic.Options{Level: technique.Basic, Steps: true})
		at := cells(t, c.cell)[0]
		left := r.Position.Marks[at] | r.Position.Entries[at].Set()
		if err != nil || left.String() != c.left || !slices.ContainsFunc(r.Steps, uses(c.technique)) {
			t.Errorf("%s leaves %v in %s, want %s: %v", c.technique, left, c.cell, c.left, err)
		}
	}
}

func TestClassicsComeOutAsInTheClassicEngine(t *testing.T) {
	for seed := range uint64(20) {
		givens, err := generate.Puzzle(t.Context(), seed, generate.Options{})
		if err != nil {
			t.Fatal(err)
		}
		p := variant.ClassicPuzzle(givens).Start()
		for _, level := range []technique.Level{technique.Singles, technique.Basic, technique.All} {
			want, _ := solver.Solve(t.Context(), p.Classic(), solver.Options{Level: level})
			got, err := logic.Solve(t.Context(), p, logic.Options{Level: level})
			if err != nil || got.Status != want.Status || got.Solution.Classic() != want.Solution || got.Position.Classic() != want.Board.Position() {
				t.Errorf("%v at %v: %s, want %s: %v", givens, level, got.Status, want.Status, err)
			}
		}
	}
}

func TestHintsLeadToTheSolution(t *testing.T) {
	for i, kind := range deal.Kinds() {
		p, err := deal.New(t.Context(), uint64(i), deal.Options{Size: 6, Kinds: []deal.Kind{kind}, Difficulty: solver.Hard})
		if err != nil {
			t.Fatal(err)
		}
		answer := p.Answer
		p.Answer[0] = p.Answer[0]%6 + 1 // logic must not believe it
		for at := p.Start(); !at.Open().Empty(); {
			r, err := logic.Hint(t.Context(), at, logic.Options{})
			if err != nil || slices.IndexFunc(r.Steps, logic.Step.Places) != len(r.Steps)-1 || r.Position.Open().Len() != at.Open().Len()-1 {
				t.Fatalf("%s: the hint is %+v, %v", kind, r.Steps, err)
			}
			checkPath(t, &r, func(c variant.Cell) variant.Digits { return answer[c].Set() })
			at = r.Position
		}
	}
}

func TestAHintLeavesOutWhatItsDigitDoesNotNeed(t *testing.T) {
	p := empty(9, variant.Rule{ID: variant.Killer, Value: 17, Cells: cells(t, "r1c1", "r1c2")}, variant.Rule{ID: variant.Killer, Value: 3, Cells: cells(t, "r9c9")})
	r, err := logic.Hint(t.Context(), p.Start(), logic.Options{})
	if err != nil || len(r.Steps) != 1 || r.Steps[0].Place.String() != "r9c9=3" || r.Position.Marks[0].Len() != 9 {
		t.Errorf("the hint is %+v, %v", r.Steps, err)
	}
}

func TestVerdicts(t *testing.T) {
	thermo := variant.Rule{ID: variant.Thermo, Cells: cells(t, "r1c1", "r1c2", "r1c3")}
	broken := empty(4, thermo).Start()
	broken.Entries[0] = 3
	if r, _ := logic.Solve(t.Context(), broken, logic.Options{}); r.Status != solver.Clash || r.Violations[0].Clue.ID != variant.Thermo || r.Violations[0].Cells.String() != "r1c1" {
		t.Errorf("a 3 in the bulb gives %s, %v", r.Status, r.Violations)
	}
	second := variant.Rule{ID: variant.Thermo, Cells: cells(t, "r1c3", "r2c3", "r3c3")}
	if r, _ := logic.Solve(t.Context(), empty(4, thermo, second).Start(), logic.Options{}); r.Status != solver.NoSolution {
		t.Errorf("five rising digits of four give %s", r.Status)
	}
	if r, _ := logic.Solve(t.Context(), empty(9).Start(), logic.Options{Level: technique.All}); r.Status != solver.Stuck || r.Solutions != solver.Many {
		t.Errorf("an empty grid gives %s, %s", r.Status, r.Solutions)
	}
	if _, err := logic.Hint(t.Context(), (&variant.Puzzle{Unread: true}).Start(), logic.Options{}); !errors.Is(err, logic.ErrUnread) {
		t.Errorf("unread rules give %v", err)
	}
}

func TestWorkStopsWithTheBudgetOrTheContext(t *testing.T) {
	if n, _, err := logic.Count(t.Context(), empty(9).Start(), 1<<30, 1000); n == 0 || !errors.Is(err, logic.ErrBudgetSpent) {
		t.Errorf("counting gives %d, %v", n, err)
	}
	if r, err := logic.Solve(t.Context(), empty(16).Start(), logic.Options{Budget: 10}); r.Status != solver.BudgetSpent || err != nil {
		t.Errorf("solving gives %s, %v", r.Status, err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := logic.TrueCandidates(ended, empty(9).Start(), 0); !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context gives %v", err)
	}
}

func TestAnyRuleGivesAResultOrAnError(t *testing.T) {
	random, refused, rounds := rand.New(rand.NewPCG(3, 4)), 0, 3000
	if sharedtest.Full() {
		rounds = 100_000
	}
	for range rounds {
		n := 1 + random.IntN(6)
		p := empty(n)
		p.Rows -= random.IntN(2) * random.IntN(2)
		p.Highest += variant.Digit(random.IntN(2) * random.IntN(2) * random.IntN(13))
		p.Regions = p.Regions[:random.IntN(2)*n]
		for range 1 + random.IntN(2) {
			r := variant.Rule{ID: append(allRules, "unknown")[random.IntN(len(allRules)+1)], Value: []int{-1, 0, 1, 1, 2, 7, 9999, 1 << 30}[random.IntN(8)]}
			for range random.IntN(7) {
				r.Cells = append(r.Cells, variant.CellAt(random.IntN(n), random.IntN(n+random.IntN(20)/19)))
			}
			for range random.IntN(3) {
				r.Digits = append(r.Digits, variant.Digit(random.IntN(n+2)))
			}
			p.Rules = append(p.Rules, r)
		}
		_, err := logic.Solve(t.Context(), p.Start(), logic.Options{Level: technique.All, Steps: true, Budget: 2000})
		if _, other := logic.Violations(p.Start()); (err == nil) != (other == nil) || (err != nil && !errors.Is(err, logic.ErrMalformed)) {
			t.Fatalf("%+v gives %v and %v", p.Rules, err, other)
		}
		if err != nil {
			refused++
		}
	}
	if _, err := logic.Violations(variant.Position{}); err == nil || refused == 0 || refused > rounds*9/10 {
		t.Errorf("%d of %d were refused, and no puzzle at all gives %v", refused, rounds, err)
	}
}

func TestRealPuzzles(t *testing.T) {
	for _, name := range []string{"puzzles.jsonl", "generated.jsonl"} {
		records, err := readings.Load(sharedtest.Path(t, "variants/"+name))
		if err != nil {
			t.Fatal(err)
		}
		quick := slices.DeleteFunc(records, func(r readings.Record) bool { return r.PeerTime > 5 })
		for _, record := range sharedtest.Sample(quick, 12) {
			p, err := record.Puzzle()
			if err != nil {
				t.Fatal(err)
			}
			r, err := logic.Solve(t.Context(), p.Start(), logic.Options{Level: technique.All, Steps: true})
			if err != nil || r.Status != solver.Solved || r.Position.Digits().Line(p.Size) != record.Solution {
				t.Fatalf("%s: %s, %v", record.ID, r.Status, err)
			}
			checkPath(t, &r, func(c variant.Cell) variant.Digits { return r.Solution[c].Set() })
		}
	}
}
