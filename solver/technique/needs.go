package technique

import "example.com/sudokubot/solver/grid"

// Needs returns, for each cell, the candidates whose absence from b the step relies on: had any
// other candidate not been removed yet, the step would still hold. It may name more than are
// needed, never fewer. b is the board before the step.
func (s Step) Needs(b *grid.Board) [81]grid.Digits {
	var n needs
	n.step(s)
	for c := range n {
		n[c] &= grid.AllDigits &^ b.Candidates(grid.Cell(c))
		if !b.Open().Has(grid.Cell(c)) {
			n[c] = 0
		}
	}
	return n
}

// needs are the candidates that a step would not survive the return of.
type needs [81]grid.Digits

func (n *needs) add(cells grid.Cells, digits grid.Digits) {
	for c := range cells.All() {
		n[c] |= digits
	}
}

func (n *needs) step(s Step) {
	for _, half := range s.Halves {
		n.step(half)
	}
	if len(s.Halves) > 0 {
		return
	}
	switch s.Family() {
	case SingleFamily:
		if s.Technique == HiddenSingle {
			n.add(s.Single().House.Cells(), s.Digits)
		} else {
			n.add(s.Place.Cell.Set(), grid.AllDigits)
		}
	case HiddenSubsetFamily:
		subset := s.Subset()
		n.add(subset.House.Cells().Minus(subset.Cells), s.Digits)
	case NakedSubsetFamily:
		n.add(s.Subset().Cells, ^s.Digits)
	case IntersectionFamily:
		locked := s.Intersection()
		n.add(locked.Base.Cells().Minus(locked.Cover.Cells()), s.Digits)
	case FishFamily:
		fish := s.Fish()
		n.add(cellsOfHouses(fish.Base).Minus(cellsOfHouses(fish.Cover)), s.Digits)
	case RectangleFamily:
		n.add(cellsOfHouses(s.Houses), s.Digits)
		n.parts(s)
	case WingFamily, SueDeCoqFamily, BlossomFamily:
		n.parts(s)
	case ChainFamily, RemotePairFamily, ColouringFamily:
		n.links(s)
	case ForcingFamily:
		n.forcing(s)
	default:
		n.add(grid.AllCells(), grid.AllDigits)
	}
}

// parts keeps the pattern's cells as they are.
func (n *needs) parts(s Step) {
	for _, p := range s.Parts {
		n.add(p.Cells, grid.AllDigits)
	}
}

// links keeps each strong link strong.
func (n *needs) links(s Step) {
	for _, chain := range s.Chains {
		for _, l := range chain.Links {
			if l.Via != nil {
				n.step(*l.Via)
			} else if _, inHouse := l.House(); inHouse {
				n.add(l.Within, l.To.Digit.Set())
			} else {
				n.add(l.Within, grid.AllDigits)
			}
		}
	}
}
