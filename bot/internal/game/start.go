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

// ParseStart reads when a night begins: "now", "20:00", "8pm", "tonight at 8", "next friday 20:00", "Jan 8 8pm",
// "in 1h 30m", "2027-01-08 20:00", "8.1. 20:00" or a chat timestamp. Clock times are in now's zone
// unless another follows them, and one without a date is its next occurrence. The result is in the
// zone in which it was meant.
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
		return now.In(start.Location()), nil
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
		return time.Unix(seconds, 0).In(now.Location()), err == nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00"} {
		if t, err := time.Parse(layout, strings.ToUpper(text)); err == nil {
			return t.In(now.Location()), true
		}
	}
	length := hoursAndMinutes().ReplaceAllString(spanWords.Replace(strings.TrimPrefix(text, "in ")), "${0}m")
	if span, ok := readSpan(length); ok && !lateHour().MatchString(text) {
		return now.Add(span), true
	}
	text, part := cutDayPart(withPlainClock(text))
	words := strings.Fields(fillers.Replace(" " + text + " "))
	for n := min(3, len(words)-1); n > 0; n-- { // A zone's name may have several words.
		name := zoneWords().ReplaceAllString(strings.Trim(strings.Join(words[len(words)-n:], " "), "()"), "")
		if zone, ok := FindZone(name); ok && name != "" {
			words, now = words[:len(words)-n], now.In(zone)
			break
		}
	}
	for n := range words { // The day may follow the time, as in "8pm next friday".
		if start, ok := readClock(strings.Join(slices.Concat(words[len(words)-n:], words[:len(words)-n]), " "), part, now); ok {
			return start, true
		}
	}
	return now, false
}

var (
	fillers = strings.NewReplacer(" p.m. ", " pm ", " a.m. ", " am ", " noon ", " 12:00 ", " @ ", " ", " - ", " ")
	// hoursAndMinutes is a span such as "1h30". Without "in", a lateHour such as "20h" is a time of day.
	hoursAndMinutes = pattern(`\d ?(?:h|std) ?[0-5]\d$`)
	lateHour        = pattern(`^(?:1[3-9]|2[0-3]) ?h(?:\d\d)?$`)
	// spanWords are spans without a number.
	spanWords = strings.NewReplacer("half an hour", "30m", "einer halben stunde", "30m", "an hour", "1h", "einer stunde", "1h")
	// zoneWords may follow a zone's name, as in "Eastern Standard Time".
	zoneWords = pattern(`(?:^| )(?:(?:standard|daylight|summer) )?(?:time|zeit)$`)
	nextWord  = pattern(`^(?:(?:on|am|the) )?(?:(next|nächste[nr]?)|this|coming|diese[nr]|kommende[nr])? ?`)
	dayNumber = pattern(`^(\d{1,2})(?:st|nd|rd|th|\.)?$`)
)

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

func readClock(text string, part dayPart, now time.Time) (time.Time, bool) {
	m := clockForm().FindStringSubmatch(text)
	if m == nil {
		return now, false
	}
	// A bare number may mean minutes, and "at 8" the morning or the evening.
	plainHour := digitsOf(m[2]) > 12 && (strings.HasSuffix(text, "at "+m[2]) || strings.HasSuffix(text, "um "+m[2]))
	if !strings.ContainsAny(m[2], ":.") && m[4] == "" && part == anyPart && !plainHour {
		return now, false
	}
	clock, read := ParseTimeOfDay(m[2] + m[4])
	clock, fits := part.place(clock, m[4] == "am")
	days := daysNamed(m[1], dayOf(now))
	if clock >= wholeDay && len(days) > 0 && days[0] == dayOf(now) && now.Hour() < dawn && (m[1] == "" || m[1] == "today" || m[1] == "heute") {
		days = slices.Insert(days, 0, days[0].Add(-1)) // Last evening's night is not over yet.
	}
	var start time.Time
	for _, day := range days {
		start = day.At(clock, now.Location()).Add(time.Duration(digitsOf(m[3])) * time.Second)
		if !passed(start, now) {
			break
		}
	}
	return start, read && fits && len(days) > 0
}

// daysNamed returns the days that a name may mean, the earliest first.
func daysNamed(name string, today Day) []Day {
	lead := nextWord().FindStringSubmatch(name)
	name = name[len(lead[0]):]
	switch name {
	case "":
		return []Day{today, today.Add(1)}
	case "today", "heute":
		return []Day{today}
	case "tomorrow", "morgen":
		return []Day{today.Add(1)}
	case "day after tomorrow", "übermorgen", "uebermorgen":
		return []Day{today.Add(2)}
	}
	word, date, _ := strings.Cut(name, " ")
	word = strings.TrimRight(word, ".,")
	if i := slices.IndexFunc(weekdays, func(day string) bool { return len(word) > 1 && strings.HasPrefix(day, word) }); i >= 0 {
		first := today.Add((i + 7 - int(today.Date().Weekday())) % 7)
		switch {
		case date != "": // Both must agree.
			return slices.DeleteFunc(daysNamed(date, today), func(d Day) bool { return int(d.Date().Weekday()) != i%7 })
		case lead[1] != "" && first == today:
			return []Day{first.Add(7)}
		}
		return []Day{first, first.Add(7)}
	}
	name, year := numericDate(name), today.Date().Year()
	for _, dated := range []string{name, name + strconv.Itoa(year), name + strconv.Itoa(year+1)} {
		for _, layout := range []string{"2006-1-2", "2.1.2006"} {
			if date, err := time.Parse(layout, dated); err == nil && (dated == name || dayOf(date) >= today) {
				return []Day{dayOf(date)}
			}
		}
	}
	return nil
}

// months are in English and then in German.
var months = strings.Fields(`january february march april may june july august september october november december
	januar februar märz april mai juni juli august september oktober november dezember`)

// numericDate writes "jan 8th" or "8. januar 2027" as "8.1." or "8.1.2027", and leaves other text alone.
func numericDate(text string) string {
	var day, month, year string
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		i := slices.IndexFunc(months, func(m string) bool { return len(word) > 2 && strings.HasPrefix(m, strings.TrimSuffix(word, ".")) })
		switch number := dayNumber().FindStringSubmatch(word); {
		case i >= 0 && month == "":
			month = strconv.Itoa(i%12 + 1)
		case number != nil && day == "":
			day = number[1]
		case len(word) == 4 && digitsOf(word) > 0 && year == "":
			year = word
		case word != "of" && word != "den":
			return text
		}
	}
	return day + "." + month + "." + year
}

// digitsOf reads what a pattern has matched as a few digits, or as nothing.
func digitsOf(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
