package explain

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/coach/path"
	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// audit holds the English words of a reason against a board and its solution. It knows nothing of
// the step: all that it checks, it reads from the words, by the rules in truth_rules_test.go.
type audit struct {
	before   grid.Board
	solution grid.Grid
	// after is the board without all that the words so far rule out.
	after grid.Board
	// named are the groups of cells that have been given a name: sets and colours.
	named map[string]grid.Cells
	// colours are those of a Medusa.
	colours map[string][]node
	// digit is the one being coloured, and pair the two of a rectangle.
	digit grid.Digit
	pair  grid.Digits
	// first and last are the true nodes at the ends of a chain, and supposed the board in a forcing chain's case.
	first, last node
	supposed    grid.Board
	cases       []grid.Board
	shortened   bool
}

type node struct {
	cells grid.Cells
	digit grid.Digit
}

var (
	cellName = regexp.MustCompile(`r[1-9]c[1-9]`)
	numeral  = regexp.MustCompile(`[1-9]`)
	anyHouse = regexp.MustCompile(`(row|column|box)(?:e?s)? ((?:[1-9](?:, | and )?)+)`)
	anyName  = regexp.MustCompile(`r[1-9]c[1-9]|\b[1-9]\b`)
)

// part is the words in one gap of a rule.
type part string

func (p part) cells() (cells grid.Cells) {
	for _, name := range cellName.FindAllString(string(p), -1) {
		c, _ := grid.ParseCell(name)
		cells = cells.With(c)
	}
	return cells
}

func (p part) digits() (digits grid.Digits) {
	for _, d := range numeral.FindAllString(string(p), -1) {
		digits |= grid.Digit(d[0] - '0').Set()
	}
	return digits
}

func (p part) cell() grid.Cell   { return p.cells().First() }
func (p part) digit() grid.Digit { return p.digits().First() }

func (p part) houses() (houses []grid.House) {
	for _, m := range anyHouse.FindAllStringSubmatch(string(p), -1) {
		for n := range part(m[2]).digits().All() {
			houses = append(houses, map[string]grid.HouseKind{"row": grid.Row, "column": grid.Column, "box": grid.Box}[m[1]].House(int(n-1)))
		}
	}
	return houses
}

// area is all the cells of the houses.
func (p part) area() (cells grid.Cells) {
	for _, h := range p.houses() {
		cells = cells.Or(h.Cells())
	}
	return cells
}

// node reads "r1c2 is not 7", "7 is in r1c2 or r1c3" and "r1c2=7" alike.
func (p part) node() node {
	return node{p.cells(), part(cellName.ReplaceAllString(string(p), "")).digit()}
}

func (n node) clashesWith(other node) bool {
	if n.digit == other.digit {
		return other.cells.Within(n.cells.Peers())
	}
	return n.cells.Len() == 1 && n.cells == other.cells
}

func strike(b *grid.Board, cells grid.Cells, digits grid.Digits) {
	for c := range cells.All() {
		for d := range digits.All() {
			b.Remove(c, d)
		}
	}
}

// take strikes all that clashes with a true node.
func take(b *grid.Board, n node) {
	strike(b, n.cells.Peers(), n.digit.Set())
	if n.cells.Len() == 1 {
		strike(b, n.cells, grid.AllDigits&^n.digit.Set())
	}
}

// inEveryCase rules out what each of some boards lacks.
func (a *audit) inEveryCase(cases ...grid.Board) {
	for c := range a.before.Open().All() {
		var possible grid.Digits
		for _, b := range cases {
			possible |= b.Candidates(c)
		}
		strike(&a.after, c.Set(), grid.AllDigits&^possible)
	}
}

// oneOf rules out what clashes with each of some nodes, and reports whether one of them is true.
func (a *audit) oneOf(nodes ...node) (holds bool) {
	var cases []grid.Board
	for _, n := range nodes {
		cases = append(cases, a.before)
		take(&cases[len(cases)-1], n)
		for c := range n.cells.All() {
			holds = holds || a.solution[c] == n.digit
		}
	}
	a.inEveryCase(cases...)
	return holds
}

func (a *audit) places(d part, among grid.Cells) (cells grid.Cells) {
	for digit := range d.digits().All() {
		cells = cells.Or(a.before.Places(digit).And(among))
	}
	return cells
}

// faults returns all that is wrong with a reason: what is untrue, what no rule could check, and what
// it concludes without having shown it.
func faults(b *grid.Board, solution grid.Grid, text string) (found []string) {
	a := audit{before: *b, after: *b, solution: solution, named: map[string]grid.Cells{}, shortened: strings.Contains(text, "(Shortened")}
	for rest := text; rest != ""; {
		at, best := []int{len(rest), len(rest)}, -1
		for i, r := range rules() {
			if m := r.form.FindStringSubmatchIndex(rest); m != nil && (m[0] < at[0] || m[0] == at[0] && m[1] > at[1]) {
				at, best = m, i
			}
		}
		if anyName.MatchString(rest[:at[0]]) {
			found = append(found, "unchecked: "+rest[:at[0]])
		}
		var parts []part
		for gap := range slices.Chunk(at[2:], 2) {
			parts = append(parts, part(rest[max(gap[0], 0):max(gap[1], 0)]))
		}
		if best >= 0 && !rules()[best].holds(&a, parts) {
			found = append(found, "untrue: "+rest[at[0]:at[1]])
		}
		rest = rest[at[1]:]
	}
	return found
}

func checkReason(t *testing.T, b *grid.Board, step technique.Step) {
	t.Helper()
	solved, err := solver.Solve(t.Context(), b.Position(), solver.Options{Level: technique.Singles})
	if err != nil {
		t.Fatal(err)
	}
	english, german := In(locale.For("en")).Step(b, step), In(locale.For("de")).Step(b, step)
	if found := faults(b, solved.Solution, english); found != nil {
		t.Errorf("%s in %s:\n%s\n%q", step.Technique, drill.Line(step.Technique, b), english, found)
	}
	if !strings.HasSuffix(english, In(locale.For("en")).outcome(step)) && len(step.Halves) == 0 {
		t.Errorf("%s does not end with its outcome: %s", step.Technique, english)
	}
	// A long reason may be shortened in one language only.
	if len(english) < longestStep*2/3 && part(german).cells() != part(english).cells() {
		t.Errorf("the languages name different cells:\n%s\n%s", english, german)
	}
}

func TestReasonsOfEveryTechniqueAreTrueOfTheirBoard(t *testing.T) {
	for _, f := range techniquetest.Fixtures() {
		step, _ := f.Step()
		checkReason(t, &f.Board, step)
	}
	drills, instances := uint32(2), 4
	if sharedtest.Full() {
		drills, instances = 11, 40
	}
	for _, tech := range technique.Ladder(technique.All) {
		t.Run(string(tech.ID), func(t *testing.T) {
			t.Parallel()
			for number := range drills {
				b, left := drill.Deal(drill.Topic{ID: tech.ID}, number).Classic().Board(), instances
				for step := range tech.Find(&b, nil) {
					checkReason(t, &b, step)
					if left--; left == 0 || tech.ID == technique.NestedForcingChain {
						break
					}
				}
			}
		})
	}
}

// A path leaves steps out, so that later ones are shown on boards other than those they were found on.
func TestReasonsAlongPathsAreTrueOfTheirBoard(t *testing.T) {
	puzzles := []string{"..34......5....1...89..3....348...9.8....5....7..6..1..1...845....6..2.......2.71"}
	if _, there := sharedtest.Find("puzzles/rated.tsv"); there && sharedtest.Full() {
		for i, row := range sharedtest.Rows(t, "puzzles/rated.tsv") {
			if i%20 == 0 {
				puzzles = append(puzzles, row[0])
			}
		}
	}
	for _, puzzle := range puzzles {
		p := grid.Position{Givens: grid.MustParse(puzzle)}
		long, _ := solver.Solve(t.Context(), p, solver.Options{Level: technique.All, Steps: true})
		short, _ := path.Shorten(t.Context(), p, long, path.Budget)
		for _, steps := range [][]technique.Step{long.Steps, short.Steps} {
			b := p.Board()
			for _, step := range steps {
				checkReason(t, &b, step)
				step.Apply(&b)
			}
		}
	}
}

func TestARectangleNamesEveryHouseInWhichItRemoves(t *testing.T) {
	b := techniquetest.Board("3.......7...98.+5.3.5.....2+6+2+31+4..+6+85+7968+512+3+4...+6237+9+1..4...+1+79..+371.+45.......36.", "")
	rectangle, _ := technique.Lookup(technique.UniqueRectangle)
	var texts []string
	for step := range rectangle.Find(&b, nil) {
		checkReason(t, &b, step)
		texts = append(texts, In(locale.For("en")).Step(&b, step))
	}
	if all := strings.Join(texts, "\n"); !strings.Contains(all, "uses up 2 and 7 in column 3 and box 1.") {
		t.Error(all)
	}
}

func TestTheAuditNoticesAnyWrongCell(t *testing.T) {
	var changed, noticed int
	for _, f := range techniquetest.Fixtures() {
		step, _ := f.Step()
		solved, _ := solver.Solve(t.Context(), f.Board.Position(), solver.Options{Level: technique.Singles})
		text := In(locale.For("en")).Step(&f.Board, step)
		for _, at := range sharedtest.Sample(cellName.FindAllStringIndex(text, -1), 2) {
			other := (part(text[at[0]:at[1]]).cell() + 40) % 81
			if changed++; faults(&f.Board, solved.Solution, text[:at[0]]+other.String()+text[at[1]:]) != nil {
				noticed++
			} else {
				t.Logf("unnoticed: %v for %s in %s", other, text[at[0]:at[1]], text)
			}
		}
	}
	// By chance, another cell can make a true sentence too.
	if 100*noticed < 97*changed {
		t.Errorf("it noticed %d of %d", noticed, changed)
	}
}
