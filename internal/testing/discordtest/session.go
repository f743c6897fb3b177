package discordtest

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

type intents int64

const (
	intentGuilds         intents = 1 << 0
	intentMembers        intents = 1 << 1
	intentPresences      intents = 1 << 8
	intentGuildMessages  intents = 1 << 9
	intentDirectMessages intents = 1 << 12
	intentContent        intents = 1 << 15
	knownIntents         intents = 1<<17 - 1 | 3<<20 | 3<<24

	dailyIdentifies = 1000
	resumeWindow    = 3 * time.Minute
	// replayDepth is how many events that were already sent a session can replay.
	replayDepth = 4096
)

// session outlives its socket, and gathers events while it has none.
type session struct {
	id      string
	intents intents
	shard   shard
	conn    *conn
	lostAt  time.Time
	seq     int
	log     [][]byte // the latest frames, ending with seq
}

func (n *session) push(name string, data []byte) {
	n.seq++
	frame := fmt.Appendf(nil, `{"op":%d,"s":%d,"t":%q,"d":%s}`, opDispatch, n.seq, name, data)
	n.log = append(n.log, frame)
	if n.conn != nil {
		n.conn.enqueue(websocket.TextMessage, frame)
		n.log = n.log[max(0, len(n.log)-replayDepth):]
	}
}

// dispatch sends an event to each session that has the guild and the intent, and
// reports whether there was one. The payload may depend on the session's intents.
func (s *Server) dispatch(name string, guild ID, needs intents, payload func(intents) any) (sent bool) {
	s.expireSessions()
	for _, n := range s.sessions {
		if n.intents&needs != needs || !n.shard.holds(guild) {
			continue
		}
		data := encode(payload(n.intents))
		if n.push(name, data); s.cfg.RepeatEvents {
			n.push(name, data)
		}
		sent = true
	}
	return sent
}

func always(payload any) func(intents) any { return func(intents) any { return payload } }

func (s *Server) expireSessions() {
	for id, n := range s.sessions {
		if n.conn == nil && s.cfg.Now().Sub(n.lostAt) > resumeWindow {
			delete(s.sessions, id)
		}
	}
}

func (s *Server) attach(c *conn, n *session) {
	c.session, n.conn = n, c
	s.changed.notify()
}

func (s *Server) detach(c *conn) {
	if n := c.session; n != nil {
		n.conn, n.lostAt, c.session = nil, s.cfg.Now(), nil
		s.changed.notify()
	}
}

func (s *Server) endSession(c *conn) {
	if c.session != nil {
		delete(s.sessions, c.session.id)
	}
}

// login is the payload of Identify and of Resume.
type login struct {
	Token      string    `json:"token"`
	Intents    *intents  `json:"intents"`
	Properties *struct{} `json:"properties"`
	Shard      shard     `json:"shard"`
	SessionID  string    `json:"session_id"`
	Seq        int       `json:"seq"`
}

func (s *Server) authenticate(c *conn, data json.RawMessage) (l login, ok bool) {
	l.Shard = shard{0, 1}
	switch err := json.Unmarshal(data, &l); {
	case err != nil:
		s.refuseFrame(c, closeUndecodable, "Error while decoding payload.")
	case c.session != nil:
		s.refuseFrame(c, closeSecondIdentify, "Already authenticated.")
	case strings.TrimPrefix(l.Token, "Bot ") != s.token || s.revoked.Load() || s.identifiesLeft() < 0:
		s.refuseFrame(c, closeBadToken, "Authentication failed.")
	default:
		return l, true
	}
	return l, false
}

func (s *Server) identify(c *conn, data json.RawMessage) {
	l, ok := s.authenticate(c, data)
	if !ok {
		return
	}
	s.identifies++
	s.changed.notify()
	denied := intentMembers | intentPresences
	if s.cfg.DenyMessageContent {
		denied |= intentContent
	}
	switch {
	case !s.strikeAt(AfterLogin, c):
	case l.Properties == nil:
		s.refuseFrame(c, closeUndecodable, "Identify needs properties.")
	case l.Intents == nil || *l.Intents&^knownIntents != 0:
		s.refuseFrame(c, closeInvalidIntents, "Invalid intent(s).")
	case *l.Intents&denied != 0:
		s.refuseFrame(c, closeDisallowedIntents, "Disallowed intent(s).")
	case !l.Shard.valid():
		s.refuseFrame(c, closeBadShard, "Invalid shard.")
	case l.Shard[1] < s.leastShards():
		s.refuseFrame(c, closeShardingRequired, "Sharding required.")
	case !s.mayIdentify(l.Shard):
		s.refuseFrame(c, opInvalidSession, "Identified too soon after the last time.")
	default:
		s.openSession(c, *l.Intents, l.Shard)
	}
}

func (s *Server) openSession(c *conn, asked intents, part shard) {
	n := &session{id: rand.Text(), intents: asked, shard: part}
	s.sessions[n.id] = n
	s.attach(c, n)
	stubs := []object{}
	var guilds []*Guild
	for _, g := range s.guilds {
		if part.holds(g.ID) {
			guilds, stubs = append(guilds, g), append(stubs, object{"id": g.ID, "unavailable": true})
		}
	}
	n.push("READY", encode(object{
		"v": 10, "user": s.bot, "session_id": n.id, "resume_gateway_url": s.gatewayURL() + resumePath,
		"application": s.application(), "guilds": stubs,
	}))
	if asked&intentGuilds != 0 {
		for _, g := range guilds {
			n.push("GUILD_CREATE", encode(g.wire()))
		}
	}
}

func (s *Server) resume(c *conn, data json.RawMessage) {
	l, ok := s.authenticate(c, data)
	if !ok || !s.strikeAt(AfterLogin, c) {
		return
	}
	s.expireSessions()
	switch n := s.sessions[l.SessionID]; {
	case n == nil || l.Seq < n.seq-len(n.log):
		s.refuseFrame(c, opInvalidSession, "The session cannot be resumed.")
	case l.Seq > n.seq:
		delete(s.sessions, n.id)
		s.refuseFrame(c, closeBadSeq, "Invalid seq.")
	default:
		if n.conn != nil {
			s.closeConn(n.conn, websocket.CloseNormalClosure, "Resumed elsewhere.")
		}
		s.resumes++
		s.attach(c, n)
		for _, frame := range n.log[len(n.log)-(n.seq-l.Seq):] {
			c.enqueue(websocket.TextMessage, frame)
		}
		n.push("RESUMED", []byte("{}"))
	}
}

// ErrOffline tells that no session, connected or resumable, could take an event.
var ErrOffline = errors.New("the bot has no gateway session")

// Dispatch sends any event to every session of shard 0, whatever its intents.
func (s *Server) Dispatch(name string, data json.RawMessage) error {
	if !json.Valid(data) {
		return fmt.Errorf("the data of %s is not JSON", name)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.dispatch(name, 0, 0, always(data)) {
		return ErrOffline
	}
	return nil
}

// GatewayStats counts what the bot has done on the gateway.
type GatewayStats struct {
	Identifies int // with the right token, accepted or not
	Resumes    int // accepted
	Connected  int // sessions that have a socket now
	Heartbeats int
}

// Gateway gives the counts so far.
func (s *Server) Gateway() GatewayStats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.gatewayStats()
}

func (s *Server) gatewayStats() GatewayStats {
	stats := GatewayStats{Identifies: s.identifies, Resumes: s.resumes, Heartbeats: s.heartbeats}
	for _, n := range s.sessions {
		if n.conn != nil {
			stats.Connected++
		}
	}
	return stats
}

// WaitGateway waits until the counts satisfy done, which must not call the server.
func (s *Server) WaitGateway(ctx context.Context, done func(GatewayStats) bool) error {
	return s.await(ctx, &s.changed, "the gateway", func() bool { return done(s.gatewayStats()) })
}

// WaitReady waits until a session is connected.
func (s *Server) WaitReady(ctx context.Context) error {
	return s.WaitGateway(ctx, func(g GatewayStats) bool { return g.Connected > 0 })
}
