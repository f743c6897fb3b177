package drill

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Topic is what a lesson teaches: a technique, or how to use the clues of a rule.
type Topic struct {
	ID technique.ID
	// Rules are set if the topic is a rule. Its steps are then the plain ones that rest on such a clue.
	Rules []variant.RuleID
	// Level is that of the topic's steps, or for a rule the highest.
	Level technique.Level
}

func ruleTopic(id technique.ID, rules ...variant.RuleID) Topic {
	return Topic{id, rules, technique.Basic}
}

// variantTopics are in the order in which they are proposed.
var variantTopics = []Topic{
	ruleTopic("killer", variant.Killer),
	ruleTopic("thermo", variant.Thermo),
	ruleTopic("arrow", variant.Arrow),
	ruleTopic("kropki", variant.Difference, variant.Ratio),
	ruleTopic("xv", variant.XV),
	ruleTopic("whisper", variant.Whisper),
	ruleTopic("renban", variant.Renban),
	ruleTopic("diagonal", variant.Diagonal),
	ruleTopic("jigsaw", logic.Region),
	ruleTopic("anti-knight", variant.AntiKnight),
	ruleTopic("sandwich", variant.Sandwich),
	ruleTopic("indexing", variant.Indexing),
	{ID: logic.DigitPlaces, Level: technique.Singles},
	{ID: logic.RuleOf45, Level: technique.Basic},
	{ID: logic.LawOfLeftovers, Level: technique.Basic},
	{ID: logic.HighAndLow, Level: technique.Advanced},
	{ID: logic.OddAndEven, Level: technique.Advanced},
	{ID: logic.Thirds, Level: technique.Advanced},
	{ID: logic.EqualCells, Level: technique.Advanced},
	{ID: logic.ShortCase, Level: technique.Advanced},
	{ID: logic.SumLimits, Level: technique.Advanced},
	{ID: logic.SetEquivalence, Level: technique.Advanced},
}

// Topics lists all that has a lesson: the classic techniques, the easiest first, and then the variants.
func Topics() (all []Topic) {
	for _, t := range technique.Ladder(technique.All) {
		all = append(all, Topic{ID: t.ID, Level: t.Level})
	}
	return append(all, variantTopics...)
}

// Lookup finds a topic by its id.
func Lookup(id technique.ID) (Topic, bool) {
	all := Topics()
	if i := slices.IndexFunc(all, func(t Topic) bool { return t.ID == id }); i >= 0 {
		return all[i], true
	}
	return Topic{}, false
}

// IsOfVariants reports whether the topic's positions have rules of their own.
func (t Topic) IsOfVariants() bool {
	_, classic := technique.Lookup(t.ID)
	return !classic
}

// Places reports whether the topic's drills ask for a digit, and not for a removal.
func (t Topic) Places() bool { return t.Level == technique.Singles }

// Covers reports whether the topic is a rule, and one of some clues is of that rule.
func (t Topic) Covers(clues []variant.Rule) bool {
	return slices.ContainsFunc(clues, func(r variant.Rule) bool { return slices.Contains(t.Rules, r.ID) })
}

// TopicFor returns the lesson for a step: that of its technique, or else of a rule that it rests on.
// It is empty if there is none.
func TopicFor(id technique.ID, clues []variant.Rule) technique.ID {
	if _, taught := Lookup(id); taught {
		return id
	}
	for i := range slices.Backward(clues) {
		for _, t := range variantTopics {
			if t.Covers(clues[i : i+1]) {
				return t.ID
			}
		}
	}
	return ""
}
