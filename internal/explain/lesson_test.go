package explain

import (
	"testing"

	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/solver/technique"
)

func TestTheExampleOfEachClassicLessonIsTrue(t *testing.T) {
	for _, tech := range technique.Ladder(technique.All) {
		b := drill.Example(drill.Topic{ID: tech.ID}).Classic().Board()
		for step := range tech.Find(&b, nil) {
			checkReason(t, &b, step)
			break
		}
	}
}
