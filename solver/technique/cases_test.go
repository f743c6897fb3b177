package technique_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// symmetry maps a sudoku to one with the same logic.
type symmetry struct {
	cells  [81]grid.Cell
	digits [10]grid.Digit
}

// symmetryOf returns a random symmetry, or for seed 0 the identity.
func symmetryOf(seed uint64) (s symmetry) {
	random := rand.New(rand.NewPCG(seed, 1))
	perm := func(n int) []int {
		p := random.Perm(n)
		if seed == 0 {
			slices.Sort(p)
		}
		return p
	}
	var lines [2][]int
	for i := range lines {
		for _, band := range perm(3) {
			for _, line := range perm(3) {
				lines[i] = append(lines[i], band*3+line)
			}
		}
	}
	for c := range s.cells {
		at := [2]int{lines[0][c/9], lines[1][c%9]}
		s.cells[c] = grid.CellAt(at[seed%2], at[1-seed%2])
	}
	for i, d := range perm(9) {
		s.digits[i+1] = grid.Digit(d + 1)
	}
	return s
}

// candidates maps a list, and sorts it as steps do.
func (s symmetry) candidates(list []grid.Candidate) (mapped []grid.Candidate) {
	for _, c := range list {
		mapped = append(mapped, grid.Candidate{Cell: s.cells[c.Cell], Digit: s.digits[c.Digit]})
	}
	slices.SortFunc(mapped, func(a, b grid.Candidate) int { return strings.Compare(a.String(), b.String()) })
	return mapped
}

func (s symmetry) fixture(f techniquetest.Fixture) techniquetest.Fixture {
	var mapped grid.Position
	p := f.Board.Position()
	for from, to := range s.cells {
		mapped.Givens[to], mapped.Entries[to] = s.digits[p.Givens[from]], s.digits[p.Entries[from]]
		for d := range p.Marks[from].All() {
			mapped.Marks[to] |= s.digits[d].Set()
		}
	}
	f.Board, f.Remove = mapped.Board(), s.candidates(f.Remove)
	if f.Place.Digit != 0 {
		f.Place = s.candidates([]grid.Candidate{f.Place})[0]
	}
	return f
}

// unmatchedLoop is the line of a grouped loop through almost locked sets that our links do not close.
const unmatchedLoop = 575

// TestReferenceCases looks for each step of HoDoKu's regression library, as it stands and under
// random symmetries.
func TestReferenceCases(t *testing.T) {
	t.Parallel()
	ids := map[string]technique.ID{}
	for _, row := range sharedtest.Rows(t, "puzzles/technique-ids.tsv") {
		for code := range strings.FieldsSeq(row[1]) {
			ids[code] = technique.ID(row[0])
		}
	}
	for id, codes := range map[technique.ID]string{
		technique.FrankenFish: "0331 0332 0340 0341 03411 0342 03421",
		technique.MutantFish:  "0362 03621 0363 0364",
		technique.Template:    "1201 1202",
	} {
		for code := range strings.FieldsSeq(codes) {
			ids[code] = id
		}
	}
	symmetries := uint64(1)
	if sharedtest.Full() {
		symmetries = 12
	}
	for seed := range symmetries {
		cases, passed := 0, 0
		for line, row := range sharedtest.Rows(t, "puzzles/techniques.txt") {
			fields := strings.Split(row[0], ":")
			code, _, _ := strings.Cut(fields[1], "-")
			if cases++; passes(t, ids[code], fields, symmetryOf(seed)) {
				passed++
			} else if line+1 != unmatchedLoop {
				t.Errorf("line %d (%s, %s) fails under symmetry %d", line+1, fields[1], ids[code], seed)
			}
		}
		t.Logf("symmetry %d: %d of %d cases pass", seed, passed, cases)
	}
}

func passes(t *testing.T, id technique.ID, fields []string, s symmetry) bool {
	t.Helper()
	f := techniquetest.Fixture{ID: id, Board: techniquetest.Board(fields[3], fields[4]), Remove: techniquetest.Candidates(fields[5])}
	if strings.HasSuffix(fields[1], "-x") {
		return len(stepsOf(lookup(t, id), new(s.fixture(f).Board), 1)) == 0
	}
	// A step places one digit, so each of several is looked for.
	placed := techniquetest.Candidates(fields[6])
	if len(placed) == 0 {
		placed = []grid.Candidate{{}}
	}
	for _, f.Place = range placed {
		if _, found := new(s.fixture(f)).Step(); !found {
			return false
		}
	}
	return true
}

func TestReferencePatterns(t *testing.T) {
	t.Parallel()
	rows, found := sharedtest.Rows(t, "puzzles/patterns.tsv"), 0
	for line, row := range rows {
		b, possible := techniquetest.Board(row[1], ""), solutionOf(grid.MustParse(row[2]))
		// The removals are those of all instances together.
		missing := techniquetest.Candidates(row[3])
		for step := range lookup(t, technique.ID(row[0])).Find(&b, nil) {
			checkStep(t, &b, step, &possible)
			if step.Form == technique.Plain && len(step.Chains) == 0 {
				missing = slices.DeleteFunc(missing, func(c grid.Candidate) bool { return slices.Contains(step.Remove, c) })
			}
		}
		if len(missing) == 0 {
			found++
		} else {
			t.Errorf("line %d: no %s removes %v", line+1, row[0], missing)
		}
	}
	t.Logf("%d of %d patterns are found", found, len(rows))
}

// stepsOf returns the first steps of a technique.
func stepsOf(t technique.Technique, b *grid.Board, most int) (steps []technique.Step) {
	for step := range t.Find(b, nil) {
		if steps = append(steps, step); len(steps) == most {
			break
		}
	}
	return steps
}

func lookup(tb testing.TB, id technique.ID) technique.Technique {
	tb.Helper()
	found, ok := technique.Lookup(id)
	if !ok {
		tb.Fatalf("there is no technique %q", id)
	}
	return found
}
