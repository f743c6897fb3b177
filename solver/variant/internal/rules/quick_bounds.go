package rules

import (
	"math/bits"
	"sync"

	"example.com/sudokubot/solver/variant"
)

// A twin holds a set of digits in its lower half, and in its upper half their mirror image, in
// which the highest digit is 1. So what finds the least sum of a run finds its greatest too.
type twin = uint64

const (
	half      = 32
	wholeTwin = 0xffff<<half | 0xffff
)

// facts are what bounds needs to know of a set of digits.
type facts struct {
	all, lowest twin
	highest     digits
	// span has a bit for each step from the lowest digit to the highest.
	span digits
	// open is 1 if there is a choice.
	sum, open uint8
}

var factTables = func() (tables [variant.MaxSize + 1]func() []facts) {
	for n := range tables {
		tables[n] = sync.OnceValue(func() []facts {
			table := make([]facts, 1<<n)
			for i := 1; i < len(table); i++ {
				s, image := digits(i), mirrored(digits(i), n+1)
				table[i] = facts{
					all: twin(s) | twin(image)<<half, lowest: twin(lowBit(s)) | twin(lowBit(image))<<half,
					highest: highBit(s), span: upTo(highest(s) - lowest(s)),
					sum: uint8(sumOf(s)), open: uint8(min(1, s.Len()-1)),
				}
			}
			return table
		})
	}
	return tables
}()

// bounds is the quick form of a sum of several runs. A run that is taken away counts by its mirror image.
type bounds struct {
	exact *sum
	runs  []boundedRun
	of    []facts
	// total is what the runs add up to, and image what their mirror images do.
	total, image int
}

type boundedRun struct {
	cells []cell
	// turn swaps the halves of a twin, if the run is taken away.
	turn int
	// Each narrowing finds the digits that no cell has, and the lowest different ones that they can hold.
	gaps, lows twin
}

func (m *Model) newBounds(k *sum) *bounds {
	b := &bounds{exact: k, of: factTables[m.Highest](), total: k.total}
	for _, r := range k.runs {
		bounded := boundedRun{cells: r.cells}
		if r.times < 0 {
			bounded.turn = half
			b.total += len(r.cells) * int(m.Highest+1)
		}
		b.runs = append(b.runs, bounded)
	}
	b.image = len(k.terms)*int(m.Highest+1) - b.total
	return b
}

func (b *bounds) narrow(s *State) bool {
	of, up, down := b.of, b.total, b.image
	var span digits
	open := 0
	for i := range b.runs {
		r := &b.runs[i]
		gaps := wholeTwin &^ of[s.union(r.cells)].all
		taken := gaps
		for _, c := range r.cells {
			own := &of[s.Candidates[c]]
			taken |= taken + own.lowest // The carry runs up to the next digit that is free.
			span |= own.span
			open += int(own.open)
		}
		if taken&^wholeTwin != 0 {
			return false
		}
		r.gaps, r.lows = gaps, taken&^gaps
		lows := bits.RotateLeft64(r.lows, r.turn)
		up, down = up-int(of[digits(lows)].sum), down-int(of[lows>>half].sum)
	}
	switch {
	case up < 0 || down < 0:
		return false
	case open <= 3:
		return open == 0 || b.exact.narrow(s)
	}
	return span>>min(up, down) == 0 || b.keepWithin(s, up, down)
}

// keepWithin lets the sum be at most up above its least, and down below its most.
func (b *bounds) keepWithin(s *State, up, down int) bool {
	of := b.of
	for i := range b.runs {
		r := &b.runs[i]
		rise, fall := up, down
		if r.turn != 0 {
			rise, fall = down, up
		}
		taken := r.gaps | r.lows
		for _, c := range r.cells {
			// Without this cell, the lows lose at most the top of the unbroken stretch that it is in.
			stretch := r.lows &^ (taken + of[s.Candidates[c]].lowest)
			below := of[digits(stretch)].highest<<(rise+1) - 1
			above := of[stretch>>half].highest<<(fall+1) - 1
			if !s.Keep(c, below&digits(of[above&s.m.All].all>>half)) {
				return false
			}
		}
	}
	return true
}
