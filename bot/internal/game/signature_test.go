package game

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

func TestASignatureSurvivesShufflesAndTellsSolutionsApart(t *testing.T) {
	seen := map[Signature]bool{}
	for _, s := range randomSecrets(t, rand.New(rand.NewPCG(3, 4))) {
		signature := SignatureOf(variant.Square(9), variant.GridOf(s.Solution))
		if signature == 0 || seen[signature] {
			t.Errorf("%v has the signature %v", s.Solution, signature)
		}
		seen[signature] = true
		for _, name := range []string{"a", "b", "c", "d"} {
			if SignatureOf(variant.Square(9), variant.GridOf(Shuffled(s.Solution, name))) != signature {
				t.Errorf("the shuffle %q of %v has another signature", name, s.Solution)
			}
		}
	}
}

// The keys of stored puzzles are made from it.
func TestASignatureNeverChanges(t *testing.T) {
	const line = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	solution, err := variant.ParseGrid(line, variant.Square(9))
	if got := SignatureOf(variant.Square(9), solution); err != nil || got != 0x2c17e0e2c0312261 {
		t.Errorf("the signature is %#x, %v", got, err)
	}
}

func TestASmallVariantIsKnownWhenTurnedWithoutBeingSolved(t *testing.T) {
	live, err := deal.New(t.Context(), 1, Kind{Variant: deal.Killer, Size: 4}.Wish(""))
	if err != nil {
		t.Fatal(err)
	}
	for turn := range 8 {
		moved := variant.Puzzle{Size: live.Size, Regions: live.Regions, Rules: slices.Clone(live.Rules)}
		for c := range live.Givens.Filled().All() {
			moved.Givens[turned(c, 4, turn)] = 5 - live.Givens[c]
		}
		for i, rule := range live.Rules {
			moved.Rules[i] = variant.Rule{ID: rule.ID, Value: 5*len(rule.Cells) - rule.Value}
			for _, c := range rule.Cells {
				moved.Rules[i].Cells = append(moved.Rules[i].Cells, turned(c, 4, turn))
			}
		}
		if found, err := GivesAway(t.Context(), moved.Start(), variant.Grid{}, []*variant.Puzzle{live}); !found {
			t.Errorf("turn %d is missed: %v", turn, err)
		}
	}
}
