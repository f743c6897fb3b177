package claim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

const (
	expert       = "1..45...94.....1....91...4624.5.86...6.2...7.91.36..2..34....6.6.1.43...8.2...3.4"
	twoSolutions = ".....678.4...8........27.4..........8..2.39749....4.623197.....5........74......."
)

func judged(t *testing.T, p grid.Position, text string) Verdict {
	t.Helper()
	c, err := Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	v, err := Judge(t.Context(), p, c, 600_000_000)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// checkClaim judges a random claim about a candidate of a puzzle, and replays its reason.
func checkClaim(t *testing.T, random *rand.Rand, givens, solution grid.Grid) (held bool, steps int) {
	t.Helper()
	p := grid.Position{Givens: givens}
	b := p.Board()
	open := slices.Collect(b.Open().All())
	cell := open[random.IntN(len(open))]
	digits := slices.Collect(b.Candidates(cell).All())
	digit, placed := digits[random.IntN(len(digits))], random.IntN(2) == 0
	text := fmt.Sprint(cell, map[bool]string{true: "=", false: "<>"}[placed], digit)
	v := judged(t, p, text)
	if held = (solution[cell] == digit) == placed; held != (v.Outcome == Holds) || held != (len(v.Steps) > 0) {
		t.Fatalf("%s in %v %s, with %d steps", text, givens, v.Outcome, len(v.Steps))
	}
	for _, reason := range [][]technique.Step{v.Steps, v.Easier} {
		end := techniquetest.Replay(t, b, reason)
		if len(reason) > 0 && (end.Candidates(cell).Has(digit) || (end.Digit(cell) == digit) != placed) {
			t.Errorf("the reason for %s in %v does not get there", text, givens)
		}
	}
	return held, len(v.Steps)
}

func TestClaimsOverRatedPuzzles(t *testing.T) {
	rows, random := sharedtest.Rows(t, "puzzles/rated.tsv"), rand.New(rand.NewPCG(19, 19))
	claims := 40
	if sharedtest.Full() {
		claims = 1000
	}
	var lengths []int
	for range claims {
		row := rows[random.IntN(len(rows))]
		if held, steps := checkClaim(t, random, grid.MustParse(row[0]), grid.MustParse(row[1])); held {
			lengths = append(lengths, steps)
		}
	}
	slices.Sort(lengths)
	t.Logf("%d of %d claims hold, by a median of %d steps", len(lengths), claims, lengths[len(lengths)/2])
}

func TestClaimsOnOnePuzzle(t *testing.T) {
	solved, err := solver.Solve(t.Context(), grid.Position{Givens: grid.MustParse(expert)}, solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 30 {
		checkClaim(t, random, grid.MustParse(expert), solved.Solution)
	}
}

func TestWhatOneStepRemovesTakesOneStep(t *testing.T) {
	for _, f := range techniquetest.Fixtures() {
		if len(f.Remove) > 0 {
			if v := judged(t, f.Board.Position(), fmt.Sprint(f.Remove[0].Cell, "<>", f.Remove[0].Digit)); len(v.Steps) != 1 {
				t.Errorf("%s: %s in %d steps", f.ID, v.Outcome, len(v.Steps))
			}
		}
	}
}

func TestClaimsThatNeedNoSteps(t *testing.T) {
	p := grid.Position{Givens: grid.MustParse(expert)}
	wrong := p
	wrong.Entries[1] = 1
	for _, c := range []struct {
		p    grid.Position
		text string
		want Outcome
	}{
		{p, "r1c1=1", Holds}, {p, "r1c1<>2", Holds}, {p, "r1c2<>4", Holds}, {p, "r1c1<>1", Fails}, {p, "r1c2=4", Fails}, {wrong, "r1c3=3", Hopeless},
	} {
		if v := judged(t, c.p, c.text); v.Outcome != c.want || len(v.Steps) > 0 || v.Outcome == Holds && v.Pattern.Technique == "" && !v.Reached(&v.Board) {
			t.Errorf("%s %s with %d steps, want %s", c.text, v.Outcome, len(v.Steps), c.want)
		}
	}
}

func TestAClaimOnWhichSolutionsDifferDoesNotHold(t *testing.T) {
	p := grid.Position{Givens: grid.MustParse(twoSolutions)}
	solved, err := solver.Solve(t.Context(), p, solver.Options{Level: technique.All})
	if err != nil {
		t.Fatal(err)
	}
	cell := solved.Board.Open().First()
	for _, sign := range []string{"=", "<>"} {
		if v := judged(t, p, fmt.Sprint(cell, sign, solved.Board.Candidates(cell).First())); v.Outcome != Depends {
			t.Errorf("%v %s %s", cell, sign, v.Outcome)
		}
	}
}

func TestACandidateThatThePlayerStruckIsExplained(t *testing.T) {
	f := techniquetest.Fixtures()[3]
	f.Board.Remove(f.Remove[0].Cell, f.Remove[0].Digit)
	if v := judged(t, f.Board.Position(), fmt.Sprint(f.Remove[0].Cell, "<>", f.Remove[0].Digit)); !v.Restored || len(v.Steps) != 1 {
		t.Errorf("restored: %t, in %d steps", v.Restored, len(v.Steps))
	}
}

// named returns a step's cells as a player would list them: a chain's in order.
func named(s technique.Step) (cells []grid.Cell) {
	var all grid.Cells
	add := func(some grid.Cells) {
		cells, all = slices.AppendSeq(cells, some.Minus(all).All()), all.Or(some)
	}
	if s.Family() == technique.ChainFamily || s.Family() == technique.RemotePairFamily {
		for _, l := range s.Chains[0].Links {
			add(l.From.Cells)
			add(l.To.Cells)
		}
	}
	for _, p := range s.Parts {
		add(p.Cells)
	}
	return cells
}

func patternText(id technique.ID, cells []grid.Cell) string {
	return strings.Replace(string(id), "bug", "BUG", 1) + " " + strings.Trim(fmt.Sprintf("%v", cells), "[]")
}

func TestEveryPatternIsRecognisedByItsCells(t *testing.T) {
	for _, f := range techniquetest.Fixtures() {
		step, _ := f.Step()
		if step.Places() || step.Form == technique.Refutation {
			continue
		}
		text := patternText(f.ID, named(step))
		if v := judged(t, f.Board.Position(), text); v.Outcome != Holds || len(v.Steps) != 1 {
			t.Errorf("%s %s: %+v", text, v.Outcome, v.Flaw)
		}
	}
}

func TestAHouseCanStandForItsCells(t *testing.T) {
	fixtures := techniquetest.Fixtures()
	f := fixtures[slices.IndexFunc(fixtures, func(f techniquetest.Fixture) bool { return f.ID == technique.EmptyRectangle })]
	for text, want := range map[string]Outcome{"empty rectangle on 1 in box 8 with r17c1": Holds, "empty rectangle in box 8": Holds, "empty rectangle on 1 in box 6 with r17c1": Fails} {
		if v := judged(t, f.Board.Position(), text); v.Outcome != want {
			t.Errorf("%s %s", text, v.Outcome)
		}
	}
}

// The definitions are a second judge beside the finders. They must know an instance after its
// removals are made, and must never bless a removal that the solution contradicts.
func TestPatternsByTheirDefinitions(t *testing.T) {
	defined := []technique.ID{technique.Pointing, technique.Claiming, technique.Skyscraper, technique.TwoStringKite, technique.TurbotFish,
		technique.WWing, technique.RemotePair, technique.XChain, technique.XYChain, technique.AIC}
	random := rand.New(rand.NewPCG(2, 2))
	for _, f := range techniquetest.Fixtures() {
		step, _ := f.Step()
		if _, sized := sizes[f.ID]; f.Form != technique.Plain || !sized && !slices.Contains(defined, f.ID) {
			continue
		}
		cells := named(step)
		in := inspection{Pattern{Technique: f.ID, Cells: cells}, &f.Board, grid.CellsOf(cells...)}
		if got := in.byRules(step.Family()); !slices.Contains(got.step.Remove, f.Remove[0]) {
			t.Errorf("%s removes %v, want %v: %+v", patternText(f.ID, cells), got.step.Remove, f.Remove, got.flaw)
		}
		solved, _ := solver.Solve(t.Context(), f.Board.Position(), solver.Options{Level: technique.Singles})
		for range 300 {
			in.Cells = slices.Clone(cells)
			in.Cells[random.IntN(len(cells))] = grid.Cell(random.IntN(81))
			if in.cells = grid.CellsOf(in.Cells...); in.cells.Len() < len(cells) {
				continue
			}
			for _, c := range in.byRules(step.Family()).step.Remove {
				if solved.Solution[c.Cell] == c.Digit {
					t.Errorf("%s removes the true %v", patternText(f.ID, in.Cells), c)
				}
			}
		}
	}
}

func TestABrokenPatternSaysWhatBreaksIt(t *testing.T) {
	wing := grid.Position{Givens: grid.MustParse(expert)}
	for text, want := range map[string]string{
		"x-wing r1c1 r1c2 r2c1 r2c2":   "filled r1c1, r2c1",
		"x-wing on 7 r12c23":           "extra-places r1c6, r1c7",
		"x-wing on 3 r12c23":           "lacks r1c2, r2c2",
		"x-wing on 7 r1c2 r2c3 r3c5":   "shape ",
		"naked pair r1c2 r1c3":         "extra-digits r1c2, r1c3",
		"naked pair r1c2":              "size ",
		"xy-wing r1c2 r1c3 r2c2":       "extra-digits r1c2",
		"unique rectangle r12c14":      "given r1c1, r1c4, r2c1",
		"x-chain on 7 r1c2 r4c3 r4c5":  "unseen r1c2",
		"hidden pair 27 in r1c2, r1c7": "extra-places r1c6",
	} {
		if v := judged(t, wing, text); v.Outcome != Fails || fmt.Sprint(v.Flaw.Kind, " ", v.Flaw.Cells) != want {
			t.Errorf("%s %s: %s %v, want %s", text, v.Outcome, v.Flaw.Kind, v.Flaw.Cells, want)
		}
	}
}

func FuzzJudge(f *testing.F) {
	for _, text := range []string{"r4c5<>7", "x-wing 7 rows 1 and 2", "pointing box 1", "w-wing r1c23", "aic r123c23", "remote pair r1c2", "swordfish b123 7"} {
		f.Add(text)
	}
	p := grid.Position{Givens: grid.MustParse(expert)}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := Parse(text); err == nil {
			if _, err := Judge(t.Context(), p, c, 10_000); err != nil {
				t.Fatal(err)
			}
		}
	})
}
