package store

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/solver/technique"
)

// skillsKeptFor counts from when a technique was due.
const skillsKeptFor = 365 * day

// Skills returns how a player is doing with each technique that they have practised or needed.
func (s *Store) Skills(ctx context.Context, user chat.UserID) ([]drill.Skill, error) {
	return all(ctx, s, func(k *drill.Skill) []any { return []any{&k.Technique, &k.Hints, &k.Misses, &k.Streak, &k.Due} },
		`SELECT technique, hints, misses, streak, due_at FROM skills WHERE user_id = $1 ORDER BY technique`, user)
}

// NoDrill is the number for a change that no drill has brought about.
const NoDrill = -1

// ChangeSkill changes a skill, and returns it. Of the tries at one drill, only the first changes it.
func (s *Store) ChangeSkill(ctx context.Context, user chat.UserID, id technique.ID, number int64, change func(drill.Skill) drill.Skill) (k drill.Skill, err error) {
	err = s.InTx(ctx, func(tx *Store) error {
		// Writing first holds the row against another change.
		_, err := tx.exec(ctx, `INSERT INTO skills (user_id, technique, hints, misses, streak, due_at, drill) VALUES ($1, $2, 0, 0, 0, 0, $3)
			ON CONFLICT (user_id, technique) DO UPDATE SET drill = skills.drill`, user, id, NoDrill)
		if err != nil {
			return err
		}
		var counted int64
		err = tx.one(ctx, `SELECT technique, hints, misses, streak, due_at, drill FROM skills WHERE user_id = $1 AND technique = $2`, user, id).
			scan(&k.Technique, &k.Hints, &k.Misses, &k.Streak, &k.Due, &counted)
		if err != nil || number != NoDrill && number == counted {
			return err
		}
		if number != NoDrill {
			counted = number
		}
		k = change(k)
		_, err = tx.exec(ctx, `UPDATE skills SET hints = $3, misses = $4, streak = $5, due_at = $6, drill = $7 WHERE user_id = $1 AND technique = $2`,
			user, id, k.Hints, k.Misses, k.Streak, k.Due, counted)
		return err
	})
	return k, err
}
