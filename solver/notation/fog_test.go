package notation

import (
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/solver/variant"
)

func TestTheSettersFogTriggersSurviveOurLink(t *testing.T) {
	const (
		rows    = `[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]`
		effects = `"triggereffect":[{"trigger":{"type":"cellvalue","cell":"r1c1r1c2"},` +
			`"effect":{"type":"foglight","cells":"r4c4r2c1-r3c2"}}]}`
	)
	at := variant.CellAt
	want := []variant.Trigger{{
		Cells: variant.CellsOf(at(0, 0), at(0, 1)),
		Lifts: variant.CellsOf(at(1, 0), at(1, 1), at(2, 0), at(2, 1), at(3, 3)),
	}}
	for _, stored := range []string{`{"cells":` + rows + `,` + effects, `{"size":4,"grid":` + rows + `,` + effects} {
		link, _ := LongLink(stored)
		for range 2 {
			for got, err := range Read(strings.NewReader(link)) {
				p := got.Position()
				if err != nil || !p.Fog || !slices.Equal(p.Triggers, want) {
					t.Fatalf("%s: triggers %v, error %v", stored, p.Triggers, err)
				}
				link = SudokuPad(p)
			}
		}
	}
}

func TestRulesUnderFogAreGuessedIfTheAnswerKeepsThem(t *testing.T) {
	for sum, want := range map[string]int{"3": 1, "4": 0} {
		link, _ := LongLink(`{"cells":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"foglight":[[0,0]],` +
			`"cages":[{"cells":[[0,0],[0,1]],"value":"` + sum + `"}],` +
			`"metadata":{"rules":"Digits in a cage sum to its total.","solution":"1234341221434321"}}`)
		for got, err := range Read(strings.NewReader(link)) {
			if p := got.Position(); err != nil || !p.Unread || len(p.Guess) != want {
				t.Errorf("with a cage of %s the guess is %v: %v", sum, p.Guess, err)
			}
		}
	}
}
