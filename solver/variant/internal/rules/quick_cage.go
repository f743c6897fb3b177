package rules

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// lanes packs several sets of digits into a word. Each has a spare bit on top, its flag.
type lanes struct {
	// ones has the lowest digit in every lane, and full all digits.
	ones, full uint64
	size       uint8
}

const mostLanes = 8

func (l lanes) each(s digits) uint64 { return l.ones * uint64(s) }

// filled flags the lanes that have a digit, and crowded those that have several.
func (l lanes) filled(x uint64) uint64  { return (x + l.full) &^ l.full }
func (l lanes) crowded(x uint64) uint64 { return l.filled(x & (x + l.full)) }

// where returns all digits in the lanes that are flagged.
func (l lanes) where(flags uint64) uint64 { return flags - flags>>(l.size&63) }

// merged returns the digits of all lanes together.
func (l lanes) merged(x uint64) digits {
	width := uint(l.size+1) & 31
	x |= x >> (2 * width) >> (2 * width)
	x |= x >> (2 * width)
	return digits(x|x>>width) & (1<<(l.size&31) - 1)
}

// cage is the quick form of a renban, or of a sum whose cells all see each other. It tries its
// combinations side by side, one in each lane, and follows the singles that each would leave.
type cage struct {
	lanes
	cells    []cell
	combos   []uint64
	overlaps overlaps
	// besides holds the other cells of each house that has two or more of the cage's.
	besides [][]cell
	trials  []trial
}

// trial is what a cell can hold in the combinations at hand, the lanes in which that is only one
// digit, and what it can hold in any combination so far.
type trial struct{ own, only, kept uint64 }

func (m *Model) newCage(cells []cell, combos []digits) *cage {
	k := &cage{cells: cells, overlaps: m.overlapsOf(cells), trials: make([]trial, len(cells))}
	k.size = uint8(m.Highest)
	count := min(mostLanes, 64/int(k.size+1))
	for range count {
		k.ones = k.ones<<(k.size+1) | 1
	}
	k.full = k.each(m.All)
	for some := range slices.Chunk(combos, count) {
		var word uint64
		for _, combo := range some {
			word = word<<(k.size+1) | uint64(combo)
		}
		k.combos = append(k.combos, word)
	}
	area := variant.CellsOf(cells...)
	for _, h := range m.Houses {
		if h.Area.And(area).Len() >= 2 {
			k.besides = append(k.besides, listOf(h.Area.Minus(area)))
		}
	}
	return k
}

func (k *cage) narrow(s *State) bool {
	once, twice := s.onceAndTwice(k.cells)
	var forced digits // what a house has nowhere else
	for _, others := range k.besides {
		forced |= s.m.All &^ s.union(others)
	}
	clear(k.trials)
	l := k.lanes
	absent, required, hidden := l.each(s.m.All&^once), l.each(forced), l.each(once&^twice)
	var spared uint64 // what some combination does without
	for _, combos := range k.combos {
		if fitting := l.filled(l.full) &^ l.filled(combos&absent|required&^combos); fitting != 0 {
			spared |= k.try(s, combos&l.where(fitting), hidden) &^ combos
		}
	}
	s.Work += len(k.combos) / 8
	for i, c := range k.cells {
		if !s.Keep(c, l.merged(k.trials[i].kept)) {
			return false
		}
	}
	needed := twice &^ l.merged(spared)
	return needed == 0 || k.overlaps.point(s, needed)
}

// try adds to kept what the cells can hold in some combinations, and returns the lanes of those
// that work. The hidden digits have only one place.
func (k *cage) try(s *State, combos, hidden uint64) (working uint64) {
	l, trials := k.lanes, k.trials[:len(k.cells)]
	var placed, repeated uint64
	for i, c := range k.cells {
		own := l.each(s.Candidates[c]) & combos
		only := own &^ l.where(l.crowded(own))
		repeated |= placed & only
		placed |= only
		trials[i].own, trials[i].only = own, only
	}
	alive := ^l.filled(repeated)
	for i := range trials {
		own := trials[i].own&^placed | trials[i].only
		sole := own & hidden
		own = own&^l.where(l.filled(sole)) | sole
		alive &= l.filled(own) &^ l.crowded(sole)
		trials[i].own = own
	}
	working = l.where(alive)
	for i := range trials {
		trials[i].kept |= trials[i].own & working
	}
	s.Work += len(trials) / 4
	return working
}
