package technique_test

import (
	"math/rand/v2"
	"testing"

	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

func TestPartsAreWhatTheirNamesSay(t *testing.T) {
	t.Parallel()
	for _, f := range techniquetest.Fixtures() {
		step, _ := f.Step()
		checkParts(t, &f.Board, step)
	}
	for seed := range rounds(3, 200) {
		b := randomBoard(rand.New(rand.NewPCG(seed, 4)), false)
		for _, tech := range technique.Ladder(technique.Advanced) {
			for _, step := range stepsOf(tech, &b, 2) {
				checkParts(t, &b, step)
			}
		}
	}
}

func TestEveryTechniqueHasAFamily(t *testing.T) {
	for _, tech := range technique.Ladder(technique.All) {
		if tech.Family == "" {
			t.Errorf("%s has no family", tech.ID)
		}
	}
}

func checkParts(t *testing.T, b *grid.Board, s technique.Step) {
	t.Helper()
	for _, half := range s.Halves {
		checkParts(t, b, half)
	}
	if len(s.Halves) == 0 && !partsFit(b, s) {
		t.Errorf("the parts of %+v do not fit the family %q", s, s.Family())
	}
}

func partsFit(b *grid.Board, s technique.Step) bool {
	placesIn := func(houses ...grid.House) (cells grid.Cells) {
		for _, h := range houses {
			for d := range s.Digits.All() {
				cells = cells.Or(b.Places(d).And(h.Cells()))
			}
		}
		return cells
	}
	digitsIn := func(cells grid.Cells) (digits grid.Digits) {
		for c := range cells.All() {
			digits |= b.Candidates(c)
		}
		return digits
	}
	almostLocked := func(cells grid.Cells) bool { return digitsIn(cells).Len() == cells.Len()+1 }
	switch s.Family() {
	case technique.SingleFamily:
		if single := s.Single(); single.InHouse {
			return placesIn(single.House) == s.Place.Cell.Set()
		}
		return b.Candidates(s.Place.Cell) == s.Digits
	case technique.IntersectionFamily:
		x := s.Intersection()
		return placesIn(x.Base) == x.Cells && x.Cells.Within(x.Cover.Cells())
	case technique.NakedSubsetFamily:
		return digitsIn(s.Subset().Cells) == s.Digits && s.Subset().Cells.Within(s.Subset().House.Cells())
	case technique.HiddenSubsetFamily:
		return placesIn(s.Subset().House) == s.Subset().Cells
	case technique.FishFamily:
		f := s.Fish()
		return len(f.Base) == len(f.Cover) && placesIn(f.Base...).Minus(placesIn(f.Cover...)) == f.Fins
	case technique.WingFamily:
		w := s.Wing()
		return w.LeftPincer.Cells.Or(w.RightPincer.Cells).Within(w.Pivot.Cells.Peers()) && w.Shared == s.Remove[0].Digit
	case technique.RemotePairFamily:
		p := s.PairPath()
		return grid.CellsOf(p.Path...) == p.Odd.Or(p.Even) && p.Odd.Has(p.Path[0]) && p.Even.Has(p.Path[1])
	case technique.RectangleFamily:
		r := s.Rectangle()
		hasSubset, hasOpposite := !r.Subset.Cells.Empty(), r.Opposite.Len() == 1
		return r.Corners().Len() == 4 && digitsIn(r.Floor.Cells.And(b.Open()))&^s.Digits == 0 &&
			hasSubset == (s.Form == technique.RoofSubset) && hasOpposite == (s.Technique == technique.HiddenRectangle)
	case technique.GraveFamily:
		return digitsIn(s.Grave().Extra).Len() == 3
	case technique.ColouringFamily:
		c := s.Colouring()
		return c.Mine.Cells.Or(c.MyOpposite.Cells) == c.Cells(technique.First).Or(c.Cells(technique.Second)) &&
			c.Theirs.Cells.Empty() == (s.Technique == technique.SimpleColouring)
	case technique.SueDeCoqFamily:
		x := s.Crossing()
		return x.Box.Kind() == grid.Box &&
			x.Core.Cells.Or(x.LineSet.Cells).Within(x.Line.Cells()) && x.Core.Cells.Or(x.BoxSet.Cells).Within(x.Box.Cells())
	case technique.ChainFamily:
		chain := s.Alternation()
		for _, set := range chain.Sets {
			if !almostLocked(set.Cells) {
				return false
			}
		}
		return (chain.Start == chain.End) == (s.Form == technique.Loop) && (s.Technique != technique.ALSXZ || len(chain.Sets) == 2)
	case technique.BlossomFamily:
		var covered grid.Digits
		for _, petal := range s.Blossom().Petals {
			if almostLocked(petal.Set) && petal.End.Cells.Within(petal.Set) {
				covered |= petal.Digit.Set()
			}
		}
		return covered == digitsIn(s.Blossom().Stem.Cells)
	case technique.BentSetFamily:
		set := s.BentSet()
		return set.Wings.Len() == 3 && set.Wings.Within(set.Pivot.Peers()) && digitsIn(set.Wings.Or(set.Pivot)) == set.Digits
	case technique.MedusaFamily:
		web := s.Web()
		return len(web.First) > 0 && len(web.Second) > 0 && web.Emptied.Cells.Empty() == (s.Form != technique.Emptied)
	case technique.ComplexFishFamily:
		f := s.Fish()
		return len(f.Base) == len(f.Cover) && placesIn(f.Base...).Minus(placesIn(f.Cover...)).Within(f.Fins)
	case technique.TridagonFamily:
		t := s.Trivalue()
		return t.Cells.Len() == 12 && digitsIn(t.Cells.Minus(t.Guards.Cells)) == s.Digits && t.Odd.Cells().Meets(t.Cells)
	case technique.SectorFamily:
		set, given := s.Sectors(), 0
		for _, digits := range set.Digits {
			given += digits.Len()
		}
		return given == set.Cells.Len() && len(set.Houses) == len(set.Digits)
	case technique.ExocetFamily:
		r := s.Rocket()
		return digitsIn(r.Base.Cells) == s.Digits && r.Outside.Len() == 18 && digitsIn(r.Companions)&s.Digits == 0
	case technique.TemplateFamily:
		return s.Parts[0].Cells.Within(b.Places(s.Digits.First()))
	case technique.ForcingFamily:
		f := s.Forcing()
		return f.Assumption.Digit != 0 && (!f.InHouse || placesIn(f.House) == f.Choices.Cells)
	}
	return false
}
