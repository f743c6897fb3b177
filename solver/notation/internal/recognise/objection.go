package recognise

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// redefining is prose that changes what digits or clues mean. Under it even the fields prove nothing.
const redefining = `doubler|halver|tripler|negator|schr(ö|oe?)dinger|\bliars?\b|\blying\b[^ ]*$|(is|are) (lying|wrong|false|fake|incorrect|invalid|a lie)|(clues?|cages?|dots?|arrows?) lies?$|` +
	`wrogn|knapp|off by|(wrong|false|fake|incorrect|lying) (clue|cage|arrow|dot|line|therm|digit|sum|total)|cipher|(may|might|could) (be wrong|lie\W*$)|` +
	`\bproducts?\b|multipl(y|ied|ying|ication|ier)|\baverage|arithmetic mean|square root|\bbase[ -]\d|` +
	`(counts?|counted|treated|acts?) (as )?(double|twice|half|negative|0\b|minus)|(is|are) (doubled|halved|negated|squared)|negative (value|digit|number)|` +
	`(digits|numbers) (from )?0 ?(-|to|through) ?\d|sudoku rules do not apply|(double|twice|half) the (\w+ )?(sum|total|clue)|` +
	`(cages?|totals?|clues?|sums?) (is|are) (\d |either )+(more|less|higher|lower|too)`

// inventing is prose that asks the solver to find or draw something, or that no known rule needs.
const inventing = `\b(draw|shade|construct) (a|an|some|\d|each cell)\b|(divide|split|partition) the grid|to be (determined|deduced|discovered|found|located)|` +
	`must be (determined|deduced|discovered)|(solver|you) (must|to|has to|have to|needs? to) (determine|deduce|find|discover)|\bprimes?\b|magic square|bishop|\bqueens?\b`

// A confirmation is what prose that speaks of a field's noun must also say, somewhere.
var confirmations = []struct {
	id         variant.RuleID
	noun, says string
}{
	{variant.Killer, `cage`, sum + `|killer|repe|duplicat|distinct|different|unique|twice|\bclue|once`},
	{variant.Thermo, `therm`, `incr|asc|\bris|grow|higher|greater|larger|bigger|smallest|lowest|\bup\b|warm|hot`},
	{variant.Arrow, `arrow`, sum + `|equal`},
	{variant.Difference, `white (kropki )?dot`, `consecutive|differ|kropki|apart|sequential`},
	{variant.Ratio, `black (kropki )?dot`, `ratio|double|twice|half|times|kropki|\d ?: ?\d|factor`},
}

// denials are sentences that contradict a rule.
var denials = map[variant.RuleID]string{
	variant.Killer: `(may|can) (be )?repeat(ed)? (with)?in(side)? (a |the |each |these |killer )*cage|cages? (may|can) (contain|have|include) repeat|` +
		`cages? (must not|cannot|do not|does not|never) (sum|add)`,
	variant.Thermo: `(therm\w*) (\w+ ){0,2}(decrease|descend|fall)\w* (away )?from (the|its|their) bulb|(decrease|descend)\w* (along|on) (a |the |each )?therm\w*,? (starting )?from`,
	variant.Arrow:  `arrows? (must not|cannot|do not|does not|never) (sum|add)`,
}

// objection returns a sentence that the rules do not account for, if there is one. Found says
// whether there are rules beyond the fields.
//
// Setters seldom state a rule that is not needed. So if rules that were found in drawings leave one
// solution without it, one of them may be misread. Fields cannot be, and so are doubted less.
func (p *prose) objection(fields []variant.Rule, found bool) string {
	has := func(id variant.RuleID) bool {
		return slices.ContainsFunc(fields, func(r variant.Rule) bool { return r.ID == id })
	}
	for _, sentence := range p.sentences {
		is := func(expression string) bool { return pattern(expression).MatchString(sentence) }
		if !is(gridWords) {
			continue
		}
		if is(redefining) || is(inventing) && (found || len(fields) == 0) {
			return sentence
		}
		for id, denial := range denials {
			if has(id) && is(denial) && !is(`slow|not decrease|never decrease`) {
				return sentence
			}
		}
		for _, c := range confirmations {
			if has(c.id) && is(c.noun) && is(defining) && !is(`standard|normal|usual|classic|regular|apply`) && !p.mentions(c.says) {
				return sentence
			}
		}
	}
	for _, sentence := range p.unclaimed {
		is := func(expression string) bool { return pattern(expression).MatchString(sentence) }
		isRule := len(fields) == 0 && !found && is(defining) || found && is(demanding)
		isKey := found && is(defining) && is(`(`+colourNames+`) (line|dot|circle|square)`) && !is(harmless)
		if isKey || isRule && is(gridWords) && !is(harmless) && !is(aboutClues) && !isBasic(sentence) {
			return sentence
		}
	}
	return ""
}

const (
	gridWords = `digit|number|\bcells?\b|value|clue|cage|\blines?\b|arrow|\bdots?\b|therm|grid|\brows?\b|column|\bbox|region|sudoku|circle|total|\bsums?\b`
	demanding = `\b(must|cannot|may not)\b|(is|are|contains?|holds?) (a |an |the )?(consecutive|equal|identical|same|greater|larger|smaller|less)`
	// harmless sentences only explain a rule that another one states.
	harmless   = `\b(eg|ie|example|instance|so|therefore|note|these|this|they|such|not all|necessarily|any order|allowed|may (?:be|repeat|have|also)|can|could|segments?|negative)\b|r\dc\d ?[+=]`
	aboutClues = `rows?\b.*columns?|cage|arrow|therm|diagonal|dot|line|circle`
	defining   = `\b(must|cannot|may not|is|are|has|have|contains?|shows?|gives?|indicates?|forms?|sums?|adds?|equals?|differs?|decreases?|counts?)\b.*\w+ \w+`
)

// isBasic reports whether a sentence only tells the rules of sudoku, or is a greeting.
func isBasic(sentence string) bool {
	const words = `normal|standard|classic|regular|usual|traditional|irregular|jigsaw|sudoku|rules?|appl(?:y|ies)|ie|place|placed|put|fill|enter|the|grid|with|without|` +
		`digits?|numbers?|from|to|through|in|into|each|every|any|rows?|columns?|and|or|box|boxes|regions?|blocks?|marked|outlined|bold|empty|once|exactly|so|such|that|` +
		`must|may|be|is|are|appears?|contains?|a|of|all|cells?|no|not|cannot|do|does|repeats?|repeated|repetition|has|have|fun|good|luck|enjoy|only|it|s|\dx\d|\d+x\d+`
	return pattern(`^(?:\W|[1-9]|\b(?:`+words+`)\b)*$`).MatchString(sentence) && !pattern(`(may|must) repeat|not apply|no (box|region|sudoku)`).MatchString(sentence)
}

// IsPlain reports whether a text says no more than that the rules are those of sudoku.
func IsPlain(text string) bool {
	const longest = 500
	return len(text) < longest && !slices.ContainsFunc(sentencesOf(text), func(sentence string) bool { return !isBasic(sentence) })
}
