package referee

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// Rules say what links the candidates of one position.
type Rules interface {
	// Excludes returns the digits that cannot be true together with a candidate.
	Excludes(variant.Candidate) *variant.Marks
	// Sees reports whether two cells can never hold the same digit.
	Sees(a, b variant.Cell) bool
	// Houses returns the groups that hold every digit.
	Houses() []variant.Rule
	// Needs reports whether some clue cannot be met without any of some candidates.
	Needs([]variant.Candidate) bool
	// Guard reports whether some candidates take in all the guardians of a tridagon.
	Guard([]variant.Candidate) bool
}

// Flaw is why a link fails. The zero value is none.
type Flaw struct {
	Kind FlawKind
	// Cells, Other, Digits and House are what the kind's comment names.
	Cells, Other variant.Cells
	Digits       variant.Digits
	House        variant.Rule
}

// FlawKind is a way in which a link can fail.
type FlawKind string

// The kinds of flaw.
const (
	Outside     FlawKind = "outside"      // a cell is not in the grid
	Filled      FlawKind = "filled"       // Cells hold a digit already
	Lacks       FlawKind = "lacks"        // Cells lack Digits
	TwoStrong   FlawKind = "two-strong"   // it follows another strong link
	TwoWeak     FlawKind = "two-weak"     // it follows another weak link
	Unseen      FlawKind = "unseen"       // Cells do not see Other, so both can be Digits
	BothTrue    FlawKind = "both-true"    // nothing keeps its ends from being true together
	ExtraPlaces FlawKind = "extra-places" // in House, Digits also fit in Cells
	ExtraDigits FlawKind = "extra-digits" // the cell in Cells can also be Digits
	NoHouse     FlawKind = "no-house"     // no house holds all of Cells
	NoSet       FlawKind = "no-set"       // Cells have Digits, which are too many for an almost locked set
	Unforced    FlawKind = "unforced"     // a fact does not follow from those before it
	Tangled     FlawKind = "tangled"      // the footnotes are too many, or refer to each other
	LooseSet    FlawKind = "loose-set"    // Cells do not see Other, so they make no set
)

// board is a position with every candidate marked, and its rules.
type board struct {
	variant.Position
	rules Rules
}

func (b *board) candidates(n Node) (all []variant.Candidate) {
	for c := range n.Cells.All() {
		for d := range (b.Marks[c] & n.Digits).All() {
			all = append(all, variant.Candidate{Cell: c, Digit: d})
		}
	}
	return all
}

func (b *board) digitsOf(cells variant.Cells) (digits variant.Digits) {
	for c := range cells.All() {
		digits |= b.Marks[c]
	}
	return digits
}

// parts splits a node into those that must all be true for it to be.
func (n Node) parts() (parts []Node) {
	if !n.All {
		return []Node{n}
	}
	for d := range n.Digits.All() {
		parts = append(parts, Node{Cells: n.Cells, Digits: d.Set()})
	}
	return parts
}

// absence finds a digit that a node names in vain. A group may take in cells that lack its digit.
func (b *board) absence(n Node) Flaw {
	switch missing := n.Digits &^ b.digitsOf(n.Cells); {
	case missing == 0:
		return Flaw{}
	case n.Cells.And(b.Open()).Empty():
		return Flaw{Kind: Filled, Cells: n.Cells}
	default:
		return Flaw{Kind: Lacks, Cells: n.Cells, Digits: missing}
	}
}

// excludes returns what is false if a node is true.
func (b *board) excludes(n Node) (out variant.Marks) {
	for _, part := range n.parts() {
		var common variant.Marks
		for i, c := range b.candidates(part) {
			if i == 0 {
				common = *b.rules.Excludes(c)
			}
			intersect(&common, b.rules.Excludes(c))
		}
		unite(&out, &common)
	}
	if open := n.Cells.And(b.Open()); n.All && n.Digits.Len() == open.Len() {
		for c := range open.All() {
			out[c] |= b.AllDigits() &^ n.Digits
		}
	}
	return out
}

func unite(marks, more *variant.Marks) {
	for c := range marks {
		marks[c] |= more[c]
	}
}

func intersect(marks, other *variant.Marks) {
	for c := range marks {
		marks[c] &= other[c]
	}
}

// rulesOut reports whether one node, if true, makes another false.
func (b *board) rulesOut(n, other Node) bool {
	out := b.excludes(n)
	survives := func(c variant.Candidate) bool { return !out[c.Cell].Has(c.Digit) }
	return slices.ContainsFunc(other.parts(), func(part Node) bool {
		return !slices.ContainsFunc(b.candidates(part), survives)
	})
}

// weakFlaw checks that two nodes cannot both be true.
func (b *board) weakFlaw(from, to Node) Flaw {
	if b.rulesOut(from, to) || b.rulesOut(to, from) {
		return Flaw{}
	}
	shared := from.Digits & to.Digits
	for _, one := range b.candidates(Node{Cells: from.Cells, Digits: shared}) {
		for _, two := range b.candidates(Node{Cells: to.Cells, Digits: one.Digit.Set()}) {
			if one != two && !b.rules.Sees(one.Cell, two.Cell) {
				return Flaw{Kind: Unseen, Cells: one.Cell.Set(), Other: two.Cell.Set(), Digits: one.Digit.Set()}
			}
		}
	}
	return Flaw{Kind: BothTrue}
}

// strongFlaw checks that two nodes cannot both be false.
func (b *board) strongFlaw(from, to Node) Flaw {
	for _, one := range from.parts() {
		for _, two := range to.parts() {
			if flaw := b.choiceFlaw(one, two); flaw.Kind != "" {
				return flaw
			}
		}
	}
	return Flaw{}
}

// choiceFlaw checks that one of some nodes is true, none of which has All set.
func (b *board) choiceFlaw(choices ...Node) Flaw {
	var named Node
	var gone []variant.Candidate
	for _, n := range choices {
		named.Cells, named.Digits = named.Cells.Or(n.Cells).And(b.Open()), named.Digits|n.Digits
		gone = append(gone, b.candidates(n)...)
	}
	without := *b
	var cells variant.Cells
	for _, c := range gone {
		without.Marks[c.Cell] &^= c.Digit.Set()
		cells = cells.With(c.Cell)
	}
	var flaw Flaw
	switch left := without.digitsOf(named.Cells); {
	case named.Cells.Len() == 1 && left != 0:
		flaw = Flaw{Kind: ExtraDigits, Cells: named.Cells, Digits: left}
	case named.Cells.Len() == 1:
	case named.Digits.Len() == 1:
		flaw = without.placesFlaw(cells, named.Digits)
	case left.Len() >= named.Cells.Len():
		flaw = Flaw{Kind: NoSet, Cells: named.Cells, Digits: b.digitsOf(named.Cells)}
	default:
		flaw = without.repeatFlaw(named.Cells)
	}
	if flaw.Kind != "" && b.rules.Needs(gone) {
		return Flaw{}
	}
	return flaw
}

// placesFlaw checks that a house round some cells has no place left for a digit.
func (b *board) placesFlaw(cells variant.Cells, digit variant.Digits) Flaw {
	flaw := Flaw{Kind: NoHouse, Cells: cells}
	for _, house := range b.rules.Houses() {
		area := variant.CellsOf(house.Cells...)
		if !cells.Within(area) {
			continue
		}
		extra := b.placesOf(Node{Cells: area, Digits: digit})
		if extra.Empty() {
			return Flaw{}
		}
		if flaw.Kind == NoHouse || extra.Len() < flaw.Cells.Len() {
			flaw = Flaw{Kind: ExtraPlaces, House: house, Digits: digit, Cells: extra}
		}
	}
	return flaw
}

func (b *board) placesOf(n Node) (cells variant.Cells) {
	for _, c := range b.candidates(n) {
		cells = cells.With(c.Cell)
	}
	return cells
}

// repeatFlaw checks that no digit can stand twice in some cells.
func (b *board) repeatFlaw(cells variant.Cells) Flaw {
	for one := range cells.All() {
		for two := range cells.All() {
			if one < two && b.Marks[one]&b.Marks[two] != 0 && !b.rules.Sees(one, two) {
				return Flaw{Kind: LooseSet, Cells: one.Set(), Other: two.Set()}
			}
		}
	}
	return Flaw{}
}
