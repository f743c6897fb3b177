package phrase

import "slices"

// NamesCageSum is true of "the sum at r4c3 is 7", which is about a clue and not about a cell's digit.
func (f FollowUp) NamesCageSum() bool {
	namesCage := f.anyClause(func(c clause) bool { return slices.Contains(c, aCell) && c.has(cageWords, sumNouns) })
	return namesCage && !f.relatesCells && len(f.numbers) > 0 && !f.Reports() && !f.AsksWhy()
}

// CallsMisread reports whether the words say that a picture was read wrongly, and ask for nothing that mends it.
func (f FollowUp) CallsMisread() bool {
	isOrder := f.Action == Erase || f.Action == Thank || f.goesOn()
	return f.words.has(misreadWords) && !f.IsQuestion && !isOrder
}
