package variant

// A Caveat is something that was passed over or assumed when a puzzle was read. Whoever answers
// about the puzzle names it.
type Caveat struct {
	Kind CaveatKind `json:"kind"`
	// Text is short and printable, and holds no backtick. It may be a stranger's.
	Text string `json:"text,omitempty"`
}

// CaveatKind says what the Text of a Caveat is.
type CaveatKind string

// What was passed over. If the digits alone have no single solution, the puzzle is Unread.
const (
	UnusedWord   CaveatKind = "word"   // the name of a rule, beside a grid
	UnusedData   CaveatKind = "data"   // the start of some numbers or letters that may be clues
	UnusedNumber CaveatKind = "number" // a number in the setter's rules
)

// What was assumed.
const (
	AssumedBoxes   CaveatKind = "boxes"   // rows and columns of a box, as in "2x3"
	TurnedBoxes    CaveatKind = "turned"  // the same, where the usual boxes have no solution
	AssumedZero    CaveatKind = "zero"    // the digit that 0 was taken for
	AssumedLetters CaveatKind = "letters" // the last letter, where A was taken for 1
)
