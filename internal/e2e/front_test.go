package e2e

import (
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"regexp"
	"sync"
	"sync/atomic"

	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/internal/testing/sharedtest"
)

// front is the public address of a web board: a proxy before one bot, and the network on the way there.
type front struct {
	*httptest.Server
	bot atomic.Pointer[url.URL]
	// deaf loses all that the bot says, while it still hears the page.
	deaf atomic.Bool
	// gone drops each new connection, as no network would.
	gone  atomic.Bool
	conns sync.Map // of net.Conn
}

func (w *world) newFront() *front {
	f, mux := &front{}, http.NewServeMux()
	f.bot.Store(&url.URL{})
	mux.Handle("/", &httputil.ReverseProxy{ErrorLog: log.New(io.Discard, "", 0), Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(f.bot.Load())
		r.Out.Host = r.In.Host
	}})
	mux.Handle("/testdata/", http.FileServer(http.Dir(".")))
	sdk := filepath.Join(sharedtest.Root(), "node_modules/@discord/embedded-app-sdk/output")
	mux.Handle("/sdk/", http.StripPrefix("/sdk", http.FileServer(http.Dir(sdk))))
	f.Server = httptest.NewUnstartedServer(mux)
	f.Listener = frontListener{f.Listener, f}
	f.Start()
	w.t.Cleanup(func() {
		f.cut()
		f.Close()
	})
	return f
}

// env has a bot serve the board behind the front.
func (f *front) env(more ...string) []string {
	return append(more, "SUDOKUBOT_WEB_ADDR=127.0.0.1:0", "SUDOKUBOT_WEB_URL="+f.URL)
}

var boardAddress = regexp.MustCompile(`web board" address=(\S+)`)

func (f *front) leadTo(p *process) *process {
	p.waitLog("serving the web board")
	f.bot.Store(&url.URL{Scheme: "http", Host: boardAddress.FindStringSubmatch(p.log())[1]})
	return p
}

// cut drops every connection, and leads nowhere.
func (f *front) cut() {
	f.bot.Store(&url.URL{})
	for conn := range f.conns.Range {
		_ = conn.(net.Conn).Close() // It may be closed already.
	}
	f.deaf.Store(false)
}

type frontListener struct {
	net.Listener
	front *front
}

func (l frontListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	if l.front.gone.Load() {
		_ = conn.Close() // The server then fails to read from it.
	}
	l.front.conns.Store(conn, nil)
	return frontConn{conn, l.front}, nil
}

type frontConn struct {
	net.Conn
	front *front
}

func (c frontConn) Write(data []byte) (int, error) {
	if c.front.deaf.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

// boardLink presses Open board, under whatever label, and returns the link of the private answer.
func (w *world) boardLink(a discordtest.Actor, m discordtest.Message, label string) string {
	w.t.Helper()
	answer := w.answer(a.Press(m, label))
	if !answer.Ephemeral() || len(answer.Components) == 0 {
		w.t.Fatalf("no private link: %q", answer.Content)
	}
	return answer.Components[0].Components[0].URL
}
