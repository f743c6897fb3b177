package variant

import (
	"encoding/json"
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// Cells is a set of cells. It is a small value, comparable with ==, and empty when zero.
type Cells struct{ a, b, c, d uint64 } // four rows in each; fields, unlike an array, stay in registers

// CellsOf returns the set of the given cells.
func CellsOf(cells ...Cell) (s Cells) {
	for _, c := range cells {
		s = s.With(c)
	}
	return s
}

// And returns the cells that are in both sets.
func (s Cells) And(t Cells) Cells { return Cells{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

// Or returns the cells that are in either set.
func (s Cells) Or(t Cells) Cells { return Cells{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

// Minus returns the cells of s that are not in t.
func (s Cells) Minus(t Cells) Cells { return Cells{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

// With returns the set with c added.
func (s Cells) With(c Cell) Cells {
	n := uint(c) // A shift by 64 or more, as after a wrap below zero, gives nothing.
	return s.Or(Cells{1 << n, 1 << (n - 64), 1 << (n - 128), 1 << (n - 192)})
}

// Has reports whether c is in the set.
func (s Cells) Has(c Cell) bool { return [4]uint64{s.a, s.b, s.c, s.d}[c/64]>>(c%64)&1 != 0 }

// Empty reports whether the set has no cell.
func (s Cells) Empty() bool { return s.a|s.b|s.c|s.d == 0 }

// Within reports whether every cell of s is in t.
func (s Cells) Within(t Cells) bool { return s.Minus(t).Empty() }

// Len returns the number of cells in the set.
func (s Cells) Len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// First returns the first cell, in reading order, of a set that is not empty.
func (s Cells) First() Cell {
	for c := range s.All() {
		return c
	}
	return 0
}

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, word := range [4]uint64{s.a, s.b, s.c, s.d} {
			for ; word != 0; word &= word - 1 {
				if !yield(Cell(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// String lists the cells, such as "r1c2, r4c7".
func (s Cells) String() string {
	var names []string
	for c := range s.All() {
		names = append(names, c.String())
	}
	return strings.Join(names, ", ")
}

// MarshalJSON writes a list of the cells' names.
func (s Cells) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Cell{}, s.All()))
}

// UnmarshalJSON reads a list of cells' names.
func (s *Cells) UnmarshalJSON(data []byte) error {
	var cells []Cell
	err := json.Unmarshal(data, &cells)
	*s = CellsOf(cells...)
	return err
}
