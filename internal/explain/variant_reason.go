package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// alike tells what clues of one kind rule out by their shape alone.
func (t *teller) alike(parts []logic.Step) string {
	var clues []logic.Clue
	var removals []variant.Candidate
	for _, s := range parts {
		clues, removals = append(clues, s.Clues[0]), append(removals, s.Remove...)
	}
	values := vars{"Clues": t.clues(clues), "Value": clues[0].Value, "Digit": removals[0].Digit}
	if key := t.motto(parts); key != "" {
		return sentences(t.say("deduce.motto."+key, values), t.apart(parts...))
	}
	rule := t.rule(clues[0])
	if len(parts) > 1 {
		rule = t.say("clue.all."+string(clues[0].ID), values)
	}
	if id := clues[0].ID; id == variant.Even || id == variant.Odd {
		return rule
	}
	return sentences(rule, t.so(removals), t.apart(parts...))
}

// motto returns the key of a well-known sentence that covers some bookkeeping, if one does.
func (t *teller) motto(parts []logic.Step) string {
	k, d := parts[0].Clues[0], parts[0].Remove[0].Digit
	for _, s := range parts {
		if slices.ContainsFunc(s.Remove, func(gone variant.Candidate) bool { return gone.Digit != d }) {
			return ""
		}
	}
	longShafts := !slices.ContainsFunc(parts, func(s logic.Step) bool { return len(s.Clues[0].Cells) < 3 })
	switch highest := d == t.before.Highest; {
	case k.ID == variant.Thermo && highest:
		return "tip"
	case k.ID == variant.Thermo && d == 1:
		return "bulb"
	case k.ID == variant.Arrow && highest && longShafts:
		return "shaft"
	case parts[0].Technique == logic.WhisperMiddle:
		return "middle"
	}
	return ""
}

// byClues argues from a step's clues, and reports whether that already says what goes.
func (t *teller) byClues(s logic.Step, values vars) (text string, done bool) {
	open := s.Because.And(t.before.Open())
	switch {
	case len(s.Shares) > 0:
		return sentences(t.demands(s), t.limits(s)), false
	case s.Technique == logic.ClueTakes:
		return sentences(t.say("deduce.why.clue-takes", values), t.options(s, open, "with")), false
	case s.Digits != 0 && !s.IsBookkeeping():
		return sentences(t.options(s, open, "only"), t.say("deduce.why.holds", values)), true
	case settlesByHouses(s) && len(s.Clues[0].Cells) == 1:
		return t.demands(s), true
	case s.Technique == logic.LawOfLeftovers:
		return sentences(t.rule(s.Clues[0]), t.because(s.Because, s.Remove)), true
	case len(s.Combinations) > 0:
		return sentences(t.options(s, open, "only"), t.so(t.beyondCombinations(s))), true
	case len(s.Ways) > 0:
		return t.options(s, open, "only"), false
	case len(s.Equations) > 0:
		return sentences(t.demands(s), t.because(open, s.Remove)), true
	}
	if reasons := logic.Reasons(t.before, s); len(reasons) > 0 {
		return t.reasons(s, reasons), true
	}
	return sentences(t.demands(s), t.because(s.Because, s.Remove)), true
}

// beyondCombinations returns the removals that a list of combinations does not make plain.
func (t *teller) beyondCombinations(s logic.Step) []variant.Candidate {
	var used variant.Digits
	for _, combination := range s.Combinations {
		used |= combination
	}
	after := *t
	after.pass(s)
	var worthSaying variant.Cells
	for _, gone := range s.Remove {
		if used.Has(gone.Digit) || after.before.Marks[gone.Cell].Len() == 1 {
			worthSaying = worthSaying.With(gone.Cell)
		}
	}
	return slices.DeleteFunc(slices.Clone(s.Remove), func(gone variant.Candidate) bool {
		return !worthSaying.Has(gone.Cell)
	})
}

// demands says what a step's clues ask for.
func (t *teller) demands(s logic.Step) string {
	var all []string
	for _, k := range s.Clues {
		switch {
		case k.ID == logic.HouseSum:
			all = append(all, t.derivation(k))
		case len(s.Equations) > 0 && (k.ID != variant.XV || s.Cells.Len() == 1):
			all = append(all, t.say("deduce.equation", vars{"Clue": t.name(k), "Equations": t.equations(s.Equations)}))
		case logic.IsPlainHouse(k.Rule) && len(s.Clues) > 1:
			all = append(all, t.say("deduce.with-house", vars{"Clue": t.name(k)}))
		default:
			all = append(all, t.rule(k))
		}
	}
	return sentences(all...)
}

// options says how a step's clues can still be filled, as far as that is short.
func (t *teller) options(s logic.Step, premises variant.Cells, key string) string {
	k := s.Clues[0]
	if len(s.Combinations) == 0 {
		var ways []string
		for _, way := range s.Ways {
			ways = append(ways, strings.Join(names(way), "-"))
		}
		if len(ways) == 0 {
			return sentences(t.demands(s), t.given(s.Because))
		}
		values := vars{"Cells": t.everyCell(s.Listed), "Ways": t.either(ways)}
		return sentences(t.demands(s), t.say("deduce.ways", values))
	}
	var sets []string
	for _, set := range s.Combinations {
		sets = append(sets, t.combination(k, set))
	}
	return sentences(t.given(premises), t.say("deduce.sets."+key, vars{"Clue": t.name(k), "Sets": t.either(sets)}))
}

// combination writes a cage's digits, with those that are placed, or a renban line's run.
func (t *teller) combination(k logic.Clue, set variant.Digits) string {
	if k.ID == variant.Renban {
		return run(set)
	}
	for _, c := range k.Cells {
		set |= t.digits[c].Set()
	}
	return strings.Join(names(slices.Collect(set.All())), "+")
}

func run(digits variant.Digits) string {
	return digits.First().String() + "–" + (digits.First() + variant.Digit(digits.Len()-1)).String()
}

// reasons tells what a renban line or a quadruple rules out.
func (t *teller) reasons(s logic.Step, reasons []logic.Reason) string {
	told := []string{t.rule(s.Clues[0])}
	if s.Clues[0].ID == variant.Renban {
		told = append(told, t.given(s.Because))
	}
	var last []variant.Digits
	for _, r := range reasons {
		var runs []string
		for _, set := range r.Runs {
			runs = append(runs, run(set))
		}
		if len(runs) > 0 && !slices.Equal(r.Runs, last) {
			told, last = append(told, t.say("deduce.reason.runs", vars{"Runs": t.either(runs)})), r.Runs
		}
		if r.Kind == logic.OnlyPlace || r.Kind == logic.Crowded {
			values := vars{
				"Cell": r.Cell, "Digit": r.Digit, "Cells": t.everyCell(r.Cells), "Digits": t.everyDigit(r.Digits),
			}
			told = append(told, t.say("deduce.reason."+string(r.Kind), values))
		}
	}
	return sentences(append(told, t.so(s.Remove))...)
}
