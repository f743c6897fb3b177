package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// wholeRun is the length from which a word is taken for a puzzle by itself, so that a number next
// to it cannot make up for a missing cell.
const wholeRun = 60

// findRuns finds 81 cells within a line, in one run or in even groups.
func findRuns(text string) (found []reading) {
	if !strings.ContainsFunc(text, isCell) && len(text) != 81 {
		return nil
	}
	text = withoutBorders(text)
	var chain []span
	finish := func() {
		if len(chain) > 0 {
			found = append(found, readChain(text, chain).at(chain[0].start, chain[len(chain)-1].end))
		}
		chain = chain[:0]
	}
	for _, word := range runWords(text) {
		long := word.end-word.start >= wholeRun
		if len(chain) > 0 && (long || strings.ContainsAny(text[chain[len(chain)-1].end:word.start], ":#=)")) {
			finish()
		}
		cellLike := looksLikeCells(word.of(text))
		if cellLike {
			chain = append(chain, word)
		}
		if long || !cellLike {
			finish()
		}
	}
	finish()
	return withoutBrokenSolutions(text, found)
}

// withoutBrokenSolutions takes a long number after a puzzle for a comment on it.
func withoutBrokenSolutions(text string, found []reading) []reading {
	first := slices.IndexFunc(found, func(r reading) bool { return !r.faint })
	for i := first + 1; first >= 0 && i < len(found); i++ {
		if found[i].err != nil && !strings.ContainsFunc(found[i].of(text), isBlank) {
			found[i].faint = true
		}
	}
	return found
}

func endsRun(r rune) bool { return isSeparator(r) || strings.ContainsRune("/=+~#&<>", r) }

// runWords splits a line into words, but not one of 81 characters: what would split it is a slip.
func runWords(text string) (found []span) {
	for _, field := range words(text, unicode.IsSpace) {
		parts := words(field.of(text), endsRun)
		for i := range parts {
			parts[i] = span{field.start + parts[i].start, field.start + parts[i].end}
		}
		if len(parts) > 1 {
			whole := span{parts[0].start, parts[len(parts)-1].end}
			if cells := whole.of(text); utf8.RuneCountInString(cells) == 81 && !strings.Contains(cells, "|") {
				parts = []span{whole}
			}
		}
		found = append(found, parts...)
	}
	return found
}

// looksLikeCells tells cells, even with a slip among them, from prose.
func looksLikeCells(word string) bool {
	length, cells := utf8.RuneCountInString(word), countFunc(word, isCell)
	switch {
	case length == 1 || length == 81 || length == 256:
		return true
	case length >= wholeRun: // a hash has many digits too, but few blanks
		return cells > length*3/4 || cells > length/2 && countFunc(word, isBlank) >= length/5
	case length == 2:
		return cells == 2
	}
	return length-cells <= max(1, length/8)
}

func readChain(text string, chain []span) reading {
	whole := text[chain[0].start:chain[len(chain)-1].end]
	blank := usualBlank(whole)
	var groups []string
	for _, word := range chain {
		if group := trimWrapping(word.of(text), blank, len(chain) == 1); group != "" {
			groups = append(groups, group)
		}
	}
	cells := strings.Join(groups, "")
	if even := evenGroups(groups); even != nil {
		cells, groups = strings.Join(even, ""), even
	}
	got := readCells(cells)
	switch {
	case got.err == nil && !spacedSurely(groups):
		got = refusal(&Error{Cause: Uneven})
	case got.err == nil:
		return got
	case len(groups) == 16*16:
		got = refusal(&Error{Cause: Size, Count: 16})
	case got.err.Cause == CellCount && got.err.Count == 82 && endsSentence(text, chain, cells):
		got.err = &Error{Cause: FullStop, Count: 82, Found: cells[81:]}
	}
	got.faint = !looksLikePuzzle(cells)
	tooLittle := len(cells) < 5 || len(cells) < wholeRun && !hasDigit(cells)
	if got.faint && tooLittle {
		got.err = &Error{Cause: NoPuzzle}
	}
	return got
}

// trimWrapping takes markup, punctuation and words off the ends of a run. The puzzle's own blank
// stays, as nothing tells it from a cell.
func trimWrapping(word string, blank rune, alone bool) string {
	if alone {
		word = trimProse(word)
		core := strings.TrimFunc(word, func(r rune) bool { return !isDigit(r) })
		if len(core) == 81 && countFunc(core, isDigit) == 81 && !strings.Contains(word, "0") {
			return core
		}
	}
	inner := strings.TrimFunc(word, func(r rune) bool { return !isDigit(r) && r != blank })
	isShortGroup := !alone && len(word) <= 9
	mayBeCell := func(r rune) bool { return r == blank || strings.ContainsRune(inner, r) || r == '.' && isShortGroup }
	return strings.TrimFunc(word, func(r rune) bool { return isWrapping(r) && !mayBeCell(r) })
}

// isWrapping reports whether a character may be markup or punctuation around a run.
func isWrapping(r rune) bool { return strings.ContainsRune(".*_?-", r) }

// trimProse takes a word or a symbol off a run that it touches. A single letter may be a slip.
func trimProse(word string) string {
	core := strings.TrimFunc(word, func(r rune) bool { return !isCell(r) })
	before, after, _ := strings.Cut(word, core)
	isLetter := func(edge string) bool { return len(edge) == 1 && unicode.IsLetter(rune(edge[0])) }
	if len(core) < wholeRun || utf8.RuneCountInString(word) == 81 || isLetter(before) || isLetter(after) {
		return word
	}
	return core
}

// evenGroups picks 81 cells in groups of one length from among the numbers around them.
func evenGroups(groups []string) []string {
	for start := 0; start < len(groups); {
		end, length := start+1, utf8.RuneCountInString(groups[start])
		for end < len(groups) && utf8.RuneCountInString(groups[end]) == length {
			end++
		}
		// A short last group is where a cell too many ends up.
		spills := length > 1 && end < len(groups) && len(groups[end]) < 3
		if (end-start)*length == 81 && len(groups)-(end-start) <= 3 && !spills {
			return groups[start:end]
		}
		start = end
	}
	return nil
}

// spacedSurely accepts even groups, whole boxes, and a long line that was wrapped once or twice.
func spacedSurely(groups []string) bool {
	all := func(fits func(n int) bool) bool {
		return !slices.ContainsFunc(groups, func(group string) bool { return !fits(len(group)) })
	}
	return len(groups) == 81 || all(func(n int) bool { return n%3 == 0 }) || all(func(n int) bool { return n > 18 })
}

func endsSentence(text string, chain []span, cells string) bool {
	return strings.ContainsAny(cells[81:], ".?") && strings.ContainsFunc(text[:chain[0].start], unicode.IsLetter)
}

// looksLikePuzzle tells a broken puzzle from the numbers of a sentence.
func looksLikePuzzle(cells string) bool {
	digits, zeros := countFunc(cells, isDigit), strings.Count(cells, "0")
	open := countFunc(cells, isBlank) - zeros
	manyCells := digits+zeros+open >= 30
	manyBlanks := len(cells) >= 19 && open >= 9
	return digits >= 3 && (manyCells || manyBlanks)
}
