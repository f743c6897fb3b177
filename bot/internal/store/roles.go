package store

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/schedule"
)

// RolesKind gives roles to those who have earned them, and takes them from those who no longer have.
const RolesKind schedule.JobKind = "roles"

// Rewards are the roles that a server gives. Either may be empty.
type Rewards struct {
	// Streak is for StreakLength dailies in a row, and Winner for the winners of the last season.
	Streak, Winner chat.RoleID
	StreakLength   int
}

// Rewards returns those of a server.
func (s *Store) Rewards(ctx context.Context, server chat.ServerID) (r Rewards, err error) {
	err = s.one(ctx, `SELECT streak_role, streak_length, winner_role FROM servers WHERE server_id = $1`, server).
		scan(&r.Streak, &r.StreakLength, &r.Winner)
	return r, orNone(err)
}

// SetRewards replaces those of a server.
func (s *Store) SetRewards(ctx context.Context, server chat.ServerID, r Rewards, now time.Time) error {
	return s.InTx(ctx, func(tx *Store) error {
		_, err := tx.exec(ctx, `INSERT INTO servers (server_id, streak_role, streak_length, winner_role)
			VALUES ($1, $2, $3, $4)
			ON CONFLICT (server_id) DO UPDATE SET streak_role = $2, streak_length = $3, winner_role = $4`,
			server, r.Streak, r.StreakLength, r.Winner)
		if err != nil {
			return err
		}
		return tx.Wake(ctx, schedule.Job{Kind: RolesKind, Server: server}, now)
	})
}

// WakeRoles has a server's roles looked at, if it gives any.
func (s *Store) WakeRoles(ctx context.Context, server chat.ServerID, at time.Time) error {
	r, err := s.Rewards(ctx, server)
	if err != nil || r.Streak+r.Winner == "" {
		return err
	}
	return s.Wake(ctx, schedule.Job{Kind: RolesKind, Server: server}, at)
}

// Holder is someone with a role.
type Holder struct {
	Role chat.RoleID
	User chat.UserID
}

// Holders returns those who have a role from the bot.
func (s *Store) Holders(ctx context.Context, server chat.ServerID) ([]Holder, error) {
	return all(ctx, s, func(h *Holder) []any { return []any{&h.Role, &h.User} },
		`SELECT role, user_id FROM role_holders WHERE server_id = $1 ORDER BY role, user_id`, server)
}

// NoteHolder notes that a role was given, or taken away.
func (s *Store) NoteHolder(ctx context.Context, server chat.ServerID, h Holder, held bool) error {
	statement := `DELETE FROM role_holders WHERE server_id = $1 AND role = $2 AND user_id = $3`
	if held {
		statement = `INSERT INTO role_holders (server_id, role, user_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`
	}
	_, err := s.exec(ctx, statement, server, h.Role, h.User)
	return err
}

// Regulars returns those who have lately solved so many dailies, among whom are all with such a streak.
func (s *Store) Regulars(ctx context.Context, server chat.ServerID, dailies int) ([]chat.UserID, error) {
	const roomForOwn = 60 // A streak passes over the dailies that a player has set or tested.
	return column[chat.UserID](ctx, s, `SELECT r.user_id
		FROM (SELECT day FROM dailies WHERE server_id = $1 ORDER BY number DESC LIMIT $2) d CROSS JOIN results r
		WHERE r.server_id = $1 AND r.kind = $3 AND r.event = d.day AND r.points > 0
		GROUP BY r.user_id HAVING COUNT(*) >= $4 ORDER BY r.user_id`, server, dailies+roomForOwn, DailyResult, dailies)
}
