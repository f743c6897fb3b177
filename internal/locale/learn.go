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

// AnswerForm is what a drill takes as its answer.
type AnswerForm string

// The forms.
const (
	AnswerByDigit     AnswerForm = "learn.place."
	AnswerByCandidate AnswerForm = "learn.strike."
	AnswerByPattern   AnswerForm = "learn.remove." // a candidate, or the cells of the pattern
)

// DrillQuestion asks for a digit that a classic technique places, or a candidate that it removes.
func (v Voice) DrillQuestion(id technique.ID, places bool) string {
	form := AnswerByPattern
	if places {
		form = AnswerByDigit
	}
	return v.Say(string(form)+"question", Vars{"Technique": v.TechniqueTitle(id)})
}

// DrillField is the label of the field for a drill's answer, and an example of one.
func (v Voice) DrillField(form AnswerForm) (label, example string) {
	return v.Say(string(form)+"label", nil), v.Say(string(form)+"example", nil)
}

// HowToAnswer says how to write a drill's answer.
func (v Voice) HowToAnswer(form AnswerForm) string { return v.Say(string(form)+"how", nil) }

// ComesBackIn says when a technique is next proposed.
func (v Voice) ComesBackIn(pause time.Duration) string {
	const day = 24 * time.Hour
	return v.Say("learn.comes-back", Vars{"N": max(1, int(pause.Round(day)/day))})
}
