//go:build unix

package coach_test

import (
	"flag"
	"math/rand/v2"
	"strconv"
	"syscall"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/internal/testing/sharedtest/readings"
)

var reviewedPuzzles = flag.Int("reviewed", 300, "how many published puzzles a full run reviews")

func cpuTime() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // It fails only on a wrong argument.
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// The times are only logged, for docs/figures.md.
func TestReviewsOfPublishedPuzzlesAgreeWithCounting(t *testing.T) {
	records, err := readings.Load(sharedtest.Path(t, "variants/puzzles.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	puzzles, c, random := 2, &recount{t: t}, rand.New(rand.NewPCG(28, 2))
	if sharedtest.Full() {
		puzzles = *reviewedPuzzles
	}
	var reports, quick, whole int
	for _, i := range random.Perm(len(records))[:puzzles] {
		p, err := records[i].Puzzle()
		if err != nil {
			t.Fatal(err)
		}
		for k, draft := range drafts(p, random) {
			name, before := records[i].ID+"/"+strconv.Itoa(k), cpuTime()
			r := reviewOf(t, draft)
			took := cpuTime() - before
			t.Logf("%s: %s in %.2f s, left out %v", name, r.Solutions, took.Seconds(), r.LeftOut)
			reports++
			if took < 3*time.Second {
				quick++
			}
			if len(r.LeftOut) == 0 {
				whole++
			}
			c.check(name, r)
		}
	}
	t.Logf("of %d reports, %d took under 3 s of CPU and %d left nothing out", reports, quick, whole)
	t.Logf("of %d plain counts, %d were given up", c.counts, c.gaveUp)
}
