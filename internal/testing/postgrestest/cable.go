package postgrestest

import (
	"io"
	"net"
	"net/url"
	"sync"
	"testing"
)

// CableState says whether a Cable works, and how it fails.
type CableState int

// The states of a cable.
const (
	Plugged CableState = iota
	Refusing
	Silent
)

// Cable is a way to the database that a test can cut.
type Cable struct {
	mu    sync.Mutex
	state CableState
	open  []net.Conn
}

// LayCable returns a cable to a new PostgreSQL schema, and the URL that leads through it.
func LayCable(t *testing.T, state CableState) (*Cable, string) {
	address, err := url.Parse(URL(t))
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	c, database := &Cable{state: state}, address.Host
	t.Cleanup(func() { listener.Close(); c.Set(Refusing) })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			c.connect(near, database)
		}
	}()
	query := address.Query()
	query.Del("connect_timeout") // The bot's own limit is under test.
	address.Host, address.RawQuery = listener.Addr().String(), query.Encode()
	return c, address.String()
}

func (c *Cable) connect(near net.Conn, database string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.open = append(c.open, near); c.state == Refusing {
		near.Close()
	} else if c.state == Plugged {
		if far, err := net.Dial("tcp", database); err == nil {
			c.open = append(c.open, far)
			go io.Copy(near, far) //nolint:errcheck // it ends when the cable is cut
			go io.Copy(far, near) //nolint:errcheck // likewise
		}
	}
}

// Set drops every connection, and treats new ones as the state says.
func (c *Cable) Set(state CableState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, conn := range c.open {
		conn.Close()
	}
	c.state, c.open = state, nil
}
