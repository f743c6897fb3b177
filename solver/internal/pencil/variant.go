package pencil

import (
	"example.com/sudokubot/solver/variant"
)

// SortAny is [Sort] for a puzzle of any size and rules.
//
// Who solves a variant lists the candidates of just some cells, so marks are lists as a rule. Notes
// give themselves away by counting. Take the cells of a box that are joined by the digits they
// share. Lists must fill each of those cells, so they hold at least as many digits as cells. Notes
// must find a place there for each digit, so they hold at most as many. Where the two numbers are
// equal, the marks are true either way.
func SortAny(p variant.Position) variant.Position {
	switch {
	case !p.HasMarks():
		return p
	case p.IsClassic():
		sorted := variant.PositionOf(Sort(p.Classic()))
		sorted.Puzzle = p.Puzzle
		return sorted
	}
	allowed := p.WithCandidates().Marks
	all := clustersOf(p, &allowed)
	short, hasLists, crowded := 0, false, false
	for _, c := range all {
		if c.surplus() < 0 {
			short++
		}
		hasLists, crowded = hasLists || c.surplus() > 0, crowded || c.crowded
	}
	switch areSlips := crowded && 3*short <= p.Rows; {
	case isComplete(p, &allowed) && (short == 0 || areSlips):
		return p
	case short > 0 && !hasLists:
		return p.AsNotes()
	}
	for _, c := range all {
		for cell := range c.cells.All() {
			isLoneNote := p.Marks[cell].Len() == 1 && c.cells.Len() > 1
			if c.surplus() < 0 || isLoneNote {
				p.Notes[cell], p.Marks[cell] = p.Notes[cell]|p.Marks[cell], 0
			}
		}
	}
	return p
}

// isComplete reports whether every open cell has marks, and no digit has yet to be written in.
func isComplete(p variant.Position, allowed *variant.Marks) bool {
	var written, needed variant.Digits
	for c := range p.ToFill().All() {
		if p.Marks[c] == 0 {
			return false
		}
		written, needed = written|p.Marks[c], needed|allowed[c]
	}
	return needed&^written == 0
}

// A cluster is the marked cells of one box that shared digits join.
type cluster struct {
	cells  variant.Cells
	digits variant.Digits
	// crowded is set if a digit stands in more cells than Snyder notes give it.
	crowded bool
}

func (c cluster) surplus() int { return c.digits.Len() - c.cells.Len() }

// clustersOf passes over the marks that a placed digit has made out of date.
func clustersOf(p variant.Position, allowed *variant.Marks) (all []cluster) {
	const mostNoted = 3
	boxes := p.Regions
	if len(boxes) == 0 {
		boxes = p.Houses()[:p.Rows]
	}
	for _, box := range boxes {
		var clusters []cluster
		var places [variant.MaxSize + 1]int
		for cell := range box.All() {
			if p.Marks[cell] == 0 {
				continue
			}
			joined := cluster{cells: cell.Set(), digits: p.Marks[cell] & allowed[cell]}
			for d := range joined.digits.All() {
				places[d]++
				joined.crowded = joined.crowded || places[d] > mostNoted
			}
			var apart []cluster
			for _, c := range clusters {
				if c.digits&joined.digits == 0 {
					apart = append(apart, c)
				} else {
					joined = cluster{joined.cells.Or(c.cells), joined.digits | c.digits, joined.crowded || c.crowded}
				}
			}
			apart = append(apart, joined)
			clusters = apart
		}
		all = append(all, clusters...)
	}
	return all
}
