package explain

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// forcingRoom is the most characters that the reason for a forcing chain takes.
const forcingRoom = 1300

// forcing follows a forcing chain branch by branch. If that is too long it leaves out why each
// digit is forced, and then the middle of the longest branches, and says so.
func (w Words) forcing(s technique.Step) string {
	return w.branchByBranch(s, func(branches [][]string, shortened bool) string {
		return w.argument(s, branches, shortened)
	})
}

func (w Words) branchByBranch(s technique.Step, frame func(branches [][]string, shortened bool) string) string {
	branches := make([][]string, len(s.Chains))
	var text string
	for _, reasons := range []bool{true, false} {
		for i, c := range s.Chains {
			branches[i] = w.consequences(c, reasons)
		}
		text = frame(branches, !reasons)
		if utf8.RuneCountInString(text) <= forcingRoom {
			return text
		}
	}
	for most := len(slices.MaxFunc(branches, func(a, b []string) int { return len(a) - len(b) })) - 2; most >= 1; most-- {
		shorter := slices.Clone(branches)
		for i, items := range branches {
			if gap := len(items) - most; gap > 1 {
				note := w.say("forcing.gap", vars{"Count": gap})
				shorter[i] = slices.Concat(items[:most/2], []string{note}, items[most/2+gap:])
			}
		}
		text = frame(shorter, true)
		if utf8.RuneCountInString(text) <= forcingRoom {
			break
		}
	}
	return text
}

// argument frames the consequences of each branch.
func (w Words) argument(s technique.Step, branches [][]string, shortened bool) string {
	lines := []string{w.opening(s)}
	for i, c := range s.Chains {
		values := vars{"Assumption": w.claim(c.Assume), "Consequences": strings.Join(branches[i], ", ")}
		switch {
		case len(s.Chains) == 1:
			lines = append(lines, w.say("forcing.then", values))
		case len(c.Links) == 0:
			lines = append(lines, w.say("forcing.case-at-once", values))
		default:
			lines = append(lines, w.say("forcing.case", values))
		}
	}
	if shortened {
		lines = append(lines, w.say("forcing.shortened", nil))
	}
	if len(s.Chains) == 1 {
		end := s.Forcing().End
		return strings.Join(append(lines, w.say("forcing.contradiction", vars{"Cell": end.Cells, "Digit": end.Digit})), "\n")
	}
	return strings.Join(append(lines, w.say("forcing.agree", nil)+w.alsoRuledOut(s)), "\n")
}

// alsoRuledOut names, for each removal beside the one that the cases end on, what it clashes with.
func (w Words) alsoRuledOut(s technique.Step) (text string) {
	end := s.Forcing().End
	for _, lost := range s.Remove {
		if end.Cells.Has(lost.Cell) && (end.On || end.Digit == lost.Digit) {
			continue
		}
		var rivals []string
		for _, c := range s.Chains {
			if rival := fact(rivalIn(c, lost)); !slices.Contains(rivals, rival) {
				rivals = append(rivals, rival)
			}
		}
		text += " " + w.say("forcing.also", vars{"Digit": lost.Digit, "Cell": lost.Cell, "Rivals": w.either(rivals)})
	}
	return text
}

// rivalIn returns the first digit of a branch that rules a candidate out.
func rivalIn(c technique.Chain, lost grid.Candidate) technique.Node {
	for _, link := range slices.Concat([]technique.Link{{To: c.Assume}}, c.Links) {
		n := link.To
		if n.On && (n.Digit == lost.Digit && n.Cells.Peers().Has(lost.Cell) || n.Digit != lost.Digit && n.Cells.Has(lost.Cell)) {
			return n
		}
	}
	return c.End()
}

func (w Words) opening(s technique.Step) string {
	f := s.Forcing()
	first := f.Assumption
	switch {
	case len(f.Branches) == 1:
		return w.say("forcing.suppose", vars{"Assumption": w.claim(first)})
	case f.InHouse:
		return w.say("forcing.house", vars{"House": w.voice.House(f.House), "Digit": first.Digit, "Cells": w.oneOfCells(f.Choices.Cells)})
	case !f.Choices.Cells.Empty():
		return w.say("forcing.cell", vars{"Cell": first.Cells, "Digits": w.oneOf(s.Digits)})
	}
	return w.say("forcing.either-way", vars{"Cell": first.Cells, "Digit": first.Digit})
}

func (w Words) claim(n technique.Node) string {
	if n.On {
		return w.say("forcing.is", vars{"Cell": n.Cells, "Digit": n.Digit})
	}
	return w.say("forcing.is-not", vars{"Cell": n.Cells, "Digit": n.Digit})
}

// consequences lists what a player would pencil in along a branch. Removals that a digit makes by
// the rules go without saying, unless the argument ends on them.
func (w Words) consequences(c technique.Chain, reasons bool) (items []string) {
	var together []string // the removals of one pattern or inner chain
	end := c.End()
	for i, link := range c.Links {
		atEnd := link.To.Cells == end.Cells && link.To.Digit == end.Digit
		if !link.To.On && link.Via == nil && !atEnd {
			continue
		}
		together = append(together, fact(link.To))
		if link.Via != nil && i+1 < len(c.Links) && c.Links[i+1].Via == link.Via {
			continue
		}
		item := w.voice.List(together)
		together = nil
		if reasons || link.Via != nil {
			item += " (" + w.because(link) + ")"
		}
		items = append(items, item)
	}
	return items
}

func (w Words) because(link technique.Link) string {
	switch via := link.Via; {
	case via != nil && len(via.Chains) > 0:
		return w.say("forcing.by-chain", nil)
	case via != nil:
		return w.pattern(via)
	case !link.To.On:
		return w.say("forcing.by-rival", vars{"Rival": fact(link.From)})
	}
	if h, ok := link.House(); ok {
		return w.say("forcing.by-house", vars{"House": w.voice.House(h)})
	}
	return w.say("forcing.by-cell", nil)
}

func (w Words) pattern(s *technique.Step) string {
	return w.say("forcing.by-pattern", vars{"Name": w.voice.Technique(s.Technique), "Digits": w.allOf(s.Digits), "House": w.patternPlace(s)})
}

// patternPlace names the houses that a pattern lies in.
func (w Words) patternPlace(s *technique.Step) string {
	switch s.Family() {
	case technique.FishFamily:
		return w.houses(s.Fish().Base)
	case technique.IntersectionFamily:
		return w.voice.House(s.Intersection().Base)
	default:
		return w.voice.House(s.Subset().House)
	}
}

// fact writes a node as "r4c7=5" or "r4c7≠5".
func fact(n technique.Node) string {
	if n.On {
		return n.Cells.String() + "=" + n.Digit.String()
	}
	return n.Cells.String() + "≠" + n.Digit.String()
}
