package gateway

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// plugIn makes the library's Open dial a pipe in memory, and returns the other end.
func plugIn(s *discordgo.Session) net.Conn {
	near, far := net.Pipe()
	s.Client = &http.Client{Transport: pipeAddress{}}
	s.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return far, nil }}
	return near
}

// pipeAddress answers the one request that the library makes: where the gateway is.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	body := strings.NewReader(`{"url": "ws://pipe.invalid"}`)
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(body)}, nil
}

// accept answers the websocket handshake on a pipe.
func accept(pipe net.Conn) (*websocket.Conn, error) {
	if err := pipe.SetDeadline(time.Now().Add(LiveTiming.Patience)); err != nil { // Upgrade clears it.
		return nil, err
	}
	buffers := bufio.NewReadWriter(bufio.NewReader(pipe), bufio.NewWriter(pipe))
	req, err := http.ReadRequest(buffers.Reader)
	if err != nil {
		return nil, err
	}
	return new(websocket.Upgrader).Upgrade(pipeResponse{pipe, buffers}, req, nil)
}

// pipeResponse is as much of an HTTP response as an upgrade needs.
type pipeResponse struct {
	net.Conn
	buffers *bufio.ReadWriter
}

func (pipeResponse) Header() http.Header { return http.Header{} }
func (pipeResponse) WriteHeader(int)     {}

func (r pipeResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) { return r.Conn, r.buffers, nil }
