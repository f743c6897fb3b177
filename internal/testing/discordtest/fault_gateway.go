package discordtest

import (
	"encoding/json"

	"github.com/gorilla/websocket"
)

// Moment says when a GatewayFault strikes.
type Moment int

// The moments in the life of a socket.
const (
	Now         Moment = iota // on every open socket
	BeforeHello               // on the next socket, as it opens
	AfterLogin                // on the next socket that sends Identify or Resume, before it is answered
)

// GatewayFault is something that goes wrong on a socket.
type GatewayFault struct {
	strike func(*Server, *conn)
	// final tells that the socket gets nothing more, so that the bot has to open another.
	final bool
}

// Close closes the socket with a code. Only 4007 and 4009 end the session.
func Close(code int) GatewayFault {
	return GatewayFault{final: true, strike: func(s *Server, c *conn) {
		if code == closeBadSeq || code == closeTimedOut {
			s.endSession(c)
		}
		s.closeConn(c, code, "")
	}}
}

// Drop cuts the socket without a close frame.
func Drop() GatewayFault {
	return GatewayFault{final: true, strike: func(_ *Server, c *conn) { _ = c.ws.Close() }}
}

// Silence leaves the socket open, but sends nothing more.
func Silence() GatewayFault { return GatewayFault{final: true, strike: func(*Server, *conn) {}} }

// Reconnect sends op 7.
func Reconnect() GatewayFault {
	return GatewayFault{final: true, strike: func(_ *Server, c *conn) { c.send(opReconnect, nil) }}
}

// InvalidSession sends op 9, and ends the session unless it is resumable.
func InvalidSession(resumable bool) GatewayFault {
	return GatewayFault{final: true, strike: func(s *Server, c *conn) {
		if !resumable {
			s.endSession(c)
		}
		c.send(opInvalidSession, resumable)
	}}
}

// MissedAcks leaves heartbeats unanswered, while events still flow.
func MissedAcks() GatewayFault {
	return GatewayFault{strike: func(_ *Server, c *conn) { c.withholdsAcks = true }}
}

// Frame sends any text as a frame, such as {"op": 1} to demand a heartbeat.
func Frame(text string) GatewayFault {
	return GatewayFault{strike: func(_ *Server, c *conn) { c.enqueue(websocket.TextMessage, []byte(text)) }}
}

// InjectGateway makes a fault strike once. Those for the same later moment strike one socket each, in turn.
func (s *Server) InjectGateway(when Moment, fault GatewayFault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if when != Now {
		s.gatewayFaults[when] = append(s.gatewayFaults[when], fault)
		return
	}
	for c := range s.conns {
		s.strike(c, fault)
	}
}

// Disconnect closes every socket with the code, as Close does.
func (s *Server) Disconnect(code int) { s.InjectGateway(Now, Close(code)) }

// RevokeToken resets the bot's token, as its owner can: sockets close, and requests get 401.
func (s *Server) RevokeToken() {
	s.revoked.Store(true)
	s.Disconnect(closeBadToken)
}

// strikeAt lets the next fault for a moment strike, and reports whether the socket still works.
func (s *Server) strikeAt(when Moment, c *conn) bool {
	if waiting := s.gatewayFaults[when]; len(waiting) > 0 {
		s.gatewayFaults[when] = waiting[1:]
		s.strike(c, waiting[0])
	}
	return !c.closing
}

func (s *Server) strike(c *conn, fault GatewayFault) {
	fault.strike(s, c)
	if fault.final {
		c.closing = true
		s.detach(c)
	}
}

func (s *Server) heartbeat(c *conn, _ json.RawMessage) {
	s.heartbeats++
	s.changed.notify()
	c.expectHeartbeat(s.cfg.Heartbeat)
	if !c.withholdsAcks {
		c.send(opHeartbeatAck, nil)
	}
}
