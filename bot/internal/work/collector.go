package work

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// rushShare is the share of one core from which lookups make a rush.
	rushShare = 0.02
	// rushGarbage is how much may gather between two collections then, within the memory limit.
	rushGarbage = 64 << 20
)

// EaseCollector has the garbage collected less often while there are many lookups, until ctx ends. The live
// heap is so small that collecting would take a tenth of their time. It leaves an operator's GOGC alone.
func (l *Lanes) EaseCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := readMetric("/gc/gogc:percent")
	defer debug.SetGCPercent(usual)
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	for percent, spent := usual, time.Duration(0); ; {
		select {
		case <-tick.C:
		case <-ctx.Done():
			return
		}
		before := spent
		spent = l.Loads()[Lookup].Spent
		if wanted := gcPercent(usual, spent-before, readMetric("/gc/heap/live:bytes")); wanted != percent {
			percent = wanted
			debug.SetGCPercent(percent)
		}
	}
}

// gcPercent takes the time spent on lookups in the last second.
func gcPercent(usual int, spent time.Duration, liveBytes int) int {
	const leastHeap = 4 << 20 // The runtime counts a smaller one as this.
	if spent.Seconds() < rushShare {
		return usual
	}
	return max(usual, rushGarbage/max(liveBytes, leastHeap)*100)
}

func readMetric(name string) int {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64()) //nolint:gosec // a percentage, or a heap that fits the machine
}
