// Package calendar has dates, times of day and time zones.
package calendar

import (
	"fmt"
	"time"
)

// Day is a date in a server's own time zone, written as "2027-01-08". Later days sort later.
type Day string

// DayOf returns the date of a moment in that moment's zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Date returns the day's midnight in UTC, for arithmetic and for printing.
func (d Day) Date() time.Time {
	date, _ := time.Parse(time.DateOnly, string(d))
	return date
}

// Add returns the day n days later.
func (d Day) Add(n int) Day { return DayOf(d.Date().AddDate(0, 0, n)) }

// TimeOfDay is what a wall clock shows, in minutes after midnight.
type TimeOfDay int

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
