package phrase

import (
	"fmt"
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
	hourWithH  = pattern(`(?:^| )(\d\d?) ?(?:h([0-5]\d)?|:([0-5]\d) ?h|%s)\b`, fullHourWords)
	halfBefore = pattern(`\b%s (\d\d?)\b`, halfBeforeWords)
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

// anyPart is the part of the day if none is named. The others are known by their lists, such as morningForms.
const anyPart list = -1

const (
	dawn                        = 5
	halfDay  calendar.TimeOfDay = 12 * 60
	wholeDay                    = 2 * halfDay
)

// cutDayPart takes words such as "evening" out of a text. The evening lasts through the night, until dawn.
func cutDayPart(text string) (rest string, part list) {
	text = dayPartRewrites.rewrite(text, "")
	for _, part := range []list{afternoonForms, eveningForms, morningForms} {
		if form := pattern("%s", part)(); form.MatchString(text) {
			return form.ReplaceAllString(text, "${day} "), part
		}
	}
	return text, anyPart
}

// inDayPart returns the time that a clock's reading means in a part of the day.
// After midnight, that is a wholeDay or more.
func inDayPart(part list, clock calendar.TimeOfDay, saidAM bool) (_ calendar.TimeOfDay, fits bool) {
	switch {
	case part == anyPart, part == afternoonForms && clock >= halfDay-60: // "mittags um 11:30"
		return clock, true
	case part == morningForms:
		return clock, clock < halfDay
	case part == eveningForms && clock%halfDay < 60:
		return wholeDay + clock%halfDay, true
	case part == eveningForms && clock < dawn*60:
		return wholeDay + clock, true
	case clock < halfDay:
		return clock + halfDay, !saidAM
	}
	return clock, true
}
