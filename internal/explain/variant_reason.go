package explain

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// reasonsRoom is how many characters one clue gets for its reasons.
const reasonsRoom = 360

// reasons says why one clue rules out a step's candidates.
func (t teller) reasons(s logic.Step) string {
	var text string
	var runs []variant.Digits
	rest, untold := logic.Reasons(*t.before, s), len(s.Remove)
	for len(rest) > 0 {
		first := rest[0]
		if first.Kind == logic.OnlyPlace && slices.Equal(first.Runs, runs) {
			first.Runs = nil // They have just been told.
		}
		sentence, alike := t.oneReason(first), variant.Cells{}
		if utf8.RuneCountInString(text+sentence) > reasonsRoom {
			break
		}
		runs, untold, rest = rest[0].Runs, untold-len(first.Remove), rest[1:]
		for ; len(rest) > 0 && len(first.Sides) > 0 && rest[0].Kind == first.Kind && rest[0].Limit == first.Limit; rest = rest[1:] {
			untold, alike = untold-len(rest[0].Remove), alike.With(rest[0].Cell)
		}
		text += " " + sentence
		if !alike.Empty() {
			text += " " + t.say("deduce.reason.likewise", vars{"Cells": t.everyCell(alike)})
		}
	}
	if text == "" {
		return t.say("deduce.why.fillings", vars{"Cells": t.everyCell(s.Cells)})
	}
	return text[1:] + t.others(untold)
}

// others follows the reasons, if some removals got none.
func (t teller) others(untold int) string {
	if untold == 0 {
		return ""
	}
	return " " + t.say("deduce.reason.others", vars{"N": untold})
}

func (t teller) oneReason(r logic.Reason) string {
	var runs, sides, blockers []string
	for _, run := range r.Runs {
		runs = append(runs, run.First().String()+"–"+(run.First()+variant.Digit(run.Len()-1)).String())
	}
	for _, side := range r.Sides {
		sides = append(sides, t.side(side))
	}
	for i, c := range slices.Collect(r.Cells.All())[:len(r.Candidates)] {
		blockers = append(blockers, c.String()+" ("+t.anyDigit(r.Candidates[i])+")")
	}
	key := string(r.Kind)
	switch {
	case r.Kind == logic.OnlyPlace && len(runs) > 0:
		key = "only-place-in-runs"
	case r.Kind == logic.NoWay && len(blockers) == 0:
		key = "never"
	}
	return t.say("deduce.reason."+key, vars{
		"Cell": r.Cell, "Digit": r.Digit, "Cells": t.everyCell(r.Cells), "Digits": t.everyDigit(r.Digits), "Limit": r.Limit, "N": len(r.Terms),
		"Runs": t.either(runs), "Sides": t.voice.List(sides), "Terms": sumOf(r.Terms), "Blockers": t.voice.List(blockers),
	})
}

func (t teller) side(s logic.Side) string {
	key := "least"
	if s.Exact {
		key = "exact"
	} else if s.Most {
		key = "most"
	}
	return t.say("deduce.side."+key, vars{"Terms": sumOf(s.Terms), "Limit": s.Limit})
}

// sumOf writes terms as in "10×r1c1 + r1c2 − r2c2".
func sumOf(terms []logic.Term) string {
	var text string
	for _, term := range terms {
		sign, name := " + ", term.Cell.String()
		if term.Times < 0 {
			sign = " − "
		}
		if times := max(term.Times, -term.Times); times > 1 {
			name = strconv.Itoa(times) + "×" + name
		}
		text += sign + name
	}
	return strings.TrimPrefix(text, " + ")
}
