package logic_test

import (
	"slices"
	"testing"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// checkPath checks that no step contradicts a solution, and that each reason holds in the position
// shown with it, although other steps were left out.
func checkPath(t *testing.T, r *logic.Result, possible func(variant.Cell) variant.Digits) {
	t.Helper()
	for before, s := range r.Path() {
		wrong := slices.ContainsFunc(s.Remove, func(c variant.Candidate) bool {
			return possible(c.Cell).Has(c.Digit) || !before.Marks[c.Cell].Has(c.Digit)
		})
		if wrong || s.Places() == (len(s.Remove) > 0) || (s.Places() && possible(s.Place.Cell) != s.Place.Digit.Set()) {
			t.Fatalf("%v: a wrong step %+v", before.Rules, s)
		}
		if s.Classic == nil && !reasonHolds(&before, s) {
			t.Fatalf("%v: an untrue reason %+v", before.Rules, s)
		}
		if picture := s.Scene(before); picture.Check() != nil || len(picture.Styles) == 0 {
			t.Fatalf("%+v has no picture: %v", s, picture.Check())
		}
	}
}

func placesOf(p *variant.Position, digits variant.Digits, clues ...logic.Clue) (places variant.Cells) {
	for _, k := range clues {
		for _, c := range k.Cells {
			if p.Marks[c]&digits != 0 {
				places = places.With(c)
			}
		}
	}
	return places
}

func reasonHolds(p *variant.Position, s logic.Step) bool {
	switch s.Technique {
	case technique.NakedSingle, technique.NakedPair, technique.NakedTriple, technique.NakedQuad:
		return !slices.ContainsFunc(slices.Collect(s.Cells.All()), func(c variant.Cell) bool { return p.Marks[c]&^s.Digits != 0 })
	case technique.FullHouse, technique.HiddenSingle, technique.HiddenPair, technique.HiddenTriple, technique.HiddenQuad,
		technique.Pointing, technique.Claiming, logic.CommonPeer:
		return placesOf(p, s.Digits, s.Clues...).Within(s.Cells)
	case technique.XWing, technique.Swordfish, technique.Jellyfish:
		return placesOf(p, s.Digits, s.Clues...).Within(placesOf(p, s.Digits, s.Cover...))
	case logic.ClueTakes:
		return placesOf(p, s.Digits, s.Cover...).Within(s.Cells)
	case logic.EveryCase:
		return placesOf(p, s.Digits, s.Cover...).Within(s.Cells) && (len(s.Cover) > 0 || p.Marks[s.Cells.First()] == s.Digits)
	case technique.AIC:
		return strongLinksHold(p, s.Chain)
	case logic.RuleOf45:
		return len(s.Clues[0].Sum.Houses) > 0 && len(s.Clues[0].Sum.Clues) > 0
	case logic.CageCombination, logic.ThermoRange, logic.WhisperMiddle, logic.ClueLimit, logic.ClueFillings, logic.ClueHolds:
		return followsFromClue(p, s)
	case technique.DynamicForcingChain, technique.NestedForcingChain:
		first := s.Chain[0]
		return s.Chain[len(s.Chain)-1].Broken && s.Remove[0] == variant.Candidate{Cell: first.Cell, Digit: first.Digits.First()}
	}
	return true
}

func strongLinksHold(p *variant.Position, chain []logic.Link) bool {
	for link := range slices.Chunk(chain, 2) {
		off, on := link[0], link[1]
		if on.By == nil && p.Marks[on.Cell] != off.Digits|on.Digits {
			return false
		}
		if on.By != nil && placesOf(p, on.Digits, *on.By) != variant.CellsOf(off.Cell, on.Cell) {
			return false
		}
	}
	return true
}

// followsFromClue tries every way to fill a small clue from the marks, in a puzzle whose only peers
// are those of its houses.
func followsFromClue(p *variant.Position, s logic.Step) bool {
	r := s.Clues[0].Rule
	open := slices.Collect(variant.CellsOf(r.Cells...).And(p.Open()).All())
	addsPeers := slices.ContainsFunc(p.Rules, func(other variant.Rule) bool {
		groups := []variant.RuleID{variant.Killer, variant.Thermo, variant.Renban, variant.Nabner, variant.Diagonal, variant.ExtraRegion}
		shared := variant.CellsOf(other.Cells...).And(variant.CellsOf(r.Cells...)).Len()
		return slices.Contains(everywhere, other.ID) || (slices.Contains(groups, other.ID) && shared > 1 && !slices.Equal(other.Cells, r.Cells))
	})
	if addsPeers || len(open) > 4 || !slices.Contains(local, r.ID) || len(r.Cells) != variant.CellsOf(r.Cells...).Len() {
		return true
	}
	g := p.Digits()
	return fillings(p.Puzzle, &g, open, func() bool {
		if slices.ContainsFunc(open, func(c variant.Cell) bool { return !p.Marks[c].Has(g[c]) }) || !holds(p.Puzzle, r, &g) {
			return true
		}
		if s.Technique == logic.ClueHolds {
			return slices.ContainsFunc(open, func(c variant.Cell) bool { return s.Cells.Has(c) && s.Digits.Has(g[c]) })
		}
		return !slices.ContainsFunc(s.Remove, func(c variant.Candidate) bool { return g[c.Cell] == c.Digit })
	})
}
