// Package drill has exercises for each technique, and says when a player should come back to one.
package drill

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Drill is a position in which a technique is the easiest step. Its puzzle has one solution.
type Drill struct {
	Technique technique.Technique
	Board     grid.Board
}

// budget is ample for every position of the stock, in the units of technique.Budget.
const budget = 20_000_000

// Example returns the position of a technique's lesson: the one with the plainest instance.
func Example(t technique.Technique) Drill { return Drill{t, readBoard(stock()[t.ID][0])} }

// Deal returns a technique's drill with a number: one of its positions other than the example, with
// the lines and digits shuffled. It does no solving.
func Deal(t technique.Technique, number uint32) Drill {
	others := stock()[t.ID][1:]
	b := readBoard(others[int(number%uint32(len(others)))])
	return Drill{t, shuffled(b.Position(), rand.New(rand.NewPCG(uint64(number), 1))).Board()}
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

// Simplest returns the instance to show.
func (d *Drill) Simplest(ctx context.Context) (technique.Step, error) {
	for step := range d.Technique.Find(&d.Board, technique.NewBudget(ctx, budget)) {
		return step, nil
	}
	return technique.Step{}, ctx.Err()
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
	OtherDigit Miss = "other-digit" // no instance is about this digit
	OtherCell  Miss = "other-cell"  // some instance is about this digit, but not in this cell
)

// Judged is a try at a drill.
type Judged struct {
	// Step is the instance that a right try has found. With the miss OtherWay, it is the other step.
	Step technique.Step
	Miss Miss
	// Wrong is the candidate that misses.
	Wrong grid.Candidate
}

// Judge accepts candidates that any instances of the technique remove, or leave to be placed.
func (d *Drill) Judge(ctx context.Context, tried []grid.Candidate, placed bool) (j Judged, err error) {
	solved, err := solver.Solve(ctx, d.Board.Position(), solver.Options{Level: technique.Singles})
	if err != nil {
		return j, err
	}
	for _, c := range tried {
		if miss := d.plainMiss(c, placed, solved.Solution); miss != NoMiss {
			return Judged{Miss: miss, Wrong: c}, nil
		}
	}
	work := technique.NewBudget(ctx, budget)
	left := slices.Clone(tried)
	var digits grid.Digits
	for step := range d.Technique.Find(&d.Board, work) {
		before := len(left)
		left = slices.DeleteFunc(left, func(c grid.Candidate) bool { return claim.Concludes(&d.Board, step, c, placed) })
		if before == len(tried) && len(left) < before {
			j.Step = step
		}
		if len(left) == 0 {
			return j, nil
		}
		digits |= step.Place.Digit.Set()
		for _, c := range step.Remove {
			digits |= c.Digit.Set()
		}
	}
	return d.nearMiss(left[0], placed, digits, work), ctx.Err()
}

// plainMiss needs no technique to see that a try is wrong.
func (d *Drill) plainMiss(c grid.Candidate, placed bool, solution grid.Grid) Miss {
	switch {
	case !d.Board.Open().Has(c.Cell):
		return Filled
	case !d.Board.Candidates(c.Cell).Has(c.Digit):
		return Absent
	case !placed && solution[c.Cell] == c.Digit:
		return TrueDigit
	case placed && solution[c.Cell] != c.Digit:
		return FalseDigit
	}
	return NoMiss
}

// nearMiss is for a try that is true, but no result of the technique, whose instances act on some digits.
func (d *Drill) nearMiss(c grid.Candidate, placed bool, digits grid.Digits, work *technique.Budget) Judged {
	for _, t := range technique.Ladder(min(d.Technique.Level, technique.Advanced)) {
		for step := range t.Find(&d.Board, work) {
			if claim.Concludes(&d.Board, step, c, placed) {
				return Judged{Miss: OtherWay, Wrong: c, Step: step}
			}
		}
	}
	if !digits.Has(c.Digit) {
		return Judged{Miss: OtherDigit, Wrong: c}
	}
	return Judged{Miss: OtherCell, Wrong: c}
}
