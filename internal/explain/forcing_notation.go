package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/technique"
)

// forcingNotation writes the whole argument of a forcing chain, a line for each branch. The
// patterns and chains inside it are numbered, and follow in the same form.
func (w Words) forcingNotation(s technique.Step) string {
	var inner footnotes
	var lines []string
	for _, c := range s.Chains {
		lines = append(lines, inner.branch(c))
	}
	for i := 0; i < len(inner); i++ {
		via := inner[i]
		lines = append(lines, inner.mark(via)+" "+w.heading(via))
		for _, c := range via.Chains {
			lines = append(lines, "    "+inner.branch(c))
		}
	}
	return strings.Join(lines, "\n")
}

// heading says what kind of argument an inner step is.
func (w Words) heading(s *technique.Step) string {
	if len(s.Chains) == 0 {
		return w.pattern(s)
	}
	if f := s.Forcing(); len(f.Branches) == 1 && f.End == f.Assumption {
		return w.say("forcing.loop", nil)
	}
	return w.opening(*s)
}

type footnotes []*technique.Step

func (f *footnotes) mark(s *technique.Step) string {
	if !slices.Contains(*f, s) {
		*f = append(*f, s)
	}
	return "[" + strconv.Itoa(slices.Index(*f, s)+1) + "]"
}

// branch writes "a → b" where b follows from a, and "a & b → c" where c needs both. A semicolon
// goes back to something found earlier.
func (f *footnotes) branch(c technique.Chain) string {
	var text strings.Builder
	text.WriteString(fact(c.Assume))
	last := c.Assume
	for _, link := range c.Links {
		causes := append([]technique.Node{link.From}, link.Also...)
		if !slices.Contains(causes, last) {
			last = link.From
			text.WriteString("; " + fact(last))
		}
		for _, cause := range causes {
			if cause != last {
				text.WriteString(" & " + fact(cause))
			}
		}
		text.WriteString(" → ")
		if link.Via != nil {
			text.WriteString(f.mark(link.Via) + " ")
		}
		text.WriteString(fact(link.To))
		last = link.To
	}
	return text.String()
}
