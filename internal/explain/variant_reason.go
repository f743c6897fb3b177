package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// argument is why a step holds: some sentences, and the cells whose candidates then lead to its removals.
type argument struct {
	text     string
	premises variant.Cells
	// unsaid are the removals that the text does not make plain.
	unsaid []variant.Candidate
	// isPlain is set if the text is just the clue's rule, and isWhole if it leaves the cell asked for one digit.
	isPlain, isWhole bool
}

// byClues argues from a step's clues.
func (t *teller) byClues(s logic.Step, values vars) argument {
	a, open := argument{unsaid: s.Remove}, s.Because.And(t.before.Open())
	if s.Technique == logic.ClueTakes {
		values["AnyCell"] = t.anyCell(t.placesOf(s.Digits, s.Cells))
	}
	if own := t.byOwnWords(s); own.text != "" {
		return own
	}
	switch {
	case len(s.Shares) > 0:
		return t.limits(s)
	case s.Technique == logic.ClueTakes && len(s.Combinations) > 0:
		values["Sets"] = t.sets(s.Clues[0], s.Combinations)
		a.text = sentences(t.say("deduce.why.clue-takes", values), t.say("deduce.sets.with", values))
	case s.Technique == logic.ClueTakes && s.Cells.Len() == s.Digits.Len() && s.Cells.Len() > fewDigits:
		a.text = t.options(s) // The clue takes in the whole house.
	case s.Technique == logic.ClueTakes:
		a.text = sentences(t.say("deduce.why.clue-takes", values), t.options(s))
	case s.Digits != 0 && !s.IsBookkeeping():
		a.text, a.unsaid = t.holds(s, values), t.settling(s)
	case settlesByHouses(s):
		a.text, a.unsaid = t.demands(s), nil
	case len(s.Combinations) > 0:
		a.text, a.unsaid = t.options(s), t.beyondCombinations(s)
		a.premises = t.beyondSets(s, open)
		if only := t.onlyPlace(s); only != "" && !t.beyondSets(s, s.Cells).Empty() {
			a.text, a.premises, a.isWhole = sentences(a.text, only), variant.Cells{}, true
		}
		a.text = sentences(a.text, t.noneHas(s, len(a.unsaid) == 0 && t.asked.Empty()))
	case len(s.Ways) > 0 && len(s.Ways)*s.Listed.Len() <= logic.MostListed || len(s.Clues) > 1:
		a.text = t.options(s)
	case len(s.Equations) > 0 && s.Technique != logic.LawOfLeftovers:
		a.text, a.premises = t.demands(s), open
		if s.Technique == logic.ClueFillings {
			a.text = sentences(a.text, t.say("deduce.reason.no-repeats", nil))
		}
	case s.Clues[0].ID == variant.Renban && t.runReach(s) == "" && t.runLacks(s) != "":
		a.text = sentences(t.demands(s), t.runLacks(s))
	case t.lonely(s) != "":
		a.text = sentences(t.demands(s), t.lonely(s))
	default:
		a.text, a.premises = sentences(t.demands(s), t.position(s)), s.Because
		reasons := logic.Reasons(t.before, s)
		if a.isPlain = len(reasons) == 0; !a.isPlain {
			a.text, a.premises = t.reasons(s, reasons), variant.Cells{}
			a.isWhole = slices.ContainsFunc(reasons, t.answers) || slices.ContainsFunc(reasons, t.leavesToAsked)
		}
	}
	return a
}

// placesOf returns those of some cells that can hold one of some digits.
func (t *teller) placesOf(digits variant.Digits, cells variant.Cells) (places variant.Cells) {
	for c := range cells.All() {
		if t.before.Marks[c]&digits != 0 {
			places = places.With(c)
		}
	}
	return places
}

func usedBy(s logic.Step) variant.Digits { return logic.UnionOf(s.Combinations) }

// beyondSets returns some premises, if a step removes digits that its combinations have.
func (t *teller) beyondSets(s logic.Step, premises variant.Cells) variant.Cells {
	if slices.ContainsFunc(s.Remove, func(gone variant.Candidate) bool { return usedBy(s).Has(gone.Digit) }) {
		return premises
	}
	return variant.Cells{}
}

// beyondCombinations returns the removals that a list of combinations does not make plain.
func (t *teller) beyondCombinations(s logic.Step) []variant.Candidate {
	used, after := usedBy(s), *t
	after.pass(s)
	var worthSaying variant.Cells
	for _, gone := range s.Remove {
		isThePoint := len(s.Combinations) > 1 && losing(s).Len() == 1 && t.sought == 0
		if used.Has(gone.Digit) || after.before.Marks[gone.Cell].Len() == 1 || isThePoint {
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
		case len(s.Equations) > 0 && t.owed(k) != "":
			all = append(all, t.owed(k))
		case len(s.Equations) == 1 && isEquality(s.Equations[0]) && k.ID != variant.Arrow:
			cells := s.Equations[0].Cells()
			equal := t.say("deduce.why.equal", vars{"Cells": t.everyCell(cells)})
			all = append(all, t.rule(k), equal, t.exact().given(cells.Minus(t.before.Open())))
		case t.writesSum(s, k):
			all = append(all, t.say("deduce.equation", vars{"Clue": t.name(k), "Equations": t.equations(s.Equations)}))
		case k.ID == variant.RegionSum && len(k.Cells) <= logic.MostListed:
			var pieces []string
			for _, piece := range t.piecesOf(k.Cells) {
				pieces = append(pieces, added(piece))
			}
			values := vars{"Clue": t.name(k), "Equations": strings.Join(pieces, " = ")}
			all = append(all, t.say("deduce.equation", values))
		case logic.IsPlainHouse(k.Rule) && len(s.Clues) > 1:
			all = append(all, t.say("deduce.with-house", vars{"Clue": t.name(k)}))
		case k.ID == t.lastRule && s.IsBookkeeping() && len(s.Equations) == 0 && !s.Because.Within(t.fresh) &&
			!isNegative(s):
			all = append(all, t.say("deduce.again", vars{"Clue": t.name(k)}))
		default:
			all = append(all, t.rule(k))
		}
	}
	return sentences(all...)
}

// writesSum reports whether a clue's equations say more than its rule does, and are short enough.
func (t *teller) writesSum(s logic.Step, k logic.Clue) bool {
	if len(s.Equations) == 0 || len(s.Equations) > 2 || k.ID == variant.XV && s.Cells.Len() > 1 {
		return false
	}
	if k.ID == variant.Arrow && (k.Value > 1 || len(s.Shares) > 0 && t.placedIn(k) == 0) {
		return false
	}
	open := variant.CellsOf(k.Cells...).And(t.before.Open())
	return open.Len() <= longestEquation || len(s.Equations[0].Terms) <= longestEquation
}

// options says how a step's clues can still be filled, as far as that is short.
func (t *teller) options(s logic.Step) string {
	k := s.Clues[0]
	switch {
	case len(s.Combinations) > 0:
		return t.combinations(s)
	case s.Without != nil:
		limits := t.bounds(k, s.Without.Shares)
		values := vars{"Digit": s.Digits.First(), "Limits": limits, "Places": ""}
		if !t.fillsClue(s) && len(s.Grounds) == 0 {
			values["Places"] = t.anyCell(s.Cells)
		}
		return sentences(t.demands(s), t.say("deduce.sum.without", values))
	case len(s.Ways) == 0 || s.Listed.Empty():
		return sentences(t.demands(s), t.given(s.Because))
	}
	var ways []string
	key, between := "deduce.ways", "-"
	isHeld := s.Digits != 0 && s.Technique == logic.ClueHolds && s.Listed.Within(s.Cells)
	for _, way := range s.Ways {
		if isHeld || needsNoOrder(s) {
			way, key, between = slices.Sorted(slices.Values(way)), "deduce.ways-in-any-order", "/"
		}
		if written := strings.Join(names(way), between); !slices.Contains(ways, written) {
			ways = append(ways, written)
		}
	}
	return sentences(t.demands(s), t.say(key, vars{"Cells": t.everyCell(s.Listed), "Ways": t.either(ways)}))
}

// needsNoOrder reports whether a step only takes from its listed cells digits that none of its ways has.
func needsNoOrder(s logic.Step) bool {
	return !slices.ContainsFunc(s.Remove, func(gone variant.Candidate) bool {
		uses := func(way []variant.Digit) bool { return slices.Contains(way, gone.Digit) }
		return !s.Listed.Has(gone.Cell) || slices.ContainsFunc(s.Ways, uses)
	})
}
