package logic_test

import (
	"slices"
	"testing"

	"example.com/sudokubot/internal/testing/stepcheck"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// checkPath checks that no step contradicts a solution, and that each follows from the position
// shown with it and the clues that it names, although other steps were left out.
func checkPath(t *testing.T, r *logic.Result, possible func(variant.Cell) variant.Digits) {
	t.Helper()
	for before, s := range r.Path() {
		wrong := slices.ContainsFunc(s.Remove, func(c variant.Candidate) bool {
			return possible(c.Cell).Has(c.Digit) || !before.Marks[c.Cell].Has(c.Digit)
		})
		if wrong || !s.Places() && len(s.Remove) == 0 || (s.Places() && possible(s.Place.Cell) != s.Place.Digit.Set()) {
			t.Fatalf("%v: a wrong step %+v", before.Rules, s)
		}
		if err := stepcheck.Confirm(before, s); err != nil {
			t.Fatalf("%v in %s: %v", before.Rules, before.Digits().Line(before.Size), err)
		}
		if picture := s.Scene(before); picture.Check() != nil || len(picture.Styles) == 0 && !showsLongSum(s, picture) {
			t.Fatalf("%+v has no picture: %v", s, picture.Check())
		}
	}
}

// showsLongSum reports whether a picture has the coloured cells and the plain candidates of a long sum.
func showsLongSum(s logic.Step, picture scene.Scene) bool {
	hasDigits := func(digits scene.Digits) bool { return digits != 0 }
	return s.Idea().IsLongSum() && len(picture.Highlights) > 0 && slices.ContainsFunc(picture.Candidates, hasDigits)
}
