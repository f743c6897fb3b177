package play

import (
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// settingOf describes a puzzle. Under fog it must get only what is uncovered.
func settingOf(say locale.Voice, p *variant.Puzzle, format Format, heading string) Setting {
	s := Setting{
		Format: format, Heading: heading, Title: p.Title, Author: p.Author, Rules: rulesOf(say.Plain(), p),
		Scene: p.Start().Scene(), Repeats: game.RepeatsIn(p), Zero: game.HasZero(p),
	}
	s.Rules = joinLines(say.Plain().Undrawn(p, false), s.Rules)
	if p.Undrawn.Any() && !p.Undrawn.Unlinked && !p.Fog {
		s.Elsewhere = notation.SudokuPad(p.Start())
	}
	if !p.Unread {
		s.Usual = say.UsualRules(p)
	}
	for _, rule := range p.Rules {
		distinct := rule.ID == variant.Killer || rule.ID == variant.Diagonal || rule.ID == variant.ExtraRegion
		if distinct && !p.Unread {
			s.Distinct = append(s.Distinct, p.SceneCells(variant.CellsOf(rule.Cells...)))
		}
	}
	return s
}

// rulesOf returns all that a player must know beyond the usual rules.
func rulesOf(say locale.Voice, p *variant.Puzzle) string {
	lines := []string{p.Text}
	if p.Text == "" && !p.Unread {
		lines = say.RuleSentences(p)
	}
	if p.Highest > 9 {
		lines = append(lines, say.LettersUpTo(p.Highest))
	}
	if game.HasZero(p) {
		lines = append(lines, say.Text(locale.ZeroOrEmpty))
	}
	if p.Fog {
		lines = append(lines, say.Text(locale.FogLifts))
	}
	return joinLines(lines...)
}

func joinLines(lines ...string) string {
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}
