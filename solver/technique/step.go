package technique

import "example.com/sudokubot/solver/grid"

// Step is one deduction with its evidence. Words, pictures and JSON are all made from it. It
// either places one digit or removes candidates. Its Family says which method names its parts.
type Step struct {
	Technique ID
	// Form tells apart the ways in which one technique may conclude.
	Form Form
	// Digits are the digits that the pattern is about.
	Digits grid.Digits
	// Houses are where the pattern lies.
	Houses []grid.House
	// Parts are the pattern's cells, by the role that they play.
	Parts []Part
	// Chains are the lines of reasoning, if the technique follows any.
	Chains []Chain
	// Halves are set in a siamese or dual pattern: the two steps that it takes at once.
	Halves []Step

	// Place is the digit that the step places. It is zero in a step that removes.
	Place  grid.Candidate
	Remove []grid.Candidate
}

// Places reports whether the step places a digit.
func (s Step) Places() bool { return s.Place.Digit != 0 }

// Apply takes the step on a board.
func (s Step) Apply(b *grid.Board) {
	if s.Places() {
		b.Place(s.Place.Cell, s.Place.Digit)
	}
	for _, c := range s.Remove {
		b.Remove(c.Cell, c.Digit)
	}
}

// Form is a variant of a technique.
type Form string

// The forms of chains, of colouring and of rectangles.
const (
	Plain      Form = ""
	Loop       Form = "loop"       // the chain closes, so all its weak links are strong too
	Proof      Form = "proof"      // a node that is false leads to itself being true
	Refutation Form = "refutation" // a candidate that is true leads to itself being false

	Trap Form = "trap" // a cell sees two colours of which one is true
	Wrap Form = "wrap" // a colour cannot be true

	OneRoof      Form = "one-roof"      // type 1: one corner has extra digits
	OneExtra     Form = "one-extra"     // types 2 and 5: there is one extra digit
	RoofSubset   Form = "roof-subset"   // type 3: the extra digits make a naked set with other cells
	LockedRoof   Form = "locked-roof"   // type 4: two corners must have one of the digits
	DiagonalRoof Form = "diagonal-roof" // type 6: two sides must have one of the digits
)

// Role is what a part does in its pattern.
type Role uint8

// The roles of a part.
const (
	Base   Role = iota // the body of the pattern
	Accent             // what stands out from it: a fin, a pivot, a roof, a stem
	First              // the first of several sets or colours
	Second
	Third
	Fourth
)

// Part is the candidates Digits, as far as they are present, in Cells.
type Part struct {
	Role   Role
	Cells  grid.Cells
	Digits grid.Digits
}

// Touches returns a cell of the part and a cell of another part, or of the same, that see each other.
func (p Part) Touches(other Part) (mine, theirs grid.Cell, ok bool) {
	for c := range p.Cells.All() {
		if seen := other.Cells.And(c.Peers()); !seen.Empty() {
			return c, seen.First(), true
		}
	}
	return 0, 0, false
}

// Node is a claim about a digit: that it is in one of Cells (on), or in none of them (off).
type Node struct {
	Cells grid.Cells
	Digit grid.Digit
	On    bool
}

// Link says that To follows from From. A link to an on node is strong, one to an off node weak.
type Link struct {
	From, To Node
	// Within is what leaves no third choice, if a named pattern relies on that: a cell with two
	// candidates, a house with two places, or cells with one digit to spare.
	Within grid.Cells
	// In a forcing chain, Also are the further causes that To needs, and Within is the cell or
	// house that the causes leave no other choice in. Via is set instead if the causes make a
	// pattern or an inner chain, which holds once all that the branch has removed is gone.
	Also []Node
	Via  *Step
}

// House returns the house in which the link's digit has no third place, if that is why it holds.
func (l Link) House() (grid.House, bool) {
	if !l.Within.Empty() {
		for _, h := range l.Within.First().Houses() {
			if h.Cells() == l.Within {
				return h, true
			}
		}
	}
	return 0, false
}

// Chain is what follows from one assumption, each link after those that it rests on.
type Chain struct {
	Links []Link
	// Assume is set in forcing chains, where a branch may have no links.
	Assume Node
}

func (c Chain) start() Node { return nth(c.Links, 0).From }

// End returns what the chain's last link leads to, or zero if it has no links.
func (c Chain) End() Node { return nth(c.Links, len(c.Links)-1).To }
