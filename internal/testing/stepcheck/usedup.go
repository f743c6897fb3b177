package stepcheck

import (
	"errors"
	"fmt"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// confirmUsedUp checks that as many clues as there are houses each need the step's digits in cells of their own
// in those houses, and that the digits go only from other cells there.
func (j *judge) confirmUsedUp(left variant.Marks, s logic.Step) error {
	var rest variant.Cells
	for _, house := range s.Cover {
		cells := variant.CellsOf(house.Cells...)
		for c := range cells.All() {
			if !cells.Within(j.apart[c].With(c)) {
				return fmt.Errorf("digits may repeat in %v", house.Rule)
			}
		}
		rest = rest.Or(cells)
	}
	if len(s.Grounds) != len(s.Cover) {
		return errors.New("there are not as many clues as houses")
	}
	for _, ground := range s.Grounds {
		if !ground.Cells.Within(rest) {
			return fmt.Errorf("%v lie outside the houses, or count twice", ground.Cells)
		}
		rest = rest.Minus(ground.Cells)
		demands := j.demandsOf(ground.Clues...)
		for d := range s.Digits.All() {
			without := left
			for c := range ground.Cells.All() {
				without[c] &^= d.Set()
			}
			if j.canMeet(without, demands, ground.Cells.First()) {
				return fmt.Errorf("%v can do without %d", ground.Clues[0].Rule, d)
			}
		}
		if err := j.confirmWays(left, ground, demands); err != nil {
			return err
		}
	}
	for _, gone := range s.Remove {
		if !rest.Has(gone.Cell) || !s.Digits.Has(gone.Digit) {
			return fmt.Errorf("%v is not ruled out", gone)
		}
	}
	return nil
}
