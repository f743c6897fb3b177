package work

import (
	"testing"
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
