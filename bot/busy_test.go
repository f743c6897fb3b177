package bot

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

const plainSix = "1...5.4..1.3.3.5.45.4.3..1.6.56.53.2"

// fill takes every place of a lane with jobs that cannot be pushed out, until free is called.
func fill(t *testing.T, lanes *work.Lanes, lane work.Lane) (free func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var jobs sync.WaitGroup
	before := lanes.Loads()[lane].Refused
	for lanes.Loads()[lane].Refused == before {
		jobs.Go(func() {
			_, _ = work.Do(ctx, lanes, lane, func() (struct{}, error) { return <-ctx.Done(), nil })
		})
		time.Sleep(10 * time.Microsecond)
	}
	free = func() {
		cancel()
		jobs.Wait()
	}
	t.Cleanup(free)
	return free
}

func TestAVariantsReplyDoesNotWaitBehindTheReadingOfPictures(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	fill(t, a.lanes, work.Short)
	reply := f.slash(a, "home", "solve", "puzzle:"+plainSix)
	wantWords(t, reply.Text, "Solved")
	if len(reply.Files) != 1 {
		t.Error("there is no picture")
	}
}

func TestAVariantsReplyGoesAsTextIfItCannotBeDrawn(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	hint := buttonID(t, f.slash(a, "home", "solve", "puzzle:"+plainSix), english(locale.HintButton))
	f.send(a, f.request(chat.Press, "home", hint)) // From now on only its picture needs a lane.
	fill(t, a.lanes, work.Lookup)
	reply := f.send(a, f.request(chat.Press, "home", hint))
	wantWords(t, reply.Text, "```", "Look at")
	if len(reply.Files) > 0 || len(reply.Rows) == 0 {
		t.Errorf("%d pictures, %d rows of buttons", len(reply.Files), len(reply.Rows))
	}
}

func TestARoundsPostWaitsForItsLaneAndIsNotLost(t *testing.T) {
	killer, err := os.ReadFile("testdata/killer.txt")
	if err != nil {
		t.Fatal(err)
	}
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	posted := func() int { return strings.Count(fmt.Sprint(f.posts), "Round 1 of 1") }
	f.slash(a, "home", "night create", "mode:race", "puzzle:"+string(killer), "start:in 1h")
	f.after(a, time.Second)
	free := fill(t, a.lanes, work.Lookup)
	f.after(a, time.Hour)
	if posted() != 0 {
		t.Errorf("the round was drawn outside the lanes: %q", f.posts)
	}
	free()
	f.after(a, time.Minute)
	if posted() != 1 {
		t.Errorf("the posts are %q", f.posts)
	}
}
