// Package cages turns what was seen of lines and sums into the likeliest cages and regions.
//
// Each cage has one sum, and where cages cover the grid, their sums add up to those of all its rows.
// These two facts mend most of what was seen wrongly.
package cages

import (
	"cmp"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/variant"
)

// MaxSum is the highest that is read.
const MaxSum = 45

// SumOdds are the probabilities of each sum in a cell's corner, with that of none at 0. None of them is zero.
type SumOdds [MaxSum + 1]float64

// Wall is what was seen of a border.
type Wall struct {
	cell.Border
	// Odds is the probability that it parts two cages. It is neither 0 nor 1.
	Odds float64
	// Bare says for each cell that no outline runs along this side of it, as if it were in no cage.
	Bare [2]bool
}

// Sight is what was seen of a killer.
type Sight struct {
	variant.Size
	Walls []Wall
	Sums  map[variant.Cell]*SumOdds
}

// Reading is one way to take a Sight.
type Reading struct {
	Cages []variant.Rule
	// Strain is how much less likely it is than the plain reading, as a natural logarithm.
	Strain float64
	// Whole is set if every cell is in a cage with a sum, and Balanced if those sums have the right total too.
	Whole, Balanced bool
	// Fit has for the first cell of each cage the probability of its sum, or of its weakest wall if that is less.
	Fit map[variant.Cell]float64
	// Guessed are the first cells of the cages whose sum rests on the total. That holds just as well if two cages
	// were taken for one, or one for two.
	Guessed variant.Cells
}

// mostStrain is the limit of the search.
const mostStrain = 14

// Readings returns the plain reading, and those that may be true, likeliest first.
func (s *Sight) Readings() (plain Reading, possible []Reading) {
	const mostLayouts = 6
	layouts := s.layouts()
	least := layouts[0].cost
	for _, l := range layouts[:min(len(layouts), mostLayouts)] {
		for _, choice := range l.choices(s.total(), mostStrain-(l.cost-least)) {
			possible = append(possible, s.reading(l, choice.sums(), l.cost-least+choice.cost))
		}
	}
	slices.SortStableFunc(possible, func(a, b Reading) int { return cmp.Compare(a.Strain, b.Strain) })
	return s.reading(layouts[0], layouts[0].likeliestSums(), 0), possible
}

func (s *Sight) total() int { return s.Rows * triangle(int(s.Highest)) }

func triangle(n int) int { return n * (n + 1) / 2 }

func (s *Sight) reading(l *layout, sums []int, strain float64) Reading {
	r := Reading{Strain: strain, Whole: l.whole, Fit: map[variant.Cell]float64{}}
	total := 0
	for i, k := range l.cages {
		cells := slices.Collect(k.cells.All())
		r.Cages = append(r.Cages, variant.Rule{ID: variant.Killer, Cells: cells, Value: sums[i]})
		total += sums[i]
		fit := math.Exp(k.evidence - k.costs[sums[i]])
		if isGuessed(k.cells, fit) {
			r.Guessed = r.Guessed.With(k.cells.First())
		}
		for _, w := range s.Walls {
			if first, second := k.cells.Has(w.Border[0]), k.cells.Has(w.Border[1]); first || second {
				fit = min(fit, w.oddsOf(first != second))
			}
		}
		r.Fit[k.cells.First()] = fit
	}
	r.Balanced = l.whole && total == s.total()
	return r
}

// isGuessed reports whether a cage's sum was hardly seen. A stroke of an outline can pass for the 1 of a lone cell.
func isGuessed(cells variant.Cells, odds float64) bool {
	return odds < 0.05 || cells.Len() == 1 && odds < 0.8
}

func (w Wall) oddsOf(parts bool) float64 {
	if parts {
		return w.Odds
	}
	return 1 - w.Odds
}

// Below returns the first cells of the cages that fit what was seen less than so well.
func (r Reading) Below(fit float64) (cells variant.Cells) {
	for c, own := range r.Fit {
		if own < fit {
			cells = cells.With(c)
		}
	}
	return cells
}

// Weakest returns the first cells of the few cages that fit worst.
func (r Reading) Weakest(few int) variant.Cells {
	firsts := slices.SortedStableFunc(r.Below(2).All(), func(a, b variant.Cell) int {
		return cmp.Compare(r.Fit[a], r.Fit[b])
	})
	return variant.CellsOf(firsts[:min(few, len(firsts))]...)
}

// Unlike returns the first cells of the cages that another reading lacks.
func (r Reading) Unlike(other Reading) (cells variant.Cells) {
	for _, cage := range r.Cages {
		same := func(o variant.Rule) bool { return o.Value == cage.Value && slices.Equal(o.Cells, cage.Cells) }
		if !slices.ContainsFunc(other.Cages, same) {
			cells = cells.With(cage.Cells[0])
		}
	}
	return cells
}
