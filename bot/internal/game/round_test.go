package game

import (
	"testing"
	"time"
)

func TestARoundThatIsSolvedWhileItIsPostedStaysOver(t *testing.T) {
	start := time.Unix(1_000_000, 0)
	opening := Round{State: Opening, Length: time.Hour, StartsAt: start, EndsAt: start.Add(time.Hour)}
	open, solved, posted := opening, opening, start.Add(3*time.Second)
	solved.Stop(start.Add(time.Second))
	open.GoLive(posted)
	solved.GoLive(posted)
	if !open.EndsAt.Equal(posted.Add(time.Hour)) || solved.Takes(posted) || solved.EndedUnseen(posted) {
		t.Errorf("the open round ends at %v, and the solved one at %v", open.EndsAt, solved.EndsAt)
	}
}
