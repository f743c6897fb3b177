package explain

import (
	"slices"
	"strconv"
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
	values := vars{"Clues": t.clues(clues), "Value": clues[0].Value}
	if keys, digits := t.mottos(parts); len(keys) > 0 {
		values["Digits"], values["Highest"] = t.anyDigit(digits), t.before.Highest
		var told []string
		for _, key := range keys {
			told = append(told, t.say("deduce.motto."+key, values))
		}
		return sentences(sentences(told...), t.apart(parts...))
	}
	if own := t.byOwnWords(parts[0]); len(parts) == 1 && own.text != "" {
		return sentences(own.text, t.so(own.unsaid), t.apart(parts...))
	}
	rule := sentences(t.rule(clues[0]), t.position(parts[0]))
	if len(parts) > 1 {
		rule = t.say("clue.all."+string(clues[0].ID), values)
	}
	return sentences(rule, t.so(removals), t.apart(parts...))
}

// mottos returns the keys of the well-known sentences that cover some bookkeeping, and the digits that go.
func (t *teller) mottos(parts []logic.Step) (keys []string, digits variant.Digits) {
	for _, s := range parts {
		if !s.IsMotto(t.before.Highest) || s.Clues[0].ID == variant.Whisper && s.Technique != logic.WhisperMiddle {
			return nil, 0
		}
		for _, gone := range s.Remove {
			digits |= gone.Digit.Set()
		}
	}
	if id := parts[0].Clues[0].ID; id != variant.Thermo {
		return []string{string(id)}, digits
	}
	if digits.Has(1) && digits.Has(t.before.Highest) {
		return []string{"ends"}, digits
	}
	if digits.Has(t.before.Highest) {
		keys = append(keys, "tip")
	}
	if digits.Has(1) {
		keys = append(keys, "bulb")
	}
	return keys, digits
}

// position says how a line carries an effect to cells that are not next to its cause.
func (t *teller) position(s logic.Step) string {
	k, line := s.Clues[0], s.Clues[0].Cells
	if k.ID == variant.Whisper && 2*k.Value > int(t.before.Highest) && !neighbourly(line, s.Because, losing(s)) {
		return t.say("deduce.reason.take-turns", nil)
	}
	if k.ID == variant.SlowThermo {
		return t.say("deduce.reason.no-repeats", nil)
	}
	if k.ID == variant.Entropic || k.ID == variant.Modular {
		return t.say("deduce.reason."+string(k.ID), vars{"Nine": t.before.Highest == 9})
	}
	return ""
}

// neighbourly reports whether each of some cells is next to one of some causes on a line, if there are any.
func neighbourly(line []variant.Cell, causes, cells variant.Cells) bool {
	for i, c := range line {
		if causes.Has(c) {
			cells = cells.Minus(variant.CellsOf(line[max(i-1, 0):min(i+2, len(line))]...))
		}
	}
	return cells.Empty() || causes.Empty()
}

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
		if t.sought != 0 && usedBy(s)&t.sought == 0 {
			a.text = sentences(a.text, t.say("deduce.sets.none-has", vars{"Digits": t.sought}))
		}
	case len(s.Ways) > 0 && len(s.Ways)*s.Listed.Len() <= mostListed || len(s.Clues) > 1:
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

// mostListed is the most digits in a list of the ways to fill one clue.
const mostListed = 16

func usedBy(s logic.Step) (used variant.Digits) {
	for _, combination := range s.Combinations {
		used |= combination
	}
	return used
}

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
		case t.writesSum(s, k):
			all = append(all, t.say("deduce.equation", vars{"Clue": t.name(k), "Equations": t.equations(s.Equations)}))
		case logic.IsPlainHouse(k.Rule) && len(s.Clues) > 1:
			all = append(all, t.say("deduce.with-house", vars{"Clue": t.name(k)}))
		case k.ID == t.lastRule && s.IsBookkeeping() && len(s.Equations) == 0 && !s.Because.Within(t.fresh):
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
	isPill := k.ID == variant.Arrow && k.Value > 1
	open := variant.CellsOf(k.Cells...).And(t.before.Open())
	if isPill {
		return open.And(variant.CellsOf(k.Cells[:k.Value]...)).Empty() && open.Len() <= longestEquation
	}
	return open.Len() <= longestEquation || len(s.Equations[0].Terms) <= longestEquation
}

// options says how a step's clues can still be filled, as far as that is short.
func (t *teller) options(s logic.Step) string {
	k, key := s.Clues[0], "only"
	if !s.Because.And(t.before.Open()).Empty() && (s.Digits != 0 || t.beyondSets(s, s.Because).Empty()) {
		key = "left"
	}
	var lacks string
	if len(s.Combinations) > 0 && k.ID == variant.Killer {
		if others := t.otherSets(s); len(others) > 0 {
			key, lacks = "left", t.cageLacks(k, others)
		}
	}
	switch {
	case len(s.Combinations) > 0 && k.ID == variant.Arrow && t.before.Open().Has(k.Cells[0]):
		values := vars{"Clue": t.name(k), "Sets": t.sets(k, s.Combinations)}
		return t.say("deduce.sets.on-arrow", values)
	case lacks != "":
		values := vars{"Clue": t.name(k), "Sets": t.sets(k, s.Combinations)}
		return sentences(lacks, t.say("deduce.sets.so", values))
	case len(s.Combinations) > 0 && (k.ID == variant.Killer || k.ID == variant.Renban):
		return t.say("deduce.sets."+key, vars{"Clue": t.name(k), "Sets": t.sets(k, s.Combinations)})
	case len(s.Combinations) > 0:
		return sentences(t.demands(s), t.say("deduce.sets."+key+"-sum", vars{"Sets": t.sets(k, s.Combinations)}))
	case s.Without != nil:
		limits := t.bounds(k, s.Without.Shares)
		values := vars{"Digit": s.Digits.First(), "Limits": limits}
		return sentences(t.demands(s), t.say("deduce.sum.without", values))
	case len(s.Ways) == 0:
		return sentences(t.demands(s), t.given(s.Because))
	}
	var ways []string
	key = "deduce.ways"
	isHeld := s.Digits != 0 && s.Technique == logic.ClueHolds && s.Listed.Within(s.Cells)
	for _, way := range s.Ways {
		if isHeld || needsNoOrder(s) {
			way, key = slices.Sorted(slices.Values(way)), "deduce.ways-in-any-order"
		}
		if written := strings.Join(names(way), "-"); !slices.Contains(ways, written) {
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

// sets writes the digits of a sum, in a cage with those that are placed, or the runs of a renban line.
func (t *teller) sets(k logic.Clue, sets []variant.Digits) string {
	var written []string
	for _, set := range sets {
		if k.ID == variant.Renban {
			written = append(written, run(set))
			continue
		}
		for _, c := range k.Cells {
			if k.ID == variant.Killer {
				set |= t.digits[c].Set()
			}
		}
		written = append(written, strings.Join(names(slices.Collect(set.All())), "+"))
	}
	return t.either(written)
}

func run(digits variant.Digits) string {
	return digits.First().String() + "–" + (digits.First() + variant.Digit(digits.Len()-1)).String()
}

// reasons tells what a renban line, a quadruple or a clue beside the grid rules out.
func (t *teller) reasons(s logic.Step, reasons []logic.Reason) string {
	k := s.Clues[0]
	told := []string{t.rule(k)}
	if k.ID == variant.Renban {
		if reach := t.runReach(s); reach != "" {
			return sentences(t.rule(k), reach)
		}
		told = append(told, t.whyRuns(s, reasons))
	}
	var last []variant.Digits
	for _, r := range reasons {
		if len(r.Runs) > 0 && r.Kind != logic.Filling && !slices.Equal(r.Runs, last) {
			told, last = append(told, t.say("deduce.reason.runs", vars{"Runs": t.sets(k, r.Runs)})), r.Runs
		}
		isLastOfRun := t.answers(r) && len(r.Runs) == 1 && s.Cells.Len() == 1
		if t.leavesToAsked(r) {
			told = append(told, t.say("deduce.reason.last-of-sum", vars{"Cell": r.Cells.First()}))
		} else if r.Kind != logic.Runs && r.Kind != logic.Repeat && !isLastOfRun {
			told = append(told, t.reasonOf(k, r))
		}
	}
	return sentences(told...)
}

// answers reports whether a reason puts a digit into the cell that is asked for.
func (t *teller) answers(r logic.Reason) bool {
	return r.Kind == logic.OnlyPlace && t.asked.Has(r.Cell)
}

// leavesToAsked reports whether the cell that is asked for is the last open one of a reason's sum.
func (t *teller) leavesToAsked(r logic.Reason) bool {
	return r.Kind == logic.Filling && !t.asked.Empty() && r.Cells == t.asked
}

func (t *teller) reasonOf(k logic.Clue, r logic.Reason) string {
	if r.Kind == logic.OnlyPlace {
		return t.needs(k, r.Digit, r.Cell)
	}
	var pairs, counts []string
	for _, pair := range r.Pairs {
		pairs = append(pairs, strings.Join(names(slices.Collect(pair.All())), "/"))
	}
	for _, n := range r.Counts {
		counts = append(counts, strconv.Itoa(n))
	}
	text := t.say("deduce.reason."+string(r.Kind), vars{
		"Cell": r.Cell, "Digit": r.Digit, "Cells": t.everyCell(r.Cells), "Digits": t.everyDigit(r.Digits),
		"AnyDigit": t.anyDigit(r.Digits), "Pairs": t.either(pairs), "Counts": t.either(counts),
		"Sum": added(r.Cells), "Total": r.Total, "AnyCell": t.anyCell(r.Cells),
		"IsOne": slices.Equal(r.Counts, []int{1}), "IsAll": r.Cells.Len() == len(k.Cells),
	})
	if r.Kind == logic.Filling && len(r.Runs) > 0 && r.Cells.Len() > 1 {
		return sentences(text, t.say("deduce.sets.left-sum", vars{"Sets": t.sets(k, r.Runs)}))
	}
	return text
}
