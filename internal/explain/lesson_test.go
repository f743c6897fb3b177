package explain

import (
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
)

func TestEveryTechniqueHasALessonThatFitsAMessage(t *testing.T) {
	const message, proposal = 2000, 130
	for _, tech := range technique.Ladder(technique.All) {
		example := drill.Example(tech)
		step, err := example.Simplest(t.Context())
		if err != nil || step.Technique != tech.ID {
			t.Fatalf("%s has the example %q: %v", tech.ID, step.Technique, err)
		}
		checkReason(t, &example.Board, step)
		for _, lang := range locale.Languages() {
			lesson := In(locale.For(string(lang))).Lesson(&example.Board, step)
			if n := utf8.RuneCountInString(lesson); n > message-proposal || !strings.Contains(lesson, locale.For("en").Technique(tech.ID)) {
				t.Errorf("the lesson has %d characters, or lacks its English name:\n%s", n, lesson)
			}
		}
	}
}
