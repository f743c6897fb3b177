package store

import (
	"context"
	"encoding/base64"
	"fmt"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/solver/variant"
)

const roundColumns = `number, state, puzzle, solution, hard, key_rows, due_at, starts_at, ends_at, told, anchor,
	id, mode, round_length, difficulty, variant, size, split, link, picture, question, answer_key,
	seen_at, down_from, down_for, from_queue`

func (s *Store) rounds(ctx context.Context, id NightID) (rounds []game.Round, err error) {
	type stored struct {
		game.Round
		hard variant.Grid
		mode game.ModeName
	}
	rows, err := all(ctx, s, func(r *stored) []any {
		return []any{
			&r.Number, &r.State, &r.Puzzle, &r.Solution, &r.hard, &r.KeyRows, &r.DueAt, &r.StartsAt, &r.EndsAt, &r.Told, &r.Anchor,
			&r.ID, &r.mode, &r.Length, &r.Wish.Difficulty, &r.Wish.Variant, &r.Wish.Size, &r.Split, &r.Link, &r.Picture, &r.Question, &r.Key,
			&r.Seen, &r.Outage.From, &r.Outage.Length, &r.Wish.FromQueue,
		}
	}, `SELECT `+roundColumns+` FROM night_rounds WHERE server_id = $1 AND night_id = $2 ORDER BY number`, id.Server, id.ID)
	if err != nil {
		return nil, err
	}
	for _, r := range rows {
		r.Hard, r.Mode = r.hard.Filled(), r.mode.Mode()
		if r.Mode == nil {
			return nil, fmt.Errorf("night %s has the unknown mode %q", id.ID, r.mode)
		}
		rounds = append(rounds, r.Round)
	}
	return rounds, nil
}

// saveRounds numbers the rounds by their places, and stores those that have changed.
func (s *Store) saveRounds(ctx context.Context, n *Night, saved []game.Round) error {
	for i := range n.Rounds {
		n.Rounds[i].Number = i + 1
		r := n.Rounds[i]
		if i < len(saved) && saved[i] == r {
			continue
		}
		var hard variant.Grid
		for c := range r.Hard.All() {
			hard[c] = r.Solution[c]
		}
		_, err := s.exec(ctx, `INSERT INTO night_rounds (server_id, night_id, `+roundColumns+`)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24,
				$25, $26, $27, $28)
			ON CONFLICT (server_id, night_id, number) DO UPDATE SET state = $4, puzzle = $5, solution = $6, hard = $7,
				key_rows = $8, due_at = $9, starts_at = $10, ends_at = $11, told = $12, anchor = $13, id = $14, mode = $15, round_length = $16,
				difficulty = $17, variant = $18, size = $19, split = $20, link = $21, picture = $22, question = $23, answer_key = $24,
				seen_at = $25, down_from = $26, down_for = $27, from_queue = $28`,
			n.Server, n.ID, r.Number, r.State, r.Puzzle, r.Solution, hard, int(r.KeyRows), r.DueAt, r.StartsAt, r.EndsAt, r.Told, r.Anchor,
			r.ID, r.Mode.Name, r.Length, r.Wish.Difficulty, r.Wish.Variant, r.Wish.Size, r.Split, r.Link, r.Picture, r.Question, r.Key,
			r.Seen, r.Outage.From, r.Outage.Length, r.Wish.FromQueue)
		if err != nil {
			return err
		}
	}
	for _, old := range saved {
		if n.RoundNamed(old.ID) < 0 {
			return s.dropRounds(ctx, n)
		}
	}
	return nil
}

// RoundNamed returns the index of a round, or -1.
func (n *Night) RoundNamed(id game.RoundID) int {
	return slices.IndexFunc(n.Rounds, func(r game.Round) bool { return r.ID == id })
}

// dropRounds deletes what is left of the rounds that are not in the programme any more.
func (s *Store) dropRounds(ctx context.Context, n *Night) error {
	const ofNight = ` WHERE server_id = $1 AND night_id = $2`
	if _, err := s.exec(ctx, `DELETE FROM night_rounds`+ofNight+` AND number > $3`, n.Server, n.ID, len(n.Rounds)); err != nil {
		return err
	}
	for _, table := range []string{"night_insiders", "night_pictures"} {
		if _, err := s.exec(ctx, `DELETE FROM `+table+ofNight+` AND round NOT IN (SELECT id FROM night_rounds`+ofNight+`)`, n.Server, n.ID); err != nil {
			return err
		}
	}
	return nil
}

// AddRoundPicture stores the picture that is a round's puzzle.
func (s *Store) AddRoundPicture(ctx context.Context, id NightID, round game.RoundID, data []byte) error {
	_, err := s.exec(ctx, `INSERT INTO night_pictures (server_id, night_id, round, data) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		id.Server, id.ID, round, base64.StdEncoding.EncodeToString(data))
	return err
}

// RoundPicture returns what AddRoundPicture stored.
func (s *Store) RoundPicture(ctx context.Context, id NightID, round game.RoundID) (chat.File, error) {
	return s.picture(ctx, ` FROM night_pictures WHERE server_id = $1 AND night_id = $2 AND round = $3`,
		id.Server, id.ID, round)
}

// picture returns the data of a row as a file that is read only when it is sent.
func (s *Store) picture(ctx context.Context, from string, args ...any) (chat.File, error) {
	load := func(ctx context.Context) ([]byte, error) {
		var data string
		if err := s.one(ctx, `SELECT data`+from, args...).scan(&data); err != nil {
			return nil, err
		}
		return base64.StdEncoding.DecodeString(data)
	}
	var length int
	err := s.one(ctx, `SELECT OCTET_LENGTH(data)`+from, args...).scan(&length)
	return chat.File{Size: int64(base64.StdEncoding.DecodedLen(length)), Load: load}, err
}
