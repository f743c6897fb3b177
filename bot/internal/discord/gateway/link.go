package gateway

import (
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"example.com/sudokubot/bot/internal/discord/rest"
)

const (
	// closeResumable is any code but 1000 and 1001, which would end the session.
	closeResumable = 4000
	closeTimeout   = 500 * time.Millisecond
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errSessionInvalid = errors.New("the session is no longer valid")
	errSilent         = errors.New("the gateway has stopped answering")
)

// The states of a link.
const (
	linkOpening = iota
	linkWorking // since READY or RESUMED
	linkEnded
)

// link is one websocket to the gateway, relayed to discordgo.
//
// The link owns the socket, and passes on only the frames that the library handles well.
// docs/architecture.md lists those that it does not.
type link struct {
	patience time.Duration
	// login is given the library's Identify, and returns the frame to send for it.
	login func(identify []byte) []byte

	gateway, library *websocket.Conn
	state            atomic.Int32
}

// begin marks the link as working, and reports whether it was not marked before.
func (l *link) begin() bool { return l.state.CompareAndSwap(linkOpening, linkWorking) }

// end marks the link as ended, and reports whether it had worked.
func (l *link) end() bool { return l.state.Swap(linkEnded) == linkWorking }

// run connects the library to the gateway, and returns why that ended.
func (l *link) run(ctx context.Context, library *discordgo.Session, gatewayURL string) error {
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: l.patience}
	gateway, resp, err := dialer.DialContext(ctx, gatewayURL+"?v="+rest.Version+"&encoding=json", nil)
	if err != nil {
		return fmt.Errorf("dial the gateway: %w", err)
	}
	defer resp.Body.Close()
	defer gateway.Close()

	var tasks sync.WaitGroup
	defer tasks.Wait()
	linkCtx, end := context.WithCancelCause(ctx)
	defer end(nil)
	pipe := plugIn(library)
	defer pipe.Close()
	go func() { // Not waited for: the library may be asleep in Close.
		defer func() {
			if recover() != nil {
				end(fmt.Errorf("discordgo panicked: %w", errSessionInvalid))
			}
		}()
		if err := library.Open(); err != nil {
			end(fmt.Errorf("open the session: %w", err))
		}
	}()
	l.library, err = accept(pipe)
	if err != nil {
		return fmt.Errorf("relay the gateway: %w", err)
	}
	l.gateway = gateway
	received := make(chan struct{})
	tasks.Go(func() {
		defer close(received)
		end(l.receive())
	})
	tasks.Go(l.send)

	<-linkCtx.Done()
	if ctx.Err() != nil {
		l.hangUp(websocket.CloseNormalClosure, received)
	} else {
		l.hangUp(closeResumable, received)
	}
	return context.Cause(linkCtx)
}

// receive passes the gateway's frames to the library until one of them ends the link. Only the ack
// of a heartbeat on a working link extends the deadline, so that a half-dead socket is noticed.
func (l *link) receive() error {
	allowed, passed := l.patience, 0
	extend := func() { _ = l.gateway.SetReadDeadline(time.Now().Add(allowed)) } // If this fails, so does the read.
	for extend(); ; {
		data, err := l.read()
		if err != nil {
			return err
		}
		f, err := readFrame(data)
		switch {
		case err != nil:
			return err
		case f.Op == opHello:
			allowed = f.interval + min(f.interval, l.patience)
			extend()
		case f.Op == opHeartbeatAck && passed < 2:
			continue // The library holds its lock for the first two frames, and an ack needs that lock.
		case f.Op == opHeartbeatAck && l.state.Load() == linkWorking:
			extend()
		}
		if err := l.library.WriteMessage(websocket.TextMessage, f.relayed); err != nil {
			return err
		}
		passed++
	}
}

func (l *link) read() ([]byte, error) {
	kind, data, err := l.gateway.ReadMessage()
	if os.IsTimeout(err) {
		return nil, errSilent
	}
	if err != nil || kind == websocket.TextMessage {
		return data, err
	}
	inflated, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(inflated)
}

// send passes the library's frames to the gateway. It leaves it to receive to say why the link
// ended, since a close code may still be waiting to be read when a write fails.
func (l *link) send() {
	for first := true; ; first = false {
		kind, data, err := l.library.ReadMessage()
		if err != nil {
			return
		}
		if first {
			data = l.login(data)
		}
		_ = l.gateway.SetWriteDeadline(time.Now().Add(l.patience))
		_ = l.gateway.WriteMessage(kind, data)
	}
}

// hangUp closes both sides, once the events that were under way have been handled. Either side may
// be closed already, so errors are ignored.
func (l *link) hangUp(code int, received <-chan struct{}) {
	deadline := time.Now().Add(closeTimeout)
	_ = l.gateway.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), deadline)
	select {
	case <-received:
		// The pipe has no buffer, so the library takes this only when it is done with the last event.
		_ = l.library.WriteControl(websocket.PongMessage, nil, deadline)
	case <-time.After(time.Until(deadline)):
	}
	_ = l.gateway.Close()
	_ = l.library.Close()
}
