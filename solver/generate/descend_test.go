package generate

import (
	"math/rand/v2"
	"testing"

	"example.com/sudokubot/solver/grid"
)

func TestAncestorsNeedTheirTechnique(t *testing.T) {
	m := &maker{ctx: t.Context(), random: rand.New(rand.NewPCG(1, 1)), orbits: orbitsOf[None]}
	for id, lines := range ancestors {
		h := newHunt(m, id)
		for _, line := range lines {
			d := draft{givens: grid.MustParse(line)}
			if shuffled := h.shuffle(&d.givens); shuffled == d.givens || !h.solve(&draft{givens: shuffled}) || !h.isKey(&d) {
				t.Errorf("%s, which is shuffled to %v, will not do for %s", line, shuffled, id)
			}
		}
	}
}
