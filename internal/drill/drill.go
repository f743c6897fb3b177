// Package drill has exercises for each technique and each common rule, and says when a player should come back to one.
package drill

import (
	"math/rand/v2"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// Drill is a position in which a topic does something, with every candidate marked. A classic technique
// is the easiest step there. The puzzle has one solution.
type Drill struct {
	Topic Topic
	variant.Position
}

// Example returns the position of a topic's lesson: the one with the plainest instance.
func Example(t Topic) Drill {
	text := stock()[t.ID][0]
	if t.IsOfVariants() {
		return Drill{t, Turned(readVariant(text), 0)}
	}
	return Drill{t, variant.PositionOf(new(readBoard(text)).Position())}
}

// Deal returns a topic's drill with a number: one of its positions other than the example, shuffled
// as far as its rules allow. It does no solving.
func Deal(t Topic, number uint32) Drill {
	others := stock()[t.ID][1:]
	count := uint32(len(others))
	if t.IsOfVariants() {
		return Drill{t, Turned(readVariant(others[number%count]), number/count%Turns)}
	}
	b := readBoard(others[number%count])
	b = shuffled(b.Position(), rand.New(rand.NewPCG(uint64(number), 1))).Board()
	return Drill{t, variant.PositionOf(b.Position())}
}

func shuffled(p grid.Position, random *rand.Rand) (moved grid.Position) {
	rows, columns, transposed := lineOrder(random), lineOrder(random), random.IntN(2) == 0
	var labels [10]grid.Digit
	for i, label := range random.Perm(9) {
		labels[i+1] = grid.Digit(label + 1)
	}
	for from := range 81 {
		to := grid.CellAt(rows[from/9], columns[from%9])
		if transposed {
			to = grid.CellAt(columns[from%9], rows[from/9])
		}
		moved.Givens[to], moved.Entries[to] = labels[p.Givens[from]], labels[p.Entries[from]]
		for d := range p.Marks[from].All() {
			moved.Marks[to] |= labels[d].Set()
		}
	}
	return moved
}

func lineOrder(random *rand.Rand) (order []int) {
	for _, band := range random.Perm(3) {
		for _, line := range random.Perm(3) {
			order = append(order, 3*band+line)
		}
	}
	return order
}

// Miss is why a try is wrong.
type Miss string

// The misses.
const (
	NoMiss     Miss = ""
	Filled     Miss = "filled"      // the cell has its digit
	Absent     Miss = "absent"      // the digit is no candidate of the cell
	TrueDigit  Miss = "true-digit"  // the digit to remove belongs there
	FalseDigit Miss = "false-digit" // the digit to place does not
	OtherWay   Miss = "other-way"   // another technique does it
	NotYet     Miss = "not-yet"     // it takes more than one step
	OtherDigit Miss = "other-digit" // no instance is about this digit
	OtherCell  Miss = "other-cell"  // some instance is about this digit, but not in this cell
)
