package phrase

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"example.com/sudokubot/internal/calendar"
)

var clockEnding = pattern(`(\d)%s$`, clockWords)

// ParseTimeOfDay reads "18:30", "18.30", "18", "6pm" or "18 Uhr".
func ParseTimeOfDay(text string) (calendar.TimeOfDay, bool) {
	text = clockEnding().ReplaceAllString(strings.ToLower(strings.ReplaceAll(text, " ", "")), "$1")
	for _, layout := range []string{"15:04", "15.04", "15", "3:04pm", "3.04pm", "3pm"} {
		if t, err := time.Parse(layout, text); err == nil {
			return calendar.TimeOfDay(t.Hour()*60 + t.Minute()), true
		}
	}
	return 0, false
}

var (
	rewriteClock = clockRewrites.replacer(" ")
	hourWithH    = pattern(`(?:^| )(\d\d?) ?(?:h([0-5]\d)?|:([0-5]\d) ?h|%s)\b`, fullHourWords)
	halfBefore   = pattern(`\b%s (\d\d?)\b`, halfBeforeWords)
)

// withPlainClock writes "20h", "20h30", "8 o'clock" and "halb 9" with a colon.
func withPlainClock(text string) string {
	text = halfBefore().ReplaceAllStringFunc(text, func(said string) string {
		hour := halfBefore().FindStringSubmatch(said)[1]
		return fmt.Sprintf("%d:30", numberOf(hour)-1)
	})
	return hourWithH().ReplaceAllStringFunc(text, func(said string) string {
		m := hourWithH().FindStringSubmatch(said)
		return fmt.Sprintf(" %s:%02d", m[1], numberOf(m[2]+m[3]))
	})
}

// dayPart tells which of a day's two times an hour up to 12 means.
type dayPart int

const (
	anyPart dayPart = iota
	morning
	afternoon
	evening // lasts through the night, until dawn
)

const (
	dawn                        = 5
	halfDay  calendar.TimeOfDay = 12 * 60
	wholeDay                    = 2 * halfDay
)

// dayParts are tried in order.
var dayParts = []struct {
	part dayPart
	form func() *regexp.Regexp
}{
	{afternoon, pattern("%s", afternoonForms)},
	{evening, pattern("%s", eveningForms)},
	{morning, pattern("%s", morningForms)},
}

var rewriteDayPart = dayPartRewrites.replacer("")

// cutDayPart takes words such as "evening" out of a text.
func cutDayPart(text string) (string, dayPart) {
	text = rewriteDayPart().Replace(text)
	for _, p := range dayParts {
		if p.form().MatchString(text) {
			return p.form().ReplaceAllString(text, "${day} "), p.part
		}
	}
	return text, anyPart
}

// place returns the time that a clock's reading means in this part of the day.
// After midnight, that is a wholeDay or more.
func (p dayPart) place(clock calendar.TimeOfDay, saidAM bool) (_ calendar.TimeOfDay, fits bool) {
	switch {
	case p == anyPart:
		return clock, true
	case p == morning:
		return clock, clock < halfDay
	case p == afternoon && clock >= halfDay-60: // "mittags um 11:30"
		return clock, true
	case p == evening && clock%halfDay < 60:
		return wholeDay + clock%halfDay, true
	case p == evening && clock < dawn*60:
		return wholeDay + clock, true
	case clock < halfDay:
		return clock + halfDay, !saidAM
	}
	return clock, true
}
