package variant

import "slices"

// RuleNames returns the kinds of rules that the puzzle has, sorted, as people tag puzzles: "kropki"
// for dots of both colours, "jigsaw" for odd regions, and "classic" if there is nothing else.
func (p *Puzzle) RuleNames() []string {
	names := []string{}
	for _, rule := range p.Rules {
		names = append(names, p.nameOf(rule))
		if rule.ID == Arrow && rule.Value > 1 {
			names = append(names, "pill-arrow")
		}
	}
	if p.IsJigsaw() {
		names = append(names, "jigsaw")
	}
	if len(names) == 0 && !p.Unread {
		return []string{"classic"}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// IsJigsaw reports whether the regions are other than the usual boxes.
func (p *Puzzle) IsJigsaw() bool {
	if p.Rows != p.Columns {
		return len(p.Regions) > 0
	}
	if len(p.Regions) == 0 || p.HasUsualBoxes() {
		return false
	}
	boxes := p.Boxes()
	return len(p.Regions) != len(boxes) || slices.ContainsFunc(p.Regions, func(r Cells) bool { return !slices.Contains(boxes, r) })
}

func (p *Puzzle) nameOf(rule Rule) string {
	switch {
	case rule.ID == Difference || rule.ID == Ratio:
		return "kropki"
	case rule.ID == Even || rule.ID == Odd:
		return "even-odd"
	case rule.ID == Minimum || rule.ID == Maximum:
		return "min-max"
	case rule.ID == NonConsecutive && slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.ID == Difference }):
		return string(RatioNegative)
	case rule.ID == ExtraRegion && slices.Contains(windows, CellsOf(rule.Cells...)) && p.hasWindows():
		return "windoku"
	}
	return string(rule.ID)
}

var windows = []Cells{block(1, 1, 3, 3), block(1, 5, 3, 3), block(5, 1, 3, 3), block(5, 5, 3, 3)}

func (p *Puzzle) hasWindows() bool {
	for _, window := range windows {
		if !slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.ID == ExtraRegion && CellsOf(r.Cells...) == window }) {
			return false
		}
	}
	return p.Size == Square(9)
}
