package logic

import (
	"math/bits"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// Share is open cells of a sum that all see each other. Their digits add up to at least Limit or, if
// Most is set, to at most that. A cell that counts twice is in two shares.
type Share struct {
	Cells variant.Cells `json:"cells"`
	Most  bool          `json:"most,omitempty"`
	Limit int           `json:"limit"`
}

// impossible is the limit of a share that cannot be filled.
const impossible = 1 << 20

// split calls visit with the cells of each share, the largest first.
func split(m *rules.Model, cells variant.Cells, visit func(variant.Cells)) {
	var room [64]variant.Cells
	parts := room[:0]
	for _, h := range m.Houses {
		if part := h.Area.And(cells); part.Len() > 1 {
			parts = append(parts, part)
		}
	}
	for !cells.Empty() {
		best, most := cells.First().Set(), 1
		for _, part := range parts {
			if n := part.And(cells).Len(); n > most {
				best, most = part.And(cells), n
			}
		}
		visit(best)
		cells = cells.Minus(best)
	}
}

// least returns the lowest that a share adds to its sum: its least total, or minus its greatest.
// Digits are tried from that end, and each is kept if the cells can be matched to all those kept.
func (s Share) least(left *rules.Candidates) int {
	var takers [variant.MaxSize + 1]uint16
	var offered variant.Digits
	n := 0
	for c := range s.Cells.All() {
		for d := range left[c].All() {
			takers[d] |= 1 << n
		}
		offered, n = offered|left[c], n+1
	}
	var holds [variant.MaxSize]variant.Digit
	total := 0
	for offered != 0 && n > 0 {
		d := offered.First()
		if s.Most {
			d = variant.Digit(bits.Len16(uint16(offered)))
		}
		offered &^= d.Set()
		if match(d, &takers, &holds, new(uint16)) {
			total, n = total+int(d), n-1
		}
	}
	switch {
	case n > 0:
		return impossible
	case s.Most:
		return -total
	}
	return total
}

// match finds a cell for a digit, and moves other digits aside if it must.
func match(
	d variant.Digit, takers *[variant.MaxSize + 1]uint16, holds *[variant.MaxSize]variant.Digit, tried *uint16,
) bool {
	for takers[d]&^*tried != 0 {
		i := bits.TrailingZeros16(takers[d] &^ *tried)
		*tried |= 1 << i
		if holds[i] == 0 || match(holds[i], takers, holds, tried) {
			holds[i] = d
			return true
		}
	}
	return false
}

// limited is a sum over open cells, in shares.
type limited struct {
	shares []Share
	total  int
}

// apart gives a single cell a share of its own, which is plainer to tell.
func (l limited) apart(cell variant.Cells) limited {
	i := slices.IndexFunc(l.shares, func(s Share) bool { return cell.Within(s.Cells) && s.Cells != cell })
	if cell.Len() > 1 || i < 0 {
		return l
	}
	l.shares = append(slices.Clone(l.shares), Share{Cells: cell, Most: l.shares[i].Most})
	l.shares[i].Cells = l.shares[i].Cells.Minus(cell)
	return l
}

// spare is how far the sum is above the least that its shares can make.
func (l limited) spare(left *rules.Candidates) int {
	spare := l.total
	for _, share := range l.shares {
		spare -= share.least(left)
	}
	return spare
}

// exceeds reports whether a candidate would take more than there is to spare.
func (l limited) exceeds(left *rules.Candidates, spare int, at variant.Candidate) bool {
	for _, share := range l.shares {
		if share.Cells.Has(at.Cell) {
			before, own := share.least(left), left[at.Cell]
			left[at.Cell] = at.Digit.Set()
			spare -= share.least(left) - before
			left[at.Cell] = own
		}
	}
	return spare < 0
}

func (l limited) rulesOut(left *rules.Candidates, gone []variant.Candidate) bool {
	spare := l.spare(left)
	return !slices.ContainsFunc(gone, func(at variant.Candidate) bool { return !l.exceeds(left, spare, at) })
}

// withLimits returns the shares as they are told.
func (l limited) withLimits(left *rules.Candidates) []Share {
	shares := slices.Clone(l.shares)
	for i, share := range shares {
		least := share.least(left)
		shares[i].Limit = max(least, -least)
	}
	return shares
}

// ruledOut lists the candidates of the shares that would take more than there is to spare.
func (b *board) ruledOut(l limited) []variant.Candidate {
	var cells variant.Cells
	for _, share := range l.shares {
		cells = cells.Or(share.Cells)
	}
	b.trial.Work += 6 * cells.Len()
	spare := l.spare(&b.left)
	fits := func(at variant.Candidate) bool { return !l.exceeds(&b.left, spare, at) }
	return slices.DeleteFunc(b.present(cells, anyDigit), fits)
}

// tellShares makes a step say all that follows from a sum's limits.
func (b *board) tellShares(s *Step, l limited) {
	s.Shares, s.Spare, s.Remove = l.withLimits(&b.left), l.spare(&b.left), b.ruledOut(l)
}
