package discordtest

import "net/http"

// Outage answers every call of the REST API with 503 until end is called. The gateway and the
// attachment host go on.
func (s *Server) Outage() (end func()) {
	s.down.Store(true)
	return func() { s.down.Store(false) }
}

var outageFault = RESTFault{Status: http.StatusServiceUnavailable, HTML: true}

// HoldDownloads keeps those who fetch an attachment waiting until release is called.
func (s *Server) HoldDownloads() (release func()) {
	s.downloading.Lock()
	return s.downloading.Unlock
}
