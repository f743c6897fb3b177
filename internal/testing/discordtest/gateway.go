package discordtest

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	closeBadOpcode         = 4001
	closeUndecodable       = 4002
	closeNotIdentified     = 4003
	closeBadToken          = 4004
	closeSecondIdentify    = 4005
	closeBadSeq            = 4007
	closeTooFast           = 4008
	closeTimedOut          = 4009
	closeBadShard          = 4010
	closeShardingRequired  = 4011
	closeBadVersion        = 4012
	closeInvalidIntents    = 4013
	closeDisallowedIntents = 4014

	maxFrameBytes = 4096
	resumePath    = "/resume"
)

// conn is one websocket. Its frames go through a queue, so that no one waits
// for a slow client while holding the server's lock.
type conn struct {
	ws       *websocket.Conn
	wake     chan struct{}
	compress bool

	// Guarded by the server's lock.
	session       *session
	frames        bucket
	closing       bool
	withholdsAcks bool
	heartbeatDue  *time.Timer

	mu    sync.Mutex
	queue []outgoing
}

type outgoing struct {
	kind int // a websocket message type
	data []byte
}

// opHandlers run under the lock.
var opHandlers = map[int]func(*Server, *conn, json.RawMessage){
	opHeartbeat: (*Server).heartbeat,
	opIdentify:  (*Server).identify,
	opResume:    (*Server).resume,
	opPresence: func(s *Server, c *conn, _ json.RawMessage) {
		if c.session == nil {
			s.refuseFrame(c, closeNotIdentified, "Not authenticated.")
		}
	},
}

func (s *Server) gatewayURL() string { return "ws://" + s.host + "/ws" }

func (s *Server) serveGateway(w http.ResponseWriter, req *http.Request) {
	ws, err := new(websocket.Upgrader).Upgrade(w, req, nil)
	if err != nil {
		return // Upgrade has answered
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		_ = ws.Close()
		return
	}
	c := &conn{ws: ws, wake: make(chan struct{}, 1), compress: s.cfg.Compress}
	c.heartbeatDue = time.AfterFunc(time.Hour, func() { s.timeOut(c) })
	c.expectHeartbeat(s.cfg.Heartbeat)
	s.conns[c] = struct{}{}
	s.greet(c, req.URL.Query().Get("v"))
	gone := make(chan struct{})
	s.running.Go(func() { c.write(gone) })
	s.running.Go(func() {
		s.disconnect(c, s.read(c))
		close(gone)
	})
}

func (s *Server) greet(c *conn, version string) {
	if version != "9" && version != "10" {
		s.refuseFrame(c, closeBadVersion, "Invalid API version.")
		return
	}
	if s.strikeAt(BeforeHello, c) {
		c.send(opHello, object{"heartbeat_interval": s.cfg.Heartbeat.Milliseconds()})
	}
}

// expectHeartbeat is lenient, so that a loaded machine does not pass for a dead client.
func (c *conn) expectHeartbeat(interval time.Duration) {
	c.heartbeatDue.Reset(2*interval + time.Second)
}

func (s *Server) timeOut(c *conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !c.closing {
		s.endSession(c)
		s.refuseFrame(c, closeTimedOut, "Session timed out.")
	}
}

// read handles frames until the socket fails, and returns why it did.
func (s *Server) read(c *conn) error {
	for {
		_, data, err := c.ws.ReadMessage()
		if err != nil {
			return err
		}
		s.receive(c, data)
	}
}

func (s *Server) receive(c *conn, data []byte) {
	var frame struct {
		Op int             `json:"op"`
		D  json.RawMessage `json:"d"`
	}
	err := json.Unmarshal(data, &frame)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch handle := opHandlers[frame.Op]; {
	case c.closing:
	case err != nil || len(data) > maxFrameBytes:
		s.refuseFrame(c, closeUndecodable, "Error while decoding payload.")
	case !c.frames.take(RateLimit{120, time.Minute}, s.cfg.Now()):
		s.refuseFrame(c, closeTooFast, "Rate limited.")
	case handle == nil:
		s.refuseFrame(c, closeBadOpcode, "Unknown opcode.")
	default:
		handle(s, c, frame.D)
	}
}

func (s *Server) disconnect(c *conn, cause error) {
	_ = c.ws.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.conns, c)
	c.closing = true
	c.heartbeatDue.Stop()
	if websocket.IsCloseError(cause, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
		s.endSession(c)
	}
	s.detach(c)
}

func (s *Server) refuseFrame(c *conn, code int, reason string) {
	s.refusals = append(s.refusals, Refusal{Request: "gateway", Code: code, Reason: reason})
	if code == opInvalidSession {
		c.send(opInvalidSession, false)
		return
	}
	s.closeConn(c, code, reason)
}

// closeConn closes the socket after what is queued, leaving its session resumable.
func (s *Server) closeConn(c *conn, code int, reason string) {
	c.closing = true
	s.detach(c)
	c.enqueue(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason))
}

func (c *conn) send(op int, d any) {
	c.enqueue(websocket.TextMessage, encode(object{"op": op, "d": d, "s": nil, "t": nil}))
}

func (c *conn) enqueue(kind int, data []byte) {
	c.mu.Lock()
	c.queue = append(c.queue, outgoing{kind, data})
	c.mu.Unlock()
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *conn) write(gone <-chan struct{}) {
	for {
		select {
		case <-gone:
			return
		case <-c.wake:
		}
		c.mu.Lock()
		batch := c.queue
		c.queue = nil
		c.mu.Unlock()
		for _, frame := range batch {
			if c.compress && frame.kind == websocket.TextMessage {
				frame = outgoing{websocket.BinaryMessage, deflate(frame.data)}
			}
			if err := c.ws.WriteMessage(frame.kind, frame.data); err != nil || frame.kind == websocket.CloseMessage {
				// Hanging up at once could lose a close frame that is still under way, in either direction.
				_ = c.ws.NetConn().SetReadDeadline(time.Now().Add(5 * time.Second))
				return
			}
		}
	}
}

// encode marshals the stand-in's own values, which cannot fail.
func encode(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}

func deflate(data []byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer cannot fail
	_ = w.Close()
	return packed.Bytes()
}
