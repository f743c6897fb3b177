package game

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/sudokubot/solver/variant"
)

// rowName also takes the word between two rows.
var rowName = pattern(`(?:row|zeile|r|z) ?(?:1[0-6]|[1-9]) *[=: ]|\b(?:1[0-6]|[1-9]) *[=:]|\b[au]nd\b`)

// keySeparators may stand between the digits of an answer.
const keySeparators = separators + "|/-+&\u00a0"

// KeyOf reduces a host's answer, or a player's, to what is compared: its letters and digits, in capitals.
func KeyOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, capitals(text))
}

var sharpS = strings.NewReplacer("ß", "SS", "ẞ", "SS")

func capitals(text string) string { return sharpS.Replace(strings.ToUpper(text)) }

// Accepts reports whether digits are the host's key, the whole solution, or its key rows in either order.
func (r Round) Accepts(digits string) bool {
	if r.Key != "" {
		return digits == r.Key
	}
	solution, width := r.Solution.Line(r.Puzzle.Size), r.Puzzle.Columns
	var down, up string
	for row := range r.KeyRows.All() {
		line := solution[int(row-1)*width:][:width]
		down, up = down+line, line+up
	}
	return digits == solution || digits == down || digits == up
}

// readKey reads the digits of two rows, however they are spaced, with or without the rows' names ("r3=…").
func readKey(text string, size variant.Size) (key string, ok bool) {
	for _, r := range rowName().ReplaceAllString(strings.ToLower(text), " ") {
		if d, _ := variant.ParseDigit(r); size.AllDigits().Has(d) {
			key += d.String()
		} else if len(key) > 2*size.Columns || !strings.ContainsRune(keySeparators, r) {
			return "", false
		}
	}
	return key, len(key) == 2*size.Columns
}

// ReadAnswer returns typed text as Accepts takes it, if it has the shape of an answer to the round.
func (r Round) ReadAnswer(text string) (answer string, fits bool) {
	signs := KeyOf(text)
	if r.Key != "" {
		return signs, utf8.RuneCountInString(signs) == utf8.RuneCountInString(r.Key)
	}
	if r.Solution.Filled() != r.Puzzle.Cells() {
		return r.readWithGaps(text)
	}
	if whole, err := variant.ParseGrid(signs, r.Puzzle.Size); err == nil && whole.Filled() == r.Puzzle.Cells() {
		return signs, true
	}
	return readKey(text, r.Puzzle.Size)
}

// ShowsAnswer reports whether a message would give others an answer to copy: one of the right shape,
// right or wrong, or the right one among other words.
func (r Round) ShowsAnswer(text string) bool {
	if !r.Mode.TakesGrids {
		named := moveInTalk().FindAllString(spokenMove().ReplaceAllString(strings.ToLower(text), "$1="), -1)
		turn, _ := ParseMoves(strings.Join(named, " "), r.Puzzle)
		return slices.ContainsFunc(turn, func(m Move) bool { return r.Hard.Has(m.Cell) })
	}
	text = markup().ReplaceAllString(text, " ")
	digits := strings.Map(func(sign rune) rune {
		if unicode.IsLetter(sign) && r.Puzzle.Highest <= 9 {
			return -1
		}
		return sign
	}, KeyOf(text))
	answer, fits := r.ReadAnswer(text)
	if whole, err := variant.ParseGrid(answer, r.Puzzle.Size); err == nil && wrongIn(variant.Position{Entries: whole}, r.Puzzle.Givens).Len() > mostGivensLeftOut {
		return false // It solves another puzzle.
	}
	switch {
	case r.Key != "" && strings.Trim(r.Key, "0123456789") != "": // Any talk may be as long as a word.
		return slices.Contains(strings.FieldsFunc(capitals(text), func(sign rune) bool { return KeyOf(string(sign)) == "" }), r.Key) ||
			(len(r.Key) >= telling && strings.Contains(KeyOf(text), r.Key))
	case r.Key != "":
		return (fits && digits == KeyOf(text)) || (len(r.Key) >= telling && strings.Contains(digits, r.Key))
	}
	for row := range r.KeyRows.All() {
		line := r.Solution.Line(r.Puzzle.Size)[int(row-1)*r.Puzzle.Columns:][:r.Puzzle.Columns]
		fits = fits || strings.Contains(digits, strings.ReplaceAll(line, blank, "0"))
	}
	return fits
}

// telling is the length from which a key is not in a message by chance.
const telling = 6

// markup is a mention, a time or an emoji, whose digits are no answer.
var markup = pattern(`<(?:[@#t]|a?:)[^>]*>`)

// Exhibited returns a round that the bot knows only the answer of. Its puzzle is a blank, which has
// the size of the answer if that is a whole grid.
func Exhibited(answer string) Round {
	for n := 4; n <= variant.MaxSize; n++ {
		blank := variant.Puzzle{Size: variant.Square(n)}
		solution, err := variant.ParseGrid(answer, blank.Size)
		if solved := (variant.Position{Puzzle: &blank, Entries: solution}); err == nil && solved.Open().Empty() && solved.Clashes().Empty() {
			blank.Unread, blank.Answer = true, solution
			return Round{Puzzle: &blank}
		}
	}
	return Round{Puzzle: &variant.Puzzle{Size: variant.Square(9), Unread: true}, Exhibit: Exhibit{Key: answer}}
}
