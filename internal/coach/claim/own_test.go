package claim

import (
	"testing"

	"example.com/sudokubot/solver/grid"
)

func TestAPatternOnOtherDigitsIsNotThePlayers(t *testing.T) {
	p := grid.Position{Givens: grid.MustParse("...6..5.447.5.91....5.4...97182639453..9758..5924186..631754298.5......62....6.5.")}
	for text, want := range map[string]Outcome{
		"AIC on 7 r1c2 r3c1 r1c1 r1c6 => r1c6<>2":     Fails,
		"AIC on 2 and 7 r1c2 r3c1 r1c1 r1c6":          Fails,
		"AIC on 2 r1c2 r3c1 r1c1 r1c6 => r1c6<>2":     Holds,
		"AIC on 1 2 8 r1c2 r3c1 r1c1 r1c6 => r1c6<>2": Holds,
		"AIC r1c2 r3c1 r1c1 r1c6 => r1c6<>2":          Holds,
		"AIC r1c2 r3c1 r1c1 r1c6 => r1c6<>1":          Fails,
	} {
		if v := judged(t, p, text); v.Outcome != want {
			t.Errorf("%s %s: %+v", text, v.Outcome, v.Flaw)
		}
	}
}

func TestTheNameOfAFishHoldsItsSize(t *testing.T) {
	for text, want := range map[string]int{
		"Franken X-Wing": 2, "finned franken-swordfish": 3, "mutant jellyfish": 4, "franken fish": 0, "swordfish": 0,
	} {
		if got := FishSizeIn(text); got != want {
			t.Errorf("%s has size %d", text, got)
		}
	}
}
