package grid

// Board is the state that logic works on. It keeps its candidates both by cell and by digit, so
// that a technique can ask either way. Assigning a Board copies it. [Position.Board] makes one.
type Board struct {
	places     [10]Cells // by digit
	open       Cells
	givens     Cells
	candidates [81]Digits
	digits     Grid
}

// Grid returns the digits placed so far, givens included.
func (b *Board) Grid() Grid { return b.digits }

// Digit returns the digit placed in c, or zero.
func (b *Board) Digit(c Cell) Digit { return b.digits[c] }

// Givens returns the cells whose digits came with the puzzle.
func (b *Board) Givens() Cells { return b.givens }

// Open returns the cells that hold no digit yet.
func (b *Board) Open() Cells { return b.open }

// Candidates returns the digits that c may still take. A filled cell has none.
func (b *Board) Candidates(c Cell) Digits { return b.candidates[c] }

// Places returns the open cells that may still take d.
func (b *Board) Places(d Digit) Cells { return b.places[d] }

// WithAtMost returns the open cells that have at most n candidates, where n is 0 to 9.
func (b *Board) WithAtMost(n int) Cells {
	var moreThan [10]Cells
	for _, places := range b.places[1:] {
		for i := n; i > 0; i-- {
			moreThan[i] = moreThan[i].Or(moreThan[i-1].And(places))
		}
		moreThan[0] = moreThan[0].Or(places)
	}
	return b.open.Minus(moreThan[n])
}

// Place writes d into the open cell c, and removes it from the cells that see c.
func (b *Board) Place(c Cell, d Digit) {
	for other := range b.candidates[c].All() {
		b.places[other] = b.places[other].Without(c)
	}
	for peer := range b.places[d].And(peersOf[c]).All() {
		b.candidates[peer] &^= d.Set()
	}
	b.places[d] = b.places[d].Minus(peersOf[c])
	b.candidates[c], b.digits[c], b.open = 0, d, b.open.Without(c)
}

// Remove strikes the candidate d from c.
func (b *Board) Remove(c Cell, d Digit) {
	b.candidates[c] &^= d.Set()
	b.places[d] = b.places[d].Without(c)
}

// Position returns the board as a player would have it, with every candidate marked.
func (b *Board) Position() Position {
	p := Position{Entries: b.digits, Marks: b.candidates}
	for c := range b.givens.All() {
		p.Givens[c], p.Entries[c] = b.digits[c], 0
	}
	return p
}
