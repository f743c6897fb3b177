package rules

import "example.com/sudokubot/solver/variant"

func addBetween(m *Model, r variant.Rule) error {
	m.addEnds(r, 0, func(low, high int) digits { return from(low+1) & upTo(high-1) })
	return nil
}

func addLockout(m *Model, r variant.Rule) error {
	m.addEnds(r, r.Value, func(low, high int) digits { return upTo(low-1) | from(high+1) })
	return nil
}

// ends is a line whose two ends, at least gap apart, decide which digits the others may hold.
type ends struct {
	first, last cell
	inner       []cell
	gap         int
	allowed     [variant.MaxSize + 1][variant.MaxSize + 1]digits
	// different is a number of inner cells that all see each other.
	different int
}

func (m *Model) addEnds(r variant.Rule, gap int, allowed func(low, high int) digits) {
	last := len(r.Cells) - 1
	line := &ends{first: r.Cells[0], last: r.Cells[last], inner: r.Cells[1:last], gap: gap}
	for x := 1; x <= int(m.Highest); x++ {
		for y := 1; y <= int(m.Highest); y++ {
			line.allowed[x][y] = allowed(min(x, y), max(x, y))
		}
	}
	m.add(m.clue(r), r.Cells, line)
}

func (line *ends) prepare(m *Model) {
	for i := range line.inner {
		count, joinable := 0, m.Size.Cells()
		for _, c := range line.inner[i:] {
			if joinable.Has(c) {
				count, joinable = count+1, joinable.And(m.Peers[c])
			}
		}
		line.different = max(line.different, count)
	}
}

func (line *ends) narrow(s *State) bool {
	var firsts, lasts, inside digits
	union := s.union(line.inner)
	for x := range s.Candidates[line.first].All() {
		far := upTo(int(x)-line.gap) | from(int(x)+line.gap)
		for y := range (s.Candidates[line.last] & far).All() {
			allowed := line.allowed[x][y] & union
			known := firsts.Has(x) && lasts.Has(y) && allowed&^inside == 0
			if !known && allowed.Len() >= line.different && s.meets(line.inner, allowed) {
				firsts, lasts, inside = firsts|x.Set(), lasts|y.Set(), inside|allowed
			}
		}
		s.Work++
	}
	return s.Keep(line.first, firsts) && s.Keep(line.last, lasts) && s.keepAll(line.inner, inside)
}
