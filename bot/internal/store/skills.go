package store

import (
	"context"
	"fmt"
	"slices"
	"strings"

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

// drillsRemembered is how many of a technique's older drills are known to have been tried.
const drillsRemembered = 50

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
		var earlier string
		err = tx.one(ctx, `SELECT technique, hints, misses, streak, due_at, drill, earlier_drills FROM skills
			WHERE user_id = $1 AND technique = $2`, user, id).
			scan(&k.Technique, &k.Hints, &k.Misses, &k.Streak, &k.Due, &counted, &earlier)
		tried := strings.Fields(fmt.Sprint(counted, " ", earlier))
		if err != nil || number != NoDrill && slices.Contains(tried, fmt.Sprint(number)) {
			return err
		}
		if number != NoDrill {
			counted, earlier = number, strings.Join(tried[:min(len(tried), drillsRemembered)], " ")
		}
		k = change(k)
		_, err = tx.exec(ctx, `UPDATE skills SET hints = $3, misses = $4, streak = $5, due_at = $6, drill = $7,
			earlier_drills = $8 WHERE user_id = $1 AND technique = $2`,
			user, id, k.Hints, k.Misses, k.Streak, k.Due, counted, earlier)
		return err
	})
	return k, err
}
