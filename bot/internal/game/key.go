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

// ShowsAnswer reports whether a message could give others an answer to copy. It goes by the shape alone,
// so that what the bot then does tells nobody whether a guess is right.
func (r Round) ShowsAnswer(text string) bool {
	if !r.Mode.TakesGrids {
		named := moveInTalk().FindAllString(spokenMove().ReplaceAllString(strings.ToLower(text), "$1="), -1)
		turn, _ := ParseMoves(strings.Join(named, " "), r.Puzzle)
		return slices.ContainsFunc(turn, func(m Move) bool { return r.Hard.Has(m.Cell) })
	}
	text = markup().ReplaceAllString(text, " ")
	answer, fits := r.ReadAnswer(text)
	switch {
	case r.Key != "" && !isNumber(r.Key): // Talk of several words may be as long as the key.
		return fits && (len(strings.Fields(text)) == 1 || strings.Contains(text, "||"))
	case r.Key != "":
		longEnough := func(number string) bool { return len(KeyOf(number)) >= max(telling, len(r.Key)) }
		return (fits && isNumber(answer)) || slices.ContainsFunc(spacedNumber().FindAllString(text, -1), longEnough)
	}
	whole, err := variant.ParseGrid(answer, r.Puzzle.Size)
	if err == nil && r.Drawn() && wrongIn(variant.Position{Entries: whole}, r.Puzzle.Givens).Len() > mostGivensLeftOut {
		return false // It solves another puzzle.
	}
	return fits || r.showsKeyRow(text)
}

func isNumber(signs string) bool { return strings.Trim(signs, "0123456789") == "" }

var spacedNumber = pattern(`\d(?:[ ,.\-]?\d)*`)

// showsKeyRow reports whether some digits in a row, among other words, could be one of the key rows.
func (r Round) showsKeyRow(text string) bool {
	var digits []variant.Digit
	for _, sign := range KeyOf(text) {
		if d, ok := variant.ParseDigit(sign); ok && d <= r.Puzzle.Highest {
			digits = append(digits, d)
		}
	}
	for row := range r.KeyRows.All() {
		for end := r.Puzzle.Columns; end <= len(digits); end++ {
			if r.couldBeRow(int(row-1), digits[end-r.Puzzle.Columns:end]) {
				return true
			}
		}
	}
	return false
}

// couldBeRow asks what any player knows: the row's givens, and how many different digits it holds.
func (r Round) couldBeRow(row int, digits []variant.Digit) bool {
	var guessed, held variant.Digits
	for column, d := range digits {
		c := variant.CellAt(row, column)
		if given := r.Puzzle.Givens[c]; r.Drawn() && given != 0 && given != d {
			return false
		}
		guessed, held = guessed|d.Set(), held|r.Solution[c].Set()
	}
	return guessed.Len() >= held.Len()
}

// telling is the length from which a number is not in a message by chance.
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

// Showing returns an exhibited round that knows what the bot would read in its picture or link.
// Players see nothing of that. It lets fair play refuse the same picture or link.
func (r Round) Showing(read *variant.Puzzle) Round {
	hidden := *r.Puzzle
	if r.Key != "" {
		hidden.Size, hidden.Answer = read.Size, read.Answer
	}
	if hidden.Size == read.Size {
		hidden.Givens = read.Givens
	}
	r.Puzzle = &hidden
	return r
}
