package recognise

import (
	"slices"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/variant"
)

// lineRules are those of plain lines.
var lineRules = []variant.RuleID{
	variant.Whisper, variant.Renban, variant.RegionSum, variant.Palindrome, variant.Nabner, variant.Entropic, variant.Modular,
	variant.Parity, variant.Zipper,
}

func pathsOf(strokes []*stroke) (paths [][]variant.Cell) {
	for _, l := range strokes {
		if !slices.ContainsFunc(paths, func(p []variant.Cell) bool { return slices.Equal(p, l.cells) }) {
			paths = append(paths, l.cells)
		}
	}
	return paths
}

func rulesOn(c claim, paths [][]variant.Cell) (rules option) {
	for _, cells := range paths {
		rules = append(rules, variant.Rule{ID: c.id, Cells: cells, Value: c.value})
	}
	return rules
}

// joinEnds makes one path of two whose ends meet in a cell where no third one ends.
func joinEnds(paths [][]variant.Cell, mayJoin func(variant.Cell) bool) [][]variant.Cell {
	paths = slices.Clone(paths)
	ending := map[variant.Cell]int{}
	for _, path := range paths {
		ending[path[0]]++
		ending[lastOf(path)]++
	}
	for i := 0; i < len(paths); i++ {
		for range 2 {
			for end := lastOf(paths[i]); ending[end] == 2 && mayJoin(end); end = lastOf(paths[i]) {
				j := slices.IndexFunc(paths[i+1:], func(p []variant.Cell) bool { return p[0] == end || lastOf(p) == end })
				if j < 0 {
					break
				}
				next := paths[i+1+j]
				if next[0] != end {
					next = reversed(next)
				}
				paths[i] = slices.Concat(paths[i], next[1:])
				paths = slices.Delete(paths, i+1+j, i+2+j)
			}
			paths[i] = reversed(paths[i])
		}
	}
	return paths
}

// joinBranches makes one group of paths of which one ends on another, or that share any cell.
func joinBranches(paths [][]variant.Cell, anyCell bool) (groups [][]variant.Cell) {
	touch := func(a, b []variant.Cell) bool {
		return slices.Contains(b, a[0]) || slices.Contains(b, lastOf(a)) || anyCell && !variant.CellsOf(a...).And(variant.CellsOf(b...)).Empty()
	}
	for left := slices.Clone(paths); len(left) > 0; {
		joined := [][]variant.Cell{left[0]}
		left = left[1:]
		for i := 0; i < len(joined); i++ {
			left = slices.DeleteFunc(left, func(path []variant.Cell) bool {
				if touch(path, joined[i]) || touch(joined[i], path) {
					joined = append(joined, path)
					return true
				}
				return false
			})
		}
		groups = append(groups, distinct(slices.Concat(joined...)))
	}
	return groups
}

func distinct(cells []variant.Cell) (once []variant.Cell) {
	for _, c := range cells {
		if !slices.Contains(once, c) {
			once = append(once, c)
		}
	}
	return once
}

func (s *sheet) readLines() {
	claims := s.claimsOf(append([]variant.RuleID{variant.ExtraRegion}, lineRules...))
	claims = slices.DeleteFunc(claims, func(c claim) bool { return c.id == variant.ExtraRegion && !slices.Contains(c.shapes, line) })
	if s.isSilent() {
		claims = []claim{{id: variant.Whisper, value: (s.Rows + 1) / 2}, {id: variant.Renban}, {id: variant.RegionSum}, {id: variant.Palindrome}}
	}
	var groups []group[*stroke]
	for _, l := range s.open(func(l *stroke) bool { return len(l.cells) > 1 && l.Head == 0 && l.Colour != 0 }) {
		groups = addTo(groups, look{colour: l.Colour}, l)
	}
	for _, g := range match(s, groups, claims, s.lineMeanings) {
		for _, l := range g.members {
			l.used = true
		}
	}
}

// lineMeanings has an option for each way in which strokes that meet may belong together.
func (s *sheet) lineMeanings(c claim, strokes []*stroke) choice {
	paths := pathsOf(strokes)
	joined := joinEnds(paths, func(variant.Cell) bool { return true })
	switch c.id {
	case variant.Whisper, variant.Parity:
		return choice{rulesOn(c, paths)}
	case variant.Renban, variant.Nabner, variant.ExtraRegion:
		var apart [][]variant.Cell
		for _, path := range paths {
			apart = append(apart, distinct(path))
		}
		return slices.DeleteFunc(choice{rulesOn(c, joinBranches(paths, false)), rulesOn(c, apart), rulesOn(c, joinBranches(paths, true))}, s.isTooLong)
	}
	return choice{rulesOn(c, joined), rulesOn(c, paths)}
}

func (s *sheet) isTooLong(o option) bool {
	return slices.ContainsFunc(o, func(r variant.Rule) bool { return len(r.Cells) > int(s.Highest) })
}

// readDiagonals reads straight lines from one side of the grid to another.
func (s *sheet) readDiagonals() {
	var drawn option
	for _, l := range s.strokes {
		step, ok := l.slope()
		if l.used || !ok || l.Head > 0 {
			continue
		}
		cells := diagonalThrough(s.Size, l.Points[0], step)
		length := clue.Distance(l.Points[0], lastOf(l.Points)) / 1.414
		fromCorners := length > float64(len(cells))-0.4
		isWhole := fromCorners || length > float64(len(cells))-1.1 && s.says(variant.Diagonal) && len(cells) == s.Rows && !s.isOtherLine(l.Colour)
		switch {
		case !isWhole || len(cells) < 2:
		case len(cells) == s.Rows:
			drawn, l.used = append(drawn, clue.Diagonal(s.Size, step.Row != step.Column)), true
		case s.says(variant.Diagonal):
			drawn, l.used = append(drawn, variant.Rule{ID: variant.ExtraRegion, Cells: cells}), true
		}
	}
	rising, falling := clue.Diagonal(s.Size, true), clue.Diagonal(s.Size, false)
	switch {
	case len(drawn) > 0 && s.allows(variant.Diagonal):
		s.add(drawn...)
	case len(drawn) > 0:
		s.offer(nil, drawn)
	case s.says(variant.Diagonal) && !s.has(variant.Diagonal) && s.mentions(`main diagonals|both diagonals|(each|either|both|2) (of the )?(2 )?(main|long|major) diag|sudoku[ -]x|x[ -]sudoku`):
		s.add(rising, falling)
	}
}
