package store

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/schedule"
)

// ScheduleGreeting schedules a job, unless its server has been greeted before.
func (s *Store) ScheduleGreeting(ctx context.Context, job schedule.Job, at time.Time) error {
	return s.InTx(ctx, func(tx *Store) error {
		first, err := tx.exec(ctx, `INSERT INTO servers (server_id, greeted) VALUES ($1, TRUE)
			ON CONFLICT (server_id) DO UPDATE SET greeted = TRUE WHERE NOT servers.greeted`, job.Server)
		if first == 0 {
			return err
		}
		return tx.Schedule(ctx, job, at)
	})
}
