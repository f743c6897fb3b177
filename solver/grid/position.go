package grid

// Position is a puzzle as a player has it. Nothing in it need be right.
type Position struct {
	// Givens are the puzzle's own digits. Where a source cannot tell, all digits are givens.
	Givens Grid
	// Entries are the player's digits, in cells without a given.
	Entries Grid
	// Marks are the candidates of open cells: "only these". An empty set means "not marked yet",
	// and leaves every digit possible.
	Marks [81]Digits
	// Notes are pencil marks that say "at least these". Logic and checks pass over them.
	Notes [81]Digits
	// Emptied are the open cells from which every candidate was struck.
	Emptied Cells
}

// Digits returns the givens and the entries together.
func (p Position) Digits() Grid {
	digits := p.Givens
	if p.Entries == (Grid{}) {
		return digits
	}
	for c, d := range p.Entries {
		blank := Digit(int8(digits[c]-1) >> 7) // all ones or zero: a branch here is a coin toss
		digits[c] |= d & blank
	}
	return digits
}

// HasMarks reports whether any cell has its candidates marked. Notes do not count.
func (p Position) HasMarks() bool { return p.Marks != [81]Digits{} || !p.Emptied.Empty() }

// HasNotes reports whether any cell has notes.
func (p Position) HasNotes() bool { return p.Notes != [81]Digits{} }

// Unmarked returns the givens and the entries alone.
func (p Position) Unmarked() Position { return Position{Givens: p.Givens, Entries: p.Entries} }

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

// Board returns the position ready for logic. An open cell's candidates are the digits that its
// row, column and box allow and, if the cell is marked, that its marks include.
func (p Position) Board() Board {
	b := Board{digits: p.Digits(), givens: p.Givens.Filled()}
	b.open = b.digits.Blanks()
	if b.open.Empty() {
		return b
	}
	var used [27]Digits
	var seen [10]Cells // by digit
	for c := range AllCells().Minus(b.open).All() {
		d := b.digits[c]
		seen[d] = seen[d].Or(peersOf[c])
		for _, h := range &housesOf[c] {
			used[h] |= d.Set()
		}
	}
	for d := range AllDigits.All() {
		b.places[d] = b.open.Minus(seen[d])
	}
	for c := range b.open.All() {
		b.candidates[c] = AllDigits &^ (used[c.Row()] | used[c.Column()] | used[c.Box()])
		if p.Marks[c] != 0 || p.Emptied.Has(c) {
			for d := range (b.candidates[c] &^ p.Marks[c]).All() {
				b.Remove(c, d)
			}
		}
	}
	return b
}
