package scan

import "example.com/sudokubot/solver/variant"

// trust is what Against needs to know of how a picture was read.
type trust struct {
	isProgress bool
	// recognised is set if the givens or the drawings prove the picture to be of the puzzle.
	// If it looks unlike the puzzle, only its digits can prove that.
	recognised, unlike bool
	// weakDigits and weakMarks are legible, but not well enough to be held against the player.
	weakDigits, weakMarks variant.Cells
	// others are the digits that a cell may hold in place of what was read, and mayBeOpen the cells that may have none.
	others    variant.Marks
	mayBeOpen variant.Cells
}

// Against returns progress as it may be judged by a solution, which may have blanks. It fails with OtherPuzzle if
// the digits speak against the puzzle. All this tells of the solution: give a blank one where that must stay secret.
func (r Reading) Against(solution variant.Grid) (Reading, error) {
	judged := r.Position.Entries.Filled().And(solution.Filled())
	var wrong variant.Cells
	for c := range judged.All() {
		if r.Position.Entries[c] != solution[c] {
			wrong = wrong.With(c)
		}
	}
	if !r.trust.isOfThePuzzle(judged.Len()-wrong.Len(), wrong.Len()) {
		return r, &Error{Cause: OtherPuzzle}
	}
	suspect := wrong.Or(r.Position.Clashes().Minus(judged)).And(r.trust.weakDigits)
	r.Doubtful = r.Doubtful.Minus(judged).Or(suspect)
	settled := r.settle(wrong.And(suspect), solution)
	r.Disputed = !r.Doubtful.And(r.Position.Entries.Filled()).Minus(settled).Empty()
	r.dropWeakMarks(solution)
	return r, nil
}

// isOfThePuzzle goes by the numbers of right and of wrong digits, where the looks leave it open.
func (t *trust) isOfThePuzzle(right, wrong int) bool {
	const fewestWrong = 6
	switch {
	case t.recognised:
		return true
	case t.unlike:
		return right >= tellingDigits && right > 3*wrong
	}
	return wrong < fewestWrong || wrong <= 2*right
}

// settle takes the second best reading of a wrong digit, where that is no mistake: misreadings are the
// more common. The cell stays doubtful.
func (r *Reading) settle(cells variant.Cells, solution variant.Grid) (settled variant.Cells) {
	for c := range cells.All() {
		switch {
		case r.trust.others[c].Has(solution[c]):
			r.Position.Entries[c], settled = solution[c], settled.With(c)
		case r.trust.mayBeOpen.Has(c):
			r.Position.Entries[c], settled = 0, settled.With(c)
		}
	}
	return settled
}

// dropWeakMarks leaves candidates that lack their true digit unread, unless that is beyond doubt.
func (r *Reading) dropWeakMarks(solution variant.Grid) {
	const mostSlips = 2
	p := &r.Position
	for c := range r.trust.weakMarks.Minus(solution.Filled()).All() {
		p.Marks[c], p.Notes[c] = 0, p.Notes[c]|p.Marks[c]
	}
	var lacking variant.Cells
	for c := range solution.Filled().All() {
		if p.Marks[c] != 0 && !p.Marks[c].Has(solution[c]) {
			lacking = lacking.With(c)
		}
	}
	isClearPicture := 10*r.Unread.Len() <= p.Open().Len()
	if isClearPicture && lacking.Len() <= mostSlips {
		lacking = lacking.And(r.trust.weakMarks)
	}
	for c := range lacking.All() {
		p.Marks[c], r.Unread = 0, r.Unread.With(c)
	}
}
