package locale

import (
	"slices"

	"example.com/sudokubot/solver/variant"
)

// Why a short link could not be expanded.
const (
	ShortLinkNotFound    Phrase = "link.not-found"
	ShortLinkSettings    Phrase = "link.settings"
	ShortLinkUnavailable Phrase = "link.unavailable"
)

// TooManyShortLinks says that only the first few of a request were expanded.
func (v Voice) TooManyShortLinks(most int) string { return v.Say("link.too-many", Vars{"N": most}) }

// VariantRules lists a puzzle's rules in one sentence. It is empty if they are Unread.
func (v Voice) VariantRules(p *variant.Puzzle) string {
	if p.Unread {
		return ""
	}
	return v.Say("link.understood", Vars{"Rules": v.List(v.RuleList(p))})
}

// RuleList names the sudoku's own rules first, and then each other kind of rule once.
func (v Voice) RuleList(p *variant.Puzzle) []string {
	base := "link.base.boxes"
	if len(p.Regions) == 0 {
		base = "link.base.latin"
	} else if p.IsJigsaw() {
		base = "link.base.jigsaw"
	}
	names := []string{v.Say(base, Vars{"Side": p.Rows})}
	for _, rule := range p.Rules {
		key := "link.rule." + string(rule.ID)
		switch {
		case rule.ID == variant.Arrow && rule.Value > 1:
			key = "link.pill"
		case rule.ID == variant.Difference && rule.Value != 1, rule.ID == variant.Ratio && rule.Value != 2, rule.ID == variant.XV && rule.Value != 5 && rule.Value != 10:
			key = "link.numbered." + string(rule.ID)
		}
		if name := v.Say(key, Vars{"Value": rule.Value}); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
