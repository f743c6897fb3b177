package game

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
)

// maxNotice is how far ahead a night can be planned.
const maxNotice = 60 * 24 * time.Hour

// The faults of a starting time.
var (
	errStartUnreadable = errors.New("not a time")
	ErrStartPast       = errors.New("the time has passed")
	ErrStartFar        = errors.New("the time is too far ahead")
)

var (
	stampForm = pattern(`^(?:<t:(\d{1,12})(?::[a-z])?>|(\d{10}))$`)
	spanForm  = pattern(`^(\d{1,6}) ?(s|secs?|seconds?|sekunden?|m|mins?|minutes?|minuten|h|hrs?|hours?|std|stunden?|d|days?|tag|tagen)(?: ?(\d.*))?$`)
	clockForm = pattern(`^(?:(.+?),?[ t])??(?:at |um )?(\d{1,2}(?:[:.]\d\d)?)(?::([0-5]\d))? ?(am|pm|uhr)?$`)
)

// weekdays start with Sunday, in English and then in German.
var weekdays = strings.Fields(`sunday monday tuesday wednesday thursday friday saturday
	sonntag montag dienstag mittwoch donnerstag freitag samstag`)

// ParseStart reads when a night begins: "now", "20:00", "8pm", "tomorrow 20:00", "friday 20:00",
// "in 1h 30m", "2027-01-08 20:00", "8.1. 20:00" or a chat timestamp. Clock times are in now's zone
// unless another follows them, and one without a date is its next occurrence.
func ParseStart(text string, now time.Time) (time.Time, error) {
	start, ok := readStart(strings.ToLower(strings.Join(strings.Fields(text), " ")), now)
	switch {
	case !ok:
		return now, errStartUnreadable
	case passed(start, now):
		return now, ErrStartPast
	case start.Sub(now) > maxNotice:
		return now, ErrStartFar
	case start.Before(now):
		return now, nil
	}
	return start, nil
}

// passed lets the current minute count as now.
func passed(start, now time.Time) bool { return now.Sub(start) >= time.Minute }

func readStart(text string, now time.Time) (time.Time, bool) {
	if text == "" || text == "now" || text == "jetzt" || text == "sofort" {
		return now, true
	}
	if m := stampForm().FindStringSubmatch(text); m != nil {
		seconds, err := strconv.ParseInt(m[1]+m[2], 10, 64)
		return time.Unix(seconds, 0), err == nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00"} {
		if t, err := time.Parse(layout, strings.ToUpper(text)); err == nil {
			return t, true
		}
	}
	if span, ok := readSpan(strings.TrimPrefix(text, "in ")); ok {
		return now.Add(span), true
	}
	if i := strings.LastIndexByte(text, ' '); i > 0 {
		if zone, ok := FindZone(text[i+1:]); ok {
			return readClock(text[:i], now.In(zone))
		} else if len(daysNamed(text[i+1:], dayOf(now))) > 0 { // as in "8pm tomorrow"
			return readClock(text[i+1:]+" "+text[:i], now)
		}
	}
	return readClock(text, now)
}

func readSpan(text string) (span time.Duration, ok bool) {
	for text != "" {
		m := spanForm().FindStringSubmatch(text)
		if m == nil {
			return 0, false
		}
		unit := time.Second
		switch {
		case m[2][0] == 'm':
			unit = time.Minute
		case m[2][0] == 'h' || strings.HasPrefix(m[2], "st"):
			unit = time.Hour
		case m[2][0] == 'd' || m[2][0] == 't':
			unit = 24 * time.Hour
		}
		const tooFar = 2 * maxNotice // keeps the sum from overflowing
		count := min(digitsOf(m[1]), int(tooFar/unit))
		span, text = min(span+time.Duration(count)*unit, tooFar), m[3]
	}
	return span, true
}

func readClock(text string, now time.Time) (time.Time, bool) {
	m := clockForm().FindStringSubmatch(text)
	if m == nil || (!strings.ContainsAny(m[2], ":.") && m[4] == "") { // A bare number may mean minutes.
		return now, false
	}
	clock, ok := ParseTimeOfDay(m[2] + m[4])
	days := daysNamed(m[1], dayOf(now))
	var start time.Time
	for _, day := range days {
		start = day.At(clock, now.Location()).Add(time.Duration(digitsOf(m[3])) * time.Second)
		if !passed(start, now) {
			break
		}
	}
	return start, ok && len(days) > 0
}

// daysNamed returns the days that a name may mean, the earliest first.
func daysNamed(name string, today Day) []Day {
	name = strings.TrimPrefix(strings.TrimPrefix(name, "on "), "am ")
	switch name {
	case "":
		return []Day{today, today.Add(1)}
	case "today", "tonight", "heute":
		return []Day{today}
	case "tomorrow", "morgen":
		return []Day{today.Add(1)}
	}
	if i := slices.IndexFunc(weekdays, func(day string) bool { return len(name) > 1 && strings.HasPrefix(day, name) }); i >= 0 {
		first := today.Add((i + 7 - int(today.Date().Weekday())) % 7)
		return []Day{first, first.Add(7)}
	}
	year := today.Date().Year()
	for _, dated := range []string{name, name + strconv.Itoa(year), name + strconv.Itoa(year+1)} {
		for _, layout := range []string{"2006-1-2", "2.1.2006"} {
			if date, err := time.Parse(layout, dated); err == nil && (dated == name || dayOf(date) >= today) {
				return []Day{dayOf(date)}
			}
		}
	}
	return nil
}

// digitsOf reads what a pattern has matched as a few digits, or as nothing.
func digitsOf(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
