package store

import (
	"context"
	"errors"
	"hash/crc32"
	"slices"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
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
	Stale       Trouble = "stale"
)

// NightID names a night. Whatever reads or changes one takes both parts, so no server reaches another's.
type NightID struct {
	Server chat.ServerID
	ID     string
}

// Night is a puzzle night with its rounds.
type Night struct {
	NightID
	Host      chat.UserID
	Channel   chat.ChannelID
	Language  string
	CreatedAt time.Time
	NightDetails
	// Rounds is the programme. Those that are not revealed may be moved, added and removed.
	Rounds []game.Round
}

// NightDetails are what can change about a night, besides its rounds.
type NightDetails struct {
	// Title and Description are the host's own text, and may be empty.
	Title, Description string
	// Stage is where the rounds are posted: Thread, or else Channel. It is empty until that is known.
	Thread, Stage chat.ChannelID
	Announcement  chat.MessageID
	State         NightState
	// Trouble is the last that the host was told of.
	Trouble Trouble
	// Ping is the role to call at the start, if there is one.
	Ping  chat.RoleID
	Teams int
	// Zone names the time zone in which the host gives times.
	Zone   string
	Weekly game.Weekly
	// Calls counts the messages that call players in.
	Calls int
	// Listed is set if the night should be among the server's events. Listing is that event, and
	// ListingShows stands for what it says.
	Listed       bool
	Listing      chat.EventID
	ListingShows string
}

// Begun reports whether the first puzzle is out.
func (n *Night) Begun() bool { return n.Rounds[0].Revealed() }

// Start is when the night begins, or began.
func (n *Night) Start() time.Time { return n.Rounds[0].DueAt }

// End is when the night is over if each round that is left takes its whole time.
func (n *Night) End() time.Time {
	end := n.Start()
	for _, r := range n.Rounds {
		if r.Revealed() {
			end = r.EndsAt
		} else {
			end = game.Later(end, r.DueAt).Add(r.Length)
		}
		end = end.Add(r.Mode.Format.Pause)
	}
	return end
}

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

const nightColumns = `server_id, id, user_id, channel_id, language, created_at, title, description, thread_id, stage_id,
	announcement_id, state, trouble, ping_role, teams, zone, repeat_day, repeat_minute, calls, listed, listing, listing_shows`

// findNight returns the first night that the end of a query selects.
func (s *Store) findNight(ctx context.Context, where string, args ...any) (n Night, err error) {
	err = s.one(ctx, `SELECT `+nightColumns+` FROM nights WHERE `+where+` LIMIT 1`, args...).scan(
		&n.Server, &n.ID, &n.Host, &n.Channel, &n.Language, &n.CreatedAt, &n.Title, &n.Description, &n.Thread, &n.Stage,
		&n.Announcement, &n.State, &n.Trouble, &n.Ping, &n.Teams, &n.Zone, &n.Weekly.Day, &n.Weekly.Time, &n.Calls, &n.Listed, &n.Listing, &n.ListingShows)
	if err == nil {
		n.Rounds, err = s.rounds(ctx, n.NightID)
	}
	if err == nil && len(n.Rounds) == 0 {
		err = ErrNotFound // It was deleted between the two queries.
	}
	return n, err
}

// Night returns a night, or ErrNotFound.
func (s *Store) Night(ctx context.Context, id NightID) (Night, error) {
	return s.findNight(ctx, `server_id = $1 AND id = $2`, id.Server, id.ID)
}

// firstRound lets a query on nights go by their first round's columns.
func firstRound(column string) string {
	return `(SELECT r.` + column + ` FROM night_rounds r WHERE r.server_id = nights.server_id AND r.night_id = nights.id AND r.number = 1)`
}

// NightIn returns the night that a channel or thread had at a time: the one that is running, or else
// the last that was played, or else the next, or else the last that was called off.
func (s *Store) NightIn(ctx context.Context, server chat.ServerID, channel chat.ChannelID, at time.Time) (Night, error) {
	return s.findNight(ctx, `server_id = $1 AND (channel_id = $2 OR thread_id = $2) AND created_at <= $3
		ORDER BY (state = $4 AND `+firstRound("ends_at")+` > 0) DESC,
			CASE WHEN `+firstRound("ends_at")+` > 0 THEN `+firstRound("starts_at")+` ELSE 0 END DESC, state = $4 DESC,
			CASE WHEN state = $4 THEN `+firstRound("due_at")+` ELSE 0 END, created_at DESC, id DESC`, server, channel, at, NightOn)
}

// BookedNights returns the nights of a channel or thread that are running or still to come, the earliest first.
func (s *Store) BookedNights(ctx context.Context, server chat.ServerID, channel chat.ChannelID) (nights []Night, err error) {
	ids, err := column[string](ctx, s, `SELECT id FROM nights WHERE server_id = $1 AND (channel_id = $2 OR thread_id = $2) AND state = $3
		ORDER BY `+firstRound("due_at")+`, id`, server, channel, NightOn)
	for _, id := range ids {
		n, err := s.Night(ctx, NightID{server, id})
		if err != nil {
			return nil, err
		}
		nights = append(nights, n)
	}
	return nights, err
}

// StrandedNight returns a server's last night that lost its channel, or that a user made.
func (s *Store) StrandedNight(ctx context.Context, server chat.ServerID, host chat.UserID) (Night, error) {
	return s.findNight(ctx, `server_id = $1 AND (user_id = $2 OR trouble IN ($3, $4)) ORDER BY created_at DESC, id DESC`,
		server, host, ChannelGone, Forbidden)
}

// AddNight stores a night, unless it is there already. admit, if given, sees the channel's booked
// nights while nobody else can add one, and may refuse.
func (s *Store) AddNight(ctx context.Context, n Night, admit func(booked []Night) error) error {
	defer s.Publish(ContestTopic, string(n.Server))
	return s.InTx(ctx, func(tx *Store) error {
		if err := tx.lock(ctx, "nights/"+string(n.Server)); err != nil {
			return err
		}
		if _, err := tx.Night(ctx, n.NightID); !errors.Is(err, ErrNotFound) {
			return err
		}
		booked, err := tx.BookedNights(ctx, n.Server, n.Channel)
		if err == nil && admit != nil {
			err = admit(booked)
		}
		if err != nil {
			return err
		}
		first := n.Rounds[0]
		_, err = tx.exec(ctx, `INSERT INTO nights (server_id, id, user_id, channel_id, language, created_at, mode, difficulty, round_length,
			thread_id, stage_id, announcement_id, state, trouble) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, '', '', '', '', '')`,
			n.Server, n.ID, n.Host, n.Channel, n.Language, n.CreatedAt, first.Mode.Name, first.Wish.Difficulty, first.Length)
		if err != nil {
			return err
		}
		return tx.saveNight(ctx, &n, &Night{})
	})
}

// ChangeNight locks a night, calls change on it, and stores the result, unless change fails.
func (s *Store) ChangeNight(ctx context.Context, id NightID, change func(tx *Store, n *Night) error) (n Night, err error) {
	// A rush of answers waits here, where it holds no connection and runs into no timeout.
	queue := &s.nightQueues[crc32.ChecksumIEEE([]byte(id.ID))%uint32(len(s.nightQueues))]
	queue.Lock()
	defer queue.Unlock()
	contestsChanged := false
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
		contestsChanged = before.State != n.State || !slices.EqualFunc(before.Rounds, n.Rounds, func(a, b game.Round) bool {
			return a.ID == b.ID && a.Puzzle == b.Puzzle && a.State == b.State && a.EndsAt.Equal(b.EndsAt)
		})
		return tx.saveNight(ctx, &n, &before)
	})
	if contestsChanged {
		s.Publish(ContestTopic, string(id.Server))
	}
	if err == nil {
		s.Publish(NightTopic(id), "")
	}
	return n, err
}

func (s *Store) saveNight(ctx context.Context, n, saved *Night) error {
	if n.NightDetails != saved.NightDetails {
		_, err := s.exec(ctx, `UPDATE nights SET title = $3, description = $4, thread_id = $5, stage_id = $6, announcement_id = $7,
			state = $8, trouble = $9, ping_role = $10, teams = $11, zone = $12, repeat_day = $13, repeat_minute = $14, calls = $15,
			listed = $16, listing = $17, listing_shows = $18 WHERE server_id = $1 AND id = $2`,
			n.Server, n.ID, n.Title, n.Description, n.Thread, n.Stage, n.Announcement, n.State, n.Trouble, n.Ping, n.Teams,
			n.Zone, n.Weekly.Day, int(n.Weekly.Time), n.Calls, n.Listed, n.Listing, n.ListingShows)
		if err != nil {
			return err
		}
	}
	if n.State == NightCancelled && saved.State != NightCancelled {
		_, err := s.exec(ctx, `DELETE FROM night_pictures WHERE server_id = $1 AND night_id = $2`, n.Server, n.ID)
		if err != nil {
			return err
		}
	}
	return s.saveRounds(ctx, n, saved.Rounds)
}
