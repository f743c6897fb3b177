package chain

import (
	"slices"

	"example.com/sudokubot/solver/grid"
)

// style says which of a candidate's seats an unbranched chain may use, and what it rates.
type style struct {
	kind                 shape
	weakFrom             int
	strongFrom, strongTo int
	cycleFloor           int
	forcingFloor         int // zero if it makes only cycles
}

var (
	xStyle     = style{kind: xChain, weakFrom: 1, strongFrom: 1, strongTo: 4, cycleFloor: 65, forcingFloor: 66}
	yStyle     = style{kind: yChain, strongTo: 1, cycleFloor: 65}
	mixedStyle = style{kind: mixedChain, strongTo: 4, cycleFloor: 70, forcingFloor: 70}
)

// walker is the memory of the search for unbranched chains.
type walker struct {
	// linked holds the candidates that have a strong link. No chain goes on through any other.
	linked state
	places [10]grid.Cells
	seen   nodeSet
	queue  []entry
	levels levels
}

func (s *search) findUnbranched() {
	onlyBest := !s.each && !s.closure.full
	if !onlyBest {
		s.closure.close()
		if !s.closure.full && s.closure.refuted.empty() {
			return
		}
	}
	w := &s.walker
	w.linked, w.places = state{}, [10]grid.Cells{}
	for c := range s.base.undecided() {
		w.places[c.digit()] = w.places[c.digit()].With(c.cell())
		if s.base.linked(c) {
			w.linked.add(c)
		}
	}
	if onlyBest {
		for _, st := range [...]*style{&xStyle, &yStyle, &mixedStyle} {
			s.findShortest(st)
		}
		return
	}
	for c := range s.base.undecided() {
		// Mixed chains use every link, so where none comes back no other kind can.
		if s.closure.mayReturn(c.on()) && s.walk(c.on(), &mixedStyle) {
			s.walk(c.on(), &xStyle)
			if s.base[cellUnit(c.cell())].len() == 2 {
				s.walk(c.on(), &yStyle)
			}
		}
		if s.closure.mayReturn(c.off()) && s.walk(c.off(), &mixedStyle) {
			s.walk(c.off(), &xStyle)
		}
		if s.spent {
			return
		}
	}
}

// walk follows links from start, breadth first, and keeps the chains that come back to it. It
// returns false if it is sure that none does.
func (s *search) walk(start node, st *style) (mayReturn bool) {
	w := &s.walker
	w.seen, w.queue = nodeSet{}, append(w.queue[:0], entry{node: start, depth: 1})
	w.seen.add(start)
	var closers nodeSet // the off nodes that put start on, and so close a cycle
	for _, at := range seats[start.candidate()][st.strongFrom:st.strongTo] {
		if rest := s.base[at.unit] &^ at.bit; rest.single() && start.isOn() {
			closers.add(at.unit.first(rest).off())
		}
	}
	i, depth, forced := 0, uint16(0), st.forcingFloor == 0
	for ; i < len(w.queue); i++ {
		e := w.queue[i]
		if e.depth > depth && !s.each {
			if depth = e.depth; rankOf(st.cycleFloor, int(depth)+1, st.kind, 0) > s.best.rank {
				mayReturn = true
				break
			}
		}
		if !e.node.isOn() {
			if last, back := s.walkStrong(i, start, st); back {
				s.keepForcing(i, last, st)
				mayReturn = true
				break
			}
			continue
		}
		own := &seats[e.node.candidate()]
		for k := st.weakFrom; k < 4; k++ {
			at := own[k]
			if i > 0 && !forced && start.isOn() && at.unit == seats[start.candidate()][k].unit {
				s.keepForcing(i, entry{node: start.opposite(), why: reason(at.unit)}, st)
				forced, mayReturn = true, true
			}
			for m := w.linked[at.unit] &^ at.bit; m != 0; m &= m - 1 {
				next := entry{node: at.unit.first(m).off(), from: uint16(i), why: reason(at.unit), depth: e.depth + 1}
				if !w.seen.has(next.node) {
					w.seen.add(next.node)
					w.queue = append(w.queue, next)
				}
				if i > 0 && closers.has(next.node) {
					s.keepCycle(next, st)
					mayReturn = true
				}
			}
		}
	}
	s.charge(i + 2)
	return mayReturn
}

// walkStrong follows the strong links of an off node, unless one contradicts start.
func (s *search) walkStrong(i int, start node, st *style) (last entry, back bool) {
	w := &s.walker
	e := w.queue[i]
	for _, at := range seats[e.node.candidate()][st.strongFrom:st.strongTo] {
		rest := s.base[at.unit] &^ at.bit
		if !rest.single() {
			continue
		}
		next := entry{node: at.unit.first(rest).on(), from: uint16(i), why: reason(at.unit), depth: e.depth + 1}
		if next.node == start.opposite() {
			return next, true
		}
		if !w.seen.has(next.node) {
			w.seen.add(next.node)
			w.queue = append(w.queue, next)
		}
	}
	return entry{}, false
}

// pathTo returns the entries from the start to queue[i], and then the given ones.
func (w *walker) pathTo(i int, tail ...entry) []entry {
	n := int(w.queue[i].depth)
	path := make([]entry, n, n+len(tail))
	for n--; n >= 0; n-- {
		path[n], i = w.queue[i], int(w.queue[i].from)
	}
	return append(path, tail...)
}

// unbranchedOrder is the order of finding: by start, and from each its cycles, then the chain
// that removes it, then the one that places it.
func unbranchedOrder(start node, cycle bool, i int) int {
	class := 2 - int(start&1)
	if cycle {
		class = 0
	}
	return int(start.candidate())<<16 | class<<14 | i
}

// keepForcing keeps the chain by which the start, through queue[i], leads to its own opposite.
func (s *search) keepForcing(i int, last entry, st *style) {
	w := &s.walker
	start := w.queue[0].node
	r := rankOf(st.forcingFloor, int(w.queue[i].depth)+1, st.kind, unbranchedOrder(start, false, 0))
	if r < s.toBeat(last.node) {
		s.keep(finding{rank: r, proves: last.node, start: start, path: w.pathTo(i, last)})
	}
}

// keepCycle keeps the cycle that an off node closes. Either all its on nodes are true or all its
// off nodes are, so a candidate that sees one of each is false.
func (s *search) keepCycle(closer entry, st *style) {
	w := &s.walker
	var cells grid.Cells
	var sees [2][10]grid.Cells
	var digits grid.Digits
	for e := closer; ; {
		c := e.node.candidate()
		cells, digits = cells.With(c.cell()), digits|c.digit().Set()
		sees[e.node&1][c.digit()] = sees[e.node&1][c.digit()].Or(c.cell().Peers())
		if e.depth == 1 {
			break
		}
		if e = w.queue[e.from]; e.node == closer.node {
			return
		}
	}
	s.charge(int(closer.depth))
	start := w.queue[0].node
	var removes []candidate
	for d := range digits.All() {
		for cell := range w.places[d].And(sees[0][d]).And(sees[1][d]).Minus(cells).All() {
			removes = append(removes, candidateOf(cell, d))
		}
	}
	r := rankOf(st.cycleFloor, int(closer.depth), st.kind, unbranchedOrder(start, true, int(closer.from)))
	if !slices.ContainsFunc(removes, func(c candidate) bool { return r < s.toBeat(c.off()) }) {
		return
	}
	for _, at := range seats[closer.node.candidate()][st.strongFrom:st.strongTo] {
		if rest := s.base[at.unit] &^ at.bit; rest.single() && at.unit.first(rest) == start.candidate() {
			path := w.pathTo(int(closer.from), closer, entry{node: start, why: reason(at.unit)})
			s.keep(finding{rank: r, removes: removes, start: start, path: path})
			return
		}
	}
}
