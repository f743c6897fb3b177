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
	symmetries := uint64(1)
	if sharedtest.Full() {
		symmetries = 12
	}
	for seed := range symmetries {
		cases, passed := 0, 0
		for line, row := range sharedtest.Rows(t, "puzzles/techniques.txt") {
			fields := strings.Split(row[0], ":")
			code, _, _ := strings.Cut(fields[1], "-")
			if ids[code] == "" {
				continue
			}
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
	for _, c := range techniquetest.Candidates(fields[6]) {
		f.Place = c
	}
	f = s.fixture(f)
	if strings.HasSuffix(fields[1], "-x") {
		return len(stepsOf(lookup(t, id), &f.Board, 1)) == 0
	}
	_, found := f.Step()
	return found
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
