package claim

import (
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// Relation says something of a sum of cells and numbers, as "r3c4+r3c5=12", "r1c1>r1c2" and "r1c1 is odd" do.
// The zero value is none.
type Relation struct {
	Left, Right Side
	// Sign is one of = ≠ < > ≤ ≥, or else Odd, Even or OneOf, which have no right side.
	Sign string
	// Digits are those of OneOf.
	Digits variant.Digits `json:",omitempty"`
}

// The signs that are words.
const (
	Odd   = "odd"
	Even  = "even"
	OneOf = "one-of"
)

// Side is some cells and a number, all added up.
type Side struct {
	Cells  []variant.Cell
	Number int
}

// Cells returns those of both sides.
func (r Relation) Cells() variant.Cells {
	return variant.CellsOf(r.Left.Cells...).Or(variant.CellsOf(r.Right.Cells...))
}

// IsTrue reports whether the relation holds in a grid that has a digit in each of its cells.
func (r Relation) IsTrue(g *variant.Grid) bool {
	switch difference := r.Left.sum(g) - r.Right.sum(g); {
	case r.Sign == OneOf:
		return r.Digits.Has(g[r.Left.Cells[0]])
	case r.Sign == Odd || r.Sign == Even:
		return (difference%2 == 0) == (r.Sign == Even)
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
