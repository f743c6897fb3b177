package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// VariantIdea names a step, and says what that means. One that only applies a rule is named for the rule,
// and a pattern that a rule prepares for both.
func (w Words) VariantIdea(s logic.Step) (title, about string) {
	id, idea, first := s.Technique, s.Idea(), s.Unfolded()[0]
	isWholeCage := id == logic.ClueHolds && len(idea.Combinations) == 1 && idea.Clues[0].ID == variant.Killer
	if id == logic.ClueLimit || id == logic.ClueFillings || id == logic.PencilMarks || isWholeCage {
		return w.ruleIdea(idea.Clues[0], id)
	}
	title, about = w.voice.TechniqueTitle(id), w.voice.TechniqueAbout(id)
	isUnusual := func(k logic.Clue) bool { return !logic.IsPlainHouse(k.Rule) || k.ID == logic.Region }
	if slices.ContainsFunc(slices.Concat(idea.Clues, idea.Cover), isUnusual) {
		switch id {
		case technique.Pointing, technique.Claiming:
			about = w.say("deduce.about.locked", nil)
		case technique.HiddenSingle, technique.FullHouse, logic.DigitPlaces, logic.CommonPeer:
			about = sentences(about, w.say("deduce.about.any-house", nil))
		}
	}
	if len(idea.Grounds) > 0 {
		about = w.say("deduce.about.used-up", nil)
	}
	if first.IsBookkeeping() && !slices.Contains(logic.Techniques(), id) {
		prepared, _ := w.ruleIdea(first.Clues[0], first.Technique)
		title = w.say("deduce.then", vars{"First": prepared, "Second": title})
	}
	return title, about
}

// ruleIdea names a clue's rule, or else a technique.
func (w Words) ruleIdea(k logic.Clue, id technique.ID) (title, about string) {
	switch k.ID {
	case variant.Killer:
		id = logic.CageCombination
	case variant.Thermo, variant.SlowThermo:
		id = logic.ThermoRange
	case logic.HouseSum:
		id = logic.RuleOf45
	case logic.Leftovers:
		id = logic.LawOfLeftovers
	case variant.Diagonal, variant.ExtraRegion, variant.Disjoint:
	case variant.Whisper, variant.Lockout:
		return w.say("clue.title."+string(k.ID), nil), w.say("deduce.about."+string(k.ID), vars{"Value": k.Value})
	default:
		const enough = 65
		about = strings.ReplaceAll(w.voice.Meaning(locale.Term(k.ID)), "**", "")
		if end := strings.Index(about, ". "); end >= enough {
			about = about[:end+1]
		}
		return w.say("clue.title."+string(k.ID), nil), about
	}
	return w.voice.TechniqueTitle(id), w.voice.TechniqueAbout(id)
}
