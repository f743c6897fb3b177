package cages

import (
	"slices"
	"testing"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/variant"
)

// dominoes is a 4x4 with two cages in each row, and all of it clear.
func dominoes() (*Sight, Reading) {
	s := &Sight{Size: variant.Square(4), Sums: map[variant.Cell]*SumOdds{}}
	var truth Reading
	for c := range s.Cells().All() {
		s.Sums[c] = seen(map[int]float64{0: 0.999})
		if sum := []int{3, 7, 7, 3, 4, 6, 6, 4}[2*c.Row()+c.Column()/2]; c.Column()%2 == 0 {
			s.Sums[c] = seen(map[int]float64{sum: 0.999, 0: 0.001})
			cage := variant.Rule{ID: variant.Killer, Cells: []variant.Cell{c, c + 1}, Value: sum}
			truth.Cages = append(truth.Cages, cage)
		}
	}
	for _, b := range cell.Borders(s.Size) {
		odds := 0.99
		if b[1] == b[0]+1 && b[0].Column()%2 == 0 {
			odds = 0.01
		}
		s.Walls = append(s.Walls, Wall{Border: b, Odds: odds})
	}
	return s, truth
}

func seen(odds map[int]float64) *SumOdds {
	var all SumOdds
	for sum := range all {
		all[sum] = max(odds[sum], 1e-6)
	}
	return &all
}

func TestOneSumToACageAndTheTotalMendWhatWasSeen(t *testing.T) {
	for name, spoil := range map[string]func(*Sight){
		"nothing":           func(*Sight) {},
		"a wall is missed":  func(s *Sight) { s.Walls[1].Odds = 0.1 },
		"a wall too many":   func(s *Sight) { s.Walls[0].Odds = 0.9 },
		"a 3 looks like 5":  func(s *Sight) { s.Sums[0] = seen(map[int]float64{5: 0.9, 3: 0.1}) },
		"a sum is hidden":   func(s *Sight) { s.Sums[0] = seen(map[int]float64{0: 0.9, 3: 0.001, 4: 0.01}) },
		"a mark like a sum": func(s *Sight) { s.Sums[1] = seen(map[int]float64{0: 0.2, 4: 0.8}) },
	} {
		sight, truth := dominoes()
		spoil(sight)
		_, possible := sight.Readings()
		if len(possible) == 0 || !possible[0].Balanced || !possible[0].Unlike(truth).Empty() {
			t.Errorf("%s: the readings are %v", name, possible)
		}
	}
}

func TestTheTotalDoesNotVouchForTwoCagesTakenForOne(t *testing.T) {
	sight, _ := dominoes()
	if plain, _ := sight.Readings(); !plain.Guessed.Empty() {
		t.Errorf("in a clear sight, the sums of %v are guessed", plain.Guessed)
	}
	sight.Sums[0], sight.Sums[2] = seen(map[int]float64{0: 0.999}), seen(map[int]float64{0: 0.9, 7: 0.001})
	for i, w := range sight.Walls {
		if w.Border == (cell.Border{1, 2}) {
			sight.Walls[i].Odds = 0.01
		}
	}
	if _, possible := sight.Readings(); len(possible) == 0 || possible[0].Guessed != variant.CellsOf(0) {
		t.Errorf("the readings are %v", possible)
	}
}

func TestCellsWithoutAnOutlineAreInNoCage(t *testing.T) {
	sight, truth := dominoes()
	sight.Sums[0] = seen(map[int]float64{0: 0.999})
	for i, w := range sight.Walls {
		sight.Walls[i].Bare[0] = w.Border[0] <= 1
	}
	if plain, _ := sight.Readings(); plain.Whole || truth.Unlike(plain) != variant.CellsOf(0) || len(plain.Cages) != 7 {
		t.Errorf("the plain reading is %v", plain)
	}
}

func TestRegionsNeedClearBorders(t *testing.T) {
	size := variant.Square(6)
	contrast := func(bold float64) (c Contrast) {
		for _, b := range cell.Borders(size) {
			if slices.ContainsFunc(size.Boxes(), variant.CellsOf(b[:]...).Within) {
				c = append(c, 1)
			} else {
				c = append(c, bold)
			}
		}
		return c
	}
	if regions, isClear := contrast(2).Regions(size); !isClear || !slices.Equal(regions, size.Boxes()) {
		t.Errorf("bold lines give %v, %t", regions, isClear)
	}
	if _, isClear := contrast(1.1).Regions(size); isClear {
		t.Error("lines of nearly one weight give regions")
	}
}
