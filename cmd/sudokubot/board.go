package main

import (
	"strings"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/variant"
)

func digitsOf(p variant.Position) string { return p.Digits().Line(p.Size) }

// rulesOf names the rules that an answer rests on, where they may have been misread.
func rulesOf(say locale.Voice, p *variant.Puzzle) string {
	if len(p.Rules) == 0 && p.Text == "" && !p.IsJigsaw() {
		return ""
	}
	return say.VariantRules(p)
}

func cellNames(cells variant.Cells) []string {
	names := []string{}
	for c := range cells.All() {
		names = append(names, c.String())
	}
	return names
}

func candidatesOf(p variant.Position) map[string]string {
	all := map[string]string{}
	for c := range p.Open().All() {
		all[c.String()] = p.Marks[c].String()
	}
	return all
}

// cellsWithMarks writes the open cells as "r1c2:234 r1c3:34".
func cellsWithMarks(p variant.Position) string {
	var cells []string
	for c := range p.Open().All() {
		cells = append(cells, c.String()+":"+p.Marks[c].String())
	}
	return strings.Join(cells, " ")
}

// unread is the answer about a puzzle whose rules were not understood.
type unread struct{ variant.Position }

func (u unread) line() string       { return string(coach.RulesUnread) }
func (u unread) status() exitStatus { return exitUnresolved }

func (u unread) text(say locale.Voice) string {
	return render.Text(u.Position) + coach.WhyNoSteps(say, u.Puzzle)
}

func (u unread) record(locale.Voice) record {
	return record{Status: coach.RulesUnread, Grid: digitsOf(u.Position)}
}
