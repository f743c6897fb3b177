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
	case FishFamily, ComplexFishFamily:
		fish := s.Fish()
		n.add(cellsOfHouses(fish.Base).Minus(cellsOfHouses(fish.Cover)).Or(overlapOf(fish.Base)), s.Digits)
	case RectangleFamily:
		n.add(cellsOfHouses(s.Houses), s.Digits)
		n.parts(s)
	case WingFamily, SueDeCoqFamily, BlossomFamily, BentSetFamily, SectorFamily:
		n.parts(s)
	case ChainFamily, RemotePairFamily, ColouringFamily:
		n.links(s)
	case MedusaFamily:
		n.add(s.Web().Emptied.Cells, grid.AllDigits)
		n.links(s)
	case TridagonFamily:
		n.add(s.Trivalue().Cells, ^s.Digits)
		n.links(s)
	case ExocetFamily:
		n.exocet(s)
	case TemplateFamily:
		n.add(grid.AllCells(), s.Digits)
		if s.Form == Crossed {
			n.add(grid.AllCells(), grid.AllDigits)
		}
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

func (n *needs) exocet(s Step) {
	r := s.Rocket()
	n.add(r.Base.Cells, ^s.Digits)
	n.add(r.Outside.Or(r.Companions), s.Digits)
	if s.Form == Mirrored {
		n.add(grid.CellsOf(r.Targets[:]...).Or(r.Mirrors[0]).Or(r.Mirrors[1]), s.Digits)
	}
}
