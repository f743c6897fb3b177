package discord

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/gateway"
)

// outcome is how a request ended, as the metrics name it.
type outcome string

const (
	answered    outcome = "answered"
	overloaded  outcome = "overloaded"
	overLimit   outcome = "user_limit"
	undelivered outcome = "undelivered"
)

var kindNames = map[chat.Kind]string{
	chat.Slash: "slash", chat.Menu: "menu", chat.Posted: "message", chat.Press: "button", chat.Submit: "form", chat.Typing: "autocomplete",
}

type metrics struct {
	requests, rejected, logins, api *prometheus.CounterVec
	inHand                          prometheus.Gauge
	firstResponse                   prometheus.Histogram
	panics                          prometheus.Counter
}

func newMetrics(registry prometheus.Registerer, g *gateway.Client) metrics {
	with := promauto.With(registry)
	counters := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "shards", Help: "Shards that this process runs."},
		func() float64 { return float64(g.Shards.Load()) })
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "shards_connected", Help: "Shards that receive events now."},
		func() float64 { return float64(g.ShardsUp.Load()) })
	return metrics{
		requests: counters("requests_total", "Interactions and plain messages, by how they ended.", "kind", "outcome"),
		rejected: counters("http_rejected_total", "Requests to /interactions that were refused.", "reason"),
		logins:   counters("gateway_logins_total", "Identifies sent, and Resumes tried.", "kind"),
		api:      counters("api_responses_total", "Answers of Discord's REST API; status 0 is none.", "status"),
		inHand:   with.NewGauge(prometheus.GaugeOpts{Name: "requests_in_hand", Help: "Requests being answered or refused."}),
		panics:   with.NewCounter(prometheus.CounterOpts{Name: "panics_total", Help: "Panics that were recovered from."}),
		firstResponse: with.NewHistogram(prometheus.HistogramOpts{
			Name:    "first_response_seconds",
			Help:    "Time from receiving an interaction until its first response is sent. Discord allows 3.",
			Buckets: []float64{0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3},
		}),
	}
}
