package bot

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// monitor answers /healthz, /readyz and /metrics.
type monitor struct {
	ready   func() error
	health  *health
	metrics metrics
}

func (m monitor) serve(listener net.Listener, log *slog.Logger) (stop func()) {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", m.readiness)
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.metrics.all, promhttp.HandlerOpts{DisableCompression: true}))
	server := &http.Server{Handler: mux, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	log.Info("serving /healthz, /readyz and /metrics", "address", listener.Addr())
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("health checks and metrics have stopped", "error", err)
		}
	}()
	return func() { server.Close() }
}

// readiness fails for a SQLite file that cannot be used. It does not for PostgreSQL: lookups work
// without it, and an outage would take every process out of the load balancer at once.
func (m monitor) readiness(w http.ResponseWriter, _ *http.Request) {
	if err := m.ready(); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	switch fault := m.health.fault(); {
	case fault == nil:
		fmt.Fprintln(w, "ok")
	case m.health.store.IsFile():
		http.Error(w, "the database is "+string(fault.Fault), http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ok, but the database is", fault.Fault)
	}
}
