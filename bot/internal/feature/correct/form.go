package correct

import (
	"fmt"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

func correctionForm(req *route.Call, p grid.Position) *chat.Form {
	var marks []string
	for c, digits := range p.AsNotes().Notes {
		if digits != 0 {
			marks = append(marks, fmt.Sprint(grid.Cell(c), "=", digits))
		}
	}
	field := func(name string, label locale.Phrase, value string) chat.Field {
		return chat.Field{Name: name, Label: req.Say.Text(label), Value: value, Multiline: true, Optional: name != "givens"}
	}
	return &chat.Form{ID: req.Name, Title: req.Say.Text(locale.CorrectTitle), Fields: []chat.Field{
		field("givens", locale.CorrectGivens, formGrid(p.Givens)),
		field("entries", locale.CorrectEntries, formGrid(p.Entries)),
		field("marks", locale.CorrectMarks, strings.Join(marks, " ")),
	}}
}

// formGrid writes rows in threes, since a form's type is not monospace. An empty grid is no text.
func formGrid(g grid.Grid) string {
	if g.Filled().Empty() {
		return ""
	}
	var rows []string
	for line := g.String(); line != ""; line = line[9:] {
		rows = append(rows, line[:3]+" "+line[3:6]+" "+line[6:9])
	}
	return strings.Join(rows, "\n")
}

// corrected reads the form. A refusal repeats what was typed, which the form does not keep.
func corrected(req *route.Call) (p grid.Position, err error) {
	refuse := func(why locale.Phrase) error {
		typed := strings.Join([]string{req.Options["givens"], req.Options["entries"], req.Options["marks"]}, "\n\n")
		typed = strings.TrimSpace(strings.ReplaceAll(typed, "`", "'"))
		return route.Refusal(req.Say.Text(why) + "\n" + chat.CodeBlock(chat.Clip(typed, reply.WordsBesideBoard)+"\n"))
	}
	// A phone's keyboard makes one character of three dots.
	cells := func(field string) string {
		return strings.Join(strings.Fields(strings.ReplaceAll(req.Options[field], "…", "...")), "")
	}
	p.Givens, err = grid.Parse(cells("givens"))
	if err == nil && cells("entries") != "" {
		p.Entries, err = grid.Parse(cells("entries"))
	}
	if err != nil {
		return p, refuse(locale.CorrectionNoGrid)
	}
	for c := range p.Givens.Filled().All() {
		p.Entries[c] = 0
	}
	for word := range strings.FieldsSeq(req.Options["marks"]) {
		name, digits, _ := strings.Cut(word, "=")
		c, err := grid.ParseCell(name)
		if err != nil || strings.Trim(digits, "123456789") != "" {
			return p, refuse(locale.CorrectionNoMarks)
		}
		for _, digit := range digits {
			if p.Digits()[c] == 0 {
				p.Marks[c] |= grid.Digit(digit - '0').Set()
			}
		}
	}
	return solver.SortMarks(p), nil
}
