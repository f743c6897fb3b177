package store

import (
	"context"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/solver/variant"
)

// ContestTopic gets a server's id as a note when one of its contests is booked, begins, ends or gets a new end.
const ContestTopic Topic = "contests"

// ContestServer is the id of a server, for those who know nothing of chat.
type ContestServer = chat.ServerID

// ContestID names a daily or a round.
type ContestID struct {
	Server chat.ServerID
	// Event is as in a Result. Round is empty for a daily.
	Event string
	Round game.RoundID
}

// IsDaily reports whether the contest is a daily.
func (id ContestID) IsDaily() bool { return id.Round == "" }

// RoundContest names a round of a night.
func RoundContest(id NightID, r game.Round) ContestID { return ContestID{id.Server, id.ID, r.ID} }

// Contest is a daily or a round that is being played for points.
type Contest struct {
	ContestID
	Puzzle *variant.Puzzle
	Ends   time.Time
	// Booked is set for a round that has its puzzle, and is still to begin.
	Booked bool
}

// inStates runs a query for each of some states, which it calls STATE. With IN, SQLite would build a table
// of them each time, which doubles the cost of a small read.
func inStates(query string, states ...string) string {
	each := make([]string, len(states))
	for i, state := range states {
		each[i] = strings.Replace(query, "STATE", "'"+state+"'", 1)
	}
	return strings.Join(each, ` UNION ALL `)
}

// liveRounds counts a round whose end no process has seen, as it gets back the time of the outage.
func liveRounds(condition string) string {
	return inStates(`SELECT r.server_id, r.night_id, r.id, r.puzzle, r.ends_at FROM night_rounds r
		WHERE r.state = STATE AND (r.ends_at > $1 OR r.seen_at < r.ends_at)`+condition, "opening", "live")
}

const liveDailies = ` UNION ALL SELECT d.server_id, d.day, '', d.givens, d.closes_at FROM dailies d
	WHERE d.closes_at > $1`

func (c *Contest) fields() []any { return []any{&c.Server, &c.Event, &c.Round, &c.Puzzle, &c.Ends} }

// Contests returns those of all servers.
func (s *Store) Contests(ctx context.Context, now time.Time) ([]Contest, error) {
	return all(ctx, s, (*Contest).fields, liveRounds("")+liveDailies, now)
}

// ContestsIn returns those of one server.
func (s *Store) ContestsIn(ctx context.Context, server chat.ServerID, now time.Time) ([]Contest, error) {
	query := liveRounds(` AND r.server_id = $2`) + liveDailies + ` AND d.server_id = $2`
	return all(ctx, s, (*Contest).fields, query, now, server)
}

// BookedRounds returns those of one server or, for the empty id, of all.
func (s *Store) BookedRounds(ctx context.Context, server chat.ServerID) (booked []Contest, err error) {
	const query = `SELECT r.server_id, r.night_id, r.id, r.puzzle, r.ends_at FROM night_rounds r CROSS JOIN nights n
		WHERE r.state IN ('undealt', 'ready') AND r.puzzle <> $2
		AND n.server_id = r.server_id AND n.id = r.night_id AND n.state = $1`
	undealt := puzzleText(nil)
	if server == "" {
		booked, err = all(ctx, s, (*Contest).fields, query, NightOn, undealt)
	} else {
		booked, err = all(ctx, s, (*Contest).fields, query+` AND r.server_id = $3`, NightOn, undealt, server)
	}
	for i := range booked {
		booked[i].Booked = true
	}
	return booked, err
}

// contestsOfUser has a CROSS JOIN, so that SQLite starts from the user's few rows.
var contestsOfUser = liveRounds(` AND (r.server_id = $2 OR EXISTS (SELECT 1 FROM night_players p
		WHERE p.server_id = r.server_id AND p.night_id = r.night_id AND p.user_id = $3))`) +
	liveDailies + ` AND d.server_id = $2
	UNION ALL SELECT d.server_id, d.day, '', d.givens, d.closes_at FROM games g CROSS JOIN dailies d
		WHERE g.user_id = $3 AND g.day <> '' AND g.server_id <> $2
		AND d.server_id = g.server_id AND d.day = g.day AND d.closes_at > $1`

// ContestsOf returns those of someone's server, and those that they have joined in any other.
func (s *Store) ContestsOf(ctx context.Context, by Actor, now time.Time) ([]Contest, error) {
	return all(ctx, s, (*Contest).fields, contestsOfUser, now, by.Server, by.User.ID)
}

// NoteDailyHelp notes that the bot has worked for someone on the puzzle with this key.
// The note outlasts /mydata delete, as a forfeit does.
func (s *Store) NoteDailyHelp(ctx context.Context, user chat.UserID, puzzle game.PuzzleKey, until time.Time) error {
	_, err := s.exec(ctx, `INSERT INTO daily_helps (mark, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		helpMark(user, puzzle), until)
	return err
}

// HadDailyHelp reports whether NoteDailyHelp has noted someone.
func (s *Store) HadDailyHelp(ctx context.Context, user chat.UserID, puzzle game.PuzzleKey) (bool, error) {
	err := s.one(ctx, `SELECT 1 FROM daily_helps WHERE mark = $1`, helpMark(user, puzzle)).scan(new(int))
	return err == nil, orNone(err)
}

func helpMark(user chat.UserID, puzzle game.PuzzleKey) string {
	return shortHash([]byte(string(puzzle) + "/" + string(user)))
}
