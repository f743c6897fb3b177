package correct

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// The form's fields.
const (
	givensField  = "givens"
	entriesField = "entries"
	marksField   = "marks"
	cagesField   = "cages"
	regionsField = "regions"
)

// mayBePictured reports whether a picture alone can give such a puzzle. Any other came from a link, and is not misread.
func mayBePictured(p *variant.Puzzle) bool {
	noCage := func(r variant.Rule) bool { return r.ID != variant.Killer }
	hasHouses := p.Size == variant.Square(p.Rows) && len(p.Regions) == p.Rows
	return hasHouses && !p.Unread && p.Text+p.Title == "" && !slices.ContainsFunc(p.Rules, noCage)
}

func correctionForm(req *route.Call, p variant.Position) *chat.Form {
	form := &chat.Form{ID: req.Name, Title: req.Say.Text(locale.CorrectTitle)}
	add := func(name string, label locale.Phrase, value string, optional bool) {
		field := chat.Field{Name: name, Label: req.Say.Text(label), Value: value, Multiline: true, Optional: optional}
		form.Fields = append(form.Fields, field)
	}
	if mayBePictured(p.Puzzle) {
		if len(p.Rules) > 0 {
			add(cagesField, locale.CorrectCages, formCages(p.Rules), true)
		}
		if p.IsJigsaw() {
			add(regionsField, locale.CorrectRegions, formGrid(regionNumbers(p.Regions), p.Size), false)
		}
		add(givensField, locale.CorrectGivens, formGrid(p.Givens, p.Size), len(p.Rules) > 0)
	}
	add(entriesField, locale.CorrectEntries, formGrid(p.Entries, p.Size), true)
	add(marksField, locale.CorrectMarks, formMarks(p), true)
	return form
}

// formGrid writes rows in threes or fours, since a form's type is not monospace. An empty grid is no text.
func formGrid(g variant.Grid, size variant.Size) string {
	if g.Filled().Empty() {
		return ""
	}
	group := 4
	if size.Columns%3 == 0 {
		group = 3
	}
	var rows []string
	for row := range slices.Chunk([]byte(g.Line(size)), size.Columns) {
		rows = append(rows, string(bytes.Join(slices.Collect(slices.Chunk(row, group)), []byte(" "))))
	}
	return strings.Join(rows, "\n")
}

func formMarks(p variant.Position) string {
	var marks []string
	for c := range p.Cells().All() {
		if digits := p.Marks[c] | p.Notes[c]; digits != 0 {
			marks = append(marks, fmt.Sprint(c, "=", digits))
		}
	}
	return strings.Join(marks, " ")
}

func formCages(cages []variant.Rule) string {
	var lines []string
	for _, cage := range cages {
		line := strconv.Itoa(cage.Value)
		for _, c := range cage.Cells {
			line += " " + c.String()
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func regionNumbers(regions []variant.Cells) (numbers variant.Grid) {
	for i, region := range regions {
		for c := range region.All() {
			numbers[c] = variant.Digit(i + 1)
		}
	}
	return numbers
}
