package bot

import (
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/postgrestest"
)

func TestAConversationNeedsNoDatabase(t *testing.T) {
	_, url := postgrestest.LayCable(t, postgrestest.Refusing)
	s := newStageOn(t, url)
	for _, turn := range [][2]string{
		{"ada> /solve puzzle:" + deck[0], "Solved."},
		{"ada> /hint", "Look at"},
		{"ada> @bot why?", "[Show the digit]"},
		{"bob> reply next", "[Next hint]"},
	} {
		s.seen.Reset()
		if s.play(turn[0]); !strings.Contains(s.seen.String(), turn[1]) {
			t.Errorf("%s gets %s", turn[0], &s.seen)
		}
	}
}
