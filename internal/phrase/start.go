package phrase

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/internal/calendar"
)

// maxNotice is how far ahead a night can be planned.
const maxNotice = 60 * 24 * time.Hour

// The faults of a starting time.
var (
	errStartUnreadable = errors.New("not a time")
	ErrStartPast       = errors.New("the time has passed")
	ErrStartFar        = errors.New("the time is too far ahead")
)

// ParseStart reads when a night begins: "now", "20:00", "8pm", "tonight at 8", "next friday 20:00", "Jan 8 8pm",
// "in 1h 30m", "2027-01-08 20:00", "8.1. 20:00" or a chat timestamp. Clock times are in now's zone
// unless another follows them, and one without a date is its next occurrence. The result is in the
// zone in which it was meant.
func ParseStart(text string, now time.Time) (time.Time, error) {
	start, ok := readStart(strings.ToLower(singleSpaced(text)), now)
	switch {
	case !ok:
		return now, errStartUnreadable
	case passed(start, now):
		return now, ErrStartPast
	case start.Sub(now) > maxNotice:
		return now, ErrStartFar
	case start.Before(now):
		return now.In(start.Location()), nil
	}
	return start, nil
}

// passed lets the current minute count as now.
func passed(start, now time.Time) bool { return now.Sub(start) >= time.Minute }

func readStart(text string, now time.Time) (time.Time, bool) {
	if text == "" || nowWords.has(text) {
		return now, true
	}
	if m := unixTime().FindStringSubmatch(text); m != nil {
		seconds, err := strconv.ParseInt(m[1]+m[2], 10, 64)
		return time.Unix(seconds, 0).In(now.Location()), err == nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00"} {
		if start, err := time.Parse(layout, strings.ToUpper(text)); err == nil {
			return start.In(now.Location()), true
		}
	}
	if span, ok := readSpan(text); ok {
		return now.Add(span), true
	}
	text, part := cutDayPart(withPlainClock(text))
	words, zone := cutZone(strings.Fields(clockRewrites.rewrite(" "+text+" ", " ")), now.Location())
	for n := range words { // The day may follow the time, as in "8pm next friday".
		dayFirst := slices.Concat(words[len(words)-n:], words[:len(words)-n])
		if start, ok := readDayAndClock(strings.Join(dayFirst, " "), part, now.In(zone)); ok {
			return start, true
		}
	}
	return now, false
}

var (
	unixTime = pattern(`^(?:<t:(\d{1,12})(?::[a-z])?>|(\d{10}))$`)
	spanLead = pattern(`^%s `, inWords)
	spanPart = pattern(`^(\d{1,6}) ?(\pL+)(?: ?(\d.*))?$`)
	// hoursAndMinutes is a span such as "1h30". Without "in", a lateHour such as "20h" is a time of day.
	hoursAndMinutes = pattern(`\d ?%s ?[0-5]\d$`, hourWords)
	lateHour        = pattern(`^(?:1[3-9]|2[0-3]) ?h(?:\d\d)?$`)
)

func readSpan(text string) (span time.Duration, ok bool) {
	if lateHour().MatchString(text) {
		return 0, false
	}
	text = spanRewrites.rewrite(spanLead().ReplaceAllString(text, ""), "")
	if hoursAndMinutes().MatchString(text) {
		text += "m"
	}
	for text != "" {
		m := spanPart().FindStringSubmatch(text)
		if m == nil || unitNamed(m[2]) == 0 {
			return 0, false
		}
		const tooFar = 2 * maxNotice // keeps the sum from overflowing
		unit := unitNamed(m[2])
		count := min(numberOf(m[1]), int(tooFar/unit))
		span, text = min(span+time.Duration(count)*unit, tooFar), m[3]
	}
	return span, true
}

var units = map[list]time.Duration{
	secondWords: time.Second, minuteWords: time.Minute, hourWords: time.Hour, dayWords: 24 * time.Hour,
}

// unitNamed returns zero for a word that is no unit of time.
func unitNamed(word string) time.Duration {
	for words, unit := range units {
		if words.has(word) {
			return unit
		}
	}
	return 0
}

var zoneEnding = pattern(`(?:^| )%s$`, zoneWords)

// cutZone takes the name of a zone from the end of some words, if there is one.
func cutZone(words []string, usual *time.Location) ([]string, *time.Location) {
	const longestName = 3
	for n := min(longestName, len(words)-1); n > 0; n-- {
		rest, last := words[:len(words)-n], words[len(words)-n:]
		name := zoneEnding().ReplaceAllString(strings.Trim(strings.Join(last, " "), "()"), "")
		if zone, ok := calendar.FindZone(name); ok && name != "" {
			return rest, zone
		}
	}
	return words, usual
}

var dayAndClock = pattern(`^(?:(.+?),?[ t])??(%s )?(\d{1,2}(?:[:.]\d\d)?)(?::([0-5]\d))? ?(am|pm|%s)?$`,
	atWords, clockWords)

func readDayAndClock(text string, part list, now time.Time) (time.Time, bool) {
	m := dayAndClock().FindStringSubmatch(text)
	if m == nil {
		return now, false
	}
	dayName, at, digits, seconds, ending := m[1], m[2], m[3], m[4], m[5]
	// A bare number may mean minutes, and "at 8" the morning or the evening.
	isBare := !strings.ContainsAny(digits, ":.") && ending == "" && part == anyPart
	isLateHour := at != "" && numberOf(digits) > 12 && seconds == ""
	clock, read := ParseTimeOfDay(digits + ending)
	clock, fits := inDayPart(part, clock, ending == "am")
	if isBare && !isLateHour || !read || !fits {
		return now, false
	}
	today := calendar.DayOf(now)
	days := daysNamed(dayName, today)
	meansToday := dayName == "" || todayWords.has(dayName)
	if meansToday && clock >= wholeDay && now.Hour() < dawn {
		days = slices.Insert(days, 0, today.Add(-1)) // Last evening's night is not over yet.
	}
	var start time.Time
	for _, day := range days {
		start = day.At(clock, now.Location()).Add(time.Duration(numberOf(seconds)) * time.Second)
		if !passed(start, now) {
			break
		}
	}
	return start, len(days) > 0
}

// numberOf reads what a pattern has matched as a few digits, or as nothing.
func numberOf(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
