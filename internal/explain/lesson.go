package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Lesson teaches the topic of a drill, with the reason of one of its steps as the example.
func (w Words) Lesson(d drill.Drill, example string) string {
	id := d.Topic.ID
	values := vars{
		"Technique": w.voice.TechniqueTitle(id), "Idea": w.voice.WhyItWorks(id),
		"Spot": w.say("lesson.spot."+string(id), nil), "Example": example,
	}
	if len(d.Topic.Rules) > 0 {
		values["About"] = w.rulesOf(d.Puzzle)
		return w.say("learn.rule-lesson", values)
	}
	values["About"] = w.voice.TechniqueAbout(id)
	text := w.say("learn.lesson", values)
	switch {
	case d.Topic.IsOfVariants():
		return text + "\n-# " + w.rulesOf(d.Puzzle)
	case d.Topic.Level > technique.Singles && d.Topic.Level < technique.All:
		return text + "\n" + w.say("learn.terms", nil)
	}
	return text
}

// Question asks for a digit that a drill's topic places, or a candidate that it removes.
func (w Words) Question(d drill.Drill) string {
	if !d.Topic.IsOfVariants() {
		return w.voice.DrillQuestion(d.Topic.ID, d.Topic.Places())
	}
	key := "learn.variant.idea"
	if d.Topic.Places() {
		key = "learn.variant.digit"
	} else if len(d.Topic.Rules) > 0 {
		key = "learn.variant.rule"
	}
	return w.say(key, vars{"Technique": w.voice.TechniqueTitle(d.Topic.ID), "Rules": w.rulesOf(d.Puzzle)})
}

// rulesOf gives the glossary's sentence for each rule of a puzzle.
func (w Words) rulesOf(p *variant.Puzzle) string {
	var meanings []string
	if p.IsJigsaw() {
		meanings = append(meanings, w.voice.Meaning(locale.Term(logic.Region)))
	}
	for _, rule := range p.Rules {
		if meaning := w.voice.Meaning(locale.Term(rule.ID)); !slices.Contains(meanings, meaning) {
			meanings = append(meanings, meaning)
		}
	}
	return strings.Join(meanings, " ")
}

// Proposal says what to practise next, and why.
func (w Words) Proposal(s drill.Skill, why drill.Reason) string {
	n := s.Hints
	if why == drill.MissedDrill {
		n = s.Misses
	}
	values := vars{"Technique": w.voice.Technique(s.Technique)}
	if n > 0 {
		values["N"] = n
	}
	return w.say("learn.propose."+string(why), values) + "\n"
}

// Missed says why a try at a drill is wrong, without giving the answer away. Other is the technique
// that shows the try to be true, if one does.
func (w Words) Missed(id technique.ID, miss drill.Miss, wrong variant.Candidate, other technique.ID) string {
	values := vars{"Cell": wrong.Cell, "Digit": wrong.Digit, "Technique": w.voice.Technique(id)}
	if miss == drill.OtherWay {
		values["Other"] = w.voice.Technique(other)
	}
	return w.say("learn.miss."+string(miss), values)
}
