package schedule

import (
	"context"
	"errors"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

// JobKind says which Work does a job.
type JobKind string

// Job names a row of the outbox.
type Job struct {
	Kind   JobKind
	Server chat.ServerID
	// Key tells it from the server's other jobs of the kind, as a local date or a night's id does.
	// A user's id goes between slashes, where Forget finds it.
	Key string
}

// Work does a job, and returns when it is next due, or the zero time. A job runs in one process
// at a time, but again after a crash or an error, so it should look at the state and do what is
// missing. To that end send posts only once for each key, and skips an edit that changes nothing.
// An error that trying again does not mend, such as chat.ErrForbidden, counts as done.
type Work func(ctx context.Context, job Job, send chat.Sender) (next time.Time, err error)

// Chore is housekeeping that some process does once an hour.
type Chore func(context.Context) error

// DueJob is a job with the time at which it can be claimed.
type DueJob struct {
	Job
	At time.Time
}

// Lease is the right to run a job.
type Lease struct {
	Job
	Token string
	// Attempts counts the runs since the last that succeeded, this one included.
	Attempts int
}

// Post is a message that a job has posted.
type Post struct {
	Server  chat.ServerID
	Channel chat.ChannelID
	Key     string
	Message chat.MessageID
	// Digest stands for what the message shows. It is empty if that is not known.
	Digest string
}

// The errors of a Queue that the scheduler acts on.
var (
	ErrNotFound    = errors.New("not found")
	ErrUnavailable = errors.New("the database is unavailable")
)

// Queue is the outbox, which all processes share. While it cannot be reached, every method fails
// with ErrUnavailable.
type Queue interface {
	Ping(ctx context.Context) error
	// Schedule adds a job, unless it is there or has finished within the last week.
	Schedule(ctx context.Context, job Job, at time.Time) error
	// DueJobs returns the jobs of a kind that are due by a time, the longest overdue first.
	DueJobs(ctx context.Context, kind JobKind, by time.Time, limit int) ([]DueJob, error)
	// Claim leases a job until a time. It fails with ErrNotFound if the job is not due any more.
	Claim(ctx context.Context, job Job, token string, now, until time.Time) (Lease, error)
	// Renew extends a lease. It fails with ErrNotFound if the job has passed to another process.
	Renew(ctx context.Context, l Lease, until time.Time) error
	// Release ends a lease and stores its Attempts. The job is due at next, if that is not zero, or
	// when it was woken for meanwhile.
	Release(ctx context.Context, l Lease, now, next time.Time) error
	// PruneOutbox forgets the jobs that finished, and the posts that were made, over a week ago.
	PruneOutbox(ctx context.Context, now time.Time) error

	// PostedMessage returns the message that was posted with a key, or fails with ErrNotFound.
	PostedMessage(ctx context.Context, server chat.ServerID, channel chat.ChannelID, key string) (chat.MessageID, error)
	RecordPost(ctx context.Context, p Post, now time.Time) error
	// PostDigest returns the Digest of a post, which is empty if the post is not known.
	PostDigest(ctx context.Context, id chat.MessageID) (string, error)
	SetPostDigest(ctx context.Context, id chat.MessageID, digest string) error
	// TakeTurn books a time to write to a channel, at least gap after the last one booked.
	TakeTurn(ctx context.Context, channel chat.ChannelID, now time.Time, gap time.Duration) (time.Time, error)
}
