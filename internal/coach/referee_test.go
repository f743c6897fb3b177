package coach

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

func refereed(t *testing.T, p variant.Position, text string) *Judged {
	t.Helper()
	claimed, err := claim.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	j, err := For(p).Why(t.Context(), claimed, 0)
	if err != nil || j.ruling == nil {
		t.Fatalf("%s is not refereed: %v", text, err)
	}
	return j
}

func checkRulings(t *testing.T, p variant.Position, wants map[string]string) {
	t.Helper()
	for text, want := range wants {
		j, english := refereed(t, p, text), locale.For("en")
		got := j.Words(english)
		for _, s := range j.Steps {
			got += " " + s.Words(english, stepRoom)
		}
		if !strings.Contains(got, want) || (j.Outcome == claim.Holds) != strings.HasPrefix(got, "**Yes") {
			t.Errorf("%s %s: %s\nwant %s", text, j.Outcome, got, want)
		}
		if german := j.Words(locale.For("de")); german == "" || strings.Contains(german, "<no value>") {
			t.Errorf("%s in German: %s", text, german)
		}
	}
}

// In this puzzle 1 has two places in each of columns 4 and 8, in rows 4 and 9.
const withXWing = "6589.2.4.129.4.65.7345169824.5..92.6961.2.57.2.36...94816397425.472...69.92.6.7.."

func TestChainsAreReadAsPlayersWriteThem(t *testing.T) {
	const removes = "So remove 1 from r9c6 and r9c9."
	checkRulings(t, variant.PositionOf(grid.Position{Givens: grid.MustParse(withXWing)}), map[string]string{
		"(1)r9c4 = (1)r4c4 - (1)r4c8 = (1)r9c8":                          removes,
		"1r9c4=1r4c4-1r4c8=1r9c8 => -1 r9c69":                            removes,
		"X-Chain: (1)R9C4 = r4c4 – r4c8 = r9c8 - loop":                   removes,
		"AIC 1r9c4 == 1r4c4 -- 1r4c8 == 1r9c8 ==> r9c6 != 1":             removes,
		"1(r9c4=r4c4) - 1(r4c8=r9c8)":                                    removes,
		"x-chain on 1: r9c4 = r4c4 - r4c8 = r9c8":                        removes,
		"(1)b8p7 = (1)b5p1 - (1)b6p2 = (1)b9p8":                          removes,
		"Continuous Nice Loop: r9c4 =1= r4c4 -1- r4c8 =1= r9c8 -1- r9c4": removes,
		"[r9c6]-1-[r9c4]=1=[r4c4]-1-[r4c8]=1=[r9c8]-1-[r9c6]":            "If `(1)r9c6` were true",
		"(1)r9c4 = (1)r4c4 - (1)r4c8 = (1)r9c8 => r9c6<>1":               "It also removes 1 from r9c9.",
		"(1)r9c4 = (1)r4c4 - (1)r4c8 = (1)r9c8, so r9c9 can't be 1":      "It also removes 1 from r9c6.",
		"(1)r9c4 = (1)r4c4 - (1)r4c8 = (1)r9c8 => r8c6<>1":               "doesn't remove 1 from r8c6",
		"(1)r9c4 = (1)r4c4 - (1)r4c8 = (1)r9c8 => r9c4=4":                "doesn't put 4 in r9c4",
		"r9c6=1 -> r9c4<>1 -> r4c4=1 -> r4c8<>1 -> r9c8=1 => r9c6<>1":    "So remove 1 from r9c6.",
		"r9c6=1 → r9c4≠1 → r4c4=1 → r9c8≠1":                              "`r4c4=1 → r9c8≠1`. That does not follow",
		"r9c6=1 → r9c4≠1 → r9c8=1":                                       "`r9c4≠1 → r9c8=1`. That does not follow",
		"r9c6=1 → r9c4≠1 → r4c4=1 => r9c6<>1":                            "doesn't remove 1 from r9c6",
		"r9c6=1 → [1] r1c7≠3 [1] r9c4=4 → [1] r1c7≠3":                    "can't follow the footnotes",
		"1[r9c4=r4c4-r4c8=r9c8] => r9c6<>1":                              removes,
		"r9c4(1)=r4c4(1) - r4c8(1)=r9c8(1)":                              removes,
		"r9c4(1=4) - r9c6(4)":                                            "r9c4 can also be 8",
		"r9c4≠1 → r4c4=1 → r4c8≠1 → r9c8=1":                              "follows the case that `(1)r9c4` is false",
		"r9c4=1 → r4c4≠1 → r4c8=1":                                       "follows the case that `(1)r9c4` is true",
		"1[r9c4=r4c4-r4c8=r9c8] => r9c2<>1":                              "from r9c2**, though each link holds.",
		"1[r9c4=r4c4-r4c8=r9c8] => r9c3<>1":                              "There is already a digit in r9c3.",
		"1[r9c4=r4c4-r4c8=r9c8] => -1 r9c569":                            "valid.** There is already a digit in r9c5.",
		"1[r9c4=r4c4-r4c8=r9c8] => -6 r9c56":                             "doesn't remove 6 from r9c5",
		"(1)r9c4 =UR= (1)r9c8 - (1)r4c4 = (1)r4c8":                       "link 2**",
		"(1)r9c4 =UR= (1)r4c4 - (1)r4c8 = (1)r9c8":                       removes,
		"(1)r4c4 =UR= (1)r4c8 - (1)r9c8 = (1)r9c4":                       "link 3**",
		"(1)r9c4 = (1)r9c8":                                              "In row 9, 1 also fits in r9c6 and r9c9",
		"(1)r9c4 = (1)r4c4 - (1)r9c8 = (1)r4c8":                          "link 2**, `(1)r4c4 - (1)r9c8`. r4c4 doesn't see r9c8",
		"(1)r9c4 = (1)r4c4 = (1)r4c8":                                    "second strong link",
		"(1=4)r9c4 - (4)r9c6 = (4)r5c6":                                  "r9c4 can also be 8",
		"(1)r1c1 = (1)r4c4":                                              "already a digit in r1c1",
		"(1)r0c4 = (1)r4c4":                                              "not in this grid",
		"(7=38)r1c5,r2c4 - (3)r2c6 = (3)r1c5":                            "Yes",
		"(1=4)r9c46 - (4)r5c6 = (4)r5c4":                                 "no almost locked set",
		"(1)r9c46 = (1)r8c6 - (1)r8c7 = (1)r9c89":                        "Yes",
	})
}

func TestALinkByUniquenessIsNeitherTrueNorFalse(t *testing.T) {
	p := variant.PositionOf(grid.Position{Givens: grid.MustParse(withXWing)})
	for _, link := range []string{"(1)r9c4=UR=(1)r9c8", "(1)r9c4 =[UR]= (1)r9c8", "UR(48)r59c46: (1)r9c4 == (1)r9c8"} {
		j := refereed(t, p, link+" - (1)r4c8 = (1)r4c4")
		words := j.Words(locale.For("en"))
		if j.Outcome != claim.Unjudged || !strings.HasPrefix(words, "**I can't judge the link `(1)r9c4 = (1)r9c8`") {
			t.Errorf("%s %s: %s", link, j.Outcome, words)
		}
	}
}

func TestALoopLocksASetHoweverItIsWritten(t *testing.T) {
	p := variant.BarePuzzle(9, variant.Grid{}).Start()
	mark := func(row, column int, digits ...variant.Digit) {
		for _, d := range digits {
			p.Marks[variant.CellAt(row-1, column-1)] |= d.Set()
		}
	}
	mark(1, 1, 1, 3)
	mark(1, 5, 2, 3)
	mark(5, 5, 2, 4)
	mark(5, 1, 4, 1)
	locked := variant.Candidate{Cell: variant.CellAt(0, 8), Digit: 3}
	for _, set := range []string{"(1=2)r1c15", "(1)r1c1 = (2)r1c5"} {
		if r := refereed(t, p, set+" - (2=4)r5c5 - (4=1)r5c1 - loop").ruling; !slices.Contains(r.Remove, locked) {
			t.Errorf("%s: %+v, removes %v", set, r.Flaw, r.Remove)
		}
	}
}

func TestAFalseChainIsNotSwappedForATrueOne(t *testing.T) {
	const puzzle = "...6..5.447.5.91....5.4...97182639453..9758..5924186..631754298.5......62....6.5."
	checkRulings(t, variant.PositionOf(grid.Position{Givens: grid.MustParse(puzzle)}), map[string]string{
		"AIC (2=7)r1c2 - (7=5)r3c1 - (5)r1c1 = (5)r1c6 => r1c6<>2": "link 1**, `(2=7)r1c2`. r1c2 has no 7.",
	})
}

func TestAChainThatIsNotReadWholeIsNotJudged(t *testing.T) {
	for _, text := range []string{
		"AIC (1)r9c4 = (1)r4c4 - (1)r4c = (1)r9c8", "AIC (1)r9c4 = (1)r4c4 - UR(12)r45c89 = (1)r9c8",
		"(1)r9c4 = (1)r4c4 - [(1)r4c8 = (1)r9c8]", "AIC (1r9c4 = (1)r4c4 - (1)r4c8 = (0)r9c8",
		"+1[r9c6]-1[r9c4]+1[r4c4]", "r9c6=1 → r9c4≠1 → r4c=1",
		"AIC r9c4 = r4c4 - r4c8 = r9c8", "xy-chain r1c2(2=7) - r3(7=5)", "r9c4 =1= r4c4 -1- r4 =1= r9c8",
	} {
		if _, err := claim.Parse(text); !errors.Is(err, referee.ErrUnreadable) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAVariantsLinksCount(t *testing.T) {
	cage := []variant.Cell{variant.CellAt(0, 0), variant.CellAt(0, 1)}
	p := variant.BarePuzzle(9, variant.Grid{})
	p.Rules = []variant.Rule{{ID: variant.AntiKnight}, {ID: variant.Killer, Cells: cage, Value: 5}}
	checkRulings(t, p.Start(), map[string]string{
		"(1)r1c12 = (2)r1c12 - (2)r3c1": "Yes",
		"(1)r1c1 - (3)r1c2":             "Yes",
		"(1)r1c1 - (4)r1c2":             "No rule keeps",
		"(5)r3c3 - (5)r4c5":             "Yes",
		"(5)r3c3 - (5)r4c6":             "r3c3 doesn't see r4c6",
		"(1=2)r1c1":                     "r1c1 can also be 3 or 4",
		"(1)r1c12 = (4)r1c12 - (4)r3c1": "link 1",
	})
	checkRulings(t, variant.BarePuzzle(12, variant.Grid{}).Start(), map[string]string{
		"(a)r12c1 - (a)r12c11": "Yes", "(a)r12c1 - (a)r1c11": "r12c1 doesn't see r1c11",
	})
}

func TestALinkHoldsIfItsClueAllowsNeitherEnd(t *testing.T) {
	p := variant.BarePuzzle(9, variant.Grid{})
	thermometer := variant.Rule{ID: variant.Thermo}
	for i := 1; i < 8; i++ {
		thermometer.Cells = append(thermometer.Cells, variant.CellAt(i, i))
	}
	p.Rules = []variant.Rule{thermometer}
	checkRulings(t, p.Start(), map[string]string{
		"(6)r2c2 - (2)r4c4":   "Yes",
		"(2)r4c4 - (7)r2c2":   "Yes",
		"(6)r2c2 - (5)r4c4":   "Yes",
		"(3|6)r2c2 - (4)r4c4": "Yes",
		"r2c2=6 → r4c4≠5":     "Yes",
		"(1|6)r2c2 - (4)r4c4": "No rule keeps",
		"(6)r2c2 - (5)r4c9":   "No rule keeps",
	})
}

func TestANiceLoopNeedsNoDigitsAtItsEnds(t *testing.T) {
	p := variant.BarePuzzle(9, variant.Grid{}).Start()
	for name, digits := range map[string][]variant.Digit{
		"r5c6": {1, 7}, "r6c6": {4, 7}, "r6c2": {4, 7}, "r2c2": {2, 7}, "r8c2": {1, 2}, "r9c2": {1, 2, 3}, "r7c2": {1, 3},
	} {
		cell, _ := variant.ParseCell(name)
		for _, d := range digits {
			p.Marks[cell] |= d.Set()
		}
	}
	const middle = "r5c6 -7- r6c6 -4- r6c2 -7- r2c2 -2- "
	checkRulings(t, p, map[string]string{
		"XY-Chain " + middle + "r8c2 => r8c6<>1": "Yes",
		"1- " + middle + "r8c2 => r8c6<>1":       "Yes",
		middle + "r8c2 -1 => r8c6<>1":            "Yes",
		middle + "r8c2":                          "r8c6",
		middle + "r789c2 => r8c6<>1":             "doesn't remove 1 from r8c6",
		middle + "r79c2 => r5c2<>1":              "Yes",
		middle + "r9c2 => r9c6<>1":               "doesn't remove 1 from r9c6",
		middle + "r8c2 => r8c5<>1":               "doesn't remove 1 from r8c5",
	})
}

func TestEveryPrintedChainIsReadBack(t *testing.T) {
	each, read := 2, 0
	if sharedtest.Full() {
		each = 30
	}
	for _, f := range techniquetest.Fixtures() {
		for _, tech := range technique.Ladder(technique.Advanced) {
			left := each
			for step := range tech.Find(&f.Board, nil) {
				text := explain.In(locale.For("en")).Notation(step)
				if left--; left < 0 || text == "" {
					break
				}
				read++
				checkReadBack(t, &f.Board, step, text)
			}
		}
	}
	t.Logf("%d chains read back", read)
}

func TestEveryPrintedForcingChainIsReadBack(t *testing.T) {
	drills, read, tooLong := 2, 0, 0
	if sharedtest.Full() {
		drills = 12
	}
	for _, tech := range technique.Ladder(technique.All)[len(technique.Ladder(technique.Advanced)):] {
		boards := drill.Stock(tech.ID)
		for _, b := range boards[:min(drills, len(boards))] {
			left := 2 * drills
			for step := range tech.Find(&b, nil) {
				text := explain.In(locale.For([]string{"en", "de"}[left%2])).Notation(step)
				if len(text) > claim.LongestChain {
					tooLong++
				} else if text != "" {
					read++
					if named := checkReadBack(t, &b, step, text).Technique; named != step.Technique {
						t.Errorf("a %s is called %s: %s", step.Technique, named, text)
					}
					checkReadBack(t, &b, step, strings.Join(strings.Fields(text), " ")) // as a slash command has it
				}
				if left--; left == 0 {
					break
				}
			}
		}
	}
	t.Logf("%d chains read back, and %d are too long for a claim", read, tooLong)
}

func checkReadBack(t *testing.T, b *grid.Board, step technique.Step, text string) *referee.Ruling {
	t.Helper()
	r := refereed(t, variant.PositionOf(b.Position()), text).ruling
	isMissing := func(c grid.Candidate) bool { return !slices.Contains(r.Remove, variant.CandidateOf(c)) }
	removesLess := slices.ContainsFunc(step.Remove, isMissing)
	if !r.Holds() || removesLess || step.Places() && r.Place != variant.CandidateOf(step.Place) {
		t.Errorf("%s: %+v %v, removes %v, want %v: %s in %v", step.Technique, r.Flaw, r.Failed, r.Remove, step.Remove, text, b.Grid())
	}
	solved, _ := solver.Solve(t.Context(), b.Position(), solver.Options{Level: technique.Singles})
	for _, c := range r.Remove {
		if solved.Solution[c.Cell.Classic()] == grid.Digit(c.Digit) {
			t.Errorf("%s in %v removes the true %v", text, b.Grid(), c)
		}
	}
	return r
}
