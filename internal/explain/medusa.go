package explain

import (
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// medusa lists both colours, or if that takes more than room, leaves them to the picture.
func (w Words) medusa(s technique.Step, room int) string {
	web := s.Web()
	conclusion := w.medusaEnd(s)
	text := w.say("rare.medusa.colours", vars{"First": w.colourList(web.First), "Second": w.colourList(web.Second)})
	if utf8.RuneCountInString(text+conclusion) >= room {
		text = w.say("rare.medusa.colours", vars{"First": "…", "Second": "…"})
	}
	return text + " " + conclusion
}

func (w Words) colourList(colour technique.Colour) string {
	var digits []string
	for _, p := range colour {
		digits = append(digits, w.say("rare.medusa.digit", vars{"Digit": p.Digits, "Cells": p.Cells}))
	}
	return strings.Join(digits, "; ")
}

func (w Words) medusaEnd(s technique.Step) string {
	web := s.Web()
	var clashes []string
	switch s.Form {
	case technique.Wrap:
		for _, c := range s.Remove {
			if rival, found := web.First.Rival(c); found {
				return w.say("rare.medusa.wrap", vars{"One": c, "Other": rival})
			}
		}
	case technique.Emptied:
		cell := web.Emptied.Cells.First()
		for d := range web.Emptied.Digits.All() {
			rival, _ := web.First.Rival(grid.Candidate{Cell: cell, Digit: d})
			clashes = append(clashes, rival.String())
		}
		return w.say("rare.medusa.emptied", vars{"Cell": cell, "Rivals": w.voice.List(clashes)})
	}
	for _, c := range s.Remove[:min(len(s.Remove), mostNamed)] {
		first, _ := web.First.Rival(c)
		second, _ := web.Second.Rival(c)
		clashes = append(clashes, w.say("rare.medusa.clash", vars{"Lost": c, "First": first, "Second": second}))
	}
	if len(s.Remove) > mostNamed {
		clashes = append(clashes, "…")
	}
	return w.say("rare.medusa.trap", vars{"Clashes": strings.Join(clashes, "; ")})
}
