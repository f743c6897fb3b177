package variant

import (
	"slices"
	"sync"

	"example.com/sudokubot/solver/scene"
)

// Puzzle is a puzzle as its setter made it. It is not changed once it is in use, so a pointer to
// one can be shared. Games are stored in its JSON form, whose names therefore never change.
type Puzzle struct {
	Size   `json:"size"`
	Givens Grid `json:"givens"`
	// Regions are the boxes, or what takes their place. No digit repeats in a row, a column or a region.
	Regions []Cells `json:"regions,omitempty"`
	// Rules are those beyond that.
	Rules []Rule `json:"rules,omitempty"`
	// Unread is set if the puzzle may have rules that are not in Rules. Then nothing follows from logic.
	Unread bool `json:"unread,omitempty"`
	// Readings are what the rules of an Unread puzzle may be, the likeliest first, until one is proved.
	Readings [][]Rule `json:"readings,omitempty"`
	// Guess is the likeliest of the Readings, once none could be proved. It is nil if there was none.
	// Under fog it is a reading that the Answer keeps to, and a secret.
	Guess []Rule `json:"guess,omitzero"`
	// Caveats are what its reader passed over or assumed.
	Caveats []Caveat `json:"caveats,omitempty"`
	// Fog is set if clues stay hidden until the digits near them are right. Such a puzzle is Unread.
	Fog bool `json:"fog,omitempty"`
	// Triggers are the setter's own way to lift the fog. Without any, a right digit lifts it from the 3x3 around it.
	Triggers []Trigger `json:"triggers,omitempty"`
	// Answer is the solution, as far as the setter, a host or a search has given it. It is a secret.
	Answer Grid `json:"answer,omitzero"`
	// Unchecked are the cells in which a setter's answer has neither a digit nor a blank, such as "?".
	Unchecked Cells `json:"unchecked,omitzero"`

	// Drawings are the clues as the setter drew them.
	Drawings []scene.Drawing `json:"drawings,omitempty"`
	// Undrawn is what else the setter drew.
	Undrawn Undrawn `json:"undrawn,omitzero"`
	// Title, Author and Text, which tells the rules, are the setter's own words.
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	Text   string `json:"text,omitempty"`
}

// Undrawn is what a puzzle's Drawings lack or cannot show. Whoever shows the puzzle says so.
type Undrawn struct {
	// Picture is set if a picture from the web belongs to the puzzle. It is never fetched.
	Picture bool `json:"picture,omitempty"`
	Shapes  bool `json:"shapes,omitempty"`
	// Triggers is set if the fog lifts by rules of the setter's that could not be read.
	Triggers bool `json:"triggers,omitempty"`
	// SCL holds these parts in SudokuPad's JSON, for our links. Under fog it is a secret.
	SCL string `json:"scl,omitempty"`
	// Unlinked is set if our links lack some of them too.
	Unlinked bool `json:"unlinked,omitempty"`
}

// Any reports whether something is missing.
func (u Undrawn) Any() bool { return u.Picture || u.Shapes || u.Triggers }

// A Trigger lifts the fog from some cells, once all its own Cells hold their right digits.
type Trigger struct {
	Cells Cells `json:"cells"`
	Lifts Cells `json:"lifts"`
}

// Gaps returns the cells that an Answer leaves without a digit, and that hold no given. They may be
// zeros, cells that stay empty, or a frame for clues: a link does not tell which.
func (p *Puzzle) Gaps() Cells {
	if p.Answer == (Grid{}) {
		return Cells{}
	}
	return p.Cells().Minus(p.Answer.Filled()).Minus(p.Givens.Filled())
}

// Blanks returns the Gaps in which any digit is wrong.
func (p *Puzzle) Blanks() Cells { return p.Gaps().Minus(p.Unchecked) }

// Covered returns the cells that the puzzle's drawings put under fog.
func (p *Puzzle) Covered() (cells Cells) {
	for _, d := range p.Drawings {
		for _, c := range d.Fog {
			cells = cells.With(CellAt(int(c)/p.Columns, int(c)%p.Columns))
		}
	}
	return cells
}

// IsPlain reports whether the rows, the columns and the regions are all the rules that there are.
func (p *Puzzle) IsPlain() bool { return len(p.Rules) == 0 && !p.Unread }

// BarePuzzle returns a square puzzle with the usual boxes, and nothing but its givens.
func BarePuzzle(side int, givens Grid) *Puzzle {
	return &Puzzle{Size: Square(side), Givens: givens, Regions: usualBoxes()[side]}
}

var usualBoxes = sync.OnceValue(func() (bySide *[MaxSize + 1][]Cells) {
	bySide = new([MaxSize + 1][]Cells)
	for side := range bySide {
		bySide[side] = slices.Clip(Square(side).Boxes())
	}
	return bySide
})

// HasUsualBoxes reports whether the grid is square, and its regions are its Boxes in their order.
func (p *Puzzle) HasUsualBoxes() bool {
	return p.Size == Square(p.Rows) && uint(p.Rows) <= MaxSize && slices.Equal(p.Regions, usualBoxes()[p.Rows])
}

// IsBare reports whether BarePuzzle would make the same puzzle, so that its digits are all there is to keep.
func (p *Puzzle) IsBare() bool {
	undecorated := len(p.Drawings)+len(p.Caveats) == 0 && p.Title+p.Author+p.Text == "" && !p.Undrawn.Any()
	return p.IsPlain() && p.HasUsualBoxes() && undecorated && p.Answer == Grid{}
}

// Houses returns the rows, the columns and the regions.
func (p *Puzzle) Houses() (houses []Cells) {
	for row := range p.Rows {
		houses = append(houses, p.Row(row))
	}
	for column := range p.Columns {
		houses = append(houses, p.Column(column))
	}
	return append(houses, p.Regions...)
}

// Peers returns the other cells that share a row, a column or a region with c.
func (p *Puzzle) Peers(c Cell) Cells {
	peers := p.Row(c.Row()).Or(p.Column(c.Column()))
	for _, region := range p.Regions {
		if region.Has(c) {
			peers = peers.Or(region)
		}
	}
	return peers.Minus(c.Set())
}

// Start returns the puzzle with nothing done to it.
func (p *Puzzle) Start() Position { return Position{Puzzle: p} }
