package technique_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Random puzzles seldom have the rare patterns. So these positions also come from the drills, with
// some candidates struck, or with givens taken away so that there are many solutions.
func TestNoRarePatternContradictsASolution(t *testing.T) {
	t.Parallel()
	rare := slices.DeleteFunc(technique.Ladder(technique.All), func(t technique.Technique) bool {
		return t.Level < technique.All || t.Family == technique.ForcingFamily
	})
	found := map[technique.ID]int{}
	for seed := range rounds(28, 560) {
		random, many := rand.New(rand.NewPCG(seed, 5)), seed%2 == 1
		b := disturbed(drill.Deal(drill.Topic{ID: rare[int(seed)%len(rare)].ID}, uint32(seed)).Classic().Board(), random, many)
		if seed%4 < 2 && seed/4%2 == 1 {
			b = randomBoard(random, many)
		}
		possible := possibleDigits(&b)
		for _, tech := range rare {
			if tech.ID == technique.Template {
				tech = tech.Thorough()
			}
			for _, step := range stepsOf(tech, &b, 20) {
				checkStep(t, &b, step, &possible)
				checkParts(t, &b, step)
				found[tech.ID]++
			}
		}
	}
	if t.Logf("checked %v", found); len(found) < len(rare) {
		t.Error("some technique was never found")
	}
}

func disturbed(b grid.Board, random *rand.Rand, many bool) grid.Board {
	p, solution := b.Position(), count(b.Position(), 1).Solution
	for many && count(p, 2).Count == 1 {
		freed := grid.Cell(random.IntN(81))
		gone := p.Digits()[freed]
		p.Givens[freed], p.Entries[freed], p.Marks[freed] = 0, 0, grid.AllDigits
		for c := range freed.Peers().And(b.Open()).All() {
			p.Marks[c] |= gone.Set()
		}
	}
	b = p.Board()
	for c := range b.Open().All() {
		if wrong := b.Candidates(c) &^ solution[c].Set(); !many && wrong != 0 && random.IntN(8) == 0 {
			b.Remove(c, wrong.First())
		}
	}
	return b
}
