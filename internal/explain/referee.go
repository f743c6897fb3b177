package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Ruling says whether a player's chain holds, or where it breaks. What a chain that holds removes
// is left to Proved.
func (w Words) Ruling(r *referee.Ruling) string {
	switch {
	case r.Flaw.Kind == referee.Outside:
		return w.say("referee.outside", nil)
	case r.Flaw.Kind == referee.Tangled:
		return w.say("referee.tangled", nil)
	case r.Flaw.Kind != "":
		return w.brokenLink(r)
	case !r.Settled.Empty():
		return w.conclusion(r) + " " + w.say("referee.flaw.filled", vars{"Cells": w.everyCell(r.Settled)})
	}
	return w.conclusion(r)
}

// conclusion is the verdict on a chain in which no link fails.
func (w Words) conclusion(r *referee.Ruling) string {
	unproved := vars{"Cell": r.Unproved.Cell, "Digit": r.Unproved.Digit}
	switch {
	case len(r.Unjudged) > 0:
		return w.unjudged(r)
	case r.UnprovedPlaced:
		return w.say("referee.places-not", unproved) + " " + w.Proved(r)
	case !r.Holds():
		return w.say("referee.removes-not", unproved) + " " + w.Proved(r)
	case len(r.Remove) == 0 && r.Place.Digit == 0:
		return w.say("referee.holds", nil) + " " + w.Proved(r)
	case len(r.Missed) > 0:
		return w.say("referee.holds", nil) + " " + w.say("referee.missed", vars{"Groups": w.removals(r.Missed)})
	}
	return w.say("referee.holds", nil)
}

func (w Words) unjudged(r *referee.Ruling) string {
	var links []string
	for _, link := range r.Unjudged[:min(len(r.Unjudged), mostNamed)] {
		links = append(links, "`"+Eureka([]referee.Link{link})+"`")
	}
	words := w.say("referee.unjudged", vars{"Links": strings.Join(links, ", "), "N": len(r.Unjudged)}) + " " + w.Proved(r)
	if !r.Holds() {
		words += " " + w.say("referee.beyond", vars{"Cell": r.Unproved.Cell, "Digit": r.Unproved.Digit})
	}
	return words
}

func (w Words) brokenLink(r *referee.Ruling) string {
	f, key := r.Flaw, "referee.breaks"
	if r.Counted && len(r.Chains) == 1 {
		key = "referee.breaks-at"
	}
	values := vars{
		"Cells": w.everyCell(f.Cells), "N": f.Cells.Len(), "Other": w.everyCell(f.Other),
		"Digits": w.everyDigit(f.Digits), "Either": w.anyDigit(f.Digits), "Needed": f.Cells.Len() + 1,
	}
	if f.Kind == referee.ExtraPlaces {
		values["House"] = w.VariantClue(logic.Clue{Rule: f.House})
	}
	where := vars{"Number": r.Link + 1, "Link": strings.Join(slices.Compact(names(r.Failed[:])), " → ")}
	if len(r.Chains) > 0 {
		where["Link"] = Eureka(r.Chains[r.Chain][r.Link : r.Link+1])
	}
	return w.say(key, where) + " " + w.say("referee.flaw."+string(f.Kind), values)
}

// Proved says what the sound links of a player's chains show, and ends with what that removes.
func (w Words) Proved(r *referee.Ruling) string {
	var sentences []string
	for _, proof := range r.Proofs[:min(len(r.Proofs), mostNamed)] {
		var nodes []string
		for _, n := range proof.Nodes {
			nodes = append(nodes, "`"+eurekaNode(n)+"`")
		}
		sentences = append(sentences, w.say("referee.proof."+string(proof.Kind), vars{"Nodes": w.either(nodes)}))
	}
	outcome := w.say("referee.idle", nil)
	if r.Place.Digit != 0 {
		outcome = w.say("step.place", vars{"Cell": r.Place.Cell, "Digit": r.Place.Digit})
	} else if len(r.Remove) > 0 {
		outcome = w.say("step.remove", vars{"Groups": w.removals(r.Remove)})
	}
	return strings.Join(append(sentences, outcome), " ")
}

// Eureka writes chains in Eureka notation, with semicolons between them.
func Eureka(chains ...[]referee.Link) string {
	var written []string
	for _, links := range chains {
		text, digits := "", eurekaDigits(links[0].From)
		for _, l := range links {
			sign := "-"
			if l.Strong {
				sign = "="
			}
			if l.From.Cells == l.To.Cells {
				digits += sign + eurekaDigits(l.To)
				continue
			}
			text += "(" + digits + ")" + eurekaCells(l.From.Cells) + " " + sign + " "
			digits = eurekaDigits(l.To)
		}
		written = append(written, text+"("+digits+")"+eurekaCells(links[len(links)-1].To.Cells))
	}
	return strings.Join(written, "; ")
}

func eurekaNode(n referee.Node) string { return "(" + eurekaDigits(n) + ")" + eurekaCells(n.Cells) }

func eurekaDigits(n referee.Node) string {
	if n.All {
		return n.Digits.String()
	}
	return strings.Join(names(slices.Collect(n.Digits.All())), "|")
}

// eurekaCells writes cells briefly, as in "r1c23", "r45c6" or "r1c23,r2c1". Past row or column 9 it lists them.
func eurekaCells(cells variant.Cells) string {
	if !cells.Within(variant.Square(9).Cells()) {
		return strings.Join(names(slices.Collect(cells.All())), ",")
	}
	var columns [9]string // by row
	for c := range cells.All() {
		columns[c.Row()] += strconv.Itoa(c.Column() + 1)
	}
	var groups []string
	for row, in := range columns {
		if in == "" || slices.Index(columns[:], in) < row {
			continue
		}
		rows := ""
		for other := range columns {
			if columns[other] == in {
				rows += strconv.Itoa(other + 1)
			}
		}
		groups = append(groups, "r"+rows+"c"+in)
	}
	return strings.Join(groups, ",")
}
