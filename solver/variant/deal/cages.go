package deal

import (
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// cageSizes are drawn from at random. Larger cages say less.
var cageSizes = map[solver.Difficulty][]int{
	solver.Easy:    {2, 2, 2, 2, 3},
	solver.Medium:  {2, 2, 2, 3, 3},
	solver.Hard:    {2, 2, 3, 3, 4, 4},
	solver.Expert:  {2, 3, 3, 4, 4},
	solver.Extreme: {2, 3, 4, 4, 5},
}

// addCages covers some cells with cages. It starts where there is least room, so that few cells are
// left on their own.
func (d *draft) addCages(free variant.Cells) {
	sizes := cageSizes[d.opts.difficulty()]
	order := d.shuffled(free)
	for !free.Empty() {
		order = slices.DeleteFunc(order, func(c variant.Cell) bool { return !free.Has(c) })
		cage := slices.MinFunc(order, func(a, b variant.Cell) int { return neighbours[a].And(free).Len() - neighbours[b].And(free).Len() }).Set()
		for range sizes[d.random.IntN(len(sizes))] - 1 {
			if joinable := d.joinable(cage).And(free); !joinable.Empty() {
				cage = cage.With(d.pick(joinable))
			}
		}
		free = free.Minus(cage)
		if cage.Len() > 1 || !d.join(cage, slices.Max(sizes)+1) {
			d.cages = append(d.cages, cage)
		}
	}
}

func (d *draft) digitsIn(cells variant.Cells) (all variant.Digits) {
	for c := range cells.All() {
		all |= d.answer[c].Set()
	}
	return all
}

// joinable returns the cells beside a cage whose digit it does not have.
func (d *draft) joinable(cage variant.Cells) (cells variant.Cells) {
	taken := d.digitsIn(cage)
	for c := range d.beside(cage).All() {
		if !taken.Has(d.answer[c]) {
			cells = cells.With(c)
		}
	}
	return cells
}

func (d *draft) cageOf(c variant.Cell) int {
	return slices.IndexFunc(d.cages, func(cage variant.Cells) bool { return cage.Has(c) })
}

func (d *draft) takeCage(c variant.Cell) variant.Cells {
	i := d.cageOf(c)
	cage := d.cages[i]
	d.cages = slices.Delete(d.cages, i, i+1)
	return cage
}

// join adds cells to a cage beside them if that then has at most largest, and reports whether it did.
func (d *draft) join(cells variant.Cells, largest int) bool {
	for _, c := range d.shuffled(d.beside(cells)) {
		if i := d.cageOf(c); i >= 0 && d.cages[i].Len()+cells.Len() <= largest && d.digitsIn(d.cages[i])&d.digitsIn(cells) == 0 {
			d.cages[i] = d.cages[i].Or(cells)
			return true
		}
	}
	return false
}

// tuneCages lays cages anew where logic gets stuck, and joins cages while it gets through too
// easily. It reports whether that reached the difficulty.
func (d *draft) tuneCages() bool {
	const mostChanges = 30
	var easier []variant.Cells
	for range mostChanges {
		if easier == nil && !d.makeUnique() {
			return false
		}
		unsolved, difficulty := d.grade()
		switch {
		case unsolved.Empty() && difficulty == d.opts.difficulty():
			return true
		case unsolved.Empty():
			easier = slices.Clone(d.cages)
		case easier == nil:
			d.layAnew(unsolved)
			continue
		default:
			d.cages = slices.Clone(easier)
		}
		if !d.joinCages() {
			return false
		}
	}
	return false
}

func (d *draft) makeUnique() bool {
	const tries = 30
	for range tries {
		doubts := d.ambiguous()
		if doubts.Empty() || d.budget.Spent() {
			return !d.budget.Spent()
		}
		d.layAnew(doubts)
	}
	return false
}

// layAnew replaces the cage of one of some cells, and a cage beside it.
func (d *draft) layAnew(cells variant.Cells) {
	area := d.takeCage(d.pick(cells))
	if beside := d.beside(area); !beside.Empty() {
		area = area.Or(d.takeCage(d.pick(beside)))
	}
	d.addCages(area)
}

// joinCages joins a few cages and keeps the one solution. It reports whether it could.
func (d *draft) joinCages() bool {
	largest, joined := min(d.Rows-1, 4+band(d.opts.difficulty())), 0
	for _, c := range d.shuffled(d.Cells())[:2*d.Rows] {
		before := slices.Clone(d.cages)
		if !d.join(d.takeCage(c), largest) || !d.ambiguous().Empty() {
			d.cages = before
			continue
		}
		joined++
		if joined > d.Rows/9 {
			break
		}
	}
	return joined > 0
}
