package logic

import (
	"math/bits"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// Share is open cells of a sum that all see each other. Their digits add up to at least Limit or, if
// Most is set, to at most that. A cell that counts twice may be in two shares.
type Share struct {
	Cells variant.Cells `json:"cells"`
	Most  bool          `json:"most,omitempty"`
	// Times is set if each digit counts more than once, as in a pill.
	Times int `json:"times,omitempty"`
	// Limit is the sum of Digits.
	Limit  int            `json:"limit"`
	Digits variant.Digits `json:"digits"`
}

// Skipping returns the one share of several cells whose limit passes over digits that none of them can take,
// and those digits. It returns nothing if there are more such shares or many digits, which take long to tell.
func Skipping(shares []Share, left *variant.Marks, highest variant.Digit) (cells variant.Cells, skipped variant.Digits) {
	const mostSkipped = 3
	for _, share := range shares {
		passed := variant.Square(int(share.Digits.Last())).AllDigits()
		if share.Most {
			passed = variant.Square(int(highest)).AllDigits() &^ (share.Digits.First().Set() - 1)
		}
		for c := range share.Cells.All() {
			passed &^= left[c]
		}
		if passed == 0 || share.Cells.Len() == 1 {
			continue
		}
		if skipped != 0 || passed.Len() > mostSkipped {
			return variant.Cells{}, 0
		}
		cells, skipped = share.Cells, passed
	}
	return cells, skipped
}

// Beyond is what a candidate costs the share just by being further out than all its digits.
func (s Share) Beyond(at variant.Candidate) int {
	beyond := int(at.Digit) - int(s.Digits.Last())
	if s.Most {
		beyond = int(s.Digits.First()) - int(at.Digit)
	}
	if !s.Cells.Has(at.Cell) {
		return 0
	}
	return max(s.Times, 1) * max(beyond, 0)
}

// With returns the digits of the share at its limit, if one of its cells holds a candidate. There are none if it
// can't be filled then.
func (s Share) With(marks variant.Marks, at variant.Candidate) variant.Digits {
	marks[at.Cell] = at.Digit.Set()
	if digits := s.extreme((*rules.Candidates)(&marks)); digits.Len() == s.Cells.Len() {
		return digits
	}
	return 0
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
func (s Share) least(left *rules.Candidates) int {
	digits := s.extreme(left)
	switch total := max(s.Times, 1) * digits.Sum(); {
	case digits.Len() < s.Cells.Len():
		return impossible
	case s.Most:
		return -total
	default:
		return total
	}
}

// extreme returns the lowest digits that fit a share, or the highest. They are tried from that end, and
// each is kept if the cells can be matched to all those kept.
func (s Share) extreme(left *rules.Candidates) (kept variant.Digits) {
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
	for offered != 0 && n > 0 {
		d := offered.First()
		if s.Most {
			d = offered.Last()
		}
		offered &^= d.Set()
		if match(d, &takers, &holds, new(uint16)) {
			kept, n = kept|d.Set(), n-1
		}
	}
	return kept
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

// limitsOf splits the open cells of a sum into shares, for its least and for its greatest: first by houses
// and cages, and then by all that keeps cells apart.
func (b *board) limitsOf(e Equation) (all []limited) {
	var order []int
	byTimes, total := map[int]variant.Cells{}, e.Total
	for _, term := range e.Terms {
		if !b.open.Has(term.Cell) {
			total -= term.Times * int(b.left[term.Cell].First())
			continue
		}
		if !slices.Contains(order, term.Times) {
			order = append(order, term.Times)
		}
		byTimes[term.Times] = byTimes[term.Times].With(term.Cell)
	}
	for _, splitter := range []func(*rules.Model, variant.Cells, func(variant.Cells)){splitByGroups, splitBySight} {
		least, most := limited{total: total}, limited{total: -total}
		for _, times := range order {
			splitter(b.Model, byTimes[times], func(cells variant.Cells) {
				share := Share{Cells: cells, Most: times < 0}
				if n := max(times, -times); n > 1 {
					share.Times = n
				}
				least.shares = append(least.shares, share)
				share.Most = !share.Most
				most.shares = append(most.shares, share)
			})
		}
		all = append(all, least, most)
	}
	return all
}

func splitByGroups(m *rules.Model, cells variant.Cells, visit func(variant.Cells)) {
	if slices.ContainsFunc(m.Groups, func(k *rules.Clue) bool { return cells.Within(k.Area) }) {
		visit(cells)
	} else {
		split(m, cells, visit)
	}
}

func splitBySight(m *rules.Model, cells variant.Cells, visit func(variant.Cells)) {
	for !cells.Empty() {
		var best variant.Cells
		grow := func(part variant.Cells) {
			for seen := m.SeenBy(part).And(cells); !seen.Empty(); seen = seen.And(m.Peers[seen.First()]) {
				part = part.With(seen.First())
			}
			if part.Len() > best.Len() {
				best = part
			}
		}
		for c := range cells.All() {
			grow(c.Set())
			for other := range m.Peers[c].And(cells).All() {
				grow(c.Set().With(other))
			}
		}
		visit(best)
		cells = cells.Minus(best)
	}
}

// missed returns a sum with its limits, if they show that some candidates can't meet it.
func (b *board) missed(e Equation, left *rules.Candidates) *Rest {
	for _, l := range b.limitsOf(e) {
		if spare := l.spare(left); spare < 0 && spare > -impossible/2 {
			return &Rest{e, l.withLimits(left)}
		}
	}
	return nil
}

// apart gives a single cell a share of its own, which is plainer to tell.
func (l limited) apart(cell variant.Cells) limited {
	i := slices.IndexFunc(l.shares, func(s Share) bool { return cell.Within(s.Cells) && s.Cells != cell })
	if cell.Len() > 1 || i < 0 {
		return l
	}
	l.shares = append(slices.Clone(l.shares), Share{Cells: cell, Most: l.shares[i].Most, Times: l.shares[i].Times})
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

// showsPlainly reports whether each of some candidates is further from its share's digits than there is to spare.
// One that is nearer fails only for the digits that it forces on other cells.
func (l limited) showsPlainly(left *rules.Candidates, gone []variant.Candidate) bool {
	shares, spare := l.withLimits(left), l.spare(left)
	return !slices.ContainsFunc(gone, func(at variant.Candidate) bool {
		cost := 0
		for _, share := range shares {
			cost += share.Beyond(at)
		}
		return cost <= spare
	})
}

// withLimits returns the shares as they are told.
func (l limited) withLimits(left *rules.Candidates) []Share {
	shares := slices.Clone(l.shares)
	for i, share := range shares {
		shares[i].Digits = share.extreme(left)
		shares[i].Limit = shares[i].Digits.Sum()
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
