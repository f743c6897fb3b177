package store

import (
	"context"
	"errors"
	"hash/crc32"
	"slices"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// NightState says whether a night is still to finish.
type NightState string

// The states of a night.
const (
	NightOn        NightState = "on" // planned, or running
	NightEnded     NightState = "ended"
	NightCancelled NightState = "cancelled"
)

// Trouble is what has kept a night from posting.
type Trouble string

// The kinds of trouble.
const (
	MessageGone Trouble = "message"
	ThreadLost  Trouble = "thread"
	ChannelGone Trouble = "channel"
	Forbidden   Trouble = "forbidden"
)

// NightID names a night. Whatever reads or changes one takes both parts, so no server reaches another's.
type NightID struct {
	Server chat.ServerID
	ID     string
}

// Night is a puzzle night with its rounds.
type Night struct {
	NightID
	Host chat.UserID
	// Stage is where the rounds are posted: Thread, or else Channel. It is empty until that is known.
	Channel, Thread, Stage chat.ChannelID
	Announcement           chat.MessageID
	ModeName               game.ModeName
	// Difficulty is that of the rounds that the bot deals. It is empty if the host brought them all.
	Difficulty solver.Difficulty
	Language   string
	Length     time.Duration
	CreatedAt  time.Time
	State      NightState
	// Trouble is the last that the host was told of.
	Trouble Trouble
	Rounds  []game.Round
}

// Mode returns how the night is played.
func (n *Night) Mode() *game.Mode { return n.ModeName.Mode() }

// Current returns the first round that has not closed, or else the last.
func (n *Night) Current() *game.Round {
	for i := range n.Rounds {
		if n.Rounds[i].State != game.Closed {
			return &n.Rounds[i]
		}
	}
	return &n.Rounds[len(n.Rounds)-1]
}

// Played returns the rounds that have been revealed.
func (n *Night) Played() []game.Round {
	return slices.DeleteFunc(slices.Clone(n.Rounds), func(r game.Round) bool { return !r.Revealed() })
}

const nightColumns = `server_id, id, user_id, channel_id, thread_id, stage_id, announcement_id, mode, difficulty, language,
	round_length, created_at, state, trouble`

// findNight returns the first night that the end of a query selects.
func (s *Store) findNight(ctx context.Context, where string, args ...any) (n Night, err error) {
	err = s.one(ctx, `SELECT `+nightColumns+` FROM nights WHERE `+where+` LIMIT 1`, args...).scan(
		&n.Server, &n.ID, &n.Host, &n.Channel, &n.Thread, &n.Stage, &n.Announcement, &n.ModeName, &n.Difficulty, &n.Language,
		&n.Length, &n.CreatedAt, &n.State, &n.Trouble)
	if err != nil {
		return n, err
	}
	type stored struct {
		game.Round
		hard variant.Grid
	}
	rounds, err := all(ctx, s, func(r *stored) []any {
		return []any{&r.Number, &r.State, &r.Puzzle, &r.Solution, &r.hard, &r.KeyRows, &r.DueAt, &r.StartsAt, &r.EndsAt, &r.Told, &r.Anchor}
	}, `SELECT number, state, puzzle, solution, hard, key_rows, due_at, starts_at, ends_at, told, anchor
		FROM night_rounds WHERE server_id = $1 AND night_id = $2 ORDER BY number`, n.Server, n.ID)
	for _, r := range rounds {
		r.Hard = r.hard.Filled()
		n.Rounds = append(n.Rounds, r.Round)
	}
	if err == nil && len(rounds) == 0 {
		err = ErrNotFound // It was deleted between the two queries.
	}
	return n, err
}

// Night returns a night, or ErrNotFound.
func (s *Store) Night(ctx context.Context, id NightID) (Night, error) {
	return s.findNight(ctx, `server_id = $1 AND id = $2`, id.Server, id.ID)
}

// NightIn returns the night that a channel or thread had at a time: the one that is on, or else the last.
func (s *Store) NightIn(ctx context.Context, server chat.ServerID, channel chat.ChannelID, at time.Time) (Night, error) {
	return s.findNight(ctx, `server_id = $1 AND (channel_id = $2 OR thread_id = $2) AND created_at <= $3
		ORDER BY state = $4 DESC, created_at DESC, id DESC`, server, channel, at, NightOn)
}

// StrandedNight returns a server's last night that lost its channel, or that a user made.
func (s *Store) StrandedNight(ctx context.Context, server chat.ServerID, host chat.UserID) (Night, error) {
	return s.findNight(ctx, `server_id = $1 AND (user_id = $2 OR trouble IN ($3, $4)) ORDER BY created_at DESC, id DESC`,
		server, host, ChannelGone, Forbidden)
}

// AddNight stores a night, unless its channel has one that is on. It returns the one that is on now.
func (s *Store) AddNight(ctx context.Context, n Night) (on Night, err error) {
	err = s.InTx(ctx, func(tx *Store) error {
		if err := tx.lock(ctx, "nights/"+string(n.Server)); err != nil {
			return err
		}
		on, err = tx.findNight(ctx, `server_id = $1 AND (id = $2 OR (state = $3 AND (channel_id = $4 OR thread_id = $4)))`,
			n.Server, n.ID, NightOn, n.Channel)
		if !errors.Is(err, ErrNotFound) {
			return err
		}
		on = n
		_, err := tx.exec(ctx, `INSERT INTO nights (`+nightColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)`,
			n.Server, n.ID, n.Host, n.Channel, n.Thread, n.Stage, n.Announcement, n.ModeName, n.Difficulty, n.Language,
			n.Length, n.CreatedAt, n.State, n.Trouble)
		if err != nil {
			return err
		}
		return tx.saveRounds(ctx, &n, nil)
	})
	return on, err
}

// ChangeNight hands a night to change, with all others who would change it waiting, and stores
// what change did to it, unless that fails.
func (s *Store) ChangeNight(ctx context.Context, id NightID, change func(tx *Store, n *Night) error) (n Night, err error) {
	// A rush of answers waits here, where it holds no connection and runs into no timeout.
	queue := &s.nightQueues[crc32.ChecksumIEEE([]byte(id.ID))%uint32(len(s.nightQueues))]
	queue.Lock()
	defer queue.Unlock()
	err = s.InTx(ctx, func(tx *Store) error {
		if err := tx.lock(ctx, "night/"+id.ID); err != nil {
			return err
		}
		before, err := tx.Night(ctx, id)
		if err != nil {
			return err
		}
		n = before
		n.Rounds = slices.Clone(before.Rounds)
		if err := change(tx, &n); err != nil {
			return err
		}
		if n.Thread != before.Thread || n.Stage != before.Stage || n.Announcement != before.Announcement ||
			n.State != before.State || n.Trouble != before.Trouble {
			_, err := tx.exec(ctx, `UPDATE nights SET thread_id = $3, stage_id = $4, announcement_id = $5, state = $6, trouble = $7
				WHERE server_id = $1 AND id = $2`, id.Server, id.ID, n.Thread, n.Stage, n.Announcement, n.State, n.Trouble)
			if err != nil {
				return err
			}
		}
		return tx.saveRounds(ctx, &n, before.Rounds)
	})
	if err == nil {
		s.Publish(NightTopic(id), "")
	}
	return n, err
}

func (s *Store) saveRounds(ctx context.Context, n *Night, saved []game.Round) error {
	for _, r := range n.Rounds {
		if slices.Contains(saved, r) {
			continue
		}
		var hard variant.Grid
		for c := range r.Hard.All() {
			hard[c] = r.Solution[c]
		}
		_, err := s.exec(ctx, `INSERT INTO night_rounds
			(server_id, night_id, number, state, puzzle, solution, hard, key_rows, due_at, starts_at, ends_at, told, anchor)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
			ON CONFLICT (server_id, night_id, number) DO UPDATE SET state = $4, puzzle = $5, solution = $6, hard = $7,
				key_rows = $8, due_at = $9, starts_at = $10, ends_at = $11, told = $12, anchor = $13`,
			n.Server, n.ID, r.Number, r.State, r.Puzzle, r.Solution, hard, int(r.KeyRows), r.DueAt, r.StartsAt, r.EndsAt, r.Told, r.Anchor)
		if err != nil {
			return err
		}
	}
	return nil
}
