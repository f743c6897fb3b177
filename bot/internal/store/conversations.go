package store

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

const (
	conversationsKeptFor = 7 * day
	// writeGap is the least time between two writes of conversations, so that a busy bot commits many at once.
	writeGap = 200 * time.Millisecond
	// lastWrite is how long the exit may wait for them.
	lastWrite = 5 * time.Second
	// mostUnwritten bounds what waits in memory while the database is down.
	mostUnwritten = 4096
)

// Conversation is what the bot last showed someone in a channel. It holds none of their words.
type Conversation struct {
	Talker
	Server   chat.ServerID
	Language string
	// Shown, Onward and Back are written as buttons' ids. The latter two may be empty.
	Shown, Onward, Back string
	// Cell is the name of the one that was last spoken of, if any.
	Cell string
	// Turn orders the conversations of one moment.
	Turn int64
	At   time.Time
}

// Talker is whose conversation it is, and where. What was private is kept apart.
type Talker struct {
	User    chat.UserID
	Channel chat.ChannelID
	Private bool
}

// unwritten holds the conversations that have yet to reach the database.
type unwritten struct {
	// writing is held during a write, and while someone is being forgotten.
	writing sync.Mutex
	mu      sync.Mutex
	rows    map[Talker]Conversation
	// running is set while a goroutine is there to write them.
	running, closed bool
}

// Remember returns at once, so that no reply waits for it or needs the database. The row is written
// within a moment, or when the database is back.
func (s *Store) Remember(c Conversation) {
	u := &s.unwritten
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.rows == nil {
		u.rows = map[Talker]Conversation{}
	}
	if _, replaces := u.rows[c.Talker]; replaces || len(u.rows) < mostUnwritten {
		u.rows[c.Talker] = c
	}
	if !u.running {
		u.running = true
		go s.keepWriting()
	}
}

func (s *Store) keepWriting() {
	for u, more := &s.unwritten, true; more; {
		_ = s.writeConversations(context.Background()) // They stay for the next try.
		time.Sleep(writeGap)
		u.mu.Lock()
		more = len(u.rows) > 0 && !u.closed
		u.running = more
		u.mu.Unlock()
	}
}

func (s *Store) writeConversations(ctx context.Context) error {
	u := &s.unwritten
	u.writing.Lock()
	defer u.writing.Unlock()
	u.mu.Lock()
	rows := slices.Collect(maps.Values(u.rows))
	u.mu.Unlock()
	// In one order, two processes cannot each hold a row that the other waits for.
	slices.SortFunc(rows, func(a, b Conversation) int {
		return cmp.Or(cmp.Compare(a.User, b.User), cmp.Compare(a.Channel, b.Channel), a.secrecy()-b.secrecy())
	})
	const mostAtOnce = 100 // Other writers wait meanwhile.
	for some := range slices.Chunk(rows, mostAtOnce) {
		if err := s.InTx(ctx, func(tx *Store) error { return tx.putConversations(ctx, some) }); err != nil {
			return err
		}
		u.mu.Lock()
		for _, c := range some {
			if u.rows[c.Talker] == c {
				delete(u.rows, c.Talker)
			}
		}
		u.mu.Unlock()
	}
	return nil
}

func (t Talker) secrecy() int {
	if t.Private {
		return 1
	}
	return 0
}

// putConversations puts several in each statement, as parsing it costs more than a row does.
func (s *Store) putConversations(ctx context.Context, rows []Conversation) error {
	const mostInStatement = 10 // SQLite's driver takes long to bind many values.
	for some := range slices.Chunk(rows, mostInStatement) {
		if err := s.upsertConversations(ctx, some); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) upsertConversations(ctx context.Context, rows []Conversation) error {
	var values []string
	var args []any
	for _, c := range rows {
		var places []string
		for _, arg := range []any{
			c.User, c.Channel, c.secrecy(), c.Server, c.Language, c.Shown, c.Onward, c.Back, c.Cell, c.Turn, c.At,
		} {
			args = append(args, arg)
			places = append(places, "$"+strconv.Itoa(len(args)))
		}
		values = append(values, "("+strings.Join(places, ", ")+")")
	}
	_, err := s.exec(ctx, `INSERT INTO conversations
		(user_id, channel_id, private, server_id, language, shown, onward, back, cell, turn, used_at)
		VALUES `+strings.Join(values, ", ")+` ON CONFLICT (user_id, channel_id, private) DO UPDATE
		SET language = excluded.language, shown = excluded.shown, onward = excluded.onward, back = excluded.back,
			cell = excluded.cell, turn = excluded.turn, used_at = excluded.used_at
		WHERE conversations.used_at <= excluded.used_at`, args...)
	return err
}

// closeConversations writes what is left, unless that would hold up the exit.
func (s *Store) closeConversations() {
	s.unwritten.mu.Lock()
	s.unwritten.closed = true
	s.unwritten.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), lastWrite)
	defer cancel()
	_ = s.writeConversations(ctx) // The next question then needs its puzzle again.
}

// dropUnwritten keeps a person's conversations from being written after they are forgotten.
func (s *Store) dropUnwritten(user chat.UserID) {
	u := &s.unwritten
	u.writing.Lock()
	defer u.writing.Unlock()
	u.mu.Lock()
	defer u.mu.Unlock()
	maps.DeleteFunc(u.rows, func(t Talker, _ Conversation) bool { return t.User == user })
}

// Conversations returns someone's open and private one in a channel, the later first. While the
// database is down, it returns those that this process has not written yet.
func (s *Store) Conversations(
	ctx context.Context, user chat.UserID, channel chat.ChannelID, now time.Time,
) (found []Conversation, _ error) {
	s.unwritten.mu.Lock()
	for _, private := range []bool{false, true} {
		if c, waits := s.unwritten.rows[Talker{user, channel, private}]; waits {
			found = append(found, c)
		}
	}
	s.unwritten.mu.Unlock()
	fields := func(c *Conversation) []any {
		return []any{
			&c.User, &c.Channel, &c.Private, &c.Server, &c.Language,
			&c.Shown, &c.Onward, &c.Back, &c.Cell, &c.Turn, &c.At,
		}
	}
	stored, err := all(ctx, s, fields, `
		SELECT user_id, channel_id, private, server_id, language, shown, onward, back, cell, turn, used_at
		FROM conversations WHERE user_id = $1 AND channel_id = $2`, user, channel)
	if err != nil && !errors.Is(err, ErrUnavailable) {
		return nil, err
	}
	found = slices.DeleteFunc(append(found, stored...), func(c Conversation) bool {
		return now.Sub(c.At) >= conversationsKeptFor
	})
	slices.SortStableFunc(found, func(a, b Conversation) int {
		return cmp.Or(b.At.Compare(a.At), cmp.Compare(b.Turn, a.Turn))
	})
	found = slices.CompactFunc(found, func(a, b Conversation) bool { return a.Private == b.Private })
	return found[:min(len(found), 2)], nil
}

// PlayedSince reports whether someone has begun a game in a conversation's channel, or moved in one, since then.
func (s *Store) PlayedSince(ctx context.Context, c Conversation) (bool, error) {
	var games int
	err := s.one(ctx, `SELECT COUNT(*) FROM games
		WHERE user_id = $1 AND server_id = $2 AND channel_id IN ($3, '') AND touched_at >= $4`,
		c.User, c.Server, c.Channel, c.At).scan(&games)
	return games > 0, err
}
