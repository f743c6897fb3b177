package logic

import (
	"math"
	"slices"

	"example.com/sudokubot/solver/variant"
)

// A hint says one idea of a long way, so it need not search that way to its end.

// A brief hint makes do with the ideas that it has after about a second's work, or after a share of a small budget.
const briefWork, briefShare = 350_000, 16

func (c *climb) isBrief() bool { return c.patience < math.MaxInt }

// hasSearchedEnough reports whether a brief hint should stop looking for a digit, or for a better way to one.
func (c *climb) hasSearchedEnough() bool { return c.hasIdea && c.spent > c.patience }

// ideasOf returns the most promising ideas of a search, whether a digit needs them or not. It changes the board.
func (c *climb) ideasOf(layers []layer) (all []opening) {
	const compared, layerWeight = 12, 6
	type offer struct {
		layer, price int
		gone         variant.Candidate
	}
	var offers []offer
	for i, l := range layers {
		for _, f := range l.steps {
			if f.IsBookkeeping() {
				continue
			}
			gone := slices.MinFunc(f.Remove, func(a, b variant.Candidate) int {
				return l.before[a.Cell].Len() - l.before[b.Cell].Len()
			})
			worth := appealOf(f.Step) * (5 + min(len(f.Remove), 10))
			offers = append(offers, offer{i, 100 * (f.weight() + layerWeight*i) / worth, gone})
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int { return a.price - b.price })
	for _, o := range offers[:min(len(offers), compared)] {
		c.restore(&layers[0].before)
		c.remove(o.gone.Cell, o.gone.Digit)
		end := &found{needs: []need{{o.gone.Cell.Set(), o.gone.Digit.Set()}}}
		all = append(all, opening{plan: c.slice(layers[:o.layer+1], end)})
	}
	return byPrice(all)
}
