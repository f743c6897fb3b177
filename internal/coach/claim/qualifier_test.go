package claim

import (
	"errors"
	"testing"

	"example.com/sudokubot/solver/technique"
)

func TestANameWithAnUnknownWordIsNoOtherTechnique(t *testing.T) {
	for _, name := range []string{"kraken swordfish", "wobbly x-wing", "ALS-W-Wing", "xy-wing transport", "x-wing (kraken)"} {
		inText, _ := TechniqueIn("is there a " + name + " here?")
		_, err := Parse(name + " r25c37")
		if id, known := TechniqueNamed(name); known || inText != "" || !errors.Is(err, ErrUnknownTechnique) {
			t.Errorf("%s is taken for %q and %q: %v", name, id, inText, err)
		}
	}
	if id, known := TechniqueNamed("swordfish with tentacles"); known {
		t.Errorf("taken for %s", id)
	}
	for name, want := range map[string]technique.ID{
		"a Swordfish": technique.Swordfish, "unique rectangle type 4": technique.UniqueRectangle,
		"locked candidates type 2": technique.Claiming, "finned sashimi x-wing": technique.FinnedXWing,
	} {
		if id, _ := TechniqueNamed(name); id != want {
			t.Errorf("%s is taken for %q", name, id)
		}
	}
}
