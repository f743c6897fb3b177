package technique

import (
	"slices"

	"example.com/sudokubot/solver/grid"
)

// A Junior Exocet has two base cells where a line meets a box, and a target in each other box along
// that line. Three lines cross them: one through each target, and one beside the base. Each needs
// a digit that is in the base. If the rest of the grid can give it to only two of them, the third
// has it in a target. So the targets hold the same two digits as the base.

// Mirrored is the form of an exocet that goes on to ask which digits base and targets can share.
const Mirrored Form = "mirrored"

// Rocket is a Junior Exocet.
type Rocket struct {
	Base    Part
	Targets [2]grid.Cell
	// CrossLines go through the first target, the second, and the cell beside the base.
	CrossLines []grid.House
	// Band is the three boxes of the base and the targets, and Outside the rest of the cross lines.
	Band, Outside grid.Cells
	// Companions are the cells of the band on each target's cross line that do not see the base.
	Companions grid.Cells
	// Mirrors are, for each target, the two cells beside the other one of which one repeats its digit.
	Mirrors [2]grid.Cells
}

// Rocket names the parts of a step of ExocetFamily.
func (s Step) Rocket() Rocket {
	if len(s.Parts) < 3 {
		return Rocket{}
	}
	return rocketOf(s.Parts[0], s.Parts[1].Cells.First(), s.Parts[2].Cells.First())
}

func rocketOf(base Part, targets ...grid.Cell) Rocket {
	along, across := grid.Row, grid.Column
	first := base.Cells.First()
	if !base.Cells.Within(first.Row().Cells()) {
		along, across = across, along
	}
	r, line := Rocket{Base: base, Targets: [2]grid.Cell(targets)}, first.Houses()[along].Cells()
	beside := line.And(first.Box().Cells()).Minus(base.Cells).First()
	for _, c := range [...]grid.Cell{targets[0], targets[1], beside} {
		r.CrossLines, r.Band = append(r.CrossLines, c.Houses()[across]), r.Band.Or(c.Box().Cells())
	}
	crossing := cellsOfHouses(r.CrossLines)
	r.Outside = crossing.Minus(r.Band)
	for i, target := range targets {
		r.Companions = r.Companions.Or(target.Box().Cells().And(crossing).Minus(line).Without(target))
		r.Mirrors[i] = targets[1-i].Box().Cells().Minus(line).Minus(crossing).Minus(target.Houses()[along].Cells())
	}
	return r
}

// Cover returns one house or two that hold a digit wherever it is or can be in Outside.
func (r *Rocket) Cover(b *grid.Board, d grid.Digit) ([]grid.House, bool) {
	return fewestHouses(holding(b, r.Outside, d.Set()), 2)
}

// holding returns those of some cells that have one of some digits, placed or as a candidate.
func holding(b *grid.Board, cells grid.Cells, digits grid.Digits) (found grid.Cells) {
	for c := range cells.All() {
		if (b.Candidates(c)|b.Digit(c).Set())&digits != 0 {
			found = found.With(c)
		}
	}
	return found
}

// fewestHouses returns as few houses as hold all of some cells, unless that takes more than most.
func fewestHouses(cells grid.Cells, most int) (fewest []grid.House, found bool) {
	for n := 0; n <= most && !found; n++ {
		eachCover(nil, cells, n, func(cover []grid.House) {
			if !found {
				fewest, found = slices.Sorted(slices.Values(cover)), true
			}
		})
	}
	return fewest, found
}

// eachCover adds up to so many houses to a list, in every way that takes in all of some cells.
func eachCover(cover []grid.House, cells grid.Cells, most int, found func([]grid.House)) {
	if cells.Empty() {
		found(cover)
	} else if apart(cells, most) <= most {
		for _, h := range cells.First().Houses() {
			eachCover(append(cover, h), cells.Minus(h.Cells()), most-1, found)
		}
	}
}

func exocets(b *grid.Board, found func(Step)) {
	for first := range b.Open().All() {
		for second := range b.Open().And(first.Box().Cells()).All() {
			base := Part{Base, grid.CellsOf(first, second), b.Candidates(first) | b.Candidates(second)}
			if n := base.Digits.Len(); second <= first || n < 3 || n > 4 {
				continue
			}
			for _, along := range [...]grid.HouseKind{grid.Row, grid.Column} {
				if line := first.Houses()[along]; line.Cells().Has(second) {
					exocetsFrom(b, base, line, found)
				}
			}
		}
	}
}

func exocetsFrom(b *grid.Board, base Part, line grid.House, found func(Step)) {
	places := placesOf(b, base.Digits)
	band := cellsOfLines(line.Kind(), 7<<(line.Index()/3*3))
	var targets []grid.Cell
	options := band.Minus(line.Cells()).Minus(base.Cells.First().Box().Cells())
	for c := range options.And(places).All() {
		crossLine := c.Houses()[grid.Row+grid.Column-line.Kind()]
		if holding(b, options.And(crossLine.Cells()), base.Digits) == c.Set() {
			targets = append(targets, c)
		}
	}
	for i, second := range targets {
		for _, first := range targets[:i] {
			if first.Box() != second.Box() {
				reportExocet(b, rocketOf(base, first, second), found)
			}
		}
	}
}

func reportExocet(b *grid.Board, r Rocket, found func(Step)) {
	digits, targets := r.Base.Digits, grid.CellsOf(r.Targets[:]...)
	for d := range digits.All() {
		if _, covered := r.Cover(b, d); !covered {
			return
		}
	}
	step := Step{
		Technique: Exocet, Digits: digits, Houses: r.CrossLines, Remove: present(b, targets, grid.AllDigits&^digits),
		Parts: []Part{r.Base, {Second, r.Targets[0].Set(), digits}, {Second, r.Targets[1].Set(), digits}},
	}
	lost := setOf(step.Remove...)
	plain := lost
	r.addMirrored(b, &lost)
	if lost != plain {
		mirrored := step
		mirrored.Form, mirrored.Remove = Mirrored, lost.list()
		found(mirrored)
	}
	found(step)
}

// Options returns the digits that each target can share with the base and with its mirror.
func (r *Rocket) Options(b *grid.Board) (options [2]grid.Digits) {
	for i, target := range r.Targets {
		for d := range (b.Candidates(target) & r.Base.Digits).All() {
			if !holding(b, r.Mirrors[i], d.Set()).Empty() {
				options[i] |= d.Set()
			}
		}
	}
	return options
}

// Twin returns the only cell of a target's mirror that can repeat its digit, if there is just one.
func (r *Rocket) Twin(b *grid.Board, target int) (grid.Cell, bool) {
	cells := holding(b, r.Mirrors[target], r.Options(b)[target])
	return cells.First(), cells.Len() == 1
}

func (r *Rocket) addMirrored(b *grid.Board, lost *candidateSet) {
	options := r.Options(b)
	keep := func(cells grid.Cells, digits grid.Digits) {
		lost.add(new(setOf(present(b, cells, grid.AllDigits&^digits)...)))
	}
	keep(r.Base.Cells, options[0]|options[1])
	for i, target := range r.Targets {
		keep(target.Set(), options[i])
		if twin, found := r.Twin(b, i); found {
			keep(twin.Set(), options[i])
		}
	}
}
