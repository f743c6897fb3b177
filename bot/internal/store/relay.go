package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// relayChannel is the SQL for a channel of this schema alone, as channels belong to the whole database.
	relayChannel = `'sudokubot_' || md5(current_schema())`
	// relayBacklog is how many notes may wait to be sent. Further ones are dropped.
	relayBacklog = 4096
	// relayQuiet is how long a listener hears nothing before it tests its connection.
	relayQuiet = 10 * time.Second
)

// relay carries notes between processes with PostgreSQL's NOTIFY. That runs apart from the
// transactions, as it would make all their commits take turns. A nil relay does nothing.
type relay struct {
	// self marks this process's notes, which it has delivered already.
	self     string
	outgoing chan string
	start    func()
	close    func()
}

func newRelay(db *sql.DB, config *pgx.ConnConfig, to *news) *relay {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	r := &relay{self: rand.Text()[:8], outgoing: make(chan string, relayBacklog), close: func() { cancel(); running.Wait() }}
	running.Go(func() { r.notify(ctx, db) })
	r.start = sync.OnceFunc(func() {
		running.Go(func() {
			for ctx.Err() == nil {
				_ = r.receive(ctx, config, to) // The watch reports outages.
				select {
				case <-time.After(probeInterval):
				case <-ctx.Done():
				}
			}
		})
	})
	return r
}

// listen opens the connection that hears other processes, the first time.
func (r *relay) listen() {
	if r != nil {
		r.start()
	}
}

func (r *relay) stop() {
	if r != nil {
		r.close()
	}
}

func (r *relay) send(topic Topic, note string) {
	if r == nil {
		return
	}
	select {
	case r.outgoing <- r.self + " " + string(topic) + " " + note:
	default:
	}
}

// notify sends all that has gathered in one statement.
func (r *relay) notify(ctx context.Context, db *sql.DB) {
	for {
		select {
		case <-ctx.Done():
			return
		case first := <-r.outgoing:
			notes := []string{first}
			for len(r.outgoing) > 0 {
				notes = append(notes, <-r.outgoing)
			}
			bounded, cancel := context.WithTimeout(ctx, postgresPatience)
			_, _ = db.ExecContext(bounded, `SELECT pg_notify(`+relayChannel+`, note) FROM unnest($1::text[]) AS note`, notes)
			cancel()
		}
	}
}

// receive delivers other processes' notes until its connection fails.
func (r *relay) receive(ctx context.Context, config *pgx.ConnConfig, to *news) error {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	var channel string
	if err := conn.QueryRow(ctx, `SELECT `+relayChannel).Scan(&channel); err != nil {
		return err
	}
	if _, err := conn.Exec(ctx, `LISTEN `+pgx.Identifier{channel}.Sanitize()); err != nil {
		return err
	}
	to.deliverToAll()
	for {
		payload, err := awaitNote(ctx, conn)
		if err != nil {
			return err
		}
		if parts := strings.SplitN(payload, " ", 3); len(parts) == 3 && parts[0] != r.self {
			to.deliver(Topic(parts[1]), parts[2])
		}
	}
}

// awaitNote returns nothing after a quiet while, unless the connection has died meanwhile.
func awaitNote(ctx context.Context, conn *pgx.Conn) (string, error) {
	quiet, cancel := context.WithTimeout(ctx, relayQuiet)
	defer cancel()
	note, err := conn.WaitForNotification(quiet)
	if err == nil {
		return note.Payload, nil
	} else if quiet.Err() == nil {
		return "", err
	}
	bounded, cancelPing := context.WithTimeout(ctx, postgresPatience)
	defer cancelPing()
	return "", conn.Ping(bounded)
}
