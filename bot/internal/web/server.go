// Package web serves the board: a page, and a websocket over which it plays at a table of package
// play. It logs no request, so that no link is ever written down.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/net/netutil"
	"golang.org/x/time/rate"

	"example.com/sudokubot/bot/internal/play"
)

// Options are what a Server works with.
type Options struct {
	Games *play.Service
	Log   *slog.Logger
	// URL is the board's public address.
	URL string
	// Activity, if set, lets the page open inside Discord.
	Activity Activity
}

// Server is the web board of one process.
type Server struct {
	Options
	public   *url.URL
	routes   http.Handler
	upgrader websocket.Upgrader
	guests   guests
	signIns  *rate.Limiter
}

// New returns a server that does nothing until Serve is called.
func New(o Options) (*Server, error) {
	public, err := url.Parse(o.URL)
	if err != nil {
		return nil, err
	}
	s := &Server{Options: o, public: public, signIns: rate.NewLimiter(signInsASecond, signInBurst)}
	s.upgrader = websocket.Upgrader{ReadBufferSize: 512, WriteBufferSize: 2048, HandshakeTimeout: writePatience, CheckOrigin: s.allowsOrigin}
	mux := http.NewServeMux()
	for path, f := range pageFiles() {
		mux.Handle("GET "+path, f)
	}
	mux.HandleFunc("GET /socket", s.serveSocket)
	if s.Activity != nil {
		mux.HandleFunc("GET /activity", s.serveApplication)
		mux.HandleFunc("POST /activity", s.serveSignIn)
	}
	s.routes = mux
	return s, nil
}

// Serve answers until stop is called. That closes all sockets, and the pages then connect to another process.
func (s *Server) Serve(listener net.Listener) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	server := &http.Server{
		Handler: s, BaseContext: func(net.Listener) context.Context { return ctx },
		ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 30 * time.Second, MaxHeaderBytes: 16 << 10,
	}
	go func() {
		if err := server.Serve(netutil.LimitListener(listener, mostConnections)); !errors.Is(err, http.ErrServerClosed) {
			s.Log.Error("the web board has stopped", "error", err)
		}
	}()
	return func() {
		_ = server.Close() // It can only fail to close the listener.
		cancel()
		s.guests.waitForAll()
	}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ancestors := "'none'"
	if s.Activity != nil {
		ancestors = "'self' " + discordClients
	}
	// Safari before version 16 does not take 'self' to cover websockets.
	socket := strings.Replace(s.public.Scheme, "http", "ws", 1) + "://" + s.public.Host
	h := w.Header()
	h.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' "+socket+
		"; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; frame-ancestors "+ancestors)
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("X-Robots-Tag", "noindex")
	// A proxy may or may not have taken the public address's path away.
	if s.public.Path != "" && strings.HasPrefix(r.URL.Path, s.public.Path+"/") {
		http.StripPrefix(s.public.Path, s.routes).ServeHTTP(w, r)
		return
	}
	s.routes.ServeHTTP(w, r)
}

// allowsOrigin admits our own page, and programs that are no browser and so name no origin.
func (s *Server) allowsOrigin(r *http.Request) bool {
	named := r.Header.Get("Origin")
	origin, err := url.Parse(named)
	switch {
	case named == "":
		return true
	case err != nil:
		return false
	case strings.EqualFold(origin.Host, r.Host), origin.Scheme == s.public.Scheme && strings.EqualFold(origin.Host, s.public.Host):
		return true
	case s.Activity == nil:
		return false
	}
	id, err := s.Activity.ApplicationID(r.Context())
	return err == nil && named == "https://"+id+".discordsays.com"
}

// Boards counts the boards that are open.
func (s *Server) Boards() int { return s.guests.seated() }
