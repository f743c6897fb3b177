package coach

import (
	"fmt"
	"testing"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

func TestAHiddenSingleCrossesItsDigitOutWhereNoLineBlocksIt(t *testing.T) {
	const inRow5 = ".......2...43...965....21..1.....7........432....5..1..6.........597...8.9.68...."
	c := For(variant.PositionOf(grid.Position{Givens: grid.MustParse(inRow5)}))
	way, err := c.Way(t.Context(), Options{Level: technique.All})
	if err != nil {
		t.Fatal(err)
	}
	_, picture := way.Steps[0].riddle(locale.For("en"))
	var shown variant.Marks
	for c := range variant.Square(9).Cells().All() {
		shown[c] = variant.Digits(picture.Candidates[c.Classic()])
	}
	if got := fmt.Sprint(struckIn(picture, shown)); got != "[r5c4=5 r5c5=5 r5c6=5]" {
		t.Errorf("it crosses out %s", got)
	}
}
