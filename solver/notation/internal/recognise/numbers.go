package recognise

import (
	"slices"
	"strconv"

	"example.com/sudokubot/solver/variant"
)

const (
	// noValue are numbers that count or place something, and are no part of a rule.
	noValue = `r\d+c\d+|\d+ ?x ?\d+|\b(box|boxes|rows?|columns?|regions?) \d+((,| and| or|, and) \d+)*|\b(is|be) 0\b|` +
		`\b\d+[ -](or more )?(\w+ )?(cell|digit|number|value|circle|line|dot|end|side|diagonal|cage|arrow|box|region|` +
		`row|column|square|clue|thermo|diamond|bulb|segment|part|area|group|of )`
	value   = `(?:\b(?:to|of|by|least|most|than|is|be|exactly|either|or|totals?|equals?|sums?) |:| : )(\d{1,3})\b`
	example = `\b(eg|ie|examples?|instance|so|if|such as|like|means?|note)\b.*`
	crusts  = `(?:between|crusts?\b\D{0,20})(?: the| an?| digits?| numbers?| values?)* ?(\d+)(?:'?s)? ` +
		`(?:and|&) (?:the |an? |digit )*(\d+)`
)

// ownNumbers are what the usual words for a rule hold, beside 1, the highest digit and the rule's own values.
var ownNumbers = map[variant.RuleID][]int{variant.Ratio: {2}, variant.XV: {5, 10}, variant.Sandwich: {0}}

// withFreeNumbers are rules whose words list digits or sums in too many ways to check.
var withFreeNumbers = []variant.RuleID{
	variant.Entropic, variant.Modular, variant.Indexing, variant.Odd, variant.Even, variant.Parity,
}

// unusedNumber returns a number that the prose gives a rule, and that none of some rules has.
func (s *sheet) unusedNumber(rules []variant.Rule) string {
	highest := strconv.Itoa(int(s.Highest))
	for _, sentence := range s.sentences {
		known, isStated := []int{1, int(s.Highest)}, false
		claims := claimsIn(sentence)
		for _, c := range claims {
			known = append(known, ownNumbers[c.id]...)
			isStated = isStated || slices.ContainsFunc(rules, func(r variant.Rule) bool { return r.ID == c.id })
		}
		isFree := func(c claim) bool { return slices.Contains(withFreeNumbers, c.id) }
		sentence = pattern(example).ReplaceAllString(sentence, "")
		hasSandwich := slices.ContainsFunc(rules, func(r variant.Rule) bool { return r.ID == variant.Sandwich })
		if ends := pattern(crusts).FindStringSubmatch(sentence); hasSandwich && ends != nil {
			if i := slices.IndexFunc(ends[1:], func(end string) bool { return end != "1" && end != highest }); i >= 0 {
				return ends[1+i]
			}
		}
		if !isStated || slices.ContainsFunc(claims, isFree) {
			continue
		}
		for _, rule := range rules {
			if slices.ContainsFunc(claims, func(c claim) bool { return c.isToldBy(rule) }) {
				known = append(known, rule.Value)
			}
			if rule.ID == variant.Whisper && pattern(`(more|greater) than \d`).MatchString(sentence) {
				known = append(known, rule.Value-1)
			}
		}
		sentence = pattern(noValue).ReplaceAllString(sentence, " ")
		for _, match := range pattern(value).FindAllStringSubmatch(sentence, -1) {
			if n, _ := strconv.Atoi(match[1]); !slices.Contains(known, n) {
				return match[1]
			}
		}
	}
	return ""
}

func (c claim) isToldBy(rule variant.Rule) bool {
	return c.id == rule.ID || c.id == dotSum && rule.ID == variant.XV
}
