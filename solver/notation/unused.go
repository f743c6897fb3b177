package notation

import (
	"slices"
	"strings"
	"unicode"

	"example.com/sudokubot/solver/variant"
)

// This file tells what surely says nothing about the rules. All else is named, or stops a rule from being tried,
// so a word that is missing here never leads to a wrong answer.

// harmlessWords label a puzzle or its facts, or ask for something.
var harmlessWords = strings.Fields(`sudoku sudokus puzzle puzzles quiz quizzes grid board cells rows row givens given
	clues digits value values data initial start current progress solution solutions solved answer candidates notes
	marks id no nr number index name title size width height version format seed source url date time created author by
	difficulty level rating grade score very easy medium hard expert evil extreme daily today classic normal standard
	rule rules type variant constraint constraints apply true
	a an the this that it is its my me i you can could with and for of on in to here please pls thanks hi hello hey bot
	solve check rate explain hint help stuck give need show next step why what how right wrong broken unique valid
	rätsel gitter lösung datum autor von nummer schwierigkeit leicht mittel schwer heute regel regeln gelten
	ein eine einen das dies dieses der die es ist mein mir ich du kannst mit und für zu hier bitte danke hallo
	löse lösen prüfe erkläre tipp hilfe gib brauche warum was wie richtig falsch`)

var (
	jsonField = lazy(`"([^"]{1,40})"\s*:\s*("[^"]*"|\[\s*\]|[^\s,}]*)`)
	// factLine holds a fact under a label, as in "Author: Ada" or SadMan's "#A Ada".
	factLine = lazy(`(?i)^\W*(?:author|autor|by|von|source|quelle|url|date|datum|difficulty|level|rating)\b|` +
		`^#[ABSLUNH]|^\S+://\S+$`)
	cellRelation = lazy(`(?i)r\d+c\d+ ?[<>+*] ?r\d+c\d+`)
	sentenceEnd  = lazy(`[.!?\n]|[,{]\s*"`)
)

// saysMore reports whether a text has a word that is neither harmless nor the name of a rule.
func saysMore(text string) bool {
	const longestWord = 30 // A longer one is a code.
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), isNoLetter) {
		isWord := len(word) > 1 && len(word) <= longestWord && strings.Trim(word, "x") != ""
		if isWord && !slices.Contains(harmlessWords, word) && !hasAny(word, ruleNames...) {
			return true
		}
	}
	return false
}

// unusedFields returns a caveat for the first field of JSON that holds something, and is not known to be harmless.
func unusedFields(text string) []variant.Caveat {
	if !strings.Contains(text, `":`) && !strings.Contains(text, `" :`) {
		return nil
	}
	for _, field := range jsonField().FindAllStringSubmatch(text, -1) {
		key, value := inWords(field[1]), strings.Trim(field[2], `" `)
		isEmpty := slices.Contains([]string{"", "false", "null", "0", "[]"}, value) || value[0] == '{'
		isProse := hasAny(key, "title", "name", "rule", "type", "variant", "constraint")
		mayHoldRules := isProse && (saysMore(value) || strings.HasPrefix(value, "["))
		isHarmless := len(key) > 1 && !saysMore(key) && !mayHoldRules
		if !isEmpty && !isHarmless && namedRules(field[0]) == nil {
			return []variant.Caveat{{Kind: variant.UnusedData, Text: quotable(field[0])}}
		}
	}
	return nil
}

// inWords puts spaces into a name such as "gridSize".
func inWords(name string) string {
	var words strings.Builder
	afterLower := false
	for _, r := range name {
		if afterLower && unicode.IsUpper(r) {
			words.WriteByte(' ')
		}
		words.WriteRune(r)
		afterLower = unicode.IsLower(r)
	}
	return words.String()
}

// unusedLine returns a caveat for a file's line that has no puzzle, unless it is harmless or named already.
func unusedLine(line string) []variant.Caveat {
	const fewestClues = 4
	line = strings.TrimSpace(line)
	isJudged := jsonField().MatchString(line) || namedRules(line) != nil
	if isJudged || strings.HasSuffix(line, "?") || factLine().MatchString(line) {
		return nil
	}
	if saysMore(line) || hasClues(line, fewestClues) {
		return []variant.Caveat{unusedData(line)}
	}
	return nil
}
