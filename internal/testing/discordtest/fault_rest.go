package discordtest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

// RESTFault is a wrong answer to a request. It is no Refusal, but a request that comes before a
// 429's time is up is one.
type RESTFault struct {
	// Method and Path select the requests: the method, and any part of the path. Empty matches all.
	Method, Path string
	// Times is how many requests it strikes. The default is one.
	Times int
	// Status is the HTTP status. With none, the connection is cut.
	Status int
	// Code is Discord's error code.
	Code int
	// Field is the dotted path that a 50035 names.
	Field string
	// RetryAfter and Global describe a 429.
	RetryAfter time.Duration
	Global     bool
	// HTML makes the body a web page, as from a proxy in front of Discord.
	HTML bool
	// CarriedOut makes the request take effect all the same, so that only its answer is lost.
	CarriedOut bool
}

// InjectREST makes a fault strike the next requests that it selects.
func (s *Server) InjectREST(fault RESTFault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.restFaults = append(s.restFaults, slices.Repeat([]RESTFault{fault}, cmp.Or(fault.Times, 1))...)
}

// PendingREST counts the times that injected faults have yet to strike.
func (s *Server) PendingREST() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.restFaults)
}

func (s *Server) takeFault(c *call) (RESTFault, bool) {
	if s.down.Load() {
		return outageFault, true
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.restFaults, func(f RESTFault) bool {
		return cmp.Or(f.Method, c.Method) == c.Method && strings.Contains(c.URL.Path, f.Path)
	})
	if i < 0 {
		return RESTFault{}, false
	}
	fault := s.restFaults[i]
	s.restFaults = slices.Delete(s.restFaults, i, i+1)
	if until := s.cfg.Now().Add(fault.RetryAfter); fault.Global {
		s.pausedUntil = until
	} else if fault.RetryAfter > 0 {
		s.blockedUntil[c.Method+c.URL.Path] = until
	}
	return fault, true
}

func (s *Server) serveFault(w http.ResponseWriter, c *call, fault RESTFault) {
	if fault.CarriedOut {
		_, _ = s.handle(c)
	}
	d := deny(fault.Status, fault.Code, http.StatusText(fault.Status))
	d.field = fault.Field
	if fault.Status == http.StatusTooManyRequests {
		d = rateLimited(c, fault.RetryAfter, fault.Global)
	}
	switch {
	case fault.Status == 0:
		panic(http.ErrAbortHandler)
	case fault.HTML:
		w.Header().Del("X-RateLimit-Scope")
		w.WriteHeader(fault.Status)
		fmt.Fprintf(w, "<html>%s</html>", d.message)
	default:
		writeJSON(w, fault.Status, d.body())
	}
}
