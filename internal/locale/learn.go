package locale

import (
	"time"

	"example.com/sudokubot/solver/technique"
)

// The command /learn.
const (
	AboutLearn         Phrase = "learn.about"
	AboutLearnOption   Phrase = "learn.option"
	PractiseButton     Phrase = "learn.button.practise"
	DrillAnswerButton  Phrase = "learn.button.answer"
	DrillNudgeButton   Phrase = "learn.button.nudge"
	DrillShowButton    Phrase = "learn.button.show"
	AnotherDrillButton Phrase = "learn.button.another"
	LessonButton       Phrase = "learn.button.lesson"
	WhatNextButton     Phrase = "learn.button.next"
	DrillRight         Phrase = "learn.right"
	DrillUnread        Phrase = "learn.unread"
)

func drillKey(places bool) string {
	if places {
		return "learn.place."
	}
	return "learn.remove."
}

// DrillQuestion asks for a digit that a technique places, or a candidate that it removes.
func (v Voice) DrillQuestion(id technique.ID, places bool) string {
	return v.Say(drillKey(places)+"question", Vars{"Technique": v.TechniqueTitle(id)})
}

// DrillField is the label of the field for a drill's answer, and an example of one.
func (v Voice) DrillField(places bool) (label, example string) {
	return v.Say(drillKey(places)+"label", nil), v.Say(drillKey(places)+"example", nil)
}

// HowToAnswer says how to write a drill's answer.
func (v Voice) HowToAnswer(places bool) string { return v.Say(drillKey(places)+"how", nil) }

// ComesBackIn says when a technique is next proposed.
func (v Voice) ComesBackIn(pause time.Duration) string {
	const day = 24 * time.Hour
	return v.Say("learn.comes-back", Vars{"N": max(1, int(pause.Round(day)/day))})
}
