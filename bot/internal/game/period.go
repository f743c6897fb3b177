package game

import (
	"time"

	"example.com/sudokubot/internal/calendar"
)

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
		return calendar.DayOf(now).Add(-(int(now.Weekday())+6)%7).At(0, now.Location())
	case Season:
		firstMonth := (now.Month()-1)/3*3 + 1
		return calendar.DayOf(time.Date(now.Year(), firstMonth, 1, 0, 0, 0, 0, time.UTC)).At(0, now.Location())
	}
	return time.Time{}
}
