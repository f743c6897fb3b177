package game

import (
	"slices"
	"time"
)

// Span is a stretch of time, such as a season. Its end is not part of it, and is zero while it lasts.
type Span struct {
	// Name is a moderator's own text. It is empty for a quarter of the year.
	Name        string
	From, Until time.Time
}

// Seasons lists a server's seasons, the current one first. They are quarters of the year, from that
// of the first result, until a moderator starts one. named are those, in order.
func Seasons(named []Span, firstResult, now time.Time) (seasons []Span) {
	end := now.Add(time.Nanosecond)
	if len(named) > 0 {
		end = named[0].From
	}
	if firstResult.IsZero() || firstResult.After(now) {
		firstResult = now
	}
	for from := Season.Start(firstResult.In(now.Location())); firstResult.Before(end) && from.Before(end); from = Season.Start(from.AddDate(0, 4, 0)) {
		seasons = append(seasons, Span{From: from})
	}
	seasons = append(seasons, named...)
	for i := range seasons[1:] {
		seasons[i].Until = seasons[i+1].From
	}
	slices.Reverse(seasons)
	return seasons
}
