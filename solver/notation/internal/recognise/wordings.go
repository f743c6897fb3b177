package recognise

import (
	"slices"
	"strconv"

	"example.com/sudokubot/solver/variant"
)

// A wording is a way to state a rule: a sentence that has says and with, and does not have unless.
type wording struct {
	id                 variant.RuleID
	says, with, unless string
}

// Pieces of several wordings.
const (
	sum      = `\b(sum|sums|summing|summed|add|adds|adding|total|totals|totaling|totalling)\b`
	onLine   = `\blines?\b|\balong\b|\bloop|\bpath|\bsnake`
	onDot    = `\bdots?\b|kropki|(white|black|small) circles?.*(between|separat|join|connect)|(between|separat|join|connect).*(white|black|small) circle`
	outside  = `outside|outer|exterior|around the grid|external|edge of the grid`
	denial   = `\b(not|no|cannot|never|non|without|neither|nor)\b`
	adjacent = `adjacent|neighbor|orthogonal|touch|next to|shar\w+ an edge|side by side`
	// otherMove is a rule about a chess move that is not the usual one.
	otherMove = `\bnot? anti|at least 1|exactly 1|must (contain|have|be) the same|consecutive|parity|\b(odd|even|ratio|path|tour)\b|` + sum
	noRepeat  = `(not|no|cannot|never|without|non)\b.*(repe|duplicat|same|twice|identical)|different|distinct|unique|(digits|numbers) (from )?1 ?(-|to|through) ?\d|\b1 ?(-|to) ?\d (must|appear|once)|(all|each|every) (\d |of the )?(digit|number)s?( once| exactly| from|$)|contains? 1 ?(-|to) ?\d`
)

var wordings = []wording{
	{id: variant.AntiKnight, says: `knight|springer`, unless: otherMove},
	{id: variant.AntiKing, says: `\bking'?s?\b|anti-?king|könig`, unless: otherMove},
	{id: variant.AntiKing, says: `touch\w* (each other |1 another )?diagonally|diagonally (adjacent|touch|neighbor)`, with: `(same|identical|equal|repeat)`, unless: onLine + `|cage`},
	{id: variant.Disjoint, says: `disjoint`},
	{id: variant.Disjoint, says: `(same|corresponding|identical|equivalent) (\w+ )?(position|place|location|cell|spot)`, with: `box|region|3x3`, unless: `clone|shaded|grey|color|cage|line`},
	{id: variant.NonConsecutive, says: `non-? ?consecutive|anti-?consecutive`, unless: onLine + `|` + onDot + `|cage|nabner|diagonal|thermo`},
	{id: variant.NonConsecutive, says: denial + `.*(consecutive|differ\w* (by|of) 1\b)|consecutive.*` + denial, with: adjacent, unless: onLine + `|` + onDot + `|cage|nabner|thermo|renban`},
	{id: windoku, says: `windoku|hyper ?sudoku`},
	{id: variant.Diagonal, says: `diagonals?\b`, with: noRepeat, unless: outside + `|` + sum + `|(may|can) (be |contain |include )?repeat|little killer`},
	{id: variant.Diagonal, says: `(main|long|both|blue|marked|positive|negative) diagonal`, with: `(not|no|cannot) (be |contain |have )?(any )?repeat`, unless: outside + `|little killer`},
	{id: variant.Diagonal, says: `sudoku[ -]x\b|\bx[ -]sudoku|diagonal (sudoku|rule|constraint)|^\W*diagonals?\W*$`},

	{id: variant.Killer, says: `cage|killer|k(ä|ae)fig|dotted|dashed`},
	{id: variant.Thermo, says: `therm|themo|bulb`},
	{id: variant.Thermo, says: `increas|ascend`, with: onLine + `|circle`},
	{id: variant.SlowThermo, says: `slow|(stay|remain)s? (the same|equal|constant)|not decrease|never decrease|non-decreasing`, with: `therm|bulb`},
	{id: variant.Arrow, says: `arrow|pfeil`},
	{id: variant.LittleKiller, says: `little[ -]?killer`},
	{id: variant.LittleKiller, says: `diagonal|arrow`, with: outside},
	{id: variant.LittleKiller, says: `diagonal`, with: sum},
	{id: variant.Sandwich, says: `sandwich|crust`},
	{id: variant.Sandwich, says: `between (the )?(digits? |numbers? )?1 (and|&) (the )?(digit )?\d`, with: sum},
	{id: variant.XSum, says: `\bx[ -]?sums?\b`, unless: `\bx sums? (to|up)|an x\b`},
	{id: variant.XSum, says: `first (x|n) (digit|cell|number)`},
	{id: variant.Skyscraper, says: `skyscraper|building`},
	{id: variant.Quadruple, says: `quad|surround|4 (\w+ )?cells|2x2`, with: `circle|quad`},
	{id: variant.Quadruple, says: `(appear|present|placed|found).*(touch|around|adjacent|neighbor|overlap)`, with: `circle`},
	{id: variant.XV, says: `\bxv\b|\bx/v\b|\b[xv]('?s|es)?\b.*\b(10|5)\b|\b(10|5)\b.*\b[xv]\b`},
	{id: inequality, says: `inequalit|(greater|less)[ -]than (sign|symbol)|[<>].*(sign|symbol)|points? (to|at|towards?) the (smaller|lower|lesser)`},

	{id: variant.Difference, says: `consecutive|differ(ence|s)?\b`, with: onDot, unless: `at least|or more`},
	{id: variant.Ratio, says: `ratio|double|twice|\b2 ?(:|to|-to-) ?1\b|\b1 ?(:|to|-to-) ?2\b|half|\d times|factor of`, with: onDot},
	{id: variant.Difference, says: `difference (between|of) the`, with: `circle`, unless: onLine},
	{id: variant.Difference, says: `white\b.*consecutive`, unless: onLine},
	{id: variant.Ratio, says: `black\b.*(ratio|double)`, unless: onLine},
	{id: variant.Difference, says: `kropki`, unless: `black|ratio|double`},
	{id: variant.Ratio, says: `kropki`, unless: `white|consecutive|differ`},
	{id: dotSum, says: sum, with: `\bdots?\b`, unless: `\b[xv]('?s)?\b|cage|arrow|line`},

	{id: variant.Whisper, says: `whisper`},
	{id: variant.Whisper, says: `differ|apart|distance|\bgap`, with: `at least|or (more|greater|higher|larger)|minimum|(more|greater|less) than|\d\+`, unless: `lockout|diamond`},
	{id: variant.Nabner, says: `nabner`},
	{id: variant.Nabner, says: `no 2 (digits|cells|numbers).*consecutive|(not|cannot) (be|contain) (\w+ )?consecutive`, with: onLine, unless: `renban`},
	{id: variant.Renban, says: `renban`, unless: `nabner`},
	{id: variant.Renban, says: `consecutive|sequential`, with: `\b(set|sequence|string|run|series|group|order)\b`, unless: `nabner|no 2|(not|cannot) (be|contain) (\w+ )?consecutive|whisper|entrop|modul|\b3 (consecutive|sequential)`},
	{id: variant.Renban, says: `consecutive`, with: onLine, unless: onDot + `|nabner|no 2|(not|cannot) (be|contain) (\w+ )?consecutive|whisper|differ|entrop|modul|\b3 (consecutive|sequential)|therm|\bodd`},
	{id: variant.Palindrome, says: `pal[iy]ndrom|reads? (the )?(same|identical)|same (forward|backward|from (both|either))`},
	{id: variant.RegionSum, says: `region[ -]?sum|equal[ -]sums? line|box sum`},
	{id: variant.RegionSum, says: `(same|equal|identical) (\w+ )?(sum|total|value|number|amount)|sums? (\w+ ){0,12}(same|equal)`, with: `(box|region|segment).*(` + onLine + `)|(` + onLine + `).*(box|region|segment)`, unless: `zipper|arrow|circle`},
	{id: variant.Entropic, says: `entrop|\blow\b.*\bhigh\b|\bhigh\b.*\blow\b|123.*456|1, ?2, ?3.*4, ?5, ?6`},
	{id: variant.Modular, says: `modul|\bmod\b|mod3|remainder|147|1, ?4, ?7|1/4/7`},
	{id: variant.Parity, says: `parity line|^parity:|alternat\w+.*(odd|even|parity)|(odd|even|parity).*alternat|(different|opposite|differs? in) parit`},
	{id: variant.Parity, says: `1 (odd|even).*1 (odd|even)|an (odd|even) (digit )?and an (odd|even)`, with: onLine},
	{id: variant.Zipper, says: `zipper|(equal|same) distance|equidistant|equally (distant|far|spaced)`, unless: `palindrom`},
	{id: variant.Between, says: `between[ -]?line`},
	{id: variant.Between, says: `(be|lie|lies|are|is|fall|falls|values?|strictly|numerically) (\w+ )?(in.?)?between|(greater|larger|higher) than.*(less|smaller|lower) than|(less|smaller|lower) than.*(greater|larger|higher) than`, with: `circle|\bends?\b|endpoint|bulb`, unless: `lockout|diamond|` + outside},
	{id: variant.DoubleArrow, says: `double[ -]arrow`},
	{id: variant.DoubleArrow, says: `sum of (the )?(\w+ ){0,4}(2 )?circles`, with: onLine},
	{id: variant.Lockout, says: `lock-?out`},

	{id: variant.Odd, says: `\bodds?\b`, unless: `alternat|parity line`},
	{id: variant.Even, says: `\bevens?\b`, unless: `alternat|parity line|even (if|though|when|diagonally)`},
	{id: variant.Maximum, says: `fortress|\bmax(imum)?\b|(greater|larger|higher|bigger) than`, with: adjacent + `|fortress|max(imum)? cell|surround`, unless: onLine},
	{id: variant.Maximum, says: `(shaded|grey) cell (must|is|contains).*(higher|greater|larger)`, with: adjacent},
	{id: variant.Minimum, says: `\bmin(imum)?\b|(less|smaller|lower) than`, with: adjacent + `|min(imum)? cell|surround`, unless: onLine + `|differ`},
	{id: variant.Clone, says: `clon|(same|identical) (digits|numbers).*same (relative )?(position|place|order|arrangement)|exactly the same position`},
	{id: variant.Indexing, says: `index|\b159\b|1-5-9|(indicates?|gives?|shows?|tells?|says?) (\w+ ){0,3}(column|position)`, unless: onLine},
	{id: variant.ExtraRegion, says: `extra[ -]region|additional region`},
	{id: variant.ExtraRegion, says: `(shaded|colored|highlighted|` + colourNames + `) (\S+ )?(cell|region|area|box|square|shape|group|line)`, with: noRepeat + `|exactly once`,
		unless: `consecutive|renban|nabner|clon|diagonal|differ |differ$|modul|entrop|remainder|whisper|(may|can) (be )?repeat|` + sum + `|palindrom|\bodd\b|\beven\b|position`},
}

// values say where a sentence gives a rule's number. Each group of an expression is that number.
var values = map[variant.RuleID]string{
	variant.Whisper:    `(?:least|minimum|minimum difference|min\.?|less than)(?: of| by| is)? (\d)(?:/(\d))?\b|\b(\d) ?(?:or (?:more|greater|higher|larger)|\+)`,
	variant.Lockout:    `(?:least|minimum) (?:of )?(\d)\b|\b(\d) or more`,
	variant.Difference: `differ\w* (?:in value )?(?:of|by|is) (?:exactly )?(\d)\b`,
	variant.Ratio:      `\b1 ?: ?([2-9])\b|\b([2-9]) ?: ?1\b|\b([2-9]) times`,
	dotSum:             `(?:to|of|is|totals?) (\d+)\b`,
}

// valuesIn returns the numbers that a sentence gives a rule, in its order.
func valuesIn(sentence string, id variant.RuleID) (found []int) {
	if values[id] == "" {
		return nil
	}
	for _, groups := range pattern(values[id]).FindAllStringSubmatch(sentence, -1) {
		for _, group := range groups[1:] {
			if n, err := strconv.Atoi(group); err == nil {
				found = append(found, n)
			}
		}
	}
	above := pattern(`(?:more|greater) than (\d)\b`).FindStringSubmatch(sentence)
	switch {
	case len(found) > 0:
		return slices.Compact(found)
	case id == variant.Whisper && above != nil:
		return []int{int(above[1][0]-'0') + 1}
	case id == variant.Whisper && pattern(`dutch`).MatchString(sentence):
		return []int{4}
	case id == variant.Difference && pattern(`consecutive`).MatchString(sentence):
		return []int{1}
	}
	return nil
}

// statesNegative reports whether a sentence says that all marks of a kind are given.
func statesNegative(sentence string) bool {
	const (
		all      = `\b(all|every)\b[^,]*\b(given|shown|marked|indicated|drawn|displayed|provided|present|included)\b|negative constraint|full kropki`
		unmarked = `(no|without an?|not \w+ (by|with) an?|absence of an?|unmarked) .*(not|cannot|neither|never)\b.*(consecutive|ratio|` + sum + `)`
		nowhere  = `(` + adjacent + `).*(must not|cannot|never|may not|do not) (sum|add)( up)? to (either )?(5|10)\b`
		marks    = `dot|kropki|\b[xv]('?s|es)?\b|\bxv|negative|pairs|such|possible|domino`
		hedge    = `not all|not every|not necessarily|no negative|not (\w+ )?(given|shown|marked|appl|be given)|(is|are|there's) no\b|\bnot a negative|without (a |the )?negative|may not be|cage|total|arrow|line|differences? of [2-9]|\b(1[1-9]|[346-9])$`
	)
	is := func(expression string) bool { return pattern(expression).MatchString(sentence) }
	return is(nowhere) || is(marks) && (is(all) && !is(hedge) || is(unmarked) && !is(`not all|necessarily|may|can\b|negative`))
}
