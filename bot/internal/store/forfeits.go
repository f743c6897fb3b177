package store

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
)

// Forfeited reports whether a player deleted their data in the middle of a daily or a night, which
// is named as in Result.Event. They must not start it afresh.
func (s *Store) Forfeited(ctx context.Context, server chat.ServerID, event string, user chat.UserID) (bool, error) {
	err := s.one(ctx, `SELECT 1 FROM forfeits WHERE server_id = $1 AND event = $2 AND mark = $3`,
		server, event, forfeitMark(server, event, user)).scan(new(int))
	return err == nil, orNone(err)
}

// forfeitMark differs from event to event, so that it links none to another.
func forfeitMark(server chat.ServerID, event string, user chat.UserID) string {
	return shortHash([]byte(string(server) + "/" + event + "/" + string(user)))
}

// forfeit takes a player out of the events in which being forgotten would be a gain: a live daily
// whose clock has started, and a night with a penalty, a disqualification or a puzzle that they know.
// So is a puzzle of the library that they know, until nobody can be ranked on it any more.
// In a night with teams that has begun, the gain would be another team.
// Any answer in a sealed round counts, or the reply would tell whether it was right.
func (s *Store) forfeit(ctx context.Context, user chat.UserID, now time.Time) (some bool, err error) {
	events, err := all(ctx, s, func(r *Result) []any { return []any{&r.Server, &r.Event} }, `
		SELECT d.server_id, d.day FROM games g CROSS JOIN dailies d
			WHERE g.user_id = $1 AND d.server_id = g.server_id AND d.day = g.day AND d.closes_at > $2
		UNION SELECT n.server_id, n.id FROM night_players p CROSS JOIN nights n
			WHERE p.user_id = $1 AND n.server_id = p.server_id AND n.id = p.night_id AND n.state = $3
			AND (p.disqualified
			OR (p.team > 0 AND EXISTS (SELECT 1 FROM night_rounds r WHERE r.server_id = n.server_id AND r.night_id = n.id AND r.ends_at > 0))
			OR EXISTS (SELECT 1 FROM night_acts a
				WHERE a.user_id = $1 AND a.server_id = n.server_id AND a.night_id = n.id AND (a.outcome IN ($4, $5) OR `+inSealedRound()+`)))
		UNION SELECT n.server_id, n.id FROM night_insiders i CROSS JOIN nights n
			WHERE i.user_id = $1 AND n.server_id = i.server_id AND n.id = i.night_id AND n.state = $3
		UNION SELECT e.server_id, e.event FROM library_insiders i JOIN (`+entriesAtStake("$2")+`) e
			ON e.server_id = i.server_id AND e.number = i.number WHERE i.user_id = $1 AND e.setter <> $1`,
		user, now, NightOn, game.Wrong, game.Hinted)
	if err != nil {
		return false, err
	}
	for _, e := range events {
		_, err := s.exec(ctx, `INSERT INTO forfeits (server_id, event, mark) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			e.Server, e.Event, forfeitMark(e.Server, e.Event, user))
		if err != nil {
			return false, err
		}
	}
	marked, err := s.keepMarks(ctx, user)
	return marked || len(events) > 0, err
}

func (s *Store) expireForfeits(ctx context.Context, now time.Time) error {
	_, err := s.exec(ctx, `DELETE FROM forfeits
		WHERE NOT EXISTS (SELECT 1 FROM nights n WHERE n.server_id = forfeits.server_id AND n.id = forfeits.event AND n.state = $1)
		AND NOT EXISTS (SELECT 1 FROM dailies d WHERE d.server_id = forfeits.server_id AND d.day = forfeits.event AND d.closes_at > $2)
		AND (server_id, event) NOT IN (SELECT server_id, event FROM (`+entriesAtStake("$2")+`) e)`,
		NightOn, now)
	return err
}
