package rules

import "slices"

// Quicken readies a settled state for a long search. It swaps sums and houses for forms that take
// time to build, but then narrow more and cost less. Their removals are too hard to tell as steps.
func (s *State) Quicken() {
	s.BeThorough()
	m := *s.m
	m.queued = make([]*Part, len(s.m.queued))
	for i, part := range s.m.queued {
		quick := *part
		switch k := part.constraint.(type) {
		case *sum:
			quick.constraint = m.quickSum(k)
		case renban:
			quick.constraint = m.newCage(k, m.windows(len(k)))
		case locked:
			quick.constraint = &pointing{k, m.overlapsOf(k)}
		}
		m.queued[i] = &quick
	}
	m.watch()
	s.Work += len(m.queued) * len(m.Cells) / 4
	s.m, s.quick = &m, true
}

func (m *Model) quickSum(k *sum) constraint {
	if len(k.terms) == 0 || slices.ContainsFunc(k.terms, func(t Term) bool { return abs(t.Times) != 1 }) {
		return k
	}
	if k.runs == nil {
		k.split(m)
	}
	if r := k.runs[0]; len(k.runs) == 1 {
		return m.newCage(r.cells, m.combos.of(len(r.cells), k.total*r.times))
	}
	return m.newBounds(k)
}

// windows returns the sets of so many consecutive digits.
func (m *Model) windows(count int) (all []digits) {
	for shift := 0; shift+count <= int(m.Highest); shift++ {
		all = append(all, upTo(count)<<shift)
	}
	return all
}

// What a part gains by a removal and by a dead end, and how often it may run for each gain.
const (
	removalGain = 1
	deadEndGain = 3
	runsPerGain = 20
)

func (p *Part) score(met bool, changed int) {
	p.runs++
	if met {
		p.gains += min(changed, removalGain)
	} else {
		p.gains += deadEndGain
	}
}

// WakeAll lets all optional parts of a quickened state run, so that they can show what they gain.
func (s *State) WakeAll() { s.m.watch() }

// RestIdle stops the optional parts of a quickened state that have lately gained too little.
func (s *State) RestIdle() {
	m := s.m
	for i := m.essential; i < len(m.queued); i++ {
		part := m.queued[i]
		if part.runs > runsPerGain*part.gains {
			for _, c := range part.Cells {
				m.watchers[i/64][c] &^= 1 << (i % 64)
			}
		}
		part.runs, part.gains = part.runs*3/4, part.gains*3/4
	}
}
