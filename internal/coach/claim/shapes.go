package claim

import (
	"math/bits"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// sizes are the cells of a subset or a wing's pivot's candidates, and the lines of a fish.
var sizes = map[technique.ID]int{
	technique.NakedPair: 2, technique.NakedTriple: 3, technique.NakedQuad: 4,
	technique.HiddenPair: 2, technique.HiddenTriple: 3, technique.HiddenQuad: 4,
	technique.XWing: 2, technique.Swordfish: 3, technique.Jellyfish: 4,
	technique.FinnedXWing: 2, technique.FinnedSwordfish: 3, technique.FinnedJellyfish: 4,
	technique.XYWing: 2, technique.XYZWing: 3,
}

func base(cells grid.Cells, digits grid.Digits) []technique.Part {
	return []technique.Part{{Role: technique.Base, Cells: cells, Digits: digits}}
}

func (in inspection) intersection(d grid.Digit) attempt {
	cells := in.cells
	if cells.Empty() {
		cells = in.Houses[0].Cells().And(in.board.Places(d))
	}
	if cells.Len() < 2 || len(housesOf(cells)) < 2 {
		return broken(Flaw{Kind: Shape})
	}
	houses := housesOf(cells)
	if in.Technique == technique.Pointing {
		slices.Reverse(houses)
	}
	places := in.board.Places(d).And(houses[0].Cells())
	if extra := places.Minus(houses[1].Cells()); !extra.Empty() {
		return broken(Flaw{Kind: ExtraPlaces, House: houses[0], Digits: d.Set(), Cells: extra})
	}
	step := technique.Step{Digits: d.Set(), Houses: houses, Parts: base(places, d.Set())}
	return in.found(step, houses[1].Cells().Minus(houses[0].Cells()), d.Set())
}

func (in inspection) subsetFlaw() Flaw {
	switch {
	case len(in.Cells) != sizes[in.Technique]:
		return Flaw{Kind: Size, Count: sizes[in.Technique]}
	case len(housesOf(in.cells)) == 0:
		return Flaw{Kind: Shape}
	}
	return Flaw{}
}

func (in inspection) nakedSubset() attempt {
	if flaw := in.subsetFlaw(); flaw.Kind != "" {
		return broken(flaw)
	}
	digits := in.digitsOf(in.cells)
	if digits.Len() != len(in.Cells) {
		return broken(Flaw{Kind: ExtraDigits, Cells: in.cells, Digits: digits, Count: len(in.Cells)})
	}
	if absent := in.Digits &^ digits; absent != 0 {
		return broken(Flaw{Kind: Lacks, Cells: in.cells, Digits: absent})
	}
	step := technique.Step{Digits: digits, Houses: housesOf(in.cells), Parts: base(in.cells, digits)}
	return in.found(step, in.cells.Peers(), digits)
}

func (in inspection) hiddenSubset() attempt {
	if flaw := in.subsetFlaw(); flaw.Kind != "" {
		return broken(flaw)
	}
	own := in.digitsOf(in.cells)
	if absent := in.Digits &^ own; absent != 0 {
		return broken(Flaw{Kind: Lacks, Cells: in.cells, Digits: absent})
	}
	best := broken(Flaw{Kind: NotFound})
	for _, h := range housesOf(in.cells) {
		others := h.Cells().Minus(in.cells)
		confined := own &^ in.digitsOf(others)
		if confined.Len() == len(in.Cells) && in.Digits&^confined == 0 {
			step := technique.Step{Digits: confined, Houses: []grid.House{h}, Parts: base(in.cells, confined)}
			return in.found(step, in.cells, ^confined)
		}
		for d := range (own &^ confined).All() {
			if in.Digits == 0 || in.Digits.Has(d) {
				extra := others.And(in.board.Places(d))
				best = best.or(broken(Flaw{Kind: ExtraPlaces, House: h, Digits: d.Set(), Cells: extra}))
			}
		}
	}
	return best
}

func (in inspection) fish(d grid.Digit) attempt {
	best := broken(Flaw{Kind: Shape})
	for _, kind := range []grid.HouseKind{grid.Row, grid.Column} {
		lines, crossing := in.lines(kind), in.lines(grid.Row+grid.Column-kind)
		if len(lines) == sizes[in.Technique] {
			best = best.or(in.fishOn(d, lines, crossing))
		}
	}
	return best
}

// lines returns the rows or columns that the player has named, by themselves or by cells.
func (in inspection) lines(kind grid.HouseKind) []grid.House {
	named := slices.DeleteFunc(slices.Clone(in.Houses), func(h grid.House) bool { return h.Kind() != kind })
	if len(named) > 0 {
		return slices.Compact(slices.Sorted(slices.Values(named)))
	}
	return linesOf(in.cells, kind)
}

// fishOn tries each cover for some base lines, among the crossing lines if the player has named enough.
func (in inspection) fishOn(d grid.Digit, lines, crossing []grid.House) attempt {
	places := in.board.Places(d).And(cellsOf(lines...))
	finned := !slices.Contains([]technique.ID{technique.XWing, technique.Swordfish, technique.Jellyfish}, in.Technique)
	if at := slices.IndexFunc(lines, func(h grid.House) bool { return !h.Cells().Meets(places) }); at >= 0 {
		return broken(Flaw{Kind: Shape})
	}
	if len(crossing) < len(lines) {
		crossing = linesOf(places, grid.Row+grid.Column-lines[0].Kind())
	}
	best := broken(Flaw{Kind: Shape})
	for chosen := range uint(1) << len(crossing) {
		if bits.OnesCount(chosen) != len(lines) {
			continue
		}
		var cover []grid.House
		for i, h := range crossing {
			if chosen>>i&1 != 0 {
				cover = append(cover, h)
			}
		}
		fins := places.Minus(cellsOf(cover...))
		switch {
		case !finned && !in.cells.Within(cellsOf(cover...)), finned && fins.Empty():
		case fins.Empty() || finned && len(linesOf(fins, grid.Box)) == 1:
			body := base(places.Minus(fins), d.Set())
			step := technique.Step{Digits: d.Set(), Houses: slices.Concat(lines, cover), Parts: body}
			step.Parts = append(step.Parts, technique.Part{Role: technique.Accent, Cells: fins, Digits: d.Set()})
			best = best.or(in.found(step, cellsOf(cover...).Minus(places).And(fins.Peers()), d.Set()))
		default:
			spoiler := fins.First()
			if unnamed := fins.Minus(in.cells); !unnamed.Empty() {
				spoiler = unnamed.First()
			}
			line := spoiler.Houses()[lines[0].Kind()]
			best = best.or(broken(Flaw{Kind: ExtraPlaces, House: line, Digits: d.Set(), Cells: fins.And(line.Cells())}))
		}
	}
	return best
}

func (in inspection) wing() attempt {
	if len(in.Cells) != 3 {
		return broken(Flaw{Kind: Size, Count: 3})
	}
	// The pivot has the most candidates, and of equals sees the most.
	weight := func(c grid.Cell) int { return 4*in.board.Candidates(c).Len() + in.cells.And(c.Peers()).Len() }
	if in.Technique == technique.XYWing {
		weight = func(c grid.Cell) int { return in.cells.And(c.Peers()).Len() }
	}
	pivot := slices.MaxFunc(in.Cells, func(a, b grid.Cell) int { return weight(a) - weight(b) })
	pincers := in.cells.Without(pivot)
	left, right := pincers.First(), pincers.Rest().First()
	parts := []technique.Part{{Role: technique.Accent}, {}, {}}
	for i, c := range []grid.Cell{pivot, left, right} {
		want := []int{sizes[in.Technique], 2, 2}[i]
		parts[i].Cells, parts[i].Digits = c.Set(), in.board.Candidates(c)
		if parts[i].Digits.Len() != want {
			return broken(Flaw{Kind: ExtraDigits, Cells: c.Set(), Digits: parts[i].Digits, Count: want})
		}
	}
	xz, yz := parts[1].Digits, parts[2].Digits
	if unseen := pincers.Minus(pivot.Peers()); !unseen.Empty() {
		return broken(Flaw{Kind: Unseen, Cells: pivot.Set(), Other: unseen.First().Set()})
	}
	if (xz&yz).Len() != 1 || parts[0].Digits&^(xz&yz) != xz^yz {
		return broken(Flaw{Kind: Mismatch, Cells: in.cells})
	}
	holders := in.cells.And(in.board.Places((xz & yz).First()))
	return in.found(technique.Step{Digits: xz | yz, Parts: parts}, holders.Peers(), xz&yz)
}

// rectangle is asked only where the finder has no step.
func (in inspection) rectangle() attempt {
	filled := in.cells.Minus(in.board.Open())
	spansTwo := func(kind grid.HouseKind) bool { return len(linesOf(in.cells, kind)) == 2 }
	switch {
	case len(in.Cells) != 4:
		return broken(Flaw{Kind: Size, Count: 4})
	case !spansTwo(grid.Row) || !spansTwo(grid.Column) || !spansTwo(grid.Box):
		return broken(Flaw{Kind: Shape})
	case in.cells.Meets(in.board.Givens()):
		return broken(Flaw{Kind: Given, Cells: in.cells.And(in.board.Givens())})
	case in.Technique == technique.AvoidableRectangle:
		return broken(Flaw{Kind: NotFound})
	case !filled.Empty():
		return broken(Flaw{Kind: Filled, Cells: filled})
	}
	common := grid.AllDigits
	for _, c := range in.Cells {
		if absent := in.Digits &^ in.board.Candidates(c); absent != 0 {
			return broken(Flaw{Kind: Lacks, Cells: c.Set(), Digits: absent})
		}
		common &= in.board.Candidates(c)
	}
	if common.Len() < 2 {
		return broken(Flaw{Kind: Mismatch, Cells: in.cells})
	}
	return broken(Flaw{Kind: NotFound})
}
