package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// The clues that a puzzle has without listing them. The Value of a house is its number, from 1.
const (
	Row       = rules.Row
	Column    = rules.Column
	Box       = rules.Box
	Region    = rules.Region
	HouseSum  = rules.HouseSum
	Leftovers = rules.Leftovers
)

// Clue is a house, a rule, or as much of a rule as matters: two cells of a palindrome, say, or of
// a rule that holds all over the grid.
type Clue struct {
	variant.Rule
	// Sum is set if the ID is HouseSum or Leftovers.
	Sum *Sum `json:"sum,omitempty"`
}

// Sum follows from the rule of 45. Once the sums of Clues are taken from those of Houses, the cells
// Plus, less the cells Minus, come to the clue's Value. In Leftovers, Houses are lines, Clues are
// as many regions, and Plus hold the same digits as Minus.
type Sum struct {
	Houses []variant.Rule `json:"houses"`
	// Against are houses that are taken away too.
	Against []variant.Rule `json:"against,omitempty"`
	Clues   []variant.Rule `json:"clues"`
	Plus    variant.Cells  `json:"plus"`
	Minus   variant.Cells  `json:"minus,omitzero"`
	// Terms are those cells, each with how often it counts.
	Terms []Term `json:"terms"`
}

// Step is one deduction with its evidence. It either places one digit or removes candidates, unless
// it has Parts.
type Step struct {
	Technique technique.ID `json:"technique"`
	// Level is the least at which the step is found, and Rung its finder's place on the puzzle's ladder.
	Level technique.Level `json:"-"`
	Rung  int             `json:"-"`
	// Clues are what the step argues from, and Cover the groups that it then clears.
	Clues []Clue `json:"clues,omitempty"`
	Cover []Clue `json:"cover,omitempty"`
	// Apart are the rules, beyond rows, columns and regions, by which cells of the argument differ.
	Apart []Clue `json:"apart,omitempty"`
	// Because are the cells whose digits or candidates a clue needs for what it rules out.
	Because variant.Cells `json:"because,omitzero"`
	// Granted holds, for some of those, more digits than they have: the clue needs no fewer.
	Granted map[variant.Cell]variant.Digits `json:"granted,omitempty"`
	// Cells and Digits are the pattern.
	Cells  variant.Cells  `json:"cells,omitzero"`
	Digits variant.Digits `json:"digits,omitzero"`
	// Combinations are the sets of digits that still fit the open cells of a sum or a renban line.
	Combinations []variant.Digits `json:"combinations,omitempty"`
	// Chain is an assumption, and then what follows from it.
	Chain []Link `json:"chain,omitempty"`
	// Likewise are chains that refute further candidates by the same clues, in the same order.
	Likewise [][]Link `json:"likewise,omitempty"`
	// Cases are chains of which one is true, and which all end in the step's removals.
	Cases [][]Link `json:"cases,omitempty"`
	// Ways are all the ways to fill the cells Listed, each with a digit for every cell.
	Listed variant.Cells     `json:"listed,omitzero"`
	Ways   [][]variant.Digit `json:"ways,omitempty"`
	// Shares split a sum that is near its limit.
	Shares []Share `json:"shares,omitempty"`
	// Spare is how far the sum is from that limit.
	Spare int `json:"spare,omitempty"`
	// Without is what becomes of a sum that does without the step's digit.
	Without *Rest `json:"without,omitempty"`
	// Grounds say, for each of several Clues, why it needs the step's digits. They remove nothing.
	Grounds []Step `json:"grounds,omitempty"`
	// Equations are the sums, of those that a clue of the puzzle gives, which the step uses.
	Equations []Equation `json:"equations,omitempty"`
	// Parts are steps that are told as one, in order: an idea after the bookkeeping that it needs, like
	// ideas, or a digit with its reason. The step then has no evidence of its own, and does all that they do.
	Parts []Step `json:"parts,omitempty"`
	// IsLead is set if the next digit is so far off that a hint ends with this step.
	IsLead bool `json:"-"`
	// Toward is the cell of that digit, if it is known.
	Toward variant.Cells `json:"-"`
	// Classic is set in place of all these if a classic finder found the step.
	Classic *technique.Step `json:"-"`

	Place  variant.Candidate   `json:"place,omitzero"`
	Remove []variant.Candidate `json:"remove,omitempty"`
}

// Equation says that its terms add up to its total.
type Equation struct {
	Terms []Term `json:"terms"`
	Total int    `json:"total"`
}

// Cells returns those of the terms.
func (e Equation) Cells() (cells variant.Cells) {
	for _, term := range e.Terms {
		cells = cells.With(term.Cell)
	}
	return cells
}

// Term is a cell's digit in a sum, taken so many times.
type Term struct {
	Cell  variant.Cell `json:"cell"`
	Times int          `json:"times"`
}

// Rest is a sum under an assumption. It has Shares if their limits show that it can't be met.
type Rest struct {
	Equation
	Shares []Share `json:"shares,omitempty"`
}

// Link is a claim in a chain: that Cell holds one of Digits, or if Off is set none of them.
type Link struct {
	Cell   variant.Cell   `json:"cell"`
	Digits variant.Digits `json:"digits"`
	Off    bool           `json:"off,omitempty"`
	// By is the clue that makes it so. Without one, it is the assumption, or all that the cell has left.
	By *Clue `json:"by,omitempty"`
	// LastPlace is set if By is a house that has no other place for the digit.
	LastPlace bool `json:"lastPlace,omitempty"`
	// Needed is a digit that By must hold, all of whose Places Cell sees.
	Needed variant.Digits `json:"needed,omitzero"`
	Places variant.Cells  `json:"places,omitzero"`
	// Combinations are the few sets of digits that By is down to, and Rest is the sum that it leaves.
	Combinations []variant.Digits `json:"combinations,omitempty"`
	Rest         *Rest            `json:"rest,omitempty"`
	// Crowd are cells of By that use up the digits Needed. In a contradiction they are too many for them.
	Crowd variant.Cells `json:"crowd,omitzero"`
	// Broken makes the link a contradiction: By cannot be met, has no place for Digits, or needs the last
	// candidate of Cell. Without By, Cell has none left, or only Digits, which its peer in Places holds.
	Broken bool `json:"broken,omitempty"`
	// Sights say how cells of By see the digits that the chain has settled before.
	Sights []Sight `json:"-"`
	// Inner is a chain that refutes the opposite claim.
	Inner []Link `json:"inner,omitempty"`
}

// Places reports whether the step places a digit.
func (s Step) Places() bool { return s.Place.Digit != 0 }

// IsBookkeeping reports whether the step only removes what single clues rule out in their own cells.
func (s Step) IsBookkeeping() bool { return s.Level == technique.Singles && !s.Places() }

// fewTerms is as many cells as people add up by name.
const fewTerms = 4

// IsLongSum reports whether the step bounds a sum of too many cells to name.
func (s Step) IsLongSum() bool {
	var cells variant.Cells
	for _, share := range s.Shares {
		cells = cells.Or(share.Cells)
	}
	return cells.Len() > fewTerms
}

// Loner returns the only cell that loses by the limits of a sum, if it is in no share with others.
func (s Step) Loner() variant.Cells {
	cell, _ := spanOf(s.Remove)
	isShared := func(share Share) bool { return cell.Within(share.Cells) && cell != share.Cells }
	if cell.Len() > 1 || slices.ContainsFunc(s.Shares, isShared) {
		return variant.Cells{}
	}
	return cell
}

// IsEndless reports whether the step is a trial too long for anyone to follow on a phone.
func (s Step) IsEndless() bool {
	return len(s.Chain) > 0 && len(Consequences(s.Chain)) > 2*mostConsequences
}

// Unfolded returns the step's Parts, or else the step itself.
func (s Step) Unfolded() []Step {
	if len(s.Parts) > 0 {
		return s.Parts
	}
	return []Step{s}
}

// Chains returns the step's own chain, if it has one, those like it, and its cases.
func (s Step) Chains() [][]Link {
	if len(s.Chain) == 0 {
		return s.Cases
	}
	return append([][]Link{s.Chain}, s.Likewise...)
}

// Named returns each house and clue that the step rests on, once.
func (s Step) Named() (named []variant.Rule) {
	for _, part := range s.Unfolded() {
		clues := slices.Concat(part.Clues, part.Cover, part.Apart)
		for _, chain := range part.Chains() {
			clues = append(clues, cluesOf(chain)...)
		}
		for _, k := range clues {
			for _, r := range k.Sources() {
				if !slices.ContainsFunc(named, func(other variant.Rule) bool { return sameRule(r, other) }) {
					named = append(named, r)
				}
			}
		}
	}
	return named
}

func cluesOf(chain []Link) (clues []Clue) {
	for _, link := range chain {
		if link.By != nil {
			clues = append(clues, *link.By)
		}
		clues = append(clues, cluesOf(link.Inner)...)
	}
	return clues
}

// Sources returns the houses and clues that a derived clue follows from, or else the clue itself.
func (k Clue) Sources() []variant.Rule {
	if k.Sum == nil {
		return []variant.Rule{k.Rule}
	}
	return slices.Concat(k.Sum.Houses, k.Sum.Against, k.Sum.Clues)
}

// IsPlainHouse reports whether a rule is one that every sudoku has.
func IsPlainHouse(r variant.Rule) bool {
	return r.ID == Row || r.ID == Column || r.ID == Box || r.ID == Region
}

func sameRule(a, b variant.Rule) bool {
	return a.ID == b.ID && a.Value == b.Value && slices.Equal(a.Cells, b.Cells) && slices.Equal(a.Digits, b.Digits)
}

func clueOf(k *rules.Clue) Clue {
	clue := Clue{Rule: k.Rule}
	if k.Derived == nil {
		return clue
	}
	clue.Sum = new(Sum)
	for _, h := range k.Derived.Houses {
		clue.Sum.Houses = append(clue.Sum.Houses, h.Rule)
	}
	for _, h := range k.Derived.Against {
		clue.Sum.Against = append(clue.Sum.Against, h.Rule)
	}
	for _, used := range k.Derived.Clues {
		clue.Sum.Clues = append(clue.Sum.Clues, used.Rule)
	}
	for _, t := range k.Derived.Terms {
		if clue.Sum.Terms = append(clue.Sum.Terms, Term(t)); t.Times > 0 {
			clue.Sum.Plus = clue.Sum.Plus.With(t.Cell)
		} else {
			clue.Sum.Minus = clue.Sum.Minus.With(t.Cell)
		}
	}
	return clue
}
