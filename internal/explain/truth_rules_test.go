package explain

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/sudokubot/solver/grid"
)

// rule is a form of words, and what must be so for it to be true. It also rules out what the words do.
type rule struct {
	form  *regexp.Regexp
	holds func(a *audit, p []part) bool
}

// In a form, <C> is cells, <D> digits, <H> houses, <N> a node of a chain, and <W> a word.
var gaps = strings.NewReplacer(
	"<C>", `(r\dc\d(?:(?:, | and | or | → )r\dc\d)*)`,
	"<D>", `(\d(?:(?:, | and | or )\d\b)*)`,
	"<H>", `((?:row|column|box)(?:e?s)? \d(?:(?:, | and )(?:row |column |box )?\d\b)*)`,
	"<N>", `(r\dc\d is (?:not )?\d|\d is (?:not )?in r\dc\d(?:(?:, | or )r\dc\d)*)`,
	"<W>", `(\w+)`, "(", `\(`, ")", `\)`, ".", `\.`, "…", `[^.]*?`, "<ANY>", `(.*)`,
)

func says(form string, holds func(a *audit, p []part) bool) rule {
	return rule{regexp.MustCompile(gaps.Replace(form)), holds}
}

var rules = sync.OnceValue(func() []rule {
	return slices.Concat(outcomeRules, basicRules, rectangleRules, chainRules, colourRules, forcingRules, rareRules)
})

var outcomeRules = []rule{
	says("So <C> is <D>.", func(a *audit, p []part) bool { return a.after.Candidates(p[0].cell()) == p[1].digits() }),
	{regexp.MustCompile(`So remove ([^.]*)\.`), func(a *audit, p []part) bool {
		for group := range strings.SplitSeq(string(p[0]), "; ") {
			digits, cells, _ := strings.Cut(group, " from ")
			for d := range part(digits).digits().All() {
				if lost := part(cells).cells(); lost.Meets(a.after.Places(d)) || !lost.Within(a.before.Places(d)) {
					return false
				}
			}
		}
		return true
	}},
}

func (a *audit) onlyPlace(house, d part) bool {
	places := a.places(d, house.area())
	return places.Len() == 1 && a.oneOf(node{places, d.digit()})
}

func (a *audit) isCell(cell, digits part) bool {
	return a.before.Candidates(cell.cell()) == digits.digits()
}

func (a *audit) fish(base, d, cover part, fins grid.Cells) bool {
	strike(&a.after, cover.area().Minus(base.area()).And(fins.Peers()), d.digits())
	return len(base.houses()) == len(cover.houses()) && a.places(d, base.area()).Minus(cover.area()) == fins &&
		!slices.ContainsFunc(base.houses(), func(h grid.House) bool { return a.places(d, h.Cells()).Empty() })
}

func same(p []part, pairs ...int) bool {
	return !slices.ContainsFunc(slices.Collect(slices.Chunk(pairs, 2)), func(pair []int) bool { return p[pair[0]] != p[pair[1]] })
}

var basicRules = []rule{
	says("Only one cell of <H> is still open, and only <D> is missing.", func(a *audit, p []part) bool {
		return a.before.Open().And(p[0].area()).Len() == 1 && a.onlyPlace(p[0], p[1])
	}),
	says("In <H>, only one cell can still take <D>.", func(a *audit, p []part) bool { return a.onlyPlace(p[0], p[1]) }),
	says("Every digit but <D> is ruled out for <C>.", func(a *audit, p []part) bool { return a.isCell(p[1], p[0]) }),
	says("In <H>, <D> can only go in <C>. These cells all lie in <H>, which can't have a second <D>.", func(a *audit, p []part) bool {
		strike(&a.after, p[3].area().Minus(p[2].cells()), p[1].digits())
		return a.places(p[1], p[0].area()) == p[2].cells() && p[2].cells().Within(p[3].area()) && same(p, 1, 4)
	}),
	says("<C> can only hold <D>. These <D> cells use up those <D> digits in <H>.", func(a *audit, p []part) bool {
		strike(&a.after, p[4].area().And(p[0].cells().Peers()), p[1].digits())
		n := int(p[2].digit())
		return digitsIn(&a.before, p[0].cells()) == p[1].digits() && p[0].cells().Len() == n && p[1].digits().Len() == n && same(p, 2, 3) &&
			!slices.ContainsFunc(p[4].houses(), func(h grid.House) bool { return !p[0].cells().Within(h.Cells()) })
	}),
	says("In <H>, the digits <D> fit only in <C>. These <D> digits fill those <D> cells", func(a *audit, p []part) bool {
		strike(&a.after, p[2].cells(), grid.AllDigits&^p[1].digits())
		return a.places(p[1], p[0].area()) == p[2].cells() && p[2].cells().Len() == int(p[3].digit()) && p[1].digits().Len() == int(p[4].digit()) && same(p, 3, 4)
	}),
	says("Each of <H> (the base) needs its own <D>, and can only have it in <H> (the cover). That uses up the <D> of <H>.", func(a *audit, p []part) bool {
		return a.fish(p[0], p[1], p[2], grid.Cells{}) && same(p, 1, 3, 2, 4)
	}),
	says("Each of <H> (the base) needs its own <D>, and can only have it in <H> (the cover), or in the fin (<C>). Either the fin has <D>, or the <D> of <H> is used up. …can't be <D> in", func(a *audit, p []part) bool {
		return a.fish(p[0], p[1], p[2], p[3].cells()) && same(p, 1, 4, 1, 5, 2, 6, 1, 7)
	}),
	says("The pivot <C> is <D>. It sees two pincers: <C> is <D>, and <C> is <D>. If the pivot is <D>, <C> is left with <D>. If it is <D>, <C> is left with <D>.", func(a *audit, p []part) bool {
		return a.isCell(p[0], p[1]) && a.isCell(p[2], p[3]) && a.isCell(p[4], p[5]) && (p[2] + p[4]).cells().Within(p[0].cells().Peers()) &&
			p[3].digits() == (p[6]+p[8]).digits() && p[5].digits() == (p[9]+p[11]).digits() && p[1].digits()&^p[8].digits() == (p[6]+p[9]).digits() && same(p, 2, 7, 4, 10, 8, 11)
	}),
	says("Otherwise it is <D> itself. Either way, <D> is in <C>, and …can't be <D>.", func(a *audit, p []part) bool { return a.isIn(p[1], p[2]) && same(p, 0, 1, 1, 3) }),
	says("Each cell of <C> is <D> and sees the next, …: <C> hold one, <C> the other.", func(a *audit, p []part) bool {
		var sides, seen [2]grid.Cells
		names := strings.Split(string(p[0]), " → ")
		for i, name := range names {
			if !a.isCell(part(name), p[1]) || i > 0 && !part(name).cell().Sees(part(names[i-1]).cell()) {
				return false
			}
			sides[i%2], seen[i%2] = sides[i%2].Or(part(name).cells()), seen[i%2].Or(part(name).cell().Peers())
		}
		strike(&a.after, seen[0].And(seen[1]), p[1].digits())
		return sides == [2]grid.Cells{p[2].cells(), p[3].cells()}
	}),
	says("Without the <D> in <C>, every open cell …. …. <C> must be <D>.", func(a *audit, p []part) bool {
		grave := a.before
		grave.Remove(p[1].cell(), p[0].digit())
		return !slices.ContainsFunc(slices.Collect(grave.Open().All()), func(c grid.Cell) bool { return grave.Candidates(c).Len() != 2 }) &&
			a.oneOf(node{p[2].cells(), p[3].digit()}) && same(p, 0, 3, 1, 2)
	}),
	{regexp.MustCompile(gaps.Replace("<C> lie in both <H> and ") + `(box \d)` + gaps.Replace(". With <C> in that line and <C> in that box, they make <D> cells with only <D> to choose from. …. That uses up <D> in <H>, and <D> in <H>.")), func(a *audit, p []part) bool {
		core, line, box := p[0].cells(), p[3].cells(), p[4].cells()
		strike(&a.after, p[1].area().Minus(core.Or(line)), p[7].digits())
		strike(&a.after, p[2].area().Minus(core.Or(box)), p[9].digits())
		all := core.Or(line).Or(box)
		return core.Or(line).Within(p[1].area()) && core.Or(box).Within(p[2].area()) && all.Len() == int(p[5].digit()) && digitsIn(&a.before, all) == p[6].digits() &&
			p[6].digits().Len()+(digitsIn(&a.before, line)&digitsIn(&a.before, box)).Len() == all.Len() && same(p, 1, 8, 2, 10)
	}},
}

func (a *audit) isIn(d, cells part) bool {
	return cells.cells().Within(a.before.Places(d.digit())) && a.oneOf(node{cells.cells(), d.digit()})
}

func (a *audit) isFloor(cells part) bool {
	return cells.cells().Within(a.named["corners"].And(a.before.Open())) && digitsIn(&a.before, cells.cells())&^a.pair == 0
}

// isRoof reports whether some cells hold all the extra candidates of the corners.
func (a *audit) isRoof(extras, cells part) bool {
	return digitsIn(&a.before, a.named["corners"])&^a.pair == extras.digits() && a.places(extras, a.named["corners"]) == cells.cells()
}

func (a *audit) isEntered(cells part) bool {
	return cells.cells().Within(a.named["corners"].Minus(a.before.Open()).Minus(a.before.Givens()))
}

var rectangleRules = []rule{
	says("If <C> held only <D>, you could swap", func(a *audit, p []part) bool {
		a.named["corners"], a.pair = p[0].cells(), p[1].digits()
		var houses uint32
		for c := range p[0].cells().All() {
			houses ^= 1<<c.Row() | 1<<c.Column() | 1<<c.Box()
		}
		return houses == 0 && p[0].cells().Len() == 4 && a.pair.Len() == 2 && !p[0].cells().Meets(a.before.Givens())
	}),
	says("Type 1: <C> (the floor) have no other candidates, which means that <C> must", func(a *audit, p []part) bool {
		strike(&a.after, p[1].cells(), a.pair)
		return a.isFloor(p[0]) && a.named["corners"].Minus(p[0].cells()) == p[1].cells()
	}),
	says("Type 2 or 5: the only way to avoid this is <D> in <C> (the roof), and …can't be <D>.", func(a *audit, p []part) bool {
		return a.isRoof(p[0], p[1]) && a.isIn(p[0], p[1]) && same(p, 0, 2)
	}),
	says("Type 3: the only way to avoid this is <D> in <C> (the roof). Together with <C>, that cell uses up <D> in <H>.", func(a *audit, p []part) bool {
		all := (p[1] + p[2]).cells()
		strike(&a.after, p[4].area().Minus(all), p[3].digits())
		return a.isRoof(p[0], p[1]) && digitsIn(&a.before, p[2].cells())|p[0].digits() == p[3].digits() && p[3].digits().Len() == p[2].cells().Len()+1 &&
			!slices.ContainsFunc(p[4].houses(), func(h grid.House) bool { return !all.Within(h.Cells()) })
	}),
	says("Type 4: <C> (the floor) have no other candidates, and in <H>, <D> must go in <C> (the roof). With <D> in", func(a *audit, p []part) bool {
		strike(&a.after, p[3].cells(), p[4].digits())
		return a.isFloor(p[0]) && a.places(p[2], p[1].area()).Within(p[3].cells()) && (p[0]+p[3]).cells() == a.named["corners"] && (p[2]+p[4]).digits() == a.pair
	}),
	says("Type 6: <C> (the floor) have no other candidates, and in <H>, the <D> fits only in the rectangle. If it went in <C> (the roof), it would be in both, with <D> in", func(a *audit, p []part) bool {
		strike(&a.after, p[3].cells(), p[2].digits())
		return a.isFloor(p[0]) && a.places(p[2], p[1].area()).Within(a.named["corners"]) && (p[0]+p[3]).cells() == a.named["corners"] && (p[2]+p[4]).digits() == a.pair
	}),
	says("In <H>, <D> fits only in the rectangle. If <C> were <D>, both corners beside it would be <D>, and <C>, which has no third candidate, would be left with <D>.", func(a *audit, p []part) bool {
		strike(&a.after, p[2].cells(), p[3].digits())
		return a.places(p[1], p[0].area()).Within(a.named["corners"]) && a.isFloor(p[5]) && a.named["corners"].Minus(p[2].cell().Peers()) == (p[2]+p[5]).cells() &&
			(p[1]+p[3]).digits() == a.pair && same(p, 1, 4, 3, 6)
	}),
	says("<C> are solved, but none is a given, and <D> in <C> would complete", func(a *audit, p []part) bool {
		strike(&a.after, p[2].cells(), p[1].digits())
		return a.isEntered(p[0]) && a.named["corners"].Minus(p[0].cells()) == p[2].cells() && a.pair.Has(p[1].digit())
	}),
	says("<C> are solved, but neither is a given. The only way to avoid this is <D> in <C>, and …can't be <D>.", func(a *audit, p []part) bool {
		return a.isEntered(p[0]) && a.isRoof(p[1], p[2]) && a.isIn(p[1], p[2]) && same(p, 1, 3)
	}),
}

// strong reports whether, for the reason given, one node is true if another is false.
func (a *audit) strong(off, on node, why part) bool {
	a.last = on
	set := off.cells.Or(on.cells)
	switch {
	case strings.HasPrefix(string(why), "no other place"):
		return off.digit == on.digit && a.before.Places(on.digit).And(why.area()) == set
	case strings.HasPrefix(string(why), "just"):
		set = why.cells()
		left, _, _ := strings.Cut(string(why), " are left")
		if part(left).digits() != digitsIn(&a.before, set)&^off.digit.Set() {
			return false
		}
	}
	return digitsIn(&a.before, set).Len() == set.Len()+1 && a.before.Places(off.digit).And(set) == off.cells && a.before.Places(on.digit).And(set) == on.cells
}

func (a *audit) isAlmostLocked(cells, digits part) bool {
	return digitsIn(&a.before, cells.cells()) == digits.digits() && digits.digits().Len() == cells.cells().Len()+1 && len(housesOf(cells.cells())) > 0
}

func (a *audit) in(set, d part) node { return node{a.places(d, a.named[string(set)]), d.digit()} }

var chainRules = []rule{
	says("In <H>, <D> fits only in <C>", func(a *audit, p []part) bool {
		a.named["pairs"], a.digit = a.named["pairs"].Or(p[2].cells()), p[1].digit()
		return a.places(p[1], p[0].area()) == p[2].cells() && p[2].cells().Len() == 2
	}),
	says("<C> share <H>, so one …is not <D>,", func(a *audit, p []part) bool {
		return p[0].cells().Within(p[1].area().And(a.named["pairs"])) && p[2].digit() == a.digit
	}),
	says("Either way, <D> is in <C>, and …can't be <D>.", func(a *audit, p []part) bool { return a.isIn(p[0], p[1]) && same(p, 0, 2) }),
	says("In the same way, <D> is in <C>.", func(a *audit, p []part) bool { return a.isIn(p[0], p[1]) }),
	says("In <H>, every place for <D> lies on a cross: <H>.", func(a *audit, p []part) bool {
		a.named["cross"] = a.places(p[1], p[0].area())
		return a.named["cross"].Within(p[2].area())
	}),
	says("If it is not in <C>, it is in <C>, which takes <H> from the cross and leaves the box only <C>.", func(a *audit, p []part) bool {
		return (p[0] + p[1]).cells().Within(a.named["pairs"]) && p[1].cells().Within(p[2].area()) && a.named["cross"].Minus(p[2].area()) == p[3].cells()
	}),
	says("The wings <C> can only hold <D>.", func(a *audit, p []part) bool {
		a.named["wings"] = p[0].cells()
		return digitsIn(&a.before, p[0].cells()) == p[1].digits() && p[1].digits().Len() == 2
	}),
	says("<C> sees <C>, and <C> sees <C>. If both wings were <D>, <H> would have no place", func(a *audit, p []part) bool {
		return p[0].cell().Sees(p[1].cell()) && p[2].cell().Sees(p[3].cell()) && (p[0]+p[2]).cells() == a.named["wings"] && a.places(p[4], p[5].area()) == (p[1]+p[3]).cells()
	}),
	says("This chain stays on the digit <D>,", func(a *audit, p []part) bool { return !a.before.Places(p[0].digit()).Empty() }),
	{regexp.MustCompile(gaps.Replace("If <N>, <N> (") + `([^)]*)\)`), func(a *audit, p []part) bool {
		a.first = p[0].node()
		return a.strong(a.first, p[1].node(), p[2])
	}},
	{regexp.MustCompile(gaps.Replace("If <N>, <N>, so <N> (") + `([^)]*)\)`), func(a *audit, p []part) bool {
		a.first = p[0].node()
		return a.first.clashesWith(p[1].node()) && a.strong(p[1].node(), p[2].node(), p[3])
	}},
	{regexp.MustCompile(gaps.Replace("Then <N>, so <N> (") + `([^)]*)\)`), func(a *audit, p []part) bool {
		return a.last.clashesWith(p[0].node()) && a.strong(p[0].node(), p[1].node(), p[2])
	}},
	// Of a chain that is too long to tell, only the ends can be checked.
	{regexp.MustCompile(gaps.Replace("If <N>, these follow, one after another: ") + `[^.]*→ ([^.→]*)\.`), func(a *audit, p []part) bool {
		cells, digit, _ := strings.Cut(string(p[1]), "=")
		a.first, a.last = p[0].node(), node{digit: part(digit).digit()}
		for group := range strings.SplitSeq(cells, ",") {
			rows, columns, _ := strings.Cut(group, "c")
			a.last.cells = a.last.cells.Or(linesAt(grid.Row, part(rows)).And(linesAt(grid.Column, part(columns))))
		}
		return a.last.cells.Within(a.before.Places(a.last.digit))
	}},
	says("So <N> or <N>. Any", func(a *audit, p []part) bool {
		return p[0].node() == a.first && p[1].node() == a.last && a.oneOf(a.first, a.last)
	}),
	says("That contradicts the start, which means that <N>.", func(a *audit, p []part) bool { return p[0].node() == a.first && a.first == a.last && a.oneOf(a.first) }),
	says("Then <N>, which contradicts the start.", func(a *audit, p []part) bool {
		strike(&a.after, a.first.cells, a.first.digit.Set())
		return p[0].node() == a.first && a.last.clashesWith(a.first)
	}),
	says("Then <N>, which closes a loop.", func(a *audit, p []part) bool { return p[0].node() == a.first && a.last.clashesWith(a.first) }),
	{regexp.MustCompile(`This much is certain: ([^.]*)\.`), func(a *audit, p []part) bool {
		return !slices.ContainsFunc(strings.Split(string(p[0]), "; "), func(fact string) bool {
			if d, cells, found := strings.Cut(fact, " is in "); found {
				return !a.isIn(part(d), part(cells))
			}
			cell, digits, _ := strings.Cut(fact, " is ")
			x, y, _ := strings.Cut(digits, " or ")
			return !a.oneOf(node{part(cell).cells(), part(x).digit()}, node{part(cell).cells(), part(y).digit()})
		})
	}},
	says("Set <W>… is <C>, with only <D>.", func(a *audit, p []part) bool {
		a.named[string(p[0])] = p[1].cells()
		return a.isAlmostLocked(p[1], p[2])
	}),
	says("If A has no <D>, it needs its <D>.", func(a *audit, p []part) bool {
		a.last = a.in("A", p[1])
		return !a.in("A", p[0]).cells.Empty() && !a.last.cells.Empty()
	}),
	says("Every <D> in <W> sees every <D> in <W>, so <W> loses its <D> and needs its <D>.", func(a *audit, p []part) bool {
		linked := a.last == a.in(p[1], p[0]) && a.last.clashesWith(a.in(p[3], p[2]))
		a.last = a.in(p[3], p[6])
		return linked && !a.last.cells.Empty() && same(p, 0, 2, 0, 5, 3, 4)
	}),
	says("Every <D> in A sees every <D> in B, and every <D> in A sees every <D> in B.", func(a *audit, p []part) bool {
		return a.in("A", p[0]).clashesWith(a.in("B", p[1])) && a.in("A", p[2]).clashesWith(a.in("B", p[3]))
	}),
	says("The stem <C> is <D>.", func(a *audit, p []part) bool { return a.isCell(p[0], p[1]) }),
	says("petal (<C>) has only <D>: if <C> is <D>, it loses that digit and needs its <D>.", func(a *audit, p []part) bool {
		return a.isAlmostLocked(p[0], p[1]) && a.places(p[3], p[0].cells()).Within(p[2].cells().Peers()) && (p[3]+p[4]).digits()&^p[1].digits() == 0
	}),
}

func linesAt(kind grid.HouseKind, numbers part) grid.Cells {
	return part(kind.String() + " " + strings.Join(strings.Split(numbers.digits().String(), ""), ", ")).area()
}

// paints reports whether of two colours one has the digit everywhere, and the other nowhere.
func (a *audit) paints(p []part) bool {
	var solved grid.Cells
	for c := range (p[1] + p[3]).cells().And(a.before.Places(a.digit)).All() {
		if a.solution[c] == a.digit {
			solved = solved.With(c)
		}
	}
	a.named[string(p[0])], a.named[string(p[2])] = p[1].cells(), p[3].cells()
	return (p[1] + p[3]).cells().Within(a.before.Places(a.digit)) && (solved == p[1].cells() || solved == p[3].cells())
}

func (a *audit) isColoured(cell, colour part) bool { return a.named[string(colour)].Has(cell.cell()) }

var colourRules = []rule{
	says("Where <D> has just two places …: <W> (<C>) and <W> (<C>). One colour is <D> in", func(a *audit, p []part) bool {
		a.digit = p[0].digit()
		return a.paints(p[1:]) && same(p, 0, 5)
	}),
	says("The same goes for <W> (<C>) and <W> (<C>).", (*audit).paints),
	says("<C> (<W>) sees <C> (<W>)", func(a *audit, p []part) bool {
		return a.isColoured(p[0], p[1]) && a.isColoured(p[2], p[3]) && p[0].cell().Sees(p[2].cell())
	}),
	{regexp.MustCompile(gaps.Replace("<C> see") + "s?" + gaps.Replace(" <C> (<W>) and <C> (<W>)")), func(a *audit, p []part) bool {
		return a.isColoured(p[1], p[2]) && a.isColoured(p[3], p[4]) && p[0].cells().Within((p[1] + p[3]).cells().Peers()) && a.oneOf(node{(p[1] + p[3]).cells(), a.digit})
	}},
	{regexp.MustCompile(`can't (?:both )?be (\d)`), func(a *audit, p []part) bool { return p[0].digit() == a.digit }},
	says("makes <W> the false colour.", func(a *audit, p []part) bool {
		cells := a.named[string(p[0])]
		strike(&a.after, cells, a.digit.Set())
		return !cells.Empty() && a.solution[cells.First()] != a.digit
	}),
}

var consequence = regexp.MustCompile(`(r\dc\d[=≠]\d(?:(?:, | and )r\dc\d≠\d)*?)(?: \(([^)]*)\)|, |\.$)`)

func (a *audit) suppose(p part) {
	a.supposed, a.first = a.before, p.node()
	if strings.Contains(string(p), "not") {
		strike(&a.supposed, a.first.cells, a.first.digit.Set())
	} else {
		take(&a.supposed, a.first)
	}
}

// follows checks each consequence on the supposed board. It takes an inner pattern or chain on trust.
func (a *audit) follows(list part) bool {
	for _, m := range consequence.FindAllStringSubmatch(string(list), -1) {
		n, why := part(m[1]).node(), part(m[2])
		switch {
		case !strings.Contains(m[1], "="):
			if strings.HasPrefix(m[2], "as ") && !why.node().clashesWith(n) {
				return false
			}
			for name := range strings.FieldsSeq(m[1]) {
				if lost := part(name).node(); !lost.cells.Empty() {
					strike(&a.supposed, lost.cells, lost.digit.Set())
				}
			}
			continue
		case !n.cells.Within(a.before.Places(n.digit)):
			return false
		case a.shortened:
		case why == "last candidate" && a.supposed.Candidates(n.cells.First())&^n.digit.Set() != 0:
			return false
		case why != "last candidate" && (!n.cells.Within(why.area()) || !a.supposed.Places(n.digit).And(why.area()).Within(n.cells)):
			return false
		}
		take(&a.supposed, n)
	}
	return true
}

var forcingRules = []rule{
	says("Suppose that <N>.\nThen, one after another: <ANY>", func(a *audit, p []part) bool {
		a.suppose(p[0])
		if strings.Contains(string(p[0]), "not") {
			take(&a.after, a.first)
		} else {
			strike(&a.after, a.first.cells, a.first.digit.Set())
		}
		return a.follows(p[1])
	}),
	says("But <C> can't both be <D> and not be <D>.", func(a *audit, p []part) bool {
		return !a.supposed.Candidates(p[0].cell()).Has(p[1].digit()) && a.before.Candidates(p[0].cell()).Has(p[1].digit()) && same(p, 1, 2)
	}),
	says("<C> is <D>.\n", func(a *audit, p []part) bool { return a.isCell(p[0], p[1]) }),
	says("In <H>, <D> goes in <C>.\n", func(a *audit, p []part) bool { return a.places(p[1], p[0].area()) == p[2].cells() }),
	says("Either <C> is <D> or it is not.", func(a *audit, p []part) bool { return a.before.Candidates(p[0].cell()).Has(p[1].digit()) }),
	says("- If <N><ANY>", func(a *audit, p []part) bool {
		a.suppose(p[0])
		holds := a.follows(p[1])
		a.cases = append(a.cases, a.supposed)
		return holds
	}),
	says("Every case ends the same way.", func(a *audit, _ []part) bool {
		a.inEveryCase(a.cases...)
		return len(a.cases) > 1
	}),
	{regexp.MustCompile(gaps.Replace("They also rule <D> out of <C>, each by one of these: ") + `([^.]*)\.`), func(a *audit, p []part) bool {
		lost := node{p[1].cells(), p[0].digit()}
		if a.shortened {
			strike(&a.after, lost.cells, p[0].digits())
		}
		return !slices.ContainsFunc(strings.Fields(string(p[2])), func(rival string) bool { return rival != "or" && !part(rival).node().clashesWith(lost) })
	}},
}
