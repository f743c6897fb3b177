package scan

import (
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/solver/grid"
)

// layout is where an app puts each digit's mark in a cell. It lacks the digits that were not seen clearly.
type layout map[grid.Digit]image.Point

// sighting is a mark that is surely there, whichever digit it is.
type sighting struct {
	at      image.Point
	odds    [cell.MarkClasses]float32
	allowed grid.Digits // by its cell's neighbours
}

// layoutOf learns a board's layout from its marks. It fails if the digits have no places of their own.
func layoutOf(sights map[grid.Cell]*sight, board *grid.Board) (layout, bool) {
	const fewestMarks = 20
	var rest []sighting
	for c := range grid.AllCells().All() {
		if s := sights[c]; s != nil {
			for spot, odds := range s.odds {
				if 1-odds[0] >= markSeen {
					rest = append(rest, sighting{placeOf(spot), odds, board.Candidates(c)})
				}
			}
		}
	}
	l, all, agreeing := layout{}, len(rest), 0
	for home, count := densest(rest); count >= 2; home, count = densest(rest) {
		here := slices.DeleteFunc(slices.Clone(rest), func(s sighting) bool { return !near(s.at, home) })
		rest = slices.DeleteFunc(rest, func(s sighting) bool { return near(s.at, home) })
		d := likeliest(here)
		if _, placed := l[d]; placed {
			continue
		}
		l[d] = home
		for _, s := range here {
			looksLike := grid.Digit(slices.Index(s.odds[:], slices.Max(s.odds[:])))
			if looksLike == d || s.allowed.Has(d) && !s.allowed.Has(looksLike) {
				agreeing++
			}
		}
	}
	return l, all >= fewestMarks && 10*agreeing >= 9*all
}

// likeliest returns the digit of one place's marks. If an app's tiny 9 looks like an 8, it does so
// in every cell, but the rules allow an 8 only in some of them.
func likeliest(marks []sighting) (best grid.Digit) {
	const misread, outOfDate = 0.05, 0.02 // the chances of each
	most := math.Inf(-1)
	for d := range grid.AllDigits.All() {
		var score float64
		for _, s := range marks {
			score += math.Log(float64(s.odds[d]) + misread)
			if !s.allowed.Has(d) {
				score += math.Log(outOfDate)
			}
		}
		if score > most {
			best, most = d, score
		}
	}
	return best
}

// densest returns the spot that most marks are at or near, and how many those are.
func densest(marks []sighting) (home image.Point, count int) {
	best := 0
	for spot := range cell.Spots * cell.Spots {
		around, exact := 0, 0
		for _, s := range marks {
			if s.at == placeOf(spot) {
				exact++
			}
			if near(s.at, placeOf(spot)) {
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
