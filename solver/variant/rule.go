package variant

// RuleID names a kind of rule.
type RuleID string

// The rules that hold all over a grid. They have no cells, but for pairs that a rule on neighbours leaves alone.
const (
	AntiKnight     RuleID = "anti-knight"     // equal digits are never a knight's move apart
	AntiKing       RuleID = "anti-king"       // equal digits never touch
	Disjoint       RuleID = "disjoint"        // no digit repeats in the same place of two boxes
	NonConsecutive RuleID = "non-consecutive" // neighbours never differ by 1, unless a dot joins them
	RatioNegative  RuleID = "kropki-negative" // neighbours are never in the ratio Value, unless a dot joins them
	XVNegative     RuleID = "xv-negative"     // neighbours never add up to Value, unless an X or a V joins them
)

// The rules of a group of cells, in any order.
const (
	Diagonal     RuleID = "diagonal"      // no digit repeats
	ExtraRegion  RuleID = "extra-region"  // no digit repeats
	Killer       RuleID = "killer"        // no digit repeats, and they add up to Value unless that is 0
	LittleKiller RuleID = "little-killer" // they add up to Value, and may repeat
	Quadruple    RuleID = "quadruple"     // they hold Digits, with any repeats
	Even         RuleID = "even"
	Odd          RuleID = "odd"
	Minimum      RuleID = "minimum"     // each is lower than its neighbours that are no minimum
	Maximum      RuleID = "maximum"     // each is higher than its neighbours that are no maximum
	Pencilmarks  RuleID = "pencilmarks" // each is one of Digits
)

// The rules of two cells.
const (
	Difference RuleID = "difference" // a white dot: they differ by Value
	Ratio      RuleID = "ratio"      // a black dot: one is Value times the other
	XV         RuleID = "xv"         // they add up to Value
)

// The rules of a line. A line that is a loop ends with its first cell once more.
const (
	Thermo      RuleID = "thermo"       // the digits rise
	SlowThermo  RuleID = "slow-thermo"  // the digits never fall
	Arrow       RuleID = "arrow"        // the first Value cells, read as one number, are the sum of the others
	DoubleArrow RuleID = "double-arrow" // the ends add up to the sum of the others
	Whisper     RuleID = "whisper"      // neighbours differ by Value or more
	Renban      RuleID = "renban"       // the digits are consecutive, in any order
	Nabner      RuleID = "nabner"       // no two digits are equal or consecutive
	Palindrome  RuleID = "palindrome"   // it reads the same from both ends
	Between     RuleID = "between"      // the others lie strictly between the ends
	Lockout     RuleID = "lockout"      // the ends differ by Value or more, and the others lie strictly outside them
	RegionSum   RuleID = "region-sum"   // each visit to a region has the same sum
	Entropic    RuleID = "entropic"     // any three in a row hold a low, a middle and a high digit
	Modular     RuleID = "modular"      // any three in a row leave different remainders of 3
	Parity      RuleID = "parity"       // even and odd digits take turns
	Zipper      RuleID = "zipper"       // cells equally far from the middle have one sum: the middle digit, if there is one
	Clone       RuleID = "clone"        // the second half of the cells repeats the first
)

// The rules of a whole row or column, whose cells are in order as seen from the clue.
const (
	Sandwich   RuleID = "sandwich"   // the digits between the lowest and the highest add up to Value
	XSum       RuleID = "x-sum"      // the first X digits add up to Value, where X is the first digit
	Skyscraper RuleID = "skyscraper" // Value digits are higher than all before them
	// Indexing has the marked cell first, and then its row or column. If the marked cell holds X,
	// the Xth cell of that line holds Value.
	Indexing RuleID = "indexing"
)

// Rule is one clue of a puzzle, such as a cage or a line, or a rule that holds all over its grid.
type Rule struct {
	ID     RuleID  `json:"id"`
	Cells  []Cell  `json:"cells,omitempty"`
	Value  int     `json:"value,omitempty"`
	Digits []Digit `json:"digits,omitempty"`
}

// LiftedBy returns the marks that free two neighbours from a rule.
func (id RuleID) LiftedBy() []RuleID {
	switch id {
	case NonConsecutive, RatioNegative:
		return []RuleID{Difference, Ratio}
	case XVNegative:
		return []RuleID{XV}
	}
	return nil
}
