package recognise

import (
	"slices"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// A branch runs from a bulb to a tip, along one stroke or several.
type branch struct {
	cells   []variant.Cell
	hasHead bool
}

// grow follows strokes outwards from the bulbs, and marks those that it reaches as used.
func grow(strokes []*stroke, isBulb func(*stroke, variant.Cell) bool) (branches []branch) {
	for _, l := range strokes {
		at := slices.IndexFunc(l.cells, func(c variant.Cell) bool { return isBulb(l, c) })
		if at > 0 && isBulb(l, lastOf(l.cells)) {
			at = len(l.cells) - 1
		}
		if at < 0 || at > 0 && l.Head > 0 || len(l.cells) < 2 {
			continue
		}
		for _, cells := range [][]variant.Cell{l.cells[at:], reversed(l.cells[:at+1])} {
			if len(cells) > 1 {
				branches = append(branches, branch{cells, l.Head > 0})
			}
		}
		l.used = true
	}
	for grown := true; grown; {
		grown = false
		for _, l := range strokes {
			if b, ok := graft(branches, l); ok {
				branches, l.used, grown = append(branches, b), true, true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(branches), func(b branch) bool {
		return !b.hasHead && slices.ContainsFunc(branches, func(longer branch) bool {
			return len(longer.cells) > len(b.cells) && slices.Equal(longer.cells[:len(b.cells)], b.cells)
		})
	})
}

// graft joins a stroke to the open end of a branch, or else to any of its cells.
func graft(branches []branch, l *stroke) (branch, bool) {
	if l.used {
		return branch{}, false
	}
	ways := [][]variant.Cell{l.cells}
	if l.Head == 0 {
		ways = append(ways, reversed(l.cells))
	}
	for _, anywhere := range []bool{false, true} {
		for _, cells := range ways {
			for _, b := range branches {
				if at := slices.Index(b.cells, cells[0]); at > 0 && (anywhere || at == len(b.cells)-1 && !b.hasHead) {
					return branch{slices.Concat(b.cells[:at], cells), l.Head > 0}, true
				}
			}
		}
	}
	return branch{}, false
}

// open returns the strokes through cells that have no meaning yet.
func (s *sheet) open(keep func(*stroke) bool) []*stroke {
	return slices.DeleteFunc(slices.Clone(s.strokes), func(l *stroke) bool { return l.used || len(l.cells) == 0 || !keep(l) })
}

// bulbs returns the large marks on each cell that pass a test.
func (s *sheet) bulbs(keep func(*mark) bool) map[variant.Cell][]*mark {
	bulbs := map[variant.Cell][]*mark{}
	for _, m := range s.marks {
		if min(m.Width, m.Height) >= 0.4 && min(m.Width, m.Height) < 1.05 && keep(m) {
			for _, c := range m.covered(s.Size) {
				bulbs[c] = append(bulbs[c], m)
			}
		}
	}
	return bulbs
}

func use(marks []*mark) {
	for _, m := range marks {
		m.used = true
	}
}

func (s *sheet) readArrows() {
	bulbs := s.bulbs((*mark).isRound)
	pills := s.strokePills()
	heads := s.open(func(l *stroke) bool { return l.Head > 0 })
	strokes := s.open(func(l *stroke) bool {
		isLike := func(h *stroke) bool { return alike(h.Colour, l.Colour) && l.Width < 1.5*h.Width }
		return l.Head > 0 || len(l.cells) > 1 && (slices.ContainsFunc(heads, isLike) || len(heads) == 0 && s.allows(variant.Arrow) && s.hasChevronAtEnd(l))
	})
	branches := grow(strokes, func(_ *stroke, c variant.Cell) bool { return len(bulbs[c])+len(pills[c]) > 0 })
	for _, b := range branches {
		bulb := pills[b.cells[0]]
		for _, m := range bulbs[b.cells[0]] {
			if cells := m.covered(s.Size); len(cells) > len(bulb) {
				bulb = cells
			}
		}
		use(bulbs[b.cells[0]])
		slices.SortStableFunc(bulb, func(a, b variant.Cell) int { return a.Column() - b.Column() })
		shaft := slices.DeleteFunc(slices.Clone(b.cells), func(c variant.Cell) bool { return slices.Contains(bulb, c) })
		if b.hasHead || len(heads) == 0 {
			s.addUsual(variant.Rule{ID: variant.Arrow, Cells: slices.Concat(bulb, shaft), Value: len(bulb)})
			continue
		}
		for _, l := range strokes { // It was some other line, which only touches a bulb.
			l.used = l.used && (l.Head > 0 || !slices.Contains([]variant.Cell{l.cells[0], lastOf(l.cells)}, lastOf(b.cells)))
		}
	}
}

// strokePills finds the pills that are drawn as a very thick line.
func (s *sheet) strokePills() map[variant.Cell][]variant.Cell {
	pills := map[variant.Cell][]variant.Cell{}
	for _, l := range s.open(func(l *stroke) bool { return l.Width > 0.55 && len(l.cells) <= 3 }) {
		l.used = true
		for _, c := range l.cells {
			pills[c] = slices.Sorted(slices.Values(l.cells))
		}
	}
	return pills
}

// hasChevronAtEnd reports whether a line ends in an arrow's head that is a stroke of its own.
func (s *sheet) hasChevronAtEnd(l *stroke) bool {
	return slices.ContainsFunc(s.strokes, func(head *stroke) bool {
		near := min(clue.Distance(head.Points[len(head.Points)/2], lastOf(l.Points)), clue.Distance(head.Points[len(head.Points)/2], l.Points[0]))
		return len(head.cells) < 2 && head.Colour == l.Colour && near < 0.35
	})
}

func (s *sheet) readThermos() {
	if !s.allows(variant.Thermo) && (len(s.claimsOf(lineRules)) > 0 || s.says(variant.Odd)) {
		return
	}
	bulbs := s.bulbs(func(m *mark) bool { return m.isRound() && !m.used && m.Width < 1.05 && m.Height < 1.05 })
	isBulb := func(l *stroke, c variant.Cell) bool {
		return slices.ContainsFunc(bulbs[c], func(m *mark) bool { return alike(m.colour(), l.Colour) })
	}
	var groups []group[*stroke]
	for _, l := range s.open(func(l *stroke) bool { return l.Head == 0 && len(l.cells) > 1 }) {
		groups = addTo(groups, look{colour: l.Colour}, l)
	}
	for _, g := range groups {
		if s.isOtherLine(g.colour) && !slices.ContainsFunc(g.members, func(l *stroke) bool { return isBulb(l, l.cells[0]) }) {
			continue
		}
		var strict, slow option
		for _, b := range grow(g.members, isBulb) {
			use(bulbs[b.cells[0]])
			strict = append(strict, variant.Rule{ID: variant.Thermo, Cells: b.cells})
			slow = append(slow, variant.Rule{ID: variant.SlowThermo, Cells: b.cells})
		}
		switch {
		case len(strict) == 0:
		case s.says(variant.SlowThermo):
			s.offer(slow, strict)
		case s.allows(variant.Thermo):
			s.add(strict...)
		default:
			s.untold = append(s.untold, strict...)
		}
	}
}

// isOtherLine reports whether the prose gives lines of a colour a rule that needs no bulb.
func (s *sheet) isOtherLine(colour scene.Colour) bool {
	return slices.ContainsFunc(s.claimsOf(lineRules), func(c claim) bool { return distance(colour, c.colours) <= nearColour })
}

// readEndedLines reads the lines that run from one circle or diamond to another.
func (s *sheet) readEndedLines() {
	claims := s.claimsOf([]variant.RuleID{variant.Between, variant.DoubleArrow, variant.Lockout})
	if s.isSilent() {
		claims = []claim{{id: variant.Between}}
	}
	if len(claims) == 0 {
		return
	}
	ends := s.bulbs(func(m *mark) bool { return (m.isRound() || m.isDiamond()) && (!s.isSilent() || !isBlank(m.Border)) })
	var strokes []group[*stroke]
	for _, l := range s.open(func(l *stroke) bool { return l.Head == 0 && len(l.cells) > 1 }) {
		strokes = addTo(strokes, look{colour: l.Colour}, l)
	}
	var groups []group[[]variant.Cell]
	for _, g := range strokes {
		for _, path := range joinEnds(pathsOf(g.members), func(c variant.Cell) bool { return len(ends[c]) == 0 }) {
			if len(ends[path[0]]) == 0 || len(ends[lastOf(path)]) == 0 || s.isOtherLine(g.colour) && !alike(ends[path[0]][0].colour(), g.colour) {
				continue
			}
			for _, l := range g.members {
				l.used = l.used || variant.CellsOf(l.cells...).Within(variant.CellsOf(path...))
			}
			for from, i := 0, 1; i < len(path); i++ {
				if len(ends[path[i]]) > 0 {
					use(slices.Concat(ends[path[from]], ends[path[i]]))
					groups, from = addTo(groups, g.look, path[from:i+1]), i
				}
			}
		}
	}
	for _, g := range groups {
		var options choice
		for _, c := range slices.SortedStableFunc(slices.Values(claims), func(a, b claim) int { return int(a.cost(g.look) - b.cost(g.look)) }) {
			options = append(options, rulesOn(c, slices.DeleteFunc(slices.Clone(g.members), func(path []variant.Cell) bool { return len(path) < 3 })))
		}
		s.offer(options...)
	}
}
