package game_test

import (
	"fmt"
	"testing"

	"example.com/sudokubot/bot/internal/game"
)

func TestTargetsAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"6:00 12:00": "{6m0s 12m0s}", "1:05:00, 45": "{45m0s 1h5m0s}", "90:30": "{1h30m30s 0s}",
		"0": "", "6:60": "", "1 2 3": "", "soon": "",
	} {
		if got, ok := game.ParseTargets(text); ok != (want != "") || (ok && fmt.Sprint(got) != want) {
			t.Errorf("%q gives %v, %t", text, got, ok)
		}
	}
}

func TestAStreakPassesOverThePlayersOwnDailies(t *testing.T) {
	// Daily 3 was the player's own, and so is the last.
	if got := game.StreakWithout([]int{3, 5}, []int{1, 2, 4}, 5); got != (game.Streak{Current: 3, Best: 3}) {
		t.Errorf("the streak is %v", got)
	}
}
