package reply

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
	"unicode"

	"example.com/sudokubot/bot/internal/chat"
)

// Spreadsheet is a CSV file. It starts with a byte order mark, without which Excel misreads all but
// plain letters. Excel also rounds a user's id, so give the mention too, which it keeps as text.
func Spreadsheet(name string, rows [][]string) chat.File {
	data := bytes.NewBufferString("\ufeff")
	_ = csv.NewWriter(data).WriteAll(rows) // A buffer takes all.
	return chat.File{Name: name, Data: data.Bytes()}
}

// formulaStart also looks after a semicolon, at which spreadsheets split in much of Europe.
var formulaStart = regexp.MustCompile(`(^|;)([ "]*[-=+@－＝＋＠])`)

// SpreadsheetText makes a user's text safe to open in a spreadsheet.
func SpreadsheetText(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)
	return formulaStart.ReplaceAllString(text, "$1'$2")
}
