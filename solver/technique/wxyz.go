package technique

import "example.com/sudokubot/solver/grid"

// wxyzWings finds four cells with four digits between them: a pivot and three cells that it sees.
// If three of the digits can each be in only one of the cells, the fourth digit is needed. That is
// the step's digit, and its Parts are the pivot and then the others.
func wxyzWings(b *grid.Board, found func(Step)) {
	const size = 4
	small := cellsWith(b, 2).Or(cellsWith(b, 3)).Or(cellsWith(b, size))
	var grow func(pivot grid.Cell, cells, among grid.Cells, digits grid.Digits)
	grow = func(pivot grid.Cell, cells, among grid.Cells, digits grid.Digits) {
		for ; cells.Len()+among.Len() >= size; among = among.Rest() {
			more, all := cells.With(among.First()), digits|b.Candidates(among.First())
			switch {
			case all.Len() > size:
			case more.Len() < size:
				grow(pivot, more, among.Rest(), all)
			case all.Len() == size:
				wxyzWing(b, pivot, more, all, found)
			}
		}
	}
	for pivot := range small.All() {
		digits := b.Candidates(pivot)
		grow(pivot, pivot.Set(), small.And(pivot.Peers()).And(placesOf(b, digits)), digits)
	}
}

func wxyzWing(b *grid.Board, pivot grid.Cell, cells grid.Cells, digits grid.Digits, found func(Step)) {
	var free grid.Digits
	for d := range digits.All() {
		if !seeEachOther(cells.And(b.Places(d))) {
			free |= d.Set()
		}
	}
	if free.Len() != 1 {
		return
	}
	if lost := present(b, cells.And(b.Places(free.First())).Peers(), free); lost != nil {
		parts := []Part{{Accent, pivot.Set(), b.Candidates(pivot)}, {Base, cells.Without(pivot), digits}}
		found(Step{Technique: WXYZWing, Digits: free, Parts: parts, Remove: lost})
	}
}

func seeEachOther(cells grid.Cells) bool {
	for ; !cells.Empty(); cells = cells.Rest() {
		if !cells.Rest().Within(cells.First().Peers()) {
			return false
		}
	}
	return true
}

// BentSet is a Pivot and the Wings that it sees, with as many Digits as cells. Only the digit Free
// can be in two of them.
type BentSet struct {
	Pivot, Wings grid.Cells
	Digits       grid.Digits
	Free         grid.Digit
}

// BentSet names the parts of a step of BentSetFamily.
func (s Step) BentSet() BentSet {
	wings := nth(s.Parts, 1)
	return BentSet{Pivot: nth(s.Parts, 0).Cells, Wings: wings.Cells, Digits: wings.Digits, Free: s.Digits.First()}
}
