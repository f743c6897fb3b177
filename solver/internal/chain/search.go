package chain

import (
	"cmp"
	"iter"
	"slices"

	"example.com/sudokubot/solver/grid"
)

// shared is what the searches at all depths of nesting have in common.
type shared struct {
	budget Budget
	effort int // not yet charged to the budget
	spent  bool
	memo   memo
	// withoutNishio holds the places of each digit when it last gave no such step.
	withoutNishio [10]grid.Cells
}

// effortPerUnit is about how many nodes are followed in a microsecond.
const effortPerUnit = 20

// charge records that so many nodes were followed.
func (s *shared) charge(effort int) {
	if s.effort += effort; s.effort >= 20*effortPerUnit {
		s.spent = s.spent || !s.budget.Spend(s.effort/effortPerUnit)
		s.effort %= effortPerUnit
	}
}

// finding is a step in brief. Its argument can be read from the search that found it.
type finding struct {
	rank rank
	// proves is the conclusion, except in a cycle, which has removes.
	proves  node
	removes []candidate
	// start is the assumption, or split the unit whose candidates are each assumed.
	start node
	split unit
	// path is the argument of an unbranched chain.
	path []entry
}

func (f *finding) step(rung Rung) Step {
	step := Step{Technique: cmp.Or(rulesOf[rung].id, kindIDs[f.rank.kind()]), Rating: f.rank.rating()}
	switch {
	case f.removes != nil:
		for _, c := range f.removes {
			step.Remove = append(step.Remove, c.public())
		}
	case f.proves.isOn():
		step.Place = f.proves.candidate().public()
	default:
		step.Remove = append(step.Remove, f.proves.candidate().public())
	}
	return step
}

// search looks for the steps of one rung in one state.
type search struct {
	*shared
	inner *search // for the chains inside this one's branches
	rung  Rung
	rules *rules
	// work is base, less what the branch that is growing has struck.
	base, work state

	// A search keeps the best finding, or with each set, the best for each candidate removed.
	each     bool
	best     finding
	findings []finding
	bestFor  [candidateCount]claim
	removed  []candidate

	branches [nodeCount]*branch
	grown    nodeSet // the branches that belong to this run
	closure  closure
	walker   walker
	tracer   tracer
}

// claim names the best of the findings that remove some candidate.
type claim struct {
	rank    rank
	finding int
}

func (s *search) begin(base *state, rung Rung, each bool) {
	s.base, s.rung, s.rules, s.each = *base, rung, &rulesOf[rung], each
	s.best, s.findings, s.removed, s.grown = finding{rank: unranked}, s.findings[:0], s.removed[:0], nodeSet{}
	if each {
		for c := range s.bestFor {
			s.bestFor[c].rank = unranked
		}
	}
	s.charge(10 * effortPerUnit)
	if !s.rules.dynamic {
		s.closure.update(base)
	}
}

func (s *search) run(base *state, rung Rung, each bool) {
	s.begin(base, rung, each)
	switch rung {
	case Unbranched:
		s.findUnbranched()
	case Nishio:
		s.findNishio()
	default:
		s.findBranched()
	}
}

// nested returns the search for the next depth.
func (s *search) nested() *search {
	if s.inner == nil {
		s.inner = new(search)
	}
	s.inner.shared = s.shared
	return s.inner
}

// struckBy returns what a conclusion removes from its cell.
func (s *search) struckBy(n node) (unit, mask) {
	at := seats[n.candidate()][0]
	if n.isOn() {
		return at.unit, s.base[at.unit] &^ at.bit
	}
	return at.unit, at.bit
}

// toBeat returns the rank that a step with this conclusion must be below to be kept.
func (s *search) toBeat(proves node) (worst rank) {
	u, struck := s.struckBy(proves)
	if !s.each && struck != 0 {
		return s.best.rank
	}
	for ; struck != 0; struck &= struck - 1 {
		worst = max(worst, s.bestFor[u.first(struck)].rank)
	}
	return worst
}

// keep records a finding where it beats those before.
func (s *search) keep(f finding) {
	if !s.each {
		if f.rank < s.best.rank {
			s.best = f
		}
		return
	}
	if f.removes == nil {
		u, struck := s.struckBy(f.proves)
		for c := range u.each(struck) {
			s.claim(c, f.rank)
		}
	}
	for _, c := range f.removes {
		s.claim(c, f.rank)
	}
	s.findings = append(s.findings, f)
}

func (s *search) claim(c candidate, r rank) {
	if s.bestFor[c].rank == unranked {
		s.removed = append(s.removed, c)
	}
	if r < s.bestFor[c].rank {
		s.bestFor[c] = claim{r, len(s.findings)}
	}
}

// winners yields, the best first, each finding with the candidates for which it is the best.
func (s *search) winners() iter.Seq2[*finding, []candidate] {
	return func(yield func(*finding, []candidate) bool) {
		slices.SortFunc(s.removed, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(s.bestFor[a].rank, s.bestFor[b].rank), cmp.Compare(a, b))
		})
		for rest := s.removed; len(rest) > 0; {
			won, n := s.bestFor[rest[0]], 1
			for n < len(rest) && s.bestFor[rest[n]] == won {
				n++
			}
			if !yield(&s.findings[won.finding], rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}
