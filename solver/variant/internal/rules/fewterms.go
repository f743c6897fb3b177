package rules

import "math/bits"

// A sum of two or three terms keeps exactly the digits that can make it.

func (s *State) sumOfTwo(a, b Term, total int) bool {
	xs, ys := fitTwo(s.Candidates[a.Cell], s.Candidates[b.Cell], a.Times, b.Times, total, s.m.Sees(a.Cell, b.Cell))
	return s.Keep(a.Cell, xs) && s.Keep(b.Cell, ys)
}

func (s *State) sumOfThree(a, b, c Term, total int) bool {
	var keepA, keepB, keepC, seenByA, seenByB digits
	if s.m.Sees(a.Cell, c.Cell) {
		seenByA = s.m.All
	}
	if s.m.Sees(b.Cell, c.Cell) {
		seenByB = s.m.All
	}
	distinct := s.m.Sees(a.Cell, b.Cell)
	for zs := s.Candidates[c.Cell]; zs != 0; zs &= zs - 1 {
		z := lowBit(zs)
		xs, ys := fitTwo(s.Candidates[a.Cell]&^(z&seenByA), s.Candidates[b.Cell]&^(z&seenByB), a.Times, b.Times, total-c.Times*lowest(z), distinct)
		if xs != 0 {
			keepA, keepB, keepC = keepA|xs, keepB|ys, keepC|z
		}
	}
	return s.Keep(a.Cell, keepA) && s.Keep(b.Cell, keepB) && s.Keep(c.Cell, keepC)
}

// fitTwo returns the xs and ys for which a*x + b*y is the total.
func fitTwo(xs, ys digits, a, b, total int, distinct bool) (keepX, keepY digits) {
	switch a * b {
	case 1:
		total *= a
		if distinct && total&1 == 0 {
			xs &^= bit(total >> 1)
		}
		ys &= mirrored(xs, total)
		return mirrored(ys, total), ys
	case -1:
		if distinct && total == 0 {
			return 0, 0
		}
		ys &= shifted(xs, total*b)
		return shifted(ys, -total*b), ys
	}
	for ; xs != 0; xs &= xs - 1 {
		x := lowest(xs)
		if rest := total - a*x; rest%b == 0 && ys&bit(rest/b) != 0 && (!distinct || rest/b != x) {
			keepX, keepY = keepX|bit(x), keepY|bit(rest/b)
		}
	}
	return keepX, keepY
}

// mirrored takes each digit from a total.
func mirrored(s digits, total int) digits {
	return shifted(digits(bits.Reverse16(uint16(s))), total-17)
}
