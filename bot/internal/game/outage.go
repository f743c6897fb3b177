package game

import "time"

const (
	// Pulse is how often a process notes that it is there for a running round.
	Pulse = 10 * time.Second
	// leastTimeBack lets a page connect again, and hand in what was done during an outage.
	leastTimeBack = time.Minute
	// StaleAfter is how far behind its plan a night may be, and still start a round.
	StaleAfter = time.Hour
)

// Outage is the time for which a round's clock stood still, as no answer could reach the bot.
// Several count as one that began with the first.
type Outage struct {
	From   time.Time
	Length time.Duration
}

// Elapsed is the time on the round's clock at some moment.
func (r Round) Elapsed(at time.Time) time.Duration {
	if o := r.Outage; o.Length > 0 && at.After(o.From) {
		at = Later(o.From, at.Add(-o.Length))
	}
	return at.Sub(r.StartsAt)
}

// Running reports whether the round is live, and no process has seen its end.
func (r Round) Running() bool { return r.State == Live && r.Seen.Before(r.EndsAt) }

// EndedUnseen reports whether the round's time is up, perhaps only because the bot was down.
func (r Round) EndedUnseen(now time.Time) bool { return r.Running() && !r.Takes(now) }

// NextPulse is when Attend is due.
func (r Round) NextPulse() time.Time {
	if due := r.Seen.Add(Pulse); due.Before(r.EndsAt) {
		return due
	}
	return r.EndsAt
}

// Attend notes that the bot is there. If it was not, the round gets that time back, and Attend reports so.
func (r *Round) Attend(now time.Time) (extended bool) {
	if !r.Running() || now.Before(r.Seen) {
		return false
	}
	extended = !r.Seen.IsZero() && now.Sub(r.NextPulse()) > Pulse
	if extended {
		if r.Outage.Length == 0 {
			r.Outage.From = r.Seen
		}
		lost := now.Sub(r.Seen)
		r.Outage.Length += lost
		r.EndsAt = Later(r.EndsAt.Add(lost), now.Add(leastTimeBack))
	}
	r.Seen = now
	return extended
}
