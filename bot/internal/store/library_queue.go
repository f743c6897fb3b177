package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/solver/variant"
)

// SetEntryState also puts a puzzle behind all others in that state. Call it InLibrary.
func (s *Store) SetEntryState(ctx context.Context, id EntryID, state EntryState) error {
	_, err := s.exec(ctx, `UPDATE library SET state = $3,
		place = (SELECT COALESCE(MAX(place), 0) + 1 FROM library WHERE state = $3 AND server_id = $1)`+ofEntry,
		id.Server, id.Number, state)
	return err
}

// Cards returns the first of a server's puzzles in one state, in their order.
func (s *Store) Cards(ctx context.Context, server chat.ServerID, state EntryState, most int) ([]Card, error) {
	return all(ctx, s, (*Card).fields, `SELECT `+cardColumns+` FROM library l WHERE state = $1 AND server_id = $2
		ORDER BY place, number LIMIT $3`, state, server, most)
}

// MoveInQueue moves a puzzle by some places, as far as the queue goes. Call it InLibrary.
func (s *Store) MoveInQueue(ctx context.Context, id EntryID, places int) error {
	queue, err := column[int](ctx, s, `SELECT number FROM library WHERE state = 'queued' AND server_id = $1
		ORDER BY place, number`, id.Server)
	from := slices.Index(queue, id.Number)
	if from < 0 {
		return err
	}
	queue = slices.Delete(queue, from, from+1)
	queue = slices.Insert(queue, min(max(from+places, 0), len(queue)), id.Number)
	for i := 0; i < len(queue) && err == nil; i++ {
		_, err = s.exec(ctx, `UPDATE library SET place = $3`+ofEntry, id.Server, queue[i], i+1)
	}
	return err
}

const (
	queued  = `WHERE l.state = 'queued' AND l.server_id = $1`
	inOrder = ` ORDER BY l.place, l.number`
)

// DrawDaily takes the first puzzle off the queue for a day, or fails with ErrNotFound. Call it InLibrary.
func (s *Store) DrawDaily(ctx context.Context, server chat.ServerID, day calendar.Day) (e Entry, err error) {
	if err := s.one(ctx, selectEntry+queued+inOrder+` LIMIT 1`, server).scan(e.fields()...); err != nil {
		return e, err
	}
	_, err = s.exec(ctx, `UPDATE library SET state = 'drawn', day = $3`+ofEntry, server, e.Number, day)
	return e, err
}

// QueueForNights returns the queued puzzles whose insiders are all known. Of one who has deleted their data
// there is only a hash, which a night cannot use.
func (s *Store) QueueForNights(ctx context.Context, server chat.ServerID) ([]Entry, error) {
	return all(ctx, s, (*Entry).fields, selectEntry+queued+` AND NOT EXISTS (SELECT 1 FROM forfeits f
		WHERE f.server_id = $1 AND f.event = `+entryEvent("l.number")+`)`+inOrder, server)
}

// DrawRound takes a puzzle off the queue for a round, and makes its insiders the round's. It reports false if
// that draft is no longer queued. Call it in the transaction that changes the night.
func (s *Store) DrawRound(ctx context.Context, c Card, night NightID, round game.RoundID) (drawn bool, err error) {
	err = s.InLibrary(ctx, c.Server, func(tx *Store) error {
		n, err := tx.exec(ctx, `UPDATE library SET state = 'drawn', night_id = $3, round = $4`+ofEntry+`
			AND state = 'queued' AND version = $5`, c.Server, c.Number, night.ID, round, c.Version)
		if drawn = n == 1; !drawn {
			return err
		}
		insiders, err := tx.EntryInsiders(ctx, c.EntryID)
		for i := 0; i < len(insiders) && err == nil; i++ {
			in := insiders[i]
			err = tx.AddInsider(ctx, night, game.Insider{Round: round, Player: game.Player(in.User), Reason: in.Reason})
		}
		return err
	})
	return drawn, err
}

// These hold for a puzzle, called l, that was drawn.
const (
	itsRound = `SELECT 1 FROM night_rounds r JOIN nights n ON n.server_id = r.server_id AND n.id = r.night_id
		WHERE r.server_id = l.server_id AND r.night_id = l.night_id AND r.id = l.round`
	roundRevealed = `r.state NOT IN ('undealt', 'ready')`
	played        = `(EXISTS (SELECT 1 FROM dailies d
			WHERE d.server_id = l.server_id AND d.day = l.day AND d.closes_at <= $1)
		OR EXISTS (` + itsRound + ` AND ` + roundRevealed + ` AND (r.state = 'closed' OR n.state <> 'on')))`
	calledOff = `(l.day = '' AND NOT EXISTS (` + itsRound + ` AND (n.state = 'on' OR ` + roundRevealed + `)))`
)

// SettleLibrary opens a server's puzzles whose daily or round has closed, with those who solved them in
// the round. It puts those whose round was called off back at the front of the queue.
func (s *Store) SettleLibrary(ctx context.Context, server chat.ServerID, now time.Time) error {
	const drawn = ` WHERE l.state = 'drawn' AND l.server_id = $2 AND `
	// As a rule there is nothing to write.
	err := s.one(ctx, `SELECT 1 FROM library l`+drawn+`(`+played+` OR `+calledOff+`)`, now, server).scan(new(int))
	if err != nil {
		return orNone(err)
	}
	wholeGrids := modesWhere(func(m *game.Mode) bool { return m.TakesGrids })
	return s.InLibrary(ctx, server, func(tx *Store) error {
		_, crediting := tx.exec(ctx, `INSERT INTO library_solves (server_id, number, user_id, solved_at, took, hints)
			SELECT l.server_id, l.number, a.user_id, a.sent_at, 0, 0 FROM library l
			JOIN night_rounds won ON won.server_id = l.server_id AND won.night_id = l.night_id AND won.id = l.round
			JOIN night_acts a ON a.server_id = l.server_id AND a.night_id = l.night_id AND a.round = won.number`+
			drawn+played+` AND a.outcome = $3 AND won.mode IN (`+wholeGrids+`) ON CONFLICT DO NOTHING`,
			now, server, game.Right)
		_, opening := tx.exec(ctx, `UPDATE library AS l SET state = 'open'`+drawn+played, now, server)
		_, returning := tx.exec(ctx, `UPDATE library AS l SET state = $1, place = 0, night_id = '', round = ''`+
			drawn+calledOff, EntryQueued, server)
		return errors.Join(crediting, opening, returning)
	})
}

// Secret is a puzzle that waits for a daily or a round.
type Secret struct {
	Puzzle *variant.Puzzle
	Setter chat.UserID
}

// Secrets returns those of someone's server, with the puzzles that they have offered themselves.
func (s *Store) Secrets(ctx context.Context, by Actor) ([]Secret, error) {
	return all(ctx, s, func(v *Secret) []any { return []any{&v.Puzzle, &v.Setter} },
		secretsQuery(`puzzle, user_id`, "$1", "$2"), by.Server, by.User.ID)
}

func secretsQuery(columns, server, user string) string {
	return inStates(`SELECT `+columns+` FROM library l WHERE l.state = STATE AND l.server_id = `+server+` AND l.day = ''
		AND (l.state <> 'offered' OR l.user_id = `+user+`)
		AND NOT EXISTS (`+itsRound+` AND `+roundRevealed+`)`, "drawn", "offered", "queued")
}

// RoundCard returns the card of the puzzle that was drawn for a round. It is zero if there is none.
func (s *Store) RoundCard(ctx context.Context, night NightID, round game.RoundID) (c Card, err error) {
	err = s.one(ctx, `SELECT `+cardColumns+` FROM library l
		WHERE state IN ('drawn', 'open') AND server_id = $1 AND night_id = $2 AND round = $3`,
		night.Server, night.ID, round).scan(c.fields()...)
	return c, orNone(err)
}

func (s *Store) settleLibraries(ctx context.Context, now time.Time) error {
	servers, err := column[chat.ServerID](ctx, s, `SELECT DISTINCT server_id FROM library WHERE state = 'drawn'`)
	for _, server := range servers {
		err = errors.Join(err, s.SettleLibrary(ctx, server, now))
	}
	return err
}
