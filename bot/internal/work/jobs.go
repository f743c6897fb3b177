package work

import "context"

// Quick is [Run] in the lane of lookups, for a job without a result.
func (l *Lanes) Quick(ctx context.Context, job func(context.Context) error) error {
	return l.run(ctx, Lookup, job)
}

// Slow is Quick for the long lane.
func (l *Lanes) Slow(ctx context.Context, job func(context.Context) error) error {
	return l.run(ctx, Long, job)
}

// Crowded reports whether jobs are waiting for the long lane.
func (l *Lanes) Crowded() bool { return l.Loads()[Long].Waiting > 0 }

func (l *Lanes) run(ctx context.Context, lane Lane, job func(context.Context) error) error {
	_, err := Run(ctx, l, lane, func(ctx context.Context) (struct{}, error) { return struct{}{}, job(ctx) })
	return err
}
