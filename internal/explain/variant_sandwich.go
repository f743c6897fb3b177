package explain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells where the two ends of a sandwich can be.

// sandwichLength says how many cells lie between them.
func (t *teller) sandwichLength(k logic.Clue, lengths []int) string {
	const onlyOneWay = 4
	n := int(t.before.Highest)
	all := n*(n-1)/2 - 1
	var counts []string
	for _, length := range lengths {
		counts = append(counts, strconv.Itoa(length))
	}
	values := vars{"High": n - 1, "All": all, "Digit": all - k.Value, "Counts": t.either(counts)}
	switch left := all - k.Value; {
	case k.Value == 0:
		return t.say("deduce.sandwich.none", nil)
	case left == 0:
		return t.say("deduce.sandwich.all", values)
	case left <= onlyOneWay:
		return t.say("deduce.sandwich.all-but", values)
	}
	values["IsOne"] = slices.Equal(lengths, []int{1})
	return t.say("deduce.reason.lengths", values)
}

// crusts goes from those lengths, and from an end that is known, to the pairs of cells that are left.
func (t *teller) crusts(k logic.Clue, r logic.Reason, lengths []int) string {
	values := vars{"Digits": t.everyDigit(r.Digits)}
	if !r.Cells.Empty() && r.Cells.And(t.before.Open()).Empty() {
		var filling []int
		for c := range r.Cells.All() {
			filling = append(filling, int(t.digits[c]))
		}
		values["Sum"], values["Cells"] = addition(filling), t.everyCell(r.Pairs[0])
		return t.say("deduce.sandwich.full", values)
	}
	isEnd := func(c variant.Cell) bool { return (t.before.Marks[c]|t.digits[c].Set())&^r.Digits == 0 }
	if known := slices.IndexFunc(k.Cells, isEnd); known >= 0 {
		return t.otherEnd(k, r, known, lengths)
	}
	var pairs []string
	for _, pair := range r.Pairs {
		pairs = append(pairs, strings.Join(names(slices.Collect(pair.All())), "/"))
	}
	places := 0
	for _, length := range lengths {
		places += len(k.Cells) - length - 1
	}
	values["Pairs"], values["ByLength"] = t.either(pairs), places == len(pairs)
	return t.say("deduce.sandwich.pairs", values)
}

// otherEnd counts from one end of a sandwich, and says why the other is in no more cells than it is.
func (t *teller) otherEnd(k logic.Clue, r logic.Reason, known int, lengths []int) string {
	end, own := k.Cells[known], t.before.Marks[k.Cells[known]]|t.digits[k.Cells[known]].Set()
	var reached, left variant.Cells
	for i, c := range k.Cells {
		if slices.Contains(lengths, max(i-known, known-i)-1) {
			reached = reached.With(c)
		}
	}
	for _, pair := range r.Pairs {
		left = left.Or(pair.Minus(end.Set()))
	}
	other := cmp.Or(r.Digits&^own, r.Digits)
	reached = reached.And(t.before.Open()).Or(left)
	values := vars{"Cell": end, "Own": t.anyDigit(own), "Cells": t.anyCell(reached)}
	told := t.say("deduce.sandwich.other-end", values)
	misfits := t.placesOf(other, reached).Minus(left)
	if lacks := reached.Minus(left).Minus(misfits); !lacks.Empty() {
		told = sentences(told, t.lacking(lacks, other))
	}
	if !misfits.Empty() {
		told = sentences(told, t.say("deduce.sandwich.no-sum", vars{"Cells": t.anyCell(misfits), "Total": k.Value}))
	}
	return told
}
