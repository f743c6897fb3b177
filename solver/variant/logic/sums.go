package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// The limits of a sum that people add up: its open cells, and what it may have to spare.
const (
	widestSum = 24
	mostSpare = 6
)

// adder looks for houses and clues whose sums together leave little room. A sum that it has found
// stays true, so it keeps them all, and looks for more only once the board has changed much.
type adder struct {
	*board
	effort
	clues, houses []*addend
	tight         []tally
	known         map[terms]bool
	// least remembers what some cells add to a sum at least, by whether they are taken away.
	least [2]map[variant.Cells]int
	// searchedWith is the number of candidates at the last search.
	searchedWith int
}

// effort is how hard an adder looks.
type effort struct {
	// patience is the percentage of the candidates that must have gone before it searches again.
	patience int
	// starts is how many sets of houses it adds to, and added how much at most. A house may add wider cells.
	starts, added, wider int
	// slack is how far from tight a sum may be, to be kept for later.
	slack int
}

var (
	quickly    = effort{patience: 20, starts: 24, added: 6, wider: 1, slack: 2}
	thoroughly = effort{patience: 3, starts: 150, added: 10, wider: 9, slack: 6}
	utmost     = effort{starts: 600, added: 14, wider: 12, slack: 0}
)

func (a *adder) sumLimits() *found {
	if n := len(a.present(a.open, anyDigit)); a.searchedWith == 0 || 100*n < (100-a.patience)*a.searchedWith {
		a.searchedWith = n
		a.search()
	}
	a.forget()
	for _, t := range a.tight {
		if f := a.stepOfTally(t); a.accepts(f) {
			return f
		}
	}
	return nil
}

// afresh searches even if the board has changed little.
func (a *adder) afresh() *found {
	a.searchedWith = 0
	return a.sumLimits()
}

// tightest returns the long sums that an assumption is likeliest to break: the derived ones up to some
// length, and some of those that were found.
func (a *adder) tightest(longestDerived, most int) (sums []*rules.Part) {
	for _, k := range a.Derived {
		if n := k.Area.Len(); k.ID == HouseSum && n > rules.ShortSum && n <= longestDerived {
			sums = append(sums, k.Parts[0])
		}
	}
	a.forget()
	room := func(t tally) int { return 2*a.spare(t.terms, t.total) + t.size(a.open) }
	best := slices.SortedStableFunc(slices.Values(a.tight), func(x, y tally) int { return room(x) - room(y) })
	for _, t := range best[:min(len(best), most)] {
		sums = append(sums, t.clue().Parts[0])
	}
	return sums
}

func (a *adder) forget() { a.least = [2]map[variant.Cells]int{{}, {}} }

func (a *adder) spare(t terms, total int) int {
	a.trial.Work++
	for i := range t.plus {
		total -= a.leastOf(t.plus[i], 0) + a.leastOf(t.minus[i], 1)
	}
	return total
}

func (a *adder) leastOf(cells variant.Cells, side int) int {
	if cells.Empty() {
		return 0
	}
	least, known := a.least[side][cells]
	if known {
		return least
	}
	for c := range cells.Minus(a.open).All() {
		least += (1 - 2*side) * int(a.left[c].First())
	}
	split(a.Model, cells.And(a.open), func(part variant.Cells) {
		if _, known := a.least[side][part]; !known {
			a.least[side][part] = Share{Cells: part, Most: side == 1}.least(&a.left)
		}
		least += a.least[side][part]
	})
	a.trial.Work += 10
	a.least[side][cells] = least
	return least
}

func (a *adder) search() {
	const kept = 300
	a.clues, a.houses, a.known = nil, nil, map[terms]bool{}
	equations := a.Equations()
	for _, k := range a.Clues {
		if makesEqual(k) && k.Area.Len() == 2 {
			equations = append(equations, rules.Equation{Plus: k.Cells[0].Set(), Minus: k.Cells[1].Set(), Clue: k})
		}
	}
	for _, e := range equations {
		if own := (&addend{Equation: e}); !e.Plus.Or(e.Minus).And(a.open).Empty() {
			a.clues = append(a.clues, own, own.opposite())
		}
	}
	if len(a.clues) == 0 {
		return
	}
	for _, h := range a.Houses {
		a.houses = append(a.houses, a.addendOf(h), a.addendOf(h).opposite())
	}
	a.forget()
	a.tight = a.tight[:0]
	var starts []tally
	for _, t := range a.houseTallies() {
		if t = a.cancelled(t); len(t.from) > 1 && t.size(a.open) <= widestSum {
			starts = append(starts, t, t.opposite())
		}
	}
	slices.SortStableFunc(starts, func(x, y tally) int { return a.spare(x.terms, x.total) - a.spare(y.terms, y.total) })
	for i, t := range starts {
		if i < a.starts {
			a.descend(t)
		} else {
			a.note(t)
		}
	}
	for _, own := range a.clues {
		a.descend(tally{}.and(own))
	}
	slices.SortStableFunc(a.tight, func(x, y tally) int { return len(x.from) - len(y.from) })
	a.tight = a.tight[:min(len(a.tight), kept)]
}

func (a *adder) addendOf(house *rules.Clue) *addend {
	n := int(a.Highest)
	return &addend{Equation: rules.Equation{Plus: house.Area, Total: n * (n + 1) / 2, Clue: house}, house: true}
}

// houseTallies returns the houses that people add up, and those that they set against each other.
func (a *adder) houseTallies() (all []tally) {
	add := func(houses, against []*rules.Clue) {
		var t tally
		for _, h := range houses {
			t = t.and(a.addendOf(h))
		}
		for _, h := range against {
			t = t.and(a.addendOf(h).opposite())
		}
		all = append(all, t)
	}
	for _, houses := range a.HouseSets() {
		add(houses, nil)
	}
	rows, columns, boxes := a.HousesOf(Row), a.HousesOf(Column), a.HousesOf(Box)
	if len(rows) != 9 || len(columns) != 9 {
		return all
	}
	for set := range a.All {
		if n := set.Len(); n >= 2 && n <= 4 {
			add(chosen(rows, set), chosen(columns, set))
			add(chosen(rows, set), chosen(columns, mirror(set)))
		}
	}
	// The Phistomefel ring and its kin: four lines against the four boxes in which they cross.
	const corners, sides = 0b101_000_101, 0b010_101_010
	for i := 0; i < 81 && len(boxes) == 9; i++ {
		across, down := variant.Digits(1<<(i%3)|64<<(i/3%3)), variant.Digits(1<<(i/9%3)|64<<(i/27))
		lines := slices.Concat(chosen(rows, across), chosen(columns, down))
		add(lines, chosen(boxes, corners))
		add(lines, chosen(boxes, sides))
	}
	return all
}

func chosen(houses []*rules.Clue, numbers variant.Digits) (some []*rules.Clue) {
	for n := range numbers.All() {
		some = append(some, houses[n-1])
	}
	return some
}

// mirror counts a set of nine lines from the other end.
func mirror(numbers variant.Digits) (mirrored variant.Digits) {
	for n := range numbers.All() {
		mirrored |= (10 - n).Set()
	}
	return mirrored
}

// cancelled adds each clue that leaves fewer open cells.
func (a *adder) cancelled(t tally) tally {
	size := t.size(a.open)
	for range 2 {
		for _, own := range a.clues {
			if sum, ok := t.with(own); ok && sum.size(a.open) < size && !t.uses(own) {
				t, size = t.and(own), sum.size(a.open)
			}
		}
	}
	a.trial.Work += len(a.clues) / 2
	return t
}

// note keeps a tally that is tight or may soon be, and reports whether it is new.
func (a *adder) note(t tally) bool {
	if a.known[t.terms] {
		return false
	}
	a.known[t.terms] = true
	if len(t.from) > 1 && a.spare(t.terms, t.total) <= mostSpare+a.slack {
		a.tight = append(a.tight, t)
	}
	return true
}

// descend adds, one at a time, the equation that leaves least to spare. It takes only those that
// leave less than the two have apart, and so compete for digits.
func (a *adder) descend(t tally) {
	for added := 0; a.note(t) && added < a.added && a.spend(); added++ {
		var best *addend
		spare, lowest := a.spare(t.terms, t.total), 0
		for _, own := range slices.Concat(a.clues, a.houses) {
			sum, ok := t.with(own)
			size := sum.size(a.open)
			if !ok || size > widestSum || own.house && size > t.size(a.open)+a.wider || t.uses(own) {
				continue
			}
			alone, _ := terms{}.with(own)
			together := a.spare(sum, t.total+own.Total)
			gain := spare + a.spare(alone, own.Total) - together
			if score := 2*together - gain; gain > 0 && (best == nil || score < lowest) {
				best, lowest = own, score
			}
		}
		if best == nil {
			return
		}
		t = t.and(best)
	}
}

func (a *adder) stepOfTally(t tally) *found {
	if a.spare(t.terms, t.total) > mostSpare {
		return nil
	}
	b, l := a.board, t.limitedBy(a.Model, &a.left, a.open, t.total)
	cells := t.plus[0].Or(t.minus[0]).And(a.open)
	step := Step{Technique: SumLimits, Cells: cells, Shares: l.shares, Remove: b.ruledOut(l)}
	if len(step.Remove) == 0 {
		return nil
	}
	if step.Clues = []Clue{clueOf(t.clue())}; len(step.Clues[0].Sum.Against) > 0 {
		step.Technique = SetEquivalence
	}
	if cells.Len() <= 2 { // The sum gives the digits, and not just a limit.
		if f := b.limit(t.clue(), cells); f != nil {
			f.Technique = step.Technique
			return f
		}
	}
	return &found{
		Step: step, needs: []need{{cells, anyDigit}},
		follows: func(left *rules.Candidates, gone []variant.Candidate) bool {
			b.trial.Work += 2 * len(gone)
			return l.rulesOut(left, gone)
		},
		retell: func(s *Step) {
			if losing, _ := spanOf(s.Remove); l.apart(losing).rulesOut(&b.left, s.Remove) {
				b.tellLimits(s, l.apart(losing))
			} else {
				b.tellLimits(s, l)
			}
		},
	}
}
