// Package scene describes what a board of any size shows, as plain data. A picture, a text board
// and a web page are all drawn from it, and it marshals to JSON as it stands.
package scene

// Scene is a board and what to point out on it. Only Size is required.
type Scene struct {
	Size Size `json:"size"`
	// Regions get a thick border. A cell is in one region at most.
	Regions [][]Cell `json:"regions,omitempty"`
	// Drawings are painted in order, each on its layer.
	Drawings []Drawing `json:"drawings,omitempty"`

	// Givens and Entries are empty, or hold a digit for each cell, with 0 for none.
	Givens  []Digit `json:"givens,omitempty"`
	Entries []Digit `json:"entries,omitempty"`
	// Candidates ("only these") and Notes ("at least these") are the marks. They are empty, or
	// hold a set for each cell.
	Candidates []Digits `json:"candidates,omitempty"`
	Notes      []Digits `json:"notes,omitempty"`

	// Of two Highlights on one cell, or two Styles of one candidate, the later is on top.
	Highlights []Highlight `json:"highlights,omitempty"`
	Styles     []Style     `json:"styles,omitempty"`
	Links      []Link      `json:"links,omitempty"`
	// Sketch is what a step draws over the board, such as lines of sight. All of it is on the upper layer.
	Sketch []Drawing `json:"sketch,omitempty"`
}

// Size is a board's rows and columns, and its highest digit.
type Size struct {
	Rows    int   `json:"rows"`
	Columns int   `json:"columns"`
	Highest Digit `json:"highest"`
}

// Cells returns the number of cells.
func (s Size) Cells() int { return s.Rows * s.Columns }

// Cell counts cells row by row, from 0.
type Cell int

// Digit is 1 to 16, or 0 for none.
type Digit int

// String returns one character: "." for none, and A to G for 10 to 16.
func (d Digit) String() string {
	if d < 0 || d > highestDigit {
		return "?"
	}
	return ".123456789ABCDEFG"[d : d+1]
}

// Digits is a set of digits, with d as bit d-1.
type Digits uint16

// Has reports whether d is in the set.
func (s Digits) Has(d Digit) bool { return d > 0 && s>>(d-1)&1 != 0 }

// Candidate is a digit in a cell.
type Candidate struct {
	Cell  Cell  `json:"cell"`
	Digit Digit `json:"digit"`
}

// Role says why something is pointed out. Whoever draws the scene chooses its look.
type Role string

// The roles of cells and of candidates.
const (
	Base   Role = "base"   // the body of a pattern
	Accent Role = "accent" // what stands out from it
	First  Role = "first"  // of several sets or colours
	Second Role = "second"
	Third  Role = "third"
	Fourth Role = "fourth"
)

// The roles of cells alone.
const (
	House    Role = "house"    // a row, column or region that a step is about
	Focus    Role = "focus"    // where to look
	Wrong    Role = "wrong"    // holds a mistake
	Doubtful Role = "doubtful" // may have been misread
)

// The roles of candidates alone.
const (
	On      Role = "on"  // true in a chain
	Off     Role = "off" // false in a chain
	Removed Role = "removed"
	Placed  Role = "placed"
)

// Highlight points out cells.
type Highlight struct {
	Role  Role   `json:"role"`
	Cells []Cell `json:"cells"`
}

// Style points out a candidate, if it is marked. Placed also shows in a cell without marks, as a
// large digit.
type Style struct {
	Candidate
	Role Role `json:"role"`
}

// Link is an arrow of a chain.
type Link struct {
	From   Candidate `json:"from"`
	To     Candidate `json:"to"`
	Strong bool      `json:"strong,omitempty"`
}
