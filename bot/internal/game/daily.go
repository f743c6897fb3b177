package game

import (
	"slices"
	"time"

	"example.com/sudokubot/internal/calendar"
)

// Timetable says when a server's daily comes.
type Timetable struct {
	Time calendar.TimeOfDay
	Zone *time.Location
}

// Next returns the day of the daily that follows that of last, which is empty before the first,
// and when it is due. Days that are over are never made up for.
func (t Timetable) Next(last calendar.Day, now time.Time) (calendar.Day, time.Time) {
	day := calendar.DayOf(now.In(t.Zone))
	if day <= last {
		day = last.Add(1)
	}
	// Where clocks jump to midnight, the daily comes just before. A date that they skip has none.
	due := day.At(t.Time, t.Zone)
	if calendar.DayOf(due) != day {
		due = day.Add(1).At(0, t.Zone).Add(-time.Minute)
		if calendar.DayOf(due) != day {
			return t.Next(day, now)
		}
	}
	return day, due
}

// DailyPoints is what solving a daily earns.
func DailyPoints(hints int) int { return max(2, 10-2*hints) }

// DailyTime is the time by which a daily is ranked.
func DailyTime(took time.Duration, hints int) time.Duration {
	return took + time.Duration(hints)*time.Minute
}

// Streak counts dailies solved in a row.
type Streak struct{ Current, Best int }

// StreakOf takes the numbers of the dailies that a player solved, in ascending order, and the
// number of the last that has closed. It counts dailies, not dates, so that a day on which the
// bot posted none breaks nobody's streak.
func StreakOf(solved []int, lastClosed int) Streak {
	var s Streak
	last := 0
	for _, number := range solved {
		if number != last+1 {
			s.Current = 0
		}
		s.Current, last = s.Current+1, number
		s.Best = max(s.Best, s.Current)
	}
	if last < lastClosed {
		s.Current = 0
	}
	return s
}

// StreakWithout is StreakOf, as if the dailies that a player knew beforehand had not been. They are in ascending order.
func StreakWithout(known, solved []int, lastClosed int) Streak {
	renumbered := func(number int) int {
		upToIt, _ := slices.BinarySearch(known, number+1)
		return number - upToIt
	}
	var numbers []int
	for _, number := range solved {
		numbers = append(numbers, renumbered(number))
	}
	return StreakOf(numbers, renumbered(lastClosed))
}
