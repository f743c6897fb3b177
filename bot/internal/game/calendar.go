package game

import (
	"fmt"
	"time"
)

// Day is a date in a server's own time zone, written as "2027-01-08". Later days sort later.
type Day string

// dayOf returns the date of a moment in that moment's zone.
func dayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Date returns the day's midnight in UTC, for arithmetic and for printing.
func (d Day) Date() time.Time {
	date, _ := time.Parse(time.DateOnly, string(d))
	return date
}

// Add returns the day n days later.
func (d Day) Add(n int) Day { return dayOf(d.Date().AddDate(0, 0, n)) }

// TimeOfDay is what a wall clock shows, in minutes after midnight.
type TimeOfDay int

// ParseTimeOfDay reads "18:30", "18.30", "18", "6pm" or "18 Uhr".
func ParseTimeOfDay(text string) (TimeOfDay, bool) {
	for _, layout := range []string{"15:04", "15.04", "15", "3:04pm", "3.04pm", "3pm", "15:04uhr", "15.04uhr", "15uhr"} {
		if t, err := time.Parse(layout, squeeze(text)); err == nil {
			return TimeOfDay(t.Hour()*60 + t.Minute()), true
		}
	}
	return 0, false
}

// String writes the time as "18:30".
func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", t/60, t%60) }

// At returns the first moment at which a zone's clocks show this time of the day, or a later one.
// So a time that occurs twice is the first of the two, and one that clocks skip is the jump.
func (d Day) At(t TimeOfDay, zone *time.Location) time.Time {
	wall := d.Date().Add(time.Duration(t) * time.Minute)
	// No zone is a whole day ahead of UTC. From there, try each stretch of one offset in turn.
	for from := wall.Add(-24 * time.Hour).In(zone); ; {
		_, offset := from.Zone()
		moment := wall.Add(-time.Duration(offset) * time.Second).In(zone)
		if moment.Before(from) {
			return from
		}
		_, from = from.ZoneBounds()
		if from.IsZero() || moment.Before(from) {
			return moment
		}
	}
}

// Later returns the later of two moments.
func Later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// Period is the stretch of time that a leaderboard covers.
type Period string

// The periods. A week starts on Monday, and a season is a quarter of the year.
const (
	Week    Period = "week"
	Season  Period = "season"
	AllTime Period = "all"
)

// Start returns when the current period began, in now's zone.
func (p Period) Start(now time.Time) time.Time {
	switch p {
	case Week:
		return dayOf(now).Add(-(int(now.Weekday())+6)%7).At(0, now.Location())
	case Season:
		return dayOf(time.Date(now.Year(), (now.Month()-1)/3*3+1, 1, 0, 0, 0, 0, time.UTC)).At(0, now.Location())
	}
	return time.Time{}
}
