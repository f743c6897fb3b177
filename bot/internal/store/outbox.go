package store

import (
	"context"
	"errors"
	"time"

	"example.com/sudokubot/bot/internal/schedule"
)

// never is when a job with nothing to do is due.
var never = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// Schedule implements [schedule.Queue].
func (s *Store) Schedule(ctx context.Context, job schedule.Job, at time.Time) error {
	_, err := s.exec(ctx, `INSERT INTO outbox (kind, server_id, job_key, due_at, again_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT DO NOTHING`, job.Kind, job.Server, job.Key, at, never)
	return err
}

// Wake makes a job run at the given time or sooner, be it new, waiting, running or finished. Many
// wakes before a run make one run.
func (s *Store) Wake(ctx context.Context, job schedule.Job, at time.Time) error {
	_, err := s.exec(ctx, `INSERT INTO outbox (kind, server_id, job_key, due_at, again_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (server_id, kind, job_key) DO UPDATE SET
			due_at = CASE WHEN outbox.lease = '' THEN excluded.due_at ELSE outbox.due_at END,
			again_at = CASE WHEN outbox.lease = '' THEN outbox.again_at ELSE excluded.due_at END
		WHERE excluded.due_at < CASE WHEN outbox.lease = '' THEN outbox.due_at ELSE outbox.again_at END`,
		job.Kind, job.Server, job.Key, at, never)
	return err
}

// DueJobs implements [schedule.Queue]. Jobs that are due together have a fixed order, in which round 9 precedes 10.
func (s *Store) DueJobs(ctx context.Context, kind schedule.JobKind, by time.Time, limit int) ([]schedule.DueJob, error) {
	return all(ctx, s, func(j *schedule.DueJob) []any { return []any{&j.Kind, &j.Server, &j.Key, &j.At} },
		`SELECT kind, server_id, job_key, due_at FROM outbox WHERE kind = $1 AND due_at <= $2
		ORDER BY due_at, server_id, LENGTH(job_key), job_key LIMIT $3`, kind, by, limit)
}

// Claim implements [schedule.Queue].
func (s *Store) Claim(ctx context.Context, job schedule.Job, token string, now, until time.Time) (schedule.Lease, error) {
	lease := schedule.Lease{Job: job, Token: token}
	err := s.one(ctx, `UPDATE outbox SET lease = $4, due_at = $5, again_at = $6, attempts = attempts + 1
		WHERE kind = $1 AND server_id = $2 AND job_key = $3 AND due_at <= $7 RETURNING attempts`,
		job.Kind, job.Server, job.Key, token, until, never, now).scan(&lease.Attempts)
	return lease, err
}

// Renew implements [schedule.Queue].
func (s *Store) Renew(ctx context.Context, l schedule.Lease, until time.Time) error {
	return s.one(ctx, `UPDATE outbox SET due_at = $5 WHERE kind = $1 AND server_id = $2 AND job_key = $3 AND lease = $4 RETURNING 1`,
		l.Kind, l.Server, l.Key, l.Token, until).scan(new(int))
}

// Release implements [schedule.Queue].
func (s *Store) Release(ctx context.Context, l schedule.Lease, now, next time.Time) error {
	if next.IsZero() {
		next = never
	}
	_, err := s.exec(ctx, `UPDATE outbox SET lease = '', due_at = CASE WHEN again_at < $5 THEN again_at ELSE $5 END,
		attempts = $6, finished_at = $7 WHERE kind = $1 AND server_id = $2 AND job_key = $3 AND lease = $4`,
		l.Kind, l.Server, l.Key, l.Token, next, l.Attempts, now)
	return err
}

// PruneOutbox implements [schedule.Queue].
func (s *Store) PruneOutbox(ctx context.Context, now time.Time) error {
	old := now.Add(-7 * day)
	_, jobs := s.exec(ctx, `DELETE FROM outbox WHERE due_at = $1 AND finished_at < $2`, never, old)
	_, posts := s.exec(ctx, `DELETE FROM posts WHERE posted_at < $1`, old)
	_, turns := s.exec(ctx, `DELETE FROM channel_turns WHERE taken_at < $1`, now.Add(-time.Hour))
	return errors.Join(jobs, posts, turns)
}
