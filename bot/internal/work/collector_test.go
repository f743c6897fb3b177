package work

import (
	"context"
	"runtime"
	"runtime/debug"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyARushOnASmallHeapEasesTheCollector(t *testing.T) {
	for _, c := range []struct {
		spent      time.Duration
		live, want int
	}{
		{time.Millisecond, 8 << 20, 200},
		{time.Second, 8 << 20, 800},
		{time.Second, 0, 1600},
		{time.Second, 100 << 20, 200},
	} {
		if got := gcPercent(200, c.spent, c.live); got != c.want {
			t.Errorf("%v of lookups on %d bytes gives %d%%, want %d%%", c.spent, c.live, got, c.want)
		}
	}
}

func TestTheCollectorIsEasedForARushAndThenPutBack(t *testing.T) {
	t.Setenv("GOGC", "")
	const percent = "/gc/gogc:percent"
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	synctest.Test(t, func(t *testing.T) {
		lanes := New()
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go lanes.EaseCollector(ctx)
		rush := func() {
			_ = lanes.Quick(ctx, func(context.Context) error { time.Sleep(100 * time.Millisecond); return nil })
			time.Sleep(time.Second)
		}
		runtime.GC() // What other tests have left is no live heap.
		if rush(); readMetric(percent) <= 100 {
			t.Errorf("in a rush the collector is at %d%%", readMetric(percent))
		}
		if time.Sleep(time.Second); readMetric(percent) != 100 {
			t.Errorf("after a rush the collector is at %d%%", readMetric(percent))
		}
		rush()
		stop()
		if synctest.Wait(); readMetric(percent) != 100 {
			t.Errorf("at the end the collector is at %d%%", readMetric(percent))
		}
	})
}
