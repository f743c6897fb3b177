package chain

// entry is a node that a branch has reached.
type entry struct {
	node node
	from uint16 // the entry that set it off
	why  reason
	// depth counts the entries back to the assumption by way of from. size counts all that it
	// depends on, and is zero until someone asks.
	depth, size uint16
}

// reason is the unit of an entry's link or, from unitCount up, one of the branch's lemmas.
type reason uint16

func (r reason) isLemma() bool { return r >= unitCount }

// branch is all that follows from one assumption, which is its first entry.
type branch struct {
	entries []entry
	reached nodeSet
	at      [nodeCount]uint16 // the entry of each node reached
	lemmas  []usedLemma
	// broken is set if the last entry contradicts an earlier one. It does not count as reached.
	broken bool
}

// usedLemma is a lemma as one branch used it.
type usedLemma struct {
	*lemma
	// known is how many entries the branch had when the lemma was found.
	known uint16
}

func (b *branch) lemmaOf(e entry) usedLemma { return b.lemmas[e.why-unitCount] }

func (b *branch) add(e entry) {
	b.reached.add(e.node)
	b.at[e.node] = uint16(len(b.entries))
	b.entries = append(b.entries, e)
}

// branch returns what follows from an assumption in this run.
func (s *search) branch(start node) *branch {
	if s.grown.has(start) {
		return s.branches[start]
	}
	if s.branches[start] == nil {
		s.branches[start] = new(branch)
	}
	b := s.branches[start]
	s.grown.add(start)
	clear(b.lemmas)
	b.entries, b.lemmas, b.reached, b.broken = b.entries[:0], b.lemmas[:0], nodeSet{}, false
	b.add(entry{node: start, depth: 1, size: 1})
	work := &s.work
	*work = s.base
	if start.isOn() {
		s.followOn(b, work, 0)
	}
	for next := 0; ; {
		next = s.followOffs(b, work, next)
		if b.broken || !s.rules.patterns || s.spent || !s.addLemmas(b, work) {
			break
		}
	}
	s.charge(len(b.entries) + 3)
	return b
}

// firstSeat returns the first of a candidate's seats whose links the rung follows.
func (s *search) firstSeat() int {
	if s.rules.oneDigit {
		return 1
	}
	return 0
}

// followOn puts off the rivals of the on node at entry i.
func (s *search) followOn(b *branch, work *state, i int) {
	e := b.entries[i]
	for _, at := range seats[e.node.candidate()][s.firstSeat():] {
		for m := work[at.unit] &^ at.bit; m != 0; m &= m - 1 {
			off := at.unit.first(m).off()
			known := b.reached[off>>6] >> (off & 63)
			if known&1 != 0 {
				continue
			}
			next := entry{node: off, from: uint16(i), why: reason(at.unit), depth: e.depth + 1}
			if known&2 != 0 {
				b.entries, b.broken = append(b.entries, next), true
				return
			}
			b.add(next)
		}
	}
}

// followOffs follows the off nodes from entry i on, and at once each on node that they give,
// until the branch breaks or runs dry. It returns how far it got.
func (s *search) followOffs(b *branch, work *state, i int) int {
	first, dynamic := s.firstSeat(), s.rules.dynamic
	for ; i < len(b.entries) && !b.broken; i++ {
		e := b.entries[i]
		if e.node.isOn() {
			continue
		}
		before := len(b.entries)
		for _, at := range seats[e.node.candidate()][first:] {
			rest := work[at.unit] &^ at.bit
			if dynamic {
				work[at.unit] = rest
			}
			if !rest.single() {
				continue
			}
			next := entry{node: at.unit.first(rest).on(), from: uint16(i), why: reason(at.unit), depth: e.depth + 1}
			if b.reached.has(next.node.opposite()) {
				b.entries, b.broken = append(b.entries, next), true
				return i
			}
			if !b.reached.has(next.node) {
				b.add(next)
			}
		}
		for on, after := before, len(b.entries); on < after && !b.broken; on++ {
			s.followOn(b, work, on)
		}
	}
	return i
}
