package logic

import "example.com/sudokubot/solver/variant"

// UnionOf returns the digits that any of some sets has.
func UnionOf(sets []variant.Digits) (all variant.Digits) {
	for _, set := range sets {
		all |= set
	}
	return all
}

// CommonTo returns the digits that each of some sets has, and none if there are no sets.
func CommonTo(sets []variant.Digits) variant.Digits {
	common := UnionOf(sets)
	for _, set := range sets {
		common &= set
	}
	return common
}
