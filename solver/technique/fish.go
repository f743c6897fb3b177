package technique

import (
	"iter"
	"math/bits"

	"example.com/sudokubot/solver/grid"
)

// A fish is n base lines that must each have a digit, and n cover lines across them that hold all
// its places in the base. The base uses the digit up in the cover. A fish's Houses are the base
// lines and then the cover lines.

// net is the places of one digit, seen along the lines of one kind.
type net struct {
	digit       grid.Digit
	base, cover grid.HouseKind
	lines       [9]uint16 // for each base line, the cover lines in which it has a place
}

// nets yields the net of each digit with enough places for a fish of n lines, columns first.
func nets(b *grid.Board, n int) iter.Seq[net] {
	return func(yield func(net) bool) {
		for _, kinds := range [...][2]grid.HouseKind{{grid.Column, grid.Row}, {grid.Row, grid.Column}} {
			for d := range grid.AllDigits.All() {
				if b.Places(d).Len() < 2*n {
					continue
				}
				t := net{digit: d, base: kinds[0], cover: kinds[1]}
				for c := range b.Places(d).All() {
					houses := c.Houses()
					t.lines[houses[t.base].Index()] |= 1 << houses[t.cover].Index()
				}
				if !yield(t) {
					return
				}
			}
		}
	}
}

func linesOf(kind grid.HouseKind, chosen uint16) (lines []grid.House) {
	for ; chosen != 0; chosen &= chosen - 1 {
		lines = append(lines, kind.House(bits.TrailingZeros16(chosen)))
	}
	return lines
}

func cellsOfLines(kind grid.HouseKind, chosen uint16) (cells grid.Cells) {
	for ; chosen != 0; chosen &= chosen - 1 {
		cells = cells.Or(kind.House(bits.TrailingZeros16(chosen)).Cells())
	}
	return cells
}

// fish returns the step for some base and cover lines, if it removes anything. Places in the base
// that are not covered are fins: either one is true or the fish is, so a loser must see them all.
func (t *net) fish(b *grid.Board, id ID, base, cover uint16) (Step, bool) {
	places := b.Places(t.digit)
	inBase, inCover := places.And(cellsOfLines(t.base, base)), places.And(cellsOfLines(t.cover, cover))
	fins := inBase.Minus(inCover)
	lost := inCover.Minus(inBase).And(fins.Peers())
	if lost.Empty() {
		return Step{}, false
	}
	digits := t.digit.Set()
	step := Step{
		Technique: id, Digits: digits, Houses: append(linesOf(t.base, base), linesOf(t.cover, cover)...),
		Parts: []Part{{Base, inBase.And(inCover), digits}}, Remove: present(b, lost, digits),
	}
	if !fins.Empty() {
		step.Parts = append(step.Parts, Part{Accent, fins, digits})
	}
	return step, true
}

//go:noinline
func basicFish(id ID, n int) finder {
	return quick(func(b *grid.Board) iter.Seq[Step] {
		return func(yield func(Step) bool) {
			for t := range nets(b, n) {
				if !lockedSets(&t.lines, n, func(base, cover uint16) bool {
					step, ok := t.fish(b, id, base, cover)
					return !ok || yield(step)
				}) {
					return
				}
			}
		}
	})
}

// finnedFish finds fish with spare places in one box, also where the fish would fall apart without
// them (sashimi), and pairs of such fish on one base (siamese).
func finnedFish(id ID, n int) finder {
	return simplestFirst(withTwins(func(b *grid.Board, found func(Step)) {
		for t := range nets(b, n) {
			var usable uint16
			for i, line := range t.lines {
				if count := bits.OnesCount16(line); count >= 2 && count <= n+2 {
					usable |= 1 << i
				}
			}
			for base := range subsetsOf(usable) {
				if bits.OnesCount16(base) != n {
					continue
				}
				t.finnedCovers(base, func(cover uint16) {
					if step, ok := t.fish(b, id, base, cover); ok {
						found(step)
					}
				})
			}
		}
	}, func(s Step) Part { return Part{Cells: cellsOfHouses(s.Fish().Base), Digits: s.Digits} }))
}

// finnedCovers finds the covers that leave some places of the base out, all in one box.
func (t *net) finnedCovers(base uint16, found func(cover uint16)) {
	var bands [3]uint16
	for rest := base; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros16(rest)
		bands[i/3] |= t.lines[i]
	}
	n, all := bits.OnesCount16(base), bands[0]|bands[1]|bands[2]
	if spare := bits.OnesCount16(all) - n; spare < 1 || spare > 2 {
		return
	}
	for box := range 9 {
		band, stack := box/3, uint16(7)<<(box%3*3)
		onlyInBox := stack & bands[band] &^ (bands[(band+1)%3] | bands[(band+2)%3])
		for fins := range subsetsOf(onlyInBox) {
			if bits.OnesCount16(all&^fins) == n {
				found(all &^ fins)
			}
		}
	}
}
