package technique

import (
	"slices"

	"example.com/sudokubot/solver/grid"
)

// The methods here name the parts of a step, one method for each family. They are the only readers
// that know the order in which a finder lists Houses, Parts and Chains. A step stores nothing
// twice, so one that was copied field by field, or read from JSON, has the same parts.
//
// Call the method of the step's own family, and for a step with Halves call it on each half. A part
// that a step does not have is zero.

// nth returns an item of a list, or zero if the list is too short.
func nth[T any](list []T, i int) (item T) {
	if i < 0 || i >= len(list) {
		return item
	}
	return list[i]
}

// Single is a digit that has one place, or a cell that has one digit.
type Single struct {
	// House is where the digit has no other place. It counts only if InHouse is set.
	House   grid.House
	InHouse bool
}

// Single names the parts of a step of SingleFamily.
func (s Step) Single() Single { return Single{House: nth(s.Houses, 0), InHouse: len(s.Houses) > 0} }

// Intersection is a digit whose places in the house Base, its Cells, all lie in the house Cover.
type Intersection struct {
	Base, Cover grid.House
	Cells       grid.Cells
}

// Intersection names the parts of a step of IntersectionFamily.
func (s Step) Intersection() Intersection {
	return Intersection{Base: nth(s.Houses, 0), Cover: nth(s.Houses, 1), Cells: nth(s.Parts, 0).Cells}
}

// Subset is as many Cells of a House as the step has digits.
type Subset struct {
	House grid.House
	Cells grid.Cells
}

// Subset names the parts of a step of NakedSubsetFamily or HiddenSubsetFamily.
func (s Step) Subset() Subset { return Subset{House: nth(s.Houses, 0), Cells: nth(s.Parts, 0).Cells} }

// Fish is a digit whose places in the Base lines all lie in the Cover lines, but for its Fins.
type Fish struct {
	Base, Cover []grid.House
	Fins        grid.Cells
}

// Fish names the parts of a step of FishFamily or ComplexFishFamily.
func (s Step) Fish() Fish {
	size := len(s.Houses) / 2
	return Fish{Base: s.Houses[:size:size], Cover: s.Houses[size:], Fins: nth(s.Parts, 1).Cells}
}

// Wing is a Pivot that sees two pincers, which have the digit Shared in common.
type Wing struct {
	Pivot, LeftPincer, RightPincer Part
	Shared                         grid.Digit
}

// Wing names the parts of a step of WingFamily.
func (s Step) Wing() Wing {
	left, right := nth(s.Parts, 1), nth(s.Parts, 2)
	return Wing{Pivot: nth(s.Parts, 0), LeftPincer: left, RightPincer: right, Shared: (left.Digits & right.Digits).First()}
}

// PairPath is a Path of cells with the same two candidates. Its Odd cells have one of them, and
// its Even cells the other.
type PairPath struct {
	Path      []grid.Cell
	Odd, Even grid.Cells
}

// PairPath names the parts of a step of RemotePairFamily.
func (s Step) PairPath() PairPath {
	pairs := PairPath{Odd: nth(s.Parts, 0).Cells, Even: nth(s.Parts, 1).Cells}
	for _, l := range nth(s.Chains, 0).Links {
		if l.To.On {
			pairs.Path = append(pairs.Path, l.To.Cells.First())
		}
	}
	return pairs
}

// Rectangle is four corners that must not end up with just the step's two digits.
type Rectangle struct {
	// Floor is the corners that are down to those digits, and Roof the others.
	Floor, Roof Part
	// Subset makes a naked set with the roof's extra digits, in the form RoofSubset.
	Subset Part
	// Opposite is the corner across from the one that loses a digit, in a hidden rectangle.
	Opposite grid.Cells
}

// Rectangle names the parts of a step of RectangleFamily.
func (s Step) Rectangle() Rectangle {
	r := Rectangle{Floor: nth(s.Parts, 0), Roof: nth(s.Parts, 1), Subset: nth(s.Parts, 2)}
	if s.Technique == HiddenRectangle {
		r.Opposite = r.Corners().Minus(cellsOfHouses(s.Houses))
	}
	return r
}

// Corners returns the floor and the roof together.
func (r Rectangle) Corners() grid.Cells { return r.Floor.Cells.Or(r.Roof.Cells) }

// Grave is a board on which every open cell has two candidates, but for those in Extra.
type Grave struct {
	Extra grid.Cells
}

// Grave names the parts of a step of GraveFamily.
func (s Step) Grave() Grave { return Grave{Extra: nth(s.Parts, 0).Cells} }

// Colouring is the two colours of one cluster, and in multi-colouring those of a second. The
// argument starts from Mine, which in multi-colouring sees Theirs.
type Colouring struct {
	Mine, MyOpposite, Theirs, TheirOpposite Part
}

// Colouring names the parts of a step of ColouringFamily.
func (s Step) Colouring() Colouring {
	return Colouring{Mine: nth(s.Parts, 0), MyOpposite: nth(s.Parts, 1), Theirs: nth(s.Parts, 2), TheirOpposite: nth(s.Parts, 3)}
}

// Cells returns the cells of the colour that has a role.
func (c Colouring) Cells(role Role) grid.Cells {
	for _, colour := range [...]Part{c.Mine, c.MyOpposite, c.Theirs, c.TheirOpposite} {
		if colour.Role == role {
			return colour.Cells
		}
	}
	return grid.Cells{}
}

// Crossing is a Sue de Coq: a Core where a Line and a Box cross, and a set of more cells in each.
type Crossing struct {
	Line, Box             grid.House
	Core, LineSet, BoxSet Part
}

// Crossing names the parts of a step of SueDeCoqFamily.
func (s Step) Crossing() Crossing {
	return Crossing{
		Line: nth(s.Houses, 0), Box: nth(s.Houses, 1),
		Core: nth(s.Parts, 0), LineSet: nth(s.Parts, 1), BoxSet: nth(s.Parts, 2),
	}
}

// Alternation is strong and weak Links in turn, which lead from Start to End.
type Alternation struct {
	Links      []Link
	Start, End Node
	// Sets are the almost locked sets on the way, in order: set A, set B and so on.
	Sets []Part
}

// Alternation names the parts of a step of ChainFamily.
func (s Step) Alternation() Alternation {
	chain := nth(s.Chains, 0)
	sets := slices.DeleteFunc(slices.Clone(s.Parts), func(p Part) bool { return p.Role < First })
	return Alternation{Links: chain.Links, Start: chain.start(), End: chain.End(), Sets: sets}
}

// Blossom is a Stem with a petal for each of its candidates.
type Blossom struct {
	Stem   Part
	Petals []Petal
}

// Petal is an almost locked Set. If the stem is Digit, then by Links the set makes End true.
type Petal struct {
	Digit grid.Digit
	Set   grid.Cells
	Links []Link
	End   Node
}

// Blossom names the parts of a step of BlossomFamily.
func (s Step) Blossom() Blossom {
	b := Blossom{Stem: nth(s.Parts, 0)}
	for i, c := range s.Chains {
		b.Petals = append(b.Petals, Petal{Digit: c.start().Digit, Set: nth(s.Parts, i+1).Cells, Links: c.Links, End: c.End()})
	}
	return b
}

// Forcing is an argument by Branches. A lone branch refutes its assumption, and several all reach
// the same end.
type Forcing struct {
	Branches []Chain
	// Assumption and End are those of the first branch.
	Assumption, End Node
	// Choices are the candidates that the branches try in turn: those of one cell, or if InHouse is
	// set the places of one digit in House. They are empty if one candidate is tried both ways.
	Choices Part
	House   grid.House
	InHouse bool
}

// Forcing names the parts of a step of ForcingFamily, or of a chain inside one.
func (s Step) Forcing() Forcing {
	first := nth(s.Chains, 0)
	return Forcing{
		Branches: s.Chains, Assumption: first.Assume, End: first.End(),
		Choices: nth(s.Parts, 0), House: nth(s.Houses, 0), InHouse: len(s.Houses) > 0,
	}
}
