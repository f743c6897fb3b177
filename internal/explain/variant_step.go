package explain

import (
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// VariantStep says why a step holds in the position before it, and ends with what it places or removes.
func (w Words) VariantStep(before variant.Position, s logic.Step) string {
	return w.teller(before).parts(s.Unfolded())
}

// teller has the words for steps that follow one another from a position.
type teller struct {
	Words
	before variant.Position
	digits variant.Grid
	// fresh are the cells whose candidates have just been told.
	fresh variant.Cells
	// granted is that of the part which is being told.
	granted map[variant.Cell]variant.Digits
}

func (w Words) teller(before variant.Position) *teller {
	return &teller{Words: w, before: before, digits: before.Digits()}
}

// parts tells some parts of a step, and moves on to the position after them.
func (t *teller) parts(parts []logic.Step) string {
	var told []string
	for i := 0; i < len(parts); {
		s, n := parts[i], 1
		for i+n < len(parts) && (logic.SaidOnce(s, parts[i+n]) || differsInDigit(s, parts[i+n])) {
			n++
		}
		room := max(longestStep-utf8.RuneCountInString(strings.Join(told, " ")), longestStep/2)
		switch {
		case logic.SaidOnce(s, s):
			told = append(told, t.alike(parts[i:i+n]))
		case s.Technique == technique.NakedSingle && t.fresh.Has(s.Place.Cell) && len(s.Apart) == 0:
			// The part before has ended with this digit.
		default:
			told = append(told, sentences(t.part(merged(parts[i:i+n]), room), t.apart(parts[i:i+n]...)))
		}
		for _, s := range parts[i : i+n] {
			t.pass(s)
		}
		i += n
	}
	return strings.Join(told, t.between())
}

// differsInDigit reports whether two parts say the same of different digits.
func differsInDigit(a, b logic.Step) bool {
	if a.Technique != b.Technique || !reflect.DeepEqual(a.Named(), b.Named()) {
		return false
	}
	holds := a.Technique == logic.ClueHolds && losing(a) == losing(b) && a.Because == b.Because
	return holds || a.Technique == technique.Pointing || a.Technique == technique.Claiming
}

func merged(parts []logic.Step) logic.Step {
	s := parts[0]
	for _, other := range parts[1:] {
		s.Cells, s.Digits, s.Remove = s.Cells.Or(other.Cells), s.Digits|other.Digits,
			slices.Concat(s.Remove, other.Remove)
	}
	return s
}

// losing returns the cells that lose candidates by a step.
func losing(s logic.Step) (cells variant.Cells) {
	for _, gone := range s.Remove {
		cells = cells.With(gone.Cell)
	}
	return cells
}

// between keeps the parts of a step on lines of their own in chat.
func (t *teller) between() string {
	if t.voice.IsPlain() {
		return " "
	}
	return "\n"
}

func (t *teller) pass(s logic.Step) {
	t.fresh = variant.Cells{}
	for _, gone := range s.Remove {
		t.before.Marks[gone.Cell] &^= gone.Digit.Set()
	}
	for _, gone := range s.Remove {
		if t.before.Marks[gone.Cell].Len() <= fewDigits &&
			(len(s.Combinations) == 0 || t.before.Marks[gone.Cell].Len() == 1) {
			t.fresh = t.fresh.With(gone.Cell)
		}
	}
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// apart names the unusual rules by which the cells of a step see each other.
func (t *teller) apart(parts ...logic.Step) string {
	var clues []logic.Clue
	for _, k := range parts {
		clues = append(clues, k.Apart...)
	}
	if len(clues) == 0 {
		return ""
	}
	return t.say("deduce.apart", vars{"Clues": t.clues(clues)})
}

func (t *teller) part(s logic.Step, room int) string {
	t.granted = s.Granted
	switch {
	case s.Classic != nil:
		return t.Step(new(t.before.Classic().Board()), *s.Classic)
	case s.Places():
		return t.say("deduce.why."+string(s.Technique), t.values(s))
	case len(s.Chain) > 0:
		return sentences(t.refutation(s, room), t.so(s.Remove))
	}
	reason, done := t.reason(s)
	if !done {
		return sentences(reason, t.so(s.Remove))
	}
	if s.Digits != 0 && !s.IsBookkeeping() {
		return sentences(reason, t.so(t.settling(s)))
	}
	return reason
}

func (t *teller) values(s logic.Step) vars {
	return vars{
		"Cells": t.everyCell(s.Cells), "AnyCell": t.anyCell(s.Cells), "Losing": t.everyCell(losing(s)),
		"N":      s.Digits.Len(),
		"Digits": t.everyDigit(s.Digits), "AnyDigit": t.anyDigit(s.Digits),
		"Clues": t.clues(s.Clues), "Cover": t.clues(s.Cover),
	}
}

// reason argues for a step that removes, and reports whether that already says what goes.
func (t *teller) reason(s logic.Step) (text string, done bool) {
	values := t.values(s)
	switch s.Technique {
	case logic.CommonPeer:
		return t.say("deduce.why.common-peer", values), true
	case technique.Pointing, technique.Claiming:
		return t.say("deduce.why.locked", values), true
	case technique.NakedPair, technique.NakedTriple, technique.NakedQuad:
		return t.say("deduce.why.naked-subset", values), true
	case technique.HiddenPair, technique.HiddenTriple, technique.HiddenQuad:
		return t.say("deduce.why.hidden-subset", values), true
	case technique.XWing, technique.Swordfish, technique.Jellyfish:
		return t.say("deduce.why.fish", values), true
	case logic.EqualCells:
		return t.equalCells(s, values), false
	case logic.EveryCase:
		return t.cases(s, values), false
	}
	return t.byClues(s, values)
}

// settling returns the removals of a step in the cells that it leaves with one candidate.
func (t *teller) settling(s logic.Step) []variant.Candidate {
	after := *t
	after.pass(s)
	return slices.DeleteFunc(slices.Clone(s.Remove), func(gone variant.Candidate) bool {
		return after.before.Marks[gone.Cell].Len() > 1
	})
}

func (t *teller) equalCells(s logic.Step, values vars) string {
	values["Cell"], values["Home"], values["N"] = s.Cells.First(), s.Because.First(), s.Cells.Len()
	var rule string
	if len(s.Clues) > 0 {
		rule = t.rule(s.Clues[0])
	}
	if s.Because.Empty() {
		return sentences(rule, t.say("deduce.why.no-home", values))
	}
	values["Options"] = t.anyDigit(t.before.Marks[s.Cells.First()])
	return sentences(rule, t.say("deduce.why.one-home", values))
}
