package stepcheck

import (
	"errors"
	"fmt"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

func (j *judge) confirmRefutation(left variant.Marks, s logic.Step) error {
	unrefuted := slices.Clone(s.Remove)
	for _, chain := range s.Chains() {
		if err := j.refute(left, chain); err != nil {
			return err
		}
		unrefuted = slices.DeleteFunc(unrefuted, func(gone variant.Candidate) bool { return isAssumed(gone, chain[0]) })
	}
	if len(unrefuted) > 0 {
		return errors.New("it removes more than it assumes")
	}
	return nil
}

func isAssumed(at variant.Candidate, link logic.Link) bool {
	return at.Cell == link.Cell && link.Digits.Has(at.Digit)
}

func (j *judge) refute(left variant.Marks, chain []logic.Link) error {
	broken, err := j.follow(&left, chain)
	if err == nil && !broken {
		return errors.New("the chain ends in no contradiction")
	}
	return err
}

func (j *judge) confirmCases(left variant.Marks, s logic.Step) error {
	otherwise := left
	for _, chain := range s.Cases {
		otherwise[chain[0].Cell] &^= chain[0].Digits
		now := left
		broken, err := j.follow(&now, chain)
		if err != nil {
			return err
		}
		if !broken && slices.ContainsFunc(s.Remove,
			func(gone variant.Candidate) bool { return now[gone.Cell].Has(gone.Digit) }) {
			return fmt.Errorf("the case of %v does not make the removals", chain[0].Cell)
		}
	}
	if j.canMeet(otherwise, j.demandsOf(s.Cover...), s.Cells.First()) {
		return errors.New("a case is missing")
	}
	return nil
}

// follow takes a chain's first link as true, checks the others, and reports whether a contradiction came.
// Between links it only takes a digit that a link has placed from the cells that must differ.
func (j *judge) follow(left *variant.Marks, chain []logic.Link) (broken bool, err error) {
	for i, link := range chain {
		kept := link.Digits
		if link.Off {
			kept = ^kept
		}
		if link.Broken {
			kept = 0
		}
		if i > 0 {
			if err := j.confirmLink(*left, link, left[link.Cell]&^kept); err != nil {
				return false, err
			}
		}
		if left[link.Cell] &= kept; left[link.Cell].Len() == 1 {
			for other := range j.apart[link.Cell].All() {
				left[other] &^= left[link.Cell]
			}
		}
		if slices.ContainsFunc(slices.Collect(j.Cells().All()), func(c variant.Cell) bool { return left[c] == 0 }) {
			return true, nil
		}
	}
	return false, nil
}

func (j *judge) confirmLink(left variant.Marks, link logic.Link, lost variant.Digits) error {
	assumed := with(left, link.Cell, lost)
	switch {
	case lost == 0:
		return nil
	case link.Inner != nil && link.Inner[0].Cell == link.Cell && lost&^link.Inner[0].Digits == 0:
		return j.refute(left, link.Inner)
	case link.By != nil && !j.canMeet(assumed, j.demandsOf(*link.By), link.Cell):
		return nil
	}
	return fmt.Errorf("%v does not leave %v by %v", lost, link.Cell, link.By)
}
