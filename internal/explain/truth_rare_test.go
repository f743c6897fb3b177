package explain

import (
	"regexp"
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
)

// In these forms, <L> is also a list of any kind, up to a full stop or a bracket.
func saysList(form string, holds func(a *audit, p []part) bool) rule {
	return rule{regexp.MustCompile(strings.ReplaceAll(gaps.Replace(form), "<L>", `([^.()]*)`)), holds}
}

var (
	equalSign  = regexp.MustCompile(`r\dc\d=\d`)
	cellsGroup = regexp.MustCompile(`r(\d+)c(\d+)`)
)

func (p part) facts() (facts []node) {
	for _, text := range equalSign.FindAllString(string(p), -1) {
		facts = append(facts, part(text).node())
	}
	return facts
}

// candidates reads "3 in r1c2, r4c5; 7 in r1c1".
func (p part) candidates() (all []node) {
	for group := range strings.SplitSeq(string(p), "; ") {
		for c := range part(group).cells().All() {
			all = append(all, node{c.Set(), part(group).node().digit})
		}
	}
	return all
}

func (a *audit) isTrue(n node) bool { return a.solution[n.cells.First()] == n.digit }

// fillable reports whether some cells can each take one of their options, with no digit twice in a house.
func fillable(cells grid.Cells, options [81]grid.Digits) bool {
	if cells.Empty() {
		return true
	}
	for d := range options[cells.First()].All() {
		left := options
		for peer := range cells.And(cells.First().Peers()).All() {
			left[peer] &^= d.Set()
		}
		if fillable(cells.Rest(), left) {
			return true
		}
	}
	return false
}

func (a *audit) optionsAmong(digits grid.Digits) (options [81]grid.Digits) {
	for c := range a.before.Open().All() {
		options[c] = a.before.Candidates(c) & digits
	}
	return options
}

func (a *audit) complexFish(base, d, cover part, fins grid.Cells) bool {
	var once, twice grid.Cells
	for _, h := range base.houses() {
		once, twice = once.Or(h.Cells()), twice.Or(once.And(h.Cells()))
	}
	strike(&a.after, cover.area().Minus(base.area()).And(fins.Peers()), d.digits())
	return len(base.houses()) == len(cover.houses()) && a.places(d, once.Minus(cover.area()).Or(twice)) == fins
}

// holders are the cells that have a digit, placed or as a candidate.
func (a *audit) holders(d grid.Digit) grid.Cells {
	cells := a.before.Places(d)
	for c := range grid.AllCells().All() {
		if a.before.Digit(c) == d {
			cells = cells.With(c)
		}
	}
	return cells
}

// inTemplates returns the places that some way to place a digit uses.
func inTemplates(places, chosen grid.Cells) (used grid.Cells) {
	if chosen.Len() == 9 {
		return chosen
	}
	for c := range places.And(grid.Row.House(chosen.Len()).Cells()).All() {
		used = used.Or(inTemplates(places.Minus(c.Peers()), chosen.With(c)))
	}
	return used
}

func (a *audit) strikeColour(name string) bool {
	for _, n := range a.colours[name] {
		strike(&a.after, n.cells, n.digit.Set())
	}
	return !a.isTrue(a.colours[name][0])
}

func (a *audit) mirror(target, mirror, digits part) bool {
	strike(&a.after, target.cells(), grid.AllDigits&^digits.digits())
	var shared grid.Digits
	for c := range a.named["targets"].All() {
		shared |= a.after.Candidates(c)
	}
	strike(&a.after, a.named["base"], grid.AllDigits&^shared)
	d := a.solution[target.cell()]
	return digits.digits().Has(d) && slices.ContainsFunc(slices.Collect(mirror.cells().All()), func(c grid.Cell) bool {
		return a.solution[c] == d
	})
}

var rareRules = []rule{
	says("<C> (the pivot) and <C> have only <D>. Each of <D> can fill …. That leaves at least one cell for <D>: it is in <C>, and …can't be <D>.", func(a *audit, p []part) bool {
		cells := (p[0] + p[1]).cells()
		return digitsIn(&a.before, cells) == p[2].digits() && p[1].cells().Within(p[0].cells().Peers()) && same(p, 4, 6) &&
			!fillable(cells, a.optionsAmong(p[3].digits())) && a.places(p[4], cells) == p[5].cells() && a.isIn(p[4], p[5])
	}),
	says("Each of <H> (the base, blue) needs its own <D>, and can only have it in <H> (the cover, orange). That uses up the <D> of", func(a *audit, p []part) bool {
		return a.complexFish(p[0], p[1], p[2], grid.Cells{}) && same(p, 1, 3)
	}),
	says("Each of <H> (the base, blue) needs its own <D>. Either it is in the fin (<C>), or these are <D> different cells, all in <H> (the cover, orange), which uses up the <D> there. …can't be <D> in", func(a *audit, p []part) bool {
		return a.complexFish(p[0], p[1], p[4], p[2].cells()) && int(p[3].digit()) == len(p[0].houses()) && same(p, 1, 5, 1, 6)
	}),

	saysList("Give opposite colours to …: blue (<L>) and orange (<L>).", func(a *audit, p []part) bool {
		a.colours = map[string][]node{"blue": p[0].candidates(), "orange": p[1].candidates()}
		blueIsTrue := a.isTrue(a.colours["blue"][0])
		isAmiss := func(want bool) func(node) bool {
			return func(n node) bool { return a.isTrue(n) != want || !n.cells.Within(a.before.Places(n.digit)) }
		}
		return !slices.ContainsFunc(a.colours["blue"], isAmiss(blueIsTrue)) &&
			!slices.ContainsFunc(a.colours["orange"], isAmiss(!blueIsTrue))
	}),
	saysList("But <L> are both blue, and can't both be true.", func(a *audit, p []part) bool {
		facts, blue := p[0].facts(), a.colours["blue"]
		return facts[0].clashesWith(facts[1]) && slices.Contains(blue, facts[0]) && slices.Contains(blue, facts[1]) && a.strikeColour("blue")
	}),
	saysList("But <L> are blue, and would leave <C> without a candidate.", func(a *audit, p []part) bool {
		b := a.before
		for _, n := range p[0].facts() {
			if take(&b, n); !slices.Contains(a.colours["blue"], n) {
				return false
			}
		}
		return b.Candidates(p[1].cell()) == 0 && a.strikeColour("blue")
	}),
	saysList("A candidate that clashes with both colours is false: <L>.", func(a *audit, p []part) bool {
		cases := []grid.Board{a.before, a.before}
		for i, name := range []string{"blue", "orange"} {
			for _, n := range a.colours[name] {
				take(&cases[i], n)
			}
			for three := range slices.Chunk(p[0].facts(), 3) {
				if !three[0].clashesWith(three[1+i]) || !slices.Contains(a.colours[name], three[1+i]) {
					return false
				}
			}
		}
		a.inEveryCase(cases...)
		return true
	}),

	says("Try every way to put <D> once in each", func(a *audit, p []part) bool {
		a.digit, a.named["used"] = p[0].digit(), inTemplates(a.holders(p[0].digit()), grid.Cells{})
		strike(&a.after, grid.AllCells().Minus(a.named["used"]), p[0].digits())
		return true
	}),
	says("All of them use <C>.", func(a *audit, p []part) bool {
		return !a.named["used"].Meets(p[0].cells().Peers()) && a.oneOf(node{p[0].cells(), a.digit})
	}),

	saysList("The <W> yellow cells (<L>) can get their digits only like this, each once: <L>. That is just <W> digits", func(a *audit, p []part) bool {
		var cells grid.Cells
		for _, m := range cellsGroup.FindAllStringSubmatch(string(p[1]), -1) {
			for row := range part(m[1]).digits().All() {
				for column := range part(m[2]).digits().All() {
					cells = cells.With(grid.CellAt(int(row-1), int(column-1)))
				}
			}
		}
		uncovered, given := a.before, 0
		for gift := range strings.SplitSeq(string(p[2]), "; ") {
			digits, house, _ := strings.Cut(gift, " from ")
			strike(&uncovered, part(house).area(), part(digits).digits())
			strike(&a.after, part(house).area().Minus(cells), part(digits).digits())
			given += part(digits).digits().Len()
		}
		return cells.Within(a.before.Open()) && digitsIn(&uncovered, cells) == 0 && given == cells.Len() && same(p, 0, 3)
	}),

	saysList("<C> (the base, blue) hold two of <D>. Each of <H> needs both. Outside …: <L>. The third line can only have it in <C> (the targets, orange).", func(a *audit, p []part) bool {
		a.named["base"], a.named["targets"] = p[0].cells(), p[4].cells()
		var band grid.Cells
		for c := range (p[0] + p[4]).cells().All() {
			band = band.Or(c.Box().Cells())
		}
		for d := range p[1].digits().All() {
			left := a.holders(d).And(p[2].area()).Minus(p[4].cells()).Minus(p[0].cells().Peers())
			for cover := range strings.SplitSeq(string(p[3]), "; ") {
				if part(cover[:1]).digit() == d && len(part(cover).houses()) <= 2 {
					left = left.Minus(part(cover).area().Minus(band))
				}
			}
			if !left.Empty() {
				return false
			}
		}
		strike(&a.after, p[4].cells(), grid.AllDigits&^p[1].digits())
		return digitsIn(&a.before, p[0].cells()) == p[1].digits() && len(p[2].houses()) == 3 && p[4].cells().Within(p[2].area())
	}),
	says("The digit of <C> must also go in <C> (its mirror), and can only be <D>.", func(a *audit, p []part) bool {
		return a.mirror(p[0], p[1], p[2])
	}),
	says("The digit of <C> must also go in <C> (its mirror). Only <C> can take it, and both are <D>.", func(a *audit, p []part) bool {
		strike(&a.after, p[2].cells(), grid.AllDigits&^p[3].digits())
		return a.mirror(p[0], p[2], p[3]) && p[2].cells().Within(p[1].cells())
	}),

	says("<C> can't be filled with only <D>. They lie …, and that of <H> slants", func(a *audit, p []part) bool {
		a.named["tridagon"], a.pair = p[0].cells(), p[1].digits()
		return p[0].cells().Within(a.before.Open()) && !fillable(p[0].cells(), a.optionsAmong(a.pair)) && p[2].area().Meets(p[0].cells())
	}),
	says("Only <C> has another candidate (a guardian), and must be <D>.", func(a *audit, p []part) bool {
		strike(&a.after, p[0].cells(), a.pair)
		return digitsIn(&a.before, a.named["tridagon"].Minus(p[0].cells()))&^a.pair == 0 &&
			a.before.Candidates(p[0].cell())&^a.pair == p[1].digits()
	}),
	saysList("(the guardians) is therefore true: <L>.", func(a *audit, p []part) bool {
		without := a.before
		for _, n := range p[0].facts() {
			strike(&without, n.cells, n.digit.Set())
		}
		return digitsIn(&without, a.named["tridagon"])&^a.pair == 0
	}),
	says("- If <N><ANY> That is a contradiction.", func(a *audit, p []part) bool {
		a.suppose(p[0])
		return a.follows(p[1]) && !a.isTrue(p[0].node())
	}),
	says("Every possible case ends the same way.", func(a *audit, _ []part) bool {
		a.inEveryCase(a.cases...)
		return len(a.cases) > 0
	}),
}
