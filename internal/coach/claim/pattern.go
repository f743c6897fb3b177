package claim

import (
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Flaw is what keeps some cells from being a pattern. The zero value is none.
type Flaw struct {
	Kind FlawKind
	// Cells, Other, House and Digits are what the kind's comment names.
	Cells, Other grid.Cells
	House        grid.House
	Digits       grid.Digits
	Count        int
}

// FlawKind is a way in which a pattern can be broken.
type FlawKind string

// The kinds of flaw.
const (
	Filled      FlawKind = "filled"       // Cells hold a digit already
	Given       FlawKind = "given"        // Cells are givens
	Size        FlawKind = "size"         // it takes Count cells
	Shape       FlawKind = "shape"        // the cells do not lie as they must
	Lacks       FlawKind = "lacks"        // Cells lack Digits
	NoDigit     FlawKind = "no-digit"     // the cells have no digit in common
	ExtraPlaces FlawKind = "extra-places" // in House, Digits also fit in Cells
	ExtraDigits FlawKind = "extra-digits" // Cells have Digits, and should have Count
	Mismatch    FlawKind = "mismatch"     // the Digits of Cells do not fit together
	Unseen      FlawKind = "unseen"       // Cells do not see Other
	Unlinked    FlawKind = "unlinked"     // the chain does not get from Cells to Other
	NotUnique   FlawKind = "not-unique"   // the puzzle has several solutions
	NotFound    FlawKind = "not-found"    // the finder has no such instance
)

// attempt is one reading of a pattern: a step, or what breaks it.
type attempt struct {
	step technique.Step
	flaw Flaw
}

func broken(f Flaw) attempt { return attempt{flaw: f} }

// merit is higher for the reading that a player more likely meant.
func (a attempt) merit() int {
	switch a.flaw.Kind {
	case "":
		return 100 + len(a.step.Remove)
	case ExtraPlaces:
		return 90 - a.flaw.Cells.Len()
	case Unseen:
		return 3
	case Shape, NoDigit, NotFound:
		return 1
	}
	return 2
}

func (a attempt) or(other attempt) attempt {
	if other.merit() > a.merit() {
		return other
	}
	return a
}

// inspection is a pattern that is being held against a board.
type inspection struct {
	Pattern
	board *grid.Board
	cells grid.Cells
}

func (v *Verdict) judgePattern(ladder []technique.Technique, budget *technique.Budget) {
	found := broken(Flaw{Kind: NotUnique})
	isNamed := func(t technique.Technique) bool { return t.ID == v.Pattern.Technique }
	if at := slices.IndexFunc(ladder, isNamed); at >= 0 {
		in := inspection{v.Pattern, &v.Board, grid.CellsOf(v.Pattern.Cells...)}
		found = in.byFinder(ladder[at].Thorough(), v.Claim, budget)
		if found.flaw.Kind != "" && len(in.Cells)+len(in.Houses) > 0 {
			found = in.onNamedDigits(in.byRules(ladder[at].Family))
		}
	}
	v.Instance, v.Flaw = found.step, found.flaw
	wrong := slices.IndexFunc(v.Candidates, func(c grid.Candidate) bool {
		return !Concludes(&v.Board, found.step, c, v.Placed)
	})
	switch {
	case found.flaw.Kind != "":
		v.Outcome = Fails
	case wrong >= 0:
		v.Outcome, v.Wrong = Fails, v.Candidates[wrong]
	case found.step.Places() || len(found.step.Remove) > 0:
		v.Steps = []technique.Step{found.step}
	}
}

// onNamedDigits breaks a pattern that holds, but not on the digits that the player has named.
func (in inspection) onNamedDigits(a attempt) attempt {
	foreign := in.Digits &^ a.step.Digits
	for _, p := range a.step.Parts {
		foreign &^= p.Digits
	}
	for _, c := range a.step.Remove {
		foreign &^= c.Digit.Set()
	}
	if a.flaw.Kind != "" || foreign == 0 {
		return a
	}
	if lacking := in.cells.Minus(in.board.Places(foreign.First())); !lacking.Empty() {
		return broken(Flaw{Kind: Lacks, Cells: lacking, Digits: foreign.First().Set()})
	}
	return broken(Flaw{Kind: NotFound})
}

// Concludes reports whether a step removes a candidate or, if it is to be placed, leaves no choice but to.
func Concludes(b *grid.Board, s technique.Step, c grid.Candidate, placed bool) bool {
	after := *b
	s.Apply(&after)
	// A digit that it places removes others.
	if t, _ := technique.Lookup(s.Technique); !placed && t.Level == technique.All {
		return b.Candidates(c.Cell).Has(c.Digit) && !after.Candidates(c.Cell).Has(c.Digit) && s.Place != c
	}
	if !placed || s.Places() {
		return slices.Contains(s.Remove, c) || placed && s.Place == c
	}
	alone := func(b *grid.Board) bool {
		houses := c.Cell.Houses()
		return b.Candidates(c.Cell) == c.Digit.Set() || slices.ContainsFunc(houses[:], func(h grid.House) bool {
			return b.Places(c.Digit).And(h.Cells()) == c.Cell.Set()
		})
	}
	return alone(&after) && !alone(b)
}

// byFinder looks for an instance with all that the player has named. If they have drawn a conclusion,
// it prefers one that bears it out.
func (in inspection) byFinder(t technique.Technique, c Claim, budget *technique.Budget) attempt {
	best := broken(Flaw{Kind: NotFound})
	for step := range t.Find(in.board, budget) {
		if !in.names(step) {
			continue
		}
		isMissed := func(asked grid.Candidate) bool { return !Concludes(in.board, step, asked, c.Placed) }
		if !slices.ContainsFunc(c.Candidates, isMissed) {
			return attempt{step: step}
		}
		if best.flaw.Kind != "" && len(in.Cells)+len(in.Houses) > 0 {
			best = attempt{step: step}
		}
	}
	return best
}

// names reports whether the player means a step. They may leave out a fin, name a house for its
// cells, or add the cells that lose a digit.
func (in inspection) names(s technique.Step) bool {
	var own, losing, fins grid.Cells
	digits := s.Digits
	for _, p := range s.Parts {
		own, digits = own.Or(p.Cells), digits|p.Digits
	}
	for _, c := range s.Remove {
		losing, digits = losing.With(c.Cell), digits|c.Digit.Set()
	}
	switch s.Family() {
	case technique.SingleFamily:
		own = s.Place.Cell.Set()
	case technique.FishFamily, technique.ComplexFishFamily:
		if in.FishSize != 0 && in.FishSize != len(s.Fish().Base) {
			return false
		}
		fins = s.Fish().Fins
	case technique.ForcingFamily:
		own = own.Or(s.Forcing().Assumption.Cells)
	}
	isElsewhere := func(h grid.House) bool { return !slices.Contains(s.Houses, h) && !h.Cells().Meets(own) }
	if in.Digits&^digits != 0 || slices.ContainsFunc(in.Houses, isElsewhere) {
		return false
	}
	if in.cells.Empty() {
		return !slices.ContainsFunc(in.Houses, func(h grid.House) bool { return !slices.Contains(s.Houses, h) })
	}
	return own.Minus(fins).Within(in.cells.Or(cellsOf(in.Houses...))) && in.cells.Within(own.Or(losing))
}

// byRules checks a pattern against its definition. That also accepts one which removes nothing, or
// no more than a simpler one, and tells what breaks the others.
func (in inspection) byRules(family technique.Family) attempt {
	if filled := in.cells.Minus(in.board.Open()); !filled.Empty() && family != technique.RectangleFamily {
		return broken(Flaw{Kind: Filled, Cells: filled})
	}
	switch family {
	case technique.FishFamily:
		return in.eachDigit(in.fish)
	case technique.IntersectionFamily:
		return in.eachDigit(in.intersection)
	}
	if in.cells.Empty() {
		return broken(Flaw{Kind: NotFound})
	}
	switch family {
	case technique.NakedSubsetFamily:
		return in.nakedSubset()
	case technique.HiddenSubsetFamily:
		return in.hiddenSubset()
	case technique.WingFamily:
		return in.wing()
	case technique.RectangleFamily:
		return in.rectangle()
	case technique.RemotePairFamily:
		return in.remotePair()
	case technique.ChainFamily:
		return in.chain()
	}
	return broken(Flaw{Kind: NotFound})
}

// eachDigit checks a pattern on one digit: the one that was named, or each that all its cells have.
func (in inspection) eachDigit(check func(grid.Digit) attempt) attempt {
	best := broken(Flaw{Kind: NoDigit})
	for d := range grid.AllDigits.All() {
		lacking := in.cells.Minus(in.board.Places(d))
		switch {
		case in.Digits != 0 && !in.Digits.Has(d):
		case lacking.Empty() && best.flaw.Kind == NoDigit:
			best = check(d)
		case lacking.Empty():
			best = best.or(check(d))
		case in.Digits != 0 && in.Technique != technique.XWing && len(in.Cells) > 4 && check(d).flaw.Kind == "":
			best = check(d) // players name every crossing of a large fish, though some lack the digit
		case in.Digits != 0:
			best = best.or(broken(Flaw{Kind: Lacks, Cells: lacking, Digits: d.Set()}))
		}
	}
	return best
}

// found makes the step of a pattern that holds, with those of some candidates that are there to remove.
func (in inspection) found(s technique.Step, cells grid.Cells, digits grid.Digits) attempt {
	s.Technique = in.Technique
	for c := range cells.All() {
		for d := range (in.board.Candidates(c) & digits).All() {
			s.Remove = append(s.Remove, grid.Candidate{Cell: c, Digit: d})
		}
	}
	return attempt{step: s}
}

func (in inspection) digitsOf(cells grid.Cells) (digits grid.Digits) {
	for c := range cells.All() {
		digits |= in.board.Candidates(c)
	}
	return digits
}

// housesOf returns the houses that hold all of some cells.
func housesOf(cells grid.Cells) []grid.House {
	houses := cells.First().Houses()
	return slices.DeleteFunc(houses[:], func(h grid.House) bool { return !cells.Within(h.Cells()) })
}

func cellsOf(houses ...grid.House) (cells grid.Cells) {
	for _, h := range houses {
		cells = cells.Or(h.Cells())
	}
	return cells
}

// linesOf returns the houses of a kind that some cells lie in.
func linesOf(cells grid.Cells, kind grid.HouseKind) (lines []grid.House) {
	for i := range 9 {
		if kind.House(i).Cells().Meets(cells) {
			lines = append(lines, kind.House(i))
		}
	}
	return lines
}
