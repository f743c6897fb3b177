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
	return w.tellerOf(before, s).parts(s.Unfolded())
}

// teller has the words for steps that follow one another from a position.
type teller struct {
	Words
	before variant.Position
	digits variant.Grid
	// fresh are the cells whose candidates have just been told.
	fresh variant.Cells
	// granted and technique are those of the part which is being told, and lastRule that of the part before.
	granted   map[variant.Cell]variant.Digits
	technique technique.ID
	lastRule  variant.RuleID
	// sums are those from houses that the part has worked out.
	sums []logic.Clue
	// asked is the cell that a riddle asks for.
	asked variant.Cells
	// question, if set, fits the riddle better than asking what is left for that cell.
	question string
	// sought is the digit whose place the step looks for, if it does.
	sought variant.Digits
	// used are the names of the rules that the step has said it uses.
	used []string
}

func (w Words) teller(before variant.Position) *teller {
	return &teller{Words: w, before: before, digits: before.Digits()}
}

func (w Words) tellerOf(before variant.Position, s logic.Step) *teller {
	t := w.teller(before)
	switch idea := s.Idea(); s.Technique {
	case logic.DigitPlaces, technique.Pointing, technique.Claiming, logic.CommonPeer:
		t.sought = idea.Digits
	case logic.ClueTakes:
		if idea.Digits.Len() == 1 {
			t.sought = idea.Digits
		}
	}
	return t
}

// parts tells some parts of a step, and moves on to the position after them.
func (t *teller) parts(parts []logic.Step) string {
	var told []string
	for i := 0; i < len(parts); {
		s, n := parts[i], 1
		for i+n < len(parts) && t.toldTogether(s, parts[i+n]) {
			n++
		}
		room := max(longestStep-utf8.RuneCountInString(strings.Join(told, " ")), longestStep/2)
		switch {
		case t.keepsToMiddle(s):
			told = append(told, t.onlyInMiddle(parts[i:i+n]))
		case logic.SaidOnce(s, s):
			told = append(told, t.alike(parts[i:i+n]))
		case n > 1 && isNegative(s):
			told = append(told, t.negatives(parts[i:i+n]))
		case n > 1 && s.IsBookkeeping():
			told = append(told, sentences(t.alikeSums(parts[i:i+n]), t.apart(parts[i:i+n]...)))
		case s.Technique == technique.NakedSingle && t.fresh.Has(s.Place.Cell) && len(s.Apart) == 0:
			// The part before has ended with this digit.
		default:
			told = append(told, t.part(merged(parts[i:i+n]), room))
		}
		for _, s := range parts[i : i+n] {
			t.pass(s)
		}
		i += n
	}
	return strings.Join(told, t.between())
}

func (t *teller) toldTogether(a, b logic.Step) bool {
	sameNegative := isNegative(a) && isNegative(b) && a.Clues[0].ID == b.Clues[0].ID &&
		a.Clues[0].Value == b.Clues[0].Value && b.Because.And(t.before.Open()).Empty()
	return logic.Alike(a, b) || differsInDigit(a, b) || t.keepsToMiddle(a) && t.keepsToMiddle(b) || sameNegative
}

// differsInDigit reports whether two parts say the same of different digits.
func differsInDigit(a, b logic.Step) bool {
	if a.Technique != b.Technique || !reflect.DeepEqual(a.Named(), b.Named()) {
		return false
	}
	sameSets := len(a.Combinations) > 0 && slices.Equal(a.Combinations, b.Combinations)
	holds := a.Technique == logic.ClueHolds && sameSets && a.Cells == b.Cells
	return holds || a.Technique == technique.Pointing || a.Technique == technique.Claiming
}

func merged(parts []logic.Step) logic.Step {
	s := parts[0]
	for _, other := range parts[1:] {
		s.Cells, s.Digits, s.Remove = s.Cells.Or(other.Cells), s.Digits|other.Digits,
			slices.Concat(s.Remove, other.Remove)
		s.Apart = slices.Concat(s.Apart, other.Apart)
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
	t.fresh, t.lastRule = variant.Cells{}, ""
	if s.IsBookkeeping() && !s.IsMotto(t.before.Highest) {
		t.lastRule = s.Clues[0].ID
	}
	for _, gone := range s.Remove {
		t.before.Marks[gone.Cell] &^= gone.Digit.Set()
	}
	for _, gone := range s.Remove {
		listed := len(s.Combinations) == 0 && t.sought == 0
		if left := t.before.Marks[gone.Cell].Len(); left == 1 || left <= fewDigits && listed {
			t.fresh = t.fresh.With(gone.Cell)
		}
	}
}

// sentences joins those that are not empty. What follows a list starts a new line.
func sentences(all ...string) (text string) {
	for _, next := range all {
		switch lastLine := text[strings.LastIndex(text, "\n")+1:]; {
		case text == "" || next == "":
		case strings.HasPrefix(lastLine, "- "):
			text += "\n"
		default:
			text += " "
		}
		text += next
	}
	return text
}

func (t *teller) part(s logic.Step, room int) string {
	switch {
	case s.Classic != nil:
		return t.Step(new(t.before.Classic().Board()), *s.Classic)
	case s.Places():
		return sentences(t.blocked(s), t.apart(s), t.say("deduce.why."+string(s.Technique), t.values(s)))
	}
	blocked, a := t.blocked(s), t.argue(s, room)
	return sentences(t.apart(s), blocked, a.text, t.because(a.premises, a.unsaid))
}

func (t *teller) values(s logic.Step) vars {
	return vars{
		"Cells": t.everyCell(s.Cells), "AnyCell": t.anyCell(s.Cells), "Losing": t.everyCell(losing(s)),
		"N":      s.Digits.Len(),
		"Digits": t.everyDigit(s.Digits), "AnyDigit": t.anyDigit(s.Digits),
		"Clues": t.clues(s.Clues), "Cover": t.clues(s.Cover),
	}
}

// losers names the cells that lose by a step or, if they are many, the houses of which they are the rest.
func (t *teller) losers(s logic.Step, houses ...logic.Clue) string {
	const mostNamed, mostWithoutHouse = 4, 6
	cells := losing(s)
	rest := cells
	houses = slices.DeleteFunc(slices.Clone(houses), func(house logic.Clue) bool {
		before := rest
		rest = rest.Minus(variant.CellsOf(house.Cells...))
		return rest == before
	})
	switch {
	case cells.Len() > mostNamed && rest.Empty():
		return t.say("deduce.rest-of", vars{"Clue": t.clues(houses)})
	case cells.Len() > mostWithoutHouse:
		return t.say("deduce.all-that-see", nil)
	}
	return t.everyCell(cells)
}

// argue gives the reason for a step that removes, in about room characters.
func (t *teller) argue(s logic.Step, room int) argument {
	t.granted, t.technique, t.sums = s.Granted, s.Technique, nil
	values := t.values(s)
	plainly := func(key string) argument { return argument{text: t.say(key, values), unsaid: t.settling(s)} }
	switch s.Technique {
	case logic.CommonPeer:
		a := plainly("deduce.why.common-peer")
		a.text = sentences(a.text, t.seeingAll(s))
		return a
	case technique.Pointing, technique.Claiming:
		values["Losing"] = t.losers(s, s.Cover...)
		values["IsFar"] = !logic.IsPlainHouse(s.Cover[0].Rule) && values["Losing"] == t.everyCell(losing(s))
		return plainly("deduce.why.locked")
	case technique.NakedPair, technique.NakedTriple, technique.NakedQuad:
		values["Losing"] = t.losers(s, s.Clues...)
		return plainly("deduce.why.naked-subset")
	case technique.HiddenPair, technique.HiddenTriple, technique.HiddenQuad:
		return plainly("deduce.why.hidden-subset")
	case technique.XWing, technique.Swordfish, technique.Jellyfish:
		values["Losing"] = t.losers(s, s.Cover...)
		return plainly("deduce.why.fish")
	case logic.EqualCells:
		return argument{text: t.equalCells(s, values), unsaid: s.Remove}
	case logic.EveryCase:
		return argument{text: t.cases(s, values)}
	}
	if len(s.Chain) > 0 {
		return argument{text: t.refutation(s, room), unsaid: s.Remove}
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
		if id := s.Clues[0].ID; id != variant.Palindrome && id != variant.Clone {
			rule = sentences(rule, t.say("deduce.why.equal", values))
		}
	}
	if s.Because.Empty() {
		return sentences(rule, t.say("deduce.why.no-home", values))
	}
	return sentences(rule, t.given(s.Cells.First().Set()), t.say("deduce.why.one-home", values))
}
