package variant

// Marks holds pencil marks for each cell.
type Marks [MaxSize * MaxSize]Digits

// Position is a puzzle as a player has it. Nothing that they added need be right.
type Position struct {
	*Puzzle
	// Entries are the player's digits, in cells without a given.
	Entries Grid
	// Zeros are the open cells in which the player has entered 0.
	Zeros Cells
	// Marks are the candidates of open cells: "only these". An empty set means "not marked yet".
	Marks Marks
	// Emptied are the open cells from which every candidate was struck.
	Emptied Cells
	// Notes are pencil marks that say "at least these". Logic and checks pass over them.
	Notes Marks
	// Hidden are the entries of a link that may solve it. They may be a player's work, or an answer
	// that the setter left there, so they are neither shown nor trusted.
	Hidden Grid
}

// Unhidden returns the position with any Hidden digits as its Entries, for someone who wants them checked.
func (p Position) Unhidden() Position {
	if p.Hidden != (Grid{}) {
		p.Entries, p.Hidden = p.Hidden, Grid{}
	}
	return p
}

// HasMarks reports whether any cell has its candidates marked. Notes do not count.
func (p Position) HasMarks() bool { return p.Marks != Marks{} || !p.Emptied.Empty() }

// HasNotes reports whether any cell has notes.
func (p Position) HasNotes() bool { return p.Notes != Marks{} }

// Unmarked returns the position without candidates and notes.
func (p Position) Unmarked() Position {
	return Position{Puzzle: p.Puzzle, Entries: p.Entries, Zeros: p.Zeros, Hidden: p.Hidden}
}

// AsNotes returns the position with all its pencil marks taken as notes.
func (p Position) AsNotes() Position {
	noted := p.Unmarked()
	for c := range noted.Notes {
		noted.Notes[c] = p.Notes[c] | p.Marks[c]
	}
	return noted
}

// AsCandidates returns the position with its notes taken as candidates, in cells that have none.
func (p Position) AsCandidates() Position {
	for c, notes := range p.Notes {
		if p.Marks[c] == 0 {
			p.Marks[c], p.Notes[c] = notes, 0
		}
	}
	return p
}

// Digits returns the givens and the entries together.
func (p Position) Digits() Grid {
	digits := p.Givens
	if p.Entries == (Grid{}) {
		return digits
	}
	for row := range min(p.Rows, MaxSize) {
		own := digits[row*MaxSize:][:MaxSize]
		for column, d := range p.Entries[row*MaxSize:][:min(p.Columns, MaxSize)] {
			if own[column] == 0 {
				own[column] = d
			}
		}
	}
	return digits
}

// Open returns the cells that hold no digit yet.
func (p Position) Open() Cells { return p.Cells().Minus(p.Givens.Filled()).Minus(p.Entries.Filled()) }

// ToFill returns the open cells that still need a digit: all but the Gaps.
func (p Position) ToFill() Cells { return p.Open().Minus(p.Gaps()) }

// Clashes returns the cells whose digit stands twice in a row, a column or a region. Under rules
// that were not read, that may be allowed, so then there are none.
func (p Position) Clashes() (cells Cells) {
	if p.Unread {
		return cells
	}
	digits := p.Digits()
	for _, house := range p.Houses() {
		var once, twice Digits
		for c := range house.All() {
			twice |= once & digits[c].Set()
			once |= digits[c].Set()
		}
		for c := range house.All() {
			if twice.Has(digits[c]) {
				cells = cells.With(c)
			}
		}
	}
	return cells
}

// WithCandidates returns the position with each open cell marked with the digits that no peer holds.
func (p Position) WithCandidates() Position {
	digits := p.Digits()
	p.Marks, p.Emptied = Marks{}, Cells{}
	for c := range p.Open().All() {
		p.Marks[c] = p.AllDigits()
		for peer := range p.Peers(c).All() {
			p.Marks[c] &^= digits[peer].Set()
		}
	}
	return p
}
