package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
)

func names[T interface{ String() string }](items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = item.String()
	}
	return all
}

// allOf lists digits as in "1, 4 and 8".
func (w Words) allOf(digits grid.Digits) string {
	return w.voice.List(names(slices.Collect(digits.All())))
}

// oneOf lists digits as in "1, 4 or 8".
func (w Words) oneOf(digits grid.Digits) string { return w.either(names(slices.Collect(digits.All()))) }

// oneOfCells lists cells as in "r1c2 or r1c3".
func (w Words) oneOfCells(cells grid.Cells) string {
	return w.either(names(slices.Collect(cells.All())))
}

func (w Words) either(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return w.say("step.or", vars{"Most": strings.Join(items[:last], ", "), "Last": items[last]})
}

// houses lists houses, as in "rows 1 and 4" or "box 2 and row 1".
func (w Words) houses(houses []grid.House) string {
	items := make([]string, len(houses))
	kind := houses[0].Kind()
	if len(houses) > 1 && !slices.ContainsFunc(houses, func(h grid.House) bool { return h.Kind() != kind }) {
		for i, h := range houses {
			items[i] = grid.Digit(h.Index() + 1).String()
		}
		return w.say("step.houses."+kind.String(), vars{"Numbers": w.voice.List(items)})
	}
	for i, h := range houses {
		items[i] = w.voice.House(h)
	}
	return w.voice.List(items)
}
