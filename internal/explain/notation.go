package explain

import (
	"fmt"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Notation writes a step's chain in Eureka notation, such as "(5=7)r1c2 - (7)r1c5 = (7)r4c5".
// Several chains are joined by semicolons. It returns nothing if there is none, or one branches.
// A forcing chain has a notation of its own, which may run to many lines.
func (w Words) Notation(s technique.Step) string {
	if s.Family() == technique.ForcingFamily || s.Family() == technique.TridagonFamily {
		return w.forcingNotation(s)
	}
	if s.Family() == technique.ColouringFamily || s.Family() == technique.MedusaFamily {
		return ""
	}
	chains := make([]string, len(s.Chains))
	for i, c := range s.Chains {
		chains[i] = eureka(c.Links)
		if chains[i] == "" {
			return ""
		}
	}
	return strings.Join(chains, "; ")
}

func eureka(links []technique.Link) string {
	var text strings.Builder
	written := false // whether the node that the next link starts from is in the text
	for i, l := range links {
		if i > 0 && l.From != links[i-1].To || l.From.On == l.To.On {
			return ""
		}
		if cells, ok := insideSet(l); ok {
			fmt.Fprintf(&text, "(%v=%v)%s", l.From.Digit, l.To.Digit, cellsNotation(cells))
			written = true
			continue
		}
		if !written {
			text.WriteString(nodeNotation(l.From))
		}
		written = l.To.On || i == len(links)-1
		if l.To.On {
			text.WriteString(" = ")
		} else {
			text.WriteString(" - ")
		}
		if written {
			text.WriteString(nodeNotation(l.To))
		}
	}
	return text.String()
}

// insideSet returns the cell or the set of cells of a strong link between two digits.
func insideSet(l technique.Link) (grid.Cells, bool) {
	return l.Within.Or(l.To.Cells), l.To.On && l.From.Digit != l.To.Digit
}

func nodeNotation(n technique.Node) string {
	return "(" + n.Digit.String() + ")" + cellsNotation(n.Cells)
}

func cellsNotation(cells grid.Cells) string { return eurekaCells(variant.SetOf(cells)) }
