package search

import (
	"testing"

	"example.com/sudokubot/solver/variant/internal/rules"
)

// The models take turns with the same memory, and share their houses with those of other tests.
func TestABorrowedModelWithShortSumsIsSearchedInTheSameWay(t *testing.T) {
	t.Parallel()
	late := 0
	for seed := range uint64(60) {
		side := []int{6, 9, 9}[seed%3]
		k := newMaker(t, seed, side)
		for range 3 * side {
			k.addRule()
		}
		m := k.model(t)
		start := m.Start(new(k.Start()))
		want, wantFirst := New(m, nil).Count(&start, 20)

		borrowed, err := rules.Borrow(k.Puzzle)
		if err != nil {
			t.Fatal(err)
		}
		borrowed.DeriveShort()
		short := len(borrowed.Derived)
		if got, first := New(borrowed, nil).Count(&start, 20); got != want || first != wantFirst {
			t.Errorf("seed %d: it counts %d from %v, want %d from %v", seed, got, first, want, wantFirst)
		}
		if all := len(borrowed.Derived); all > short {
			late++
			if all != len(m.Derived) {
				t.Errorf("seed %d: %d clues are derived in the end, want %d", seed, all, len(m.Derived))
			}
		}
		borrowed.GiveBack()
	}
	if late < 5 {
		t.Errorf("only %d searches needed long sums", late)
	}
}
