package explain

import (
	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Lesson teaches the technique of a step, with that step as its example.
func (w Words) Lesson(b *grid.Board, example technique.Step) string {
	id := example.Technique
	text := w.say("learn.lesson", vars{
		"Technique": w.voice.TechniqueTitle(id), "About": w.voice.TechniqueAbout(id), "Idea": w.voice.WhyItWorks(id),
		"Spot": w.say("lesson.spot."+string(id), nil), "Example": w.Step(b, example),
	})
	if t, _ := technique.Lookup(id); t.Level > technique.Singles && t.Level < technique.All {
		text += "\n" + w.say("learn.terms", nil)
	}
	return text + w.Legend(example)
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

// Missed says why a try at a drill is wrong, without giving the answer away.
func (w Words) Missed(id technique.ID, j drill.Judged) string {
	values := vars{"Cell": j.Wrong.Cell, "Digit": j.Wrong.Digit, "Technique": w.voice.Technique(id)}
	if j.Miss == drill.OtherWay {
		values["Other"] = w.voice.Technique(j.Step.Technique)
	}
	return w.say("learn.miss."+string(j.Miss), values)
}
