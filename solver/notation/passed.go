package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/sudokubot/solver/variant"
)

// This file finds, in text that no form has read, what may be a puzzle's rules.

// ruleNames are parts of the words by which people and programs name rules.
var ruleNames = []string{
	"killer", "cage", "käfig", "jigsaw", "irregular", "squiggly", "nonomino", "regions", "regionen", "regionmap",
	"diagonal", "xsudoku", "sudokux", "windoku", "hypersudoku", "disjoint", "knight", "springer", "antiking",
	"antikönig", "consecutive", "thermo", "arrow", "kropki", "sandwich", "renban", "whisper", "palindrom",
	"oddeven", "evenodd", "futoshiki", "inequalit",
}

var (
	// Some names are written as two words.
	splitName = lazy(`(?i)\b(?:x[ -]sudoku|sudoku[ -]\(?x\)?(?:$|[^\w.-])|anti[ _-]k|hyper[ -]s|non[ _-]con|` +
		`odd[ /-]even|even[ /-]odd|region[ _]map)`)
	// A rule may be named only to say that it does not hold.
	deniedName = lazy(`(?i)\b(?:no|not|without|kein\w*|nicht|ohne)(?: an?| ein)? \S+|diagonal\w*[ -]symmetr|` +
		`symmetry\W+\w+|\w+"?\s*[:=]\s*(?:false|null|none|\[\s*\]|\{\s*\}|""|0\s*[,}])`)
	clueToken = lazy(`^(?:\d\d?|[rR]\d\d?[cC]\d\d?|[a-iA-I]\d)$`)
	// Chains and moves have many cells and digits too.
	aboutSteps = lazy(`=>|->|<>|\)[rR]\d|[rR]\d[cC]\d ?[=-] ?\d`)
)

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// namedRules returns a caveat for each word that names a rule, or for its sentence.
func namedRules(text string) (found []variant.Caveat) {
	const longestWord, longestText = 24, 64 << 10
	text = text[:min(len(text), longestText)]
	if countFunc(text, unicode.IsLetter) < len("cage") {
		return nil
	}
	text = splitName().ReplaceAllStringFunc(text, func(name string) string {
		joined := strings.Join(strings.FieldsFunc(name, isNoLetter), "")
		return joined + name[len(strings.TrimRightFunc(name, isNoLetter)):]
	})
	namesRule := func(word string) bool { return len(word) <= longestWord && hasAny(word, ruleNames...) }
	if !slices.ContainsFunc(strings.FieldsFunc(text, isNoLetter), namesRule) {
		return nil
	}
	for _, sentence := range sentenceEnd().Split(deniedName().ReplaceAllString(text, " "), -1) {
		isQualified := saysMore(sentence)
		for word := range strings.FieldsFuncSeq(sentence, isNoLetter) {
			if !namesRule(word) {
				continue
			}
			if isQualified && rulesNamed(word, variant.Square(9)) != nil {
				word = excerpt(sentence, word) // It may mean another rule, so none is tried.
			}
			found = withCaveats(found, variant.Caveat{Kind: variant.UnusedWord, Text: quotable(word)})
		}
	}
	return found
}

// excerpt quotes a sentence so that one of its words is in sight.
func excerpt(sentence, word string) string {
	start, at := unusedData(sentence).Text, strings.Index(sentence, word)
	if at < 0 || strings.Contains(start, word) {
		return start
	}
	return "…" + unusedData(sentence[at:]).Text
}

// hasAny looks for a name in any case, but not inside "narrow".
func hasAny(word string, names ...string) bool {
	word = strings.ReplaceAll(strings.ToLower(word), "narrow", "")
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(word, name) })
}

// The fewest numbers that may be clues. Beside a puzzle, lists have ratings and statistics.
const cluesOnALine, cluesBesidePuzzle = 8, 20

// caveatsIn returns what may be rules in a text that was passed over.
func caveatsIn(text string, fewestClues int) []variant.Caveat {
	found := withCaveats(namedRules(text), unusedFields(text)...)
	if hasClues(text, fewestClues) || isLetterMap(text) || relatesCells(text) {
		found = withCaveats(found, unusedData(text))
	}
	return found
}

func relatesCells(text string) bool {
	return strings.ContainsAny(text, "<>+*") && cellRelation().MatchString(text)
}

func unusedData(text string) variant.Caveat {
	const enough = 100
	start := strings.TrimLeft(text, separators)
	start = strings.ToValidUTF8(start[:min(len(start), enough)], "")
	return variant.Caveat{Kind: variant.UnusedData, Text: quotable(strings.Join(strings.Fields(start), " "))}
}

// hasClues reports whether much of a text is small numbers and names of cells, which do not just count up.
func hasClues(text string, fewest int) bool {
	clues, others, counting, last := 0, 0, 0, -1
	for token := range strings.FieldsFuncSeq(text, func(r rune) bool { return isNoLetter(r) && !unicode.IsDigit(r) }) {
		if len(token) <= len("r16c16") && clueToken().MatchString(token) {
			clues++
			n, _ := strconv.Atoi(token)
			if n == last+1 {
				counting++
			}
			last = n
		} else if len(token) > 1 {
			others++
		}
	}
	return clues >= fewest && clues >= others && counting < clues-1 && !aboutSteps().MatchString(text)
}

// isLetterMap tells cages or regions, in which neighbours share a letter, from words.
func isLetterMap(text string) bool {
	const fewestLetters = 6
	letters := strings.Join(strings.FieldsFunc(text, isNoLetter), "")
	doubles, first, several := 0, byte(0), false
	for i := 1; i < len(letters); i++ {
		if letters[i] == letters[i-1] {
			if doubles++; doubles == 1 {
				first = letters[i]
			}
			several = several || letters[i] != first
		}
	}
	return len(letters) >= fewestLetters && several && 3*doubles > len(letters)
}

// withCaveats adds those that are new, up to as many as a reply can name. Of data, one is enough.
func withCaveats(all []variant.Caveat, more ...variant.Caveat) []variant.Caveat {
	const most = 5
	for _, c := range more {
		isKnown := func(old variant.Caveat) bool {
			return old.Kind == c.Kind && (c.Kind == variant.UnusedData || strings.EqualFold(old.Text, c.Text))
		}
		if len(all) < most && !slices.ContainsFunc(all, isKnown) {
			all = append(slices.Clip(all), c)
		}
	}
	return all
}

// noteUnread takes note of all in a line that its readings have left.
func (r *reader) noteUnread(text string, found []reading) {
	var rest strings.Builder
	done, hasPuzzle := 0, false
	for _, got := range found {
		if !got.faint || got.err.Cause == UnknownLink {
			rest.WriteString(text[done:max(done, got.start)] + " ")
			done, hasPuzzle = max(done, got.end), hasPuzzle || got.err == nil
		}
	}
	rest.WriteString(text[done:])
	if hasPuzzle {
		addCaveats(found, caveatsIn(rest.String(), cluesBesidePuzzle))
		return
	}
	passed := caveatsIn(rest.String(), cluesOnALine)
	if r.isFile {
		passed = withCaveats(passed, unusedLine(rest.String())...)
	}
	r.passOver(passed)
}

func addCaveats(found []reading, caveats []variant.Caveat) {
	for i := range found {
		found[i].caveats = withCaveats(found[i].caveats, caveats...)
	}
}

// besideRows returns what may be rules in the words around a grid's cells, and in rows that it does not need.
func besideRows(rows []row, grids int) (found []variant.Caveat) {
	for _, r := range rows {
		found = withCaveats(found, namedRules(r.text)...)
		isSpare := len(rows) > 9*grids && r.flaws() > 1
		if r.amidProse {
			prose := strings.Replace(r.text, withoutProse(r.text), "", 1)
			found = withCaveats(found, caveatsIn(prose, cluesOnALine)...)
		} else if isSpare {
			found = withCaveats(found, caveatsIn(r.text, cluesOnALine)...)
		}
	}
	return found
}

// isListEntry reports whether a line is like a puzzle in some code: it is one long word, or has a longer one.
func isListEntry(line string) bool {
	const shortest, fewestSigns = 30, 3
	line = strings.TrimSpace(line)
	if line == "" || strings.ContainsAny(line[:1], `#/;%{["<`) {
		return false
	}
	return slices.ContainsFunc(strings.Fields(line), func(word string) bool {
		isAlone, isAddress := word == line, strings.Contains(word, "/")
		isLong := len(word) >= wholeRun && (isAlone || !isAddress) || len(word) >= shortest && isAlone && !isAddress
		signs := countFunc(word, func(r rune) bool { return unicode.IsDigit(r) || strings.ContainsRune("<>^.", r) })
		isHash := len(word)%8 == 0 && strings.Trim(word, "0123456789abcdef") == ""
		return isLong && signs >= fewestSigns && !isHash && countFunc(word, isFieldSeparator) < 3
	})
}
