package game

import (
	"time"

	"example.com/sudokubot/internal/calendar"
)

// Weekly is the local date and time of a night that comes every week. It is zero for any other.
type Weekly struct {
	Day  calendar.Day
	Time calendar.TimeOfDay
}

// WeeklyAt repeats what the clocks show at a moment, in that moment's zone.
func WeeklyAt(start time.Time) Weekly {
	return Weekly{calendar.DayOf(start), calendar.TimeOfDay(start.Hour()*60 + start.Minute())}
}

// Repeats reports whether there is a next one.
func (w Weekly) Repeats() bool { return w.Day != "" }

// Next returns the first later week that is still to come, and when its night starts.
func (w Weekly) Next(zone *time.Location, now time.Time) (Weekly, time.Time) {
	for {
		w.Day = w.Day.Add(7)
		if start := w.Day.At(w.Time, zone); start.After(now) {
			return w, start
		}
	}
}
