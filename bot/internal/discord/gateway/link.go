package gateway

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// goodbyeTime lets the library send its close frame. It then sleeps, which nobody waits for.
const goodbyeTime = 200 * time.Millisecond

var (
	errClosed         = errors.New("the socket was closed")
	errSessionInvalid = errors.New("the session is not valid")
	errStuck          = errors.New("the gateway did not get ready in time")
	errPanicked       = errors.New("discordgo panicked")
)

// link is one call of a Session's Open, and the socket that it opens.
type link struct {
	client  *Client
	session *discordgo.Session
	// identify is asked before each Identify, and reports whether that may be sent.
	identify func() bool
	host     atomic.Value // that was dialled

	life context.Context
	end  context.CancelCauseFunc
	// working is closed by READY or RESUMED, and finished once the library is done with the socket.
	working, finished chan struct{}
	socket            atomic.Pointer[socket]
}

// socket tells when the library closes it. The Disconnect event would not say which socket it means.
type socket struct {
	net.Conn
	closed chan struct{}
	once   sync.Once
}

func (s *socket) Close() error {
	s.once.Do(func() { close(s.closed) })
	return s.Conn.Close()
}

func newLink(client *Client, session *discordgo.Session, identify func() bool) *link {
	l := &link{client: client, session: session, identify: identify}
	l.working, l.finished = make(chan struct{}), make(chan struct{})
	l.life, l.end = context.WithCancelCause(context.Background())
	return l
}

// run opens the Session, and returns whether that worked and why it ended.
func (l *link) run(ctx context.Context) (worked bool, cause error) {
	patience := l.client.Timing.Patience
	l.session.Dialer = &websocket.Dialer{Proxy: l.proxy, NetDialContext: l.dial, HandshakeTimeout: patience / 2}
	go l.open()
	select {
	case <-l.working:
		worked = true
		l.hold(ctx)
	case <-time.After(patience): // Open has no deadline, and deadlocks on an early op 7 or 11.
		l.cut(errStuck)
	case <-l.life.Done():
	case <-ctx.Done():
	}
	l.cut(ctx.Err())
	return worked, context.Cause(l.life)
}

func (l *link) hold(ctx context.Context) {
	l.client.ShardsUp.Add(1)
	defer l.client.ShardsUp.Add(-1)
	select {
	case <-l.life.Done():
	case <-ctx.Done():
		go l.session.Close()
		time.Sleep(goodbyeTime)
	}
}

func (l *link) open() {
	defer close(l.finished)
	defer func() {
		if recover() != nil {
			l.cut(errPanicked)
		}
	}()
	err := l.session.Open()
	if err == nil {
		<-l.socket.Load().closed
		err = errClosed
	}
	l.end(err)
}

// cut ends the link without a close frame. The library's own has code 1000, which ends the session too.
func (l *link) cut(cause error) {
	l.end(cause)
	if s := l.socket.Load(); s != nil {
		_ = s.Conn.Close() // It may be closed already.
	}
}

// released reports whether the Session can be opened again.
func (l *link) released(ctx context.Context) bool {
	select {
	case <-l.finished:
		return true
	case <-time.After(l.client.Timing.Patience):
	case <-ctx.Done():
	}
	return false
}

func (l *link) proxy(req *http.Request) (*url.URL, error) {
	l.host.Store(req.URL.Host)
	return http.ProxyFromEnvironment(req)
}

func (l *link) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	s := &socket{Conn: conn, closed: make(chan struct{})}
	l.socket.Store(s)
	if err := l.life.Err(); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return s, nil
}
