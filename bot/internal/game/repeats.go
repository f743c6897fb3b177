package game

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// Zero stands for the digit 0 in the moves of a puzzle that HasZero. Logs hold it as G.
const Zero variant.Digit = variant.MaxSize

// HasZero reports whether a player can enter 0: the answer has cells with a 0 or with nothing. Such a
// cell is right either way.
func HasZero(p *variant.Puzzle) bool { return p.Highest < Zero && !p.Blanks().Empty() }

// Repeats says where a puzzle's answer repeats a digit, so that the usual rule cannot hold there. It
// speaks of all rows or of none, since naming some would tell of the answer.
type Repeats struct {
	Rows    bool `json:"rows,omitempty"`
	Columns bool `json:"columns,omitempty"`
	Regions bool `json:"regions,omitempty"`
	// Zero is set if 0 repeats even where the other digits do not.
	Zero bool `json:"zero,omitempty"`
}

// RepeatsIn looks at a puzzle's answer.
func RepeatsIn(p *variant.Puzzle) (r Repeats) {
	if !p.Unread {
		return r
	}
	houses, filled, blanks := p.Houses(), p.Answer.Filled(), p.Blanks()
	repeatsIn := func(houses []variant.Cells) bool {
		repeats := slices.ContainsFunc(houses, func(house variant.Cells) bool {
			var digits variant.Digits
			for c := range house.All() {
				digits |= p.Answer[c].Set()
			}
			return digits.Len() < house.And(filled).Len()
		})
		hasTwoZeros := func(house variant.Cells) bool { return house.And(blanks).Len() > 1 }
		r.Zero = r.Zero || (!repeats && slices.ContainsFunc(houses, hasTwoZeros))
		return repeats
	}
	r.Rows = repeatsIn(houses[:p.Rows])
	r.Columns = repeatsIn(houses[p.Rows:][:p.Columns])
	r.Regions = repeatsIn(p.Regions)
	return r
}

// peers returns the other cells that cannot hold the digit of c.
func (r Repeats) peers(p *variant.Puzzle, c variant.Cell, d variant.Digit) (peers variant.Cells) {
	if r.Zero && d == Zero && p.Highest < Zero {
		return peers
	}
	if !r.Rows {
		peers = p.Row(c.Row())
	}
	if !r.Columns {
		peers = peers.Or(p.Column(c.Column()))
	}
	for _, region := range p.Regions {
		if !r.Regions && region.Has(c) {
			peers = peers.Or(region)
		}
	}
	return peers.Minus(c.Set())
}
