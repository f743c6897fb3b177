package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// ofSandwich says where a sandwich can lie and, once that is known, what can fill it.
func (b *board) ofSandwich(k *rules.Clue, gone []variant.Candidate) []Reason {
	const mostPairs = 3
	ends := variant.Digit(1).Set() | b.Highest.Set()
	lengths, crusts := Reason{Kind: Lengths}, Reason{Kind: Crusts, Digits: ends}
	for n := range len(k.Cells) - 1 {
		if slices.ContainsFunc(b.Combinations(n, k.Value), func(set variant.Digits) bool { return set&ends == 0 }) {
			lengths.Counts = append(lengths.Counts, n)
		}
	}
	var between []variant.Cell
	for j, last := range k.Cells {
		for i, first := range k.Cells[:j] {
			b.trial.Candidates = b.left
			b.trial.Candidates[first] &= ends
			b.trial.Candidates[last] &= ends
			if b.trial.Candidates[first] != 0 && b.trial.Candidates[last] != 0 && b.fits(newSurvey(k)) {
				crusts.Pairs, between = append(crusts.Pairs, variant.CellsOf(first, last)), k.Cells[i+1:j]
			}
		}
	}
	if len(crusts.Pairs) == 1 {
		crusts.Cells = variant.CellsOf(between...)
	}
	inFilling := func(at variant.Candidate) bool { return slices.Contains(between, at.Cell) && !ends.Has(at.Digit) }
	switch others := b.otherCrusts(k, lengths.Counts, gone); {
	case len(crusts.Pairs) > mostPairs || len(crusts.Pairs) > 1 && len(others) > 0:
		return append([]Reason{lengths}, others...)
	case len(crusts.Pairs) == 1 && b.digitsOf(crusts.Pairs[0]) == ends:
		return b.filling(between, k.Value, ends)
	case len(crusts.Pairs) == 1 && slices.ContainsFunc(gone, inFilling):
		return append([]Reason{lengths, crusts}, b.filling(between, k.Value, ends)...)
	}
	return []Reason{lengths, crusts}
}

// otherCrusts says, of a few ends that a sandwich can't have, where the other end would be. It says nothing
// unless that is the reason for each.
func (b *board) otherCrusts(k *rules.Clue, lengths []int, gone []variant.Candidate) (reasons []Reason) {
	const most = 2
	ends := variant.Digit(1).Set() | b.Highest.Set()
	for _, at := range gone {
		r := Reason{Kind: OtherCrust, Cell: at.Cell, Digit: at.Digit, Digits: ends &^ at.Digit.Set()}
		from := slices.Index(k.Cells, at.Cell)
		for i, c := range k.Cells {
			if slices.Contains(lengths, max(i-from, from-i)-1) {
				r.Cells = r.Cells.With(c)
			}
		}
		if len(gone) > most || !ends.Has(at.Digit) || b.digitsOf(r.Cells)&r.Digits != 0 {
			return nil
		}
		reasons = append(reasons, r)
	}
	return reasons
}

// ofXSum says how long an X-sum can be and, once that is known, what can fill it.
func (b *board) ofXSum(k *rules.Clue) []Reason {
	lengths := Reason{Kind: Lengths}
	for x := range b.left[k.Cells[0]].All() {
		b.trial.Candidates = b.left
		if b.trial.Candidates[k.Cells[0]] = x.Set(); b.fits(newSurvey(k)) {
			lengths.Counts = append(lengths.Counts, int(x))
		}
	}
	if len(lengths.Counts) != 1 {
		return []Reason{lengths}
	}
	x := lengths.Counts[0]
	return append([]Reason{lengths}, b.filling(k.Cells[1:x], k.Value-x, variant.Digit(x).Set())...)
}

// filling says what is left of a total for the open ones among some cells, which lack some digits.
func (b *board) filling(cells []variant.Cell, total int, lacking variant.Digits) []Reason {
	e, left := Equation{Total: total}, b.left
	for _, c := range cells {
		e.Terms = append(e.Terms, Term{c, 1})
		left[c] &^= lacking
	}
	open := variant.CellsOf(cells...).And(b.open)
	if open.Empty() {
		return nil
	}
	return []Reason{{Kind: Filling, Cells: open, Total: b.limitsOf(e)[0].total, Runs: b.setsOfSum(e, &left)}}
}

// ofSkyscraper says how many would be seen with the digits that the first of some cells loses.
func (b *board) ofSkyscraper(k *rules.Clue, gone []variant.Candidate) []Reason {
	r, left := Reason{Kind: Seen, Cell: gone[0].Cell}, b.left
	for _, at := range gone {
		if at.Cell == r.Cell {
			r.Digits |= at.Digit.Set()
		}
	}
	left[r.Cell] = r.Digits
	// counts holds, for each set of digits that the first cells can have, how many of them may be seen.
	counts := map[variant.Digits]uint32{0: 1}
	for _, c := range k.Cells {
		next := map[variant.Digits]uint32{}
		for used, seen := range counts {
			for d := range (left[c] &^ used).All() {
				if d.Set() > used {
					next[used|d.Set()] |= seen << 1
				} else {
					next[used|d.Set()] |= seen
				}
			}
		}
		counts = next
	}
	for n := range variant.Digits(counts[b.All] >> 1).All() {
		r.Counts = append(r.Counts, int(n))
	}
	if len(r.Counts) == 0 {
		return nil
	}
	return []Reason{r}
}
