package explain

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// alternation tells a chain as the pattern that it is known as, or else link by link.
func (w Words) alternation(b *grid.Board, s technique.Step, room int) string {
	switch s.Technique {
	case technique.Skyscraper, technique.TwoStringKite, technique.TurbotFish:
		return w.twoPairs(s)
	case technique.EmptyRectangle:
		return w.emptyRectangle(s)
	case technique.WWing:
		return w.wWing(s)
	case technique.ALSXZ, technique.ALSXYWing, technique.ALSChain:
		if text := w.linkedSets(b, s); utf8.RuneCountInString(text) <= room {
			return text
		}
		return w.chain(b, s, room)
	}
	opening := w.say("pattern.chain."+string(s.Technique), vars{"Digit": s.Digits})
	return opening + " " + w.chain(b, s, room-utf8.RuneCountInString(opening)-1)
}

// strongLinks leaves out the weak links between them.
func strongLinks(s technique.Step) []technique.Link {
	return slices.DeleteFunc(slices.Clone(s.Alternation().Links), func(l technique.Link) bool { return !l.To.On })
}

// twoPlaces says that a link's digit has no third place in its house.
func (w Words) twoPlaces(l technique.Link) string {
	h, _ := l.House()
	return w.say("pattern.two-places", vars{"House": w.voice.House(h), "Digit": l.To.Digit, "Cells": w.voice.Cells(l.From.Cells.Or(l.To.Cells))})
}

// housesOf returns the houses that hold all of some cells, lines first.
func housesOf(cells grid.Cells) []grid.House {
	houses := cells.First().Houses()
	return slices.DeleteFunc(houses[:], func(h grid.House) bool { return !cells.Within(h.Cells()) })
}

func (w Words) twoPairs(s technique.Step) string {
	links := strongLinks(s)
	inner, outer := links[0].To.Cells.Or(links[1].From.Cells), links[0].From.Cells.Or(links[1].To.Cells)
	shared := housesOf(inner)[0]
	if s.Technique == technique.TwoStringKite {
		shared = inner.First().Box()
	}
	return w.say("pattern.pairs."+string(s.Technique), vars{
		"First": w.twoPlaces(links[0]), "Second": w.twoPlaces(links[1]), "Digit": s.Digits,
		"Inner": w.voice.Cells(inner), "Shared": w.voice.House(shared),
	}) + " " + w.inOneOf(outer, s.Digits.First())
}

// inOneOf concludes that a digit is in one of some cells.
func (w Words) inOneOf(cells grid.Cells, d grid.Digit) string {
	return w.say("pattern.in-one-of", vars{"Digit": d, "Cells": w.oneOfCells(cells), "Count": cells.Len()})
}

func (w Words) emptyRectangle(s technique.Step) string {
	links := strongLinks(s)
	pair, cross := links[0], links[1]
	line, _ := pair.House()
	box, _ := cross.House()
	near := pair.To.Cells.First()
	return w.say("pattern.empty-rectangle", vars{
		"Box": w.voice.House(box), "Digit": s.Digits, "Pair": w.twoPlaces(pair), "Near": near, "Far": pair.From.Cells,
		"Across": w.voice.House(near.Houses()[grid.Row+grid.Column-line.Kind()]),
		"Along":  w.voice.House(cross.To.Cells.First().Houses()[line.Kind()]), "Left": w.oneOfCells(cross.To.Cells),
	}) + " " + w.inOneOf(pair.From.Cells.Or(cross.To.Cells), s.Digits.First())
}

func (w Words) wWing(s technique.Step) string {
	links := strongLinks(s)
	left, bridge, right := links[0], links[1], links[2]
	house, _ := bridge.House()
	wings := left.Within.Or(right.Within)
	return w.say("pattern.w-wing", vars{
		"Wings": w.voice.Cells(wings), "Digits": w.allOf(s.Digits), "Bridge": w.twoPlaces(bridge), "House": w.voice.House(house),
		"Left": left.Within, "From": bridge.From.Cells, "Right": right.Within, "To": bridge.To.Cells, "X": bridge.To.Digit,
	}) + " " + w.inOneOf(wings, left.From.Digit)
}

// linkedSets names the almost locked sets of a chain by letters, and follows it from set to set.
func (w Words) linkedSets(b *grid.Board, s technique.Step) string {
	sets, links := s.Alternation().Sets, strongLinks(s)
	letter := func(i int) string { return string(rune('A' + i)) }
	var sentences []string
	for i, set := range sets {
		sentences = append(sentences, w.say("pattern.sets.set", vars{
			"Set": letter(i), "Colour": w.shownColour(sets, i), "Cells": w.voice.Cells(set.Cells), "Digits": w.allOf(set.Digits),
		}))
	}
	sentences = append(sentences, w.say("pattern.sets.almost", nil))
	if s.Form == technique.Loop {
		values := vars{"X": links[0].To.Digit, "Y": links[0].From.Digit}
		return strings.Join(append(sentences, w.say("pattern.sets.twice", values), w.loopEnd(b, s)), " ")
	}
	sentences = append(sentences, w.say("pattern.sets.first", vars{"Lost": links[0].From.Digit, "Needs": links[0].To.Digit}))
	for i, l := range links[1:] {
		sentences = append(sentences, w.say("pattern.sets.next", vars{"Last": letter(i), "Set": letter(i + 1), "Lost": l.From.Digit, "Needs": l.To.Digit}))
	}
	return strings.Join(append(sentences, w.oneHas(b, s, sets[0].Cells.Or(sets[len(sets)-1].Cells), links[0].From.Digit)), " ")
}

// loopEnd names what a closed chain makes certain, as far as the step's removals rest on it.
func (w Words) loopEnd(b *grid.Board, s technique.Step) string {
	var sentences []string
	left := slices.Clone(s.Remove)
	conclude := func(sentence string, rulesOut func(grid.Candidate) bool) {
		if slices.ContainsFunc(left, rulesOut) {
			sentences, left = append(sentences, sentence), slices.DeleteFunc(left, rulesOut)
		}
	}
	inOneOf := func(cells grid.Cells, d grid.Digit) {
		conclude(w.say("pattern.loop.digit", vars{"Digit": d, "Cells": w.oneOfCells(cells)}), func(c grid.Candidate) bool {
			return c.Digit == d && cells.Peers().Has(c.Cell)
		})
	}
	for _, l := range s.Alternation().Links {
		switch both := grid.DigitsOf(l.From.Digit, l.To.Digit); {
		case l.To.On && l.Within.Len() < 9:
			for d := range (grid.AllDigits &^ both).All() {
				if cells := l.Within.And(b.Places(d)); !cells.Empty() {
					inOneOf(cells, d)
				}
			}
		case l.To.On:
		case both.Len() == 1:
			inOneOf(l.From.Cells.Or(l.To.Cells), l.To.Digit)
		default:
			conclude(w.say("pattern.loop.cell", vars{"Cell": l.To.Cells, "Digits": w.oneOf(both)}), func(c grid.Candidate) bool {
				return l.To.Cells.Has(c.Cell) && !both.Has(c.Digit)
			})
		}
	}
	return w.say("pattern.loop.certain", vars{"Facts": strings.Join(sentences, "; ")})
}
