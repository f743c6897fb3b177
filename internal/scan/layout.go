package scan

import (
	"image"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/grid"
)

// layout is where an app puts each digit's mark in a cell. It lacks the digits that were not seen clearly.
type layout map[grid.Digit]image.Point

// layoutOf learns a board's layout from its clear marks. It fails if the digits have no places of their own.
func layoutOf(sights map[grid.Cell]*sight) (layout, bool) {
	const fewestMarks = 20
	var places [10][]image.Point
	for _, s := range sights {
		s.clear(func(d grid.Digit, at image.Point) { places[d] = append(places[d], at) })
	}
	l, all, atHome := layout{}, 0, 0
	for d := range grid.AllDigits.All() {
		home, count := densest(places[d])
		all, atHome = all+len(places[d]), atHome+count
		if count < 2 {
			continue
		}
		for _, other := range l {
			if near(home, other) {
				return nil, false
			}
		}
		l[d] = home
	}
	return l, all >= fewestMarks && 10*atHome >= 9*all
}

// densest returns the spot that most places are at or near, and how many those are.
func densest(places []image.Point) (home image.Point, count int) {
	best := 0
	for spot := range cell.Spots * cell.Spots {
		around, exact := 0, 0
		for _, at := range places {
			if at == placeOf(spot) {
				exact++
			}
			if near(at, placeOf(spot)) {
				around++
			}
		}
		if around+exact > best {
			home, count, best = placeOf(spot), around, around+exact
		}
	}
	return home, count
}

// read tells a cell's marks by their places, so that a tiny or crossed one need only be seen.
// Allowed are the digits that no neighbour rules out.
func (l layout) read(s *sight, allowed grid.Digits) (marks grid.Digits, legible bool) {
	var presence [10]float32
	distinct, _ := s.read()
	legible = true
	for spot, odds := range s.odds {
		d, ok := l.digitAt(placeOf(spot))
		var explained float32
		for other := range distinct.All() {
			if _, placed := l[other]; !placed {
				marks, explained = marks|other.Set(), explained+odds[other]
			}
		}
		if ok {
			for other, home := range l { // halfway between two places, a mark is what it looks like
				if other != d && near(home, placeOf(spot)) {
					presence[other], explained = max(presence[other], odds[other]), explained+odds[other]
				}
			}
			presence[d] = max(presence[d], 1-odds[0]-explained)
		} else if 1-odds[0]-explained > markHint {
			legible = false
		}
	}
	for d := range l {
		if presence[d] > 0.6 || presence[d] > 0.15 && allowed.Has(d) {
			marks |= d.Set()
		}
	}
	return marks, legible && !l.hides(s, allowed&^marks)
}

// hides reports whether there is ink at the place of one of some digits. A line or a pointer may cover a mark.
func (l layout) hides(s *sight, digits grid.Digits) bool {
	for d, home := range l {
		if digits.Has(d) && s.patch.InkAt(home) > s.patch.Surround()+60 {
			return true
		}
	}
	return false
}

// digitAt returns the digit whose place is nearest, if it is near.
func (l layout) digitAt(at image.Point) (nearest grid.Digit, ok bool) {
	least := 3
	for d := range grid.AllDigits.All() {
		if home, placed := l[d]; placed {
			if off := home.Sub(at); off.X*off.X+off.Y*off.Y < least {
				nearest, least = d, off.X*off.X+off.Y*off.Y
			}
		}
	}
	return nearest, nearest != 0
}
