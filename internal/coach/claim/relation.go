package claim

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.com/sudokubot/solver/variant"
)

// Relation compares two sums of cells and numbers, as in "r3c4+r3c5=12" or "r1c1>r1c2". The zero value is none.
type Relation struct {
	Left, Right Side
	// Sign is one of = ≠ < > ≤ ≥.
	Sign string
}

// Side is some cells and a number, all added up.
type Side struct {
	Cells  []variant.Cell
	Number int
}

var relation = sync.OnceValue(func() *regexp.Regexp {
	const term = `(?:r(?:1[0-6]|[1-9])c(?:1[0-6]|[1-9])|\d{1,3})`
	const side = `(` + term + `(?:\+` + term + `)*)`
	return regexp.MustCompile(`^(?:why|warum|wieso)?(?:ist?|does|gilt)?` + side + `([=≠<>≤≥])` + side + `[?.!]*$`)
})

var plainSigns = strings.NewReplacer("<>", "≠", "!=", "≠", "<=", "≤", ">=", "≥", "==", "=")

// relationIn reads a text that is nothing but a relation of two cells or more.
func relationIn(text string) (r Relation, ok bool) {
	parts := relation().FindStringSubmatch(plainSigns.Replace(strings.Join(strings.Fields(strings.ToLower(text)), "")))
	if parts == nil {
		return r, false
	}
	r = Relation{Left: sideOf(parts[1]), Sign: parts[2], Right: sideOf(parts[3])}
	return r, r.Cells().Len() > 1
}

func sideOf(text string) (s Side) {
	for term := range strings.SplitSeq(text, "+") {
		row, column, isCell := strings.Cut(strings.TrimPrefix(term, "r"), "c")
		first, _ := strconv.Atoi(row) // The pattern lets only numbers through.
		second, _ := strconv.Atoi(column)
		if isCell {
			s.Cells = append(s.Cells, variant.CellAt(first-1, second-1))
		} else {
			s.Number += first
		}
	}
	return s
}

// Cells returns those of both sides.
func (r Relation) Cells() variant.Cells {
	return variant.CellsOf(r.Left.Cells...).Or(variant.CellsOf(r.Right.Cells...))
}

// IsTrue reports whether the relation holds in a grid that has a digit in each of its cells.
func (r Relation) IsTrue(g *variant.Grid) bool {
	switch difference := r.Left.sum(g) - r.Right.sum(g); {
	case difference < 0:
		return strings.ContainsAny(r.Sign, "<≤≠")
	case difference > 0:
		return strings.ContainsAny(r.Sign, ">≥≠")
	}
	return strings.ContainsAny(r.Sign, "=≤≥")
}

func (s Side) sum(g *variant.Grid) int {
	sum := s.Number
	for _, c := range s.Cells {
		sum += int(g[c])
	}
	return sum
}

func (r Relation) String() string { return r.Left.String() + " " + r.Sign + " " + r.Right.String() }

func (s Side) String() string {
	var terms []string
	for _, c := range s.Cells {
		terms = append(terms, c.String())
	}
	if s.Number > 0 || len(terms) == 0 {
		terms = append(terms, strconv.Itoa(s.Number))
	}
	return strings.Join(terms, " + ")
}
