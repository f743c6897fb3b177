package bot

import (
	"regexp"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
)

type metrics struct {
	all *prometheus.Registry
	// own puts the program's name before that of a metric.
	own prometheus.Registerer
}

func newMetrics() metrics {
	all := prometheus.NewRegistry()
	return metrics{all: all, own: prometheus.WrapRegistererWithPrefix("sudokubot_", all)}
}

// watch adds the metrics of the process, the database and the lanes.
func (m metrics) watch(a *app, h *health) {
	liveHeap := collectors.GoRuntimeMetricsRule{Matcher: regexp.MustCompile(`^/gc/heap/live:bytes$`)}
	m.all.MustRegister(
		collectors.NewGoCollector(collectors.WithGoCollectorRuntimeMetrics(liveHeap)),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	with := promauto.With(m.own)
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "database_up", Help: "1 if the database can be read and written."}, func() float64 {
		if h.fault() == nil {
			return 1
		}
		return 0
	})
	for _, kind := range store.Faults() {
		labels := prometheus.Labels{"fault": string(kind)}
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: "database_fault", Help: "1 for what is wrong with the database.", ConstLabels: labels}, func() float64 {
			if fault := h.fault(); fault != nil && fault.Fault == kind {
				return 1
			}
			return 0
		})
	}
	for _, first := range a.lanes.Loads() {
		load := func() work.Load { return a.lanes.Loads()[first.Lane] }
		lane := prometheus.Labels{"lane": first.Lane.String()}
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: "lane_running", Help: "Jobs that have a CPU.", ConstLabels: lane},
			func() float64 { return float64(load().Running) })
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: "lane_waiting", Help: "Jobs that wait for a CPU.", ConstLabels: lane},
			func() float64 { return float64(load().Waiting) })
		with.NewCounterFunc(prometheus.CounterOpts{Name: "lane_seconds_total", Help: "Time for which jobs had a CPU.", ConstLabels: lane},
			func() float64 { return load().Spent.Seconds() })
		with.NewCounterFunc(prometheus.CounterOpts{Name: "lane_refused_total", Help: "Jobs refused as too many.", ConstLabels: lane},
			func() float64 { return float64(load().Refused) })
	}
	with.NewCounterFunc(prometheus.CounterOpts{Name: "lane_moved_total", Help: "Lookups that turned out slow, and went on in the long lane."},
		func() float64 { return float64(a.lanes.Loads()[work.Lookup].Moved) })
}
