package game

import (
	"fmt"
	"regexp"
	"strings"
)

// dayPart tells which of a day's two times an hour up to 12 means.
type dayPart int

const (
	anyPart dayPart = iota
	morning
	afternoon
	evening // lasts through the night, until dawn
)

const (
	dawn               = 5
	halfDay  TimeOfDay = 12 * 60
	wholeDay           = 2 * halfDay
)

// dayParts are tried in order. The first group of a form stays, as it names the day.
var dayParts = []struct {
	part dayPart
	form func() *regexp.Regexp
}{
	{afternoon, pattern(`(?:in the |am )?(?:afternoon|nachmittags?|mittags?)\b`)},
	{evening, pattern(`(?:in the |at )?\b(?:evening|night)\b|(?:\bam |in der )?(?:abends?|nachts?)\b`)},
	{morning, pattern(`(heute|morgen|tag|mittwoch) ?morgen\b|(?:in the |am )?(?:morning|morgens|vormittags?|früh)\b|am morgen\b`)},
}

var dayPartWords = strings.NewReplacer(
	"tonight", "today night", "tonite", "today night", "this evening", "today evening", "this afternoon", "today afternoon", "this morning", "today morning",
	"midnight", "0:00 night", "mitternacht", "0:00 nacht")

// cutDayPart takes words such as "evening" out of a text.
func cutDayPart(text string) (string, dayPart) {
	text = dayPartWords.Replace(text)
	for _, p := range dayParts {
		if p.form().MatchString(text) {
			return p.form().ReplaceAllString(text, "$1 "), p.part
		}
	}
	return text, anyPart
}

// place returns the time that a clock's reading means in this part of the day. After midnight, that is a wholeDay or more.
func (p dayPart) place(clock TimeOfDay, saidAM bool) (_ TimeOfDay, fits bool) {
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

var (
	hourWithH = pattern(`(?:^| )(\d\d?) ?(?:h([0-5]\d)?|:([0-5]\d) ?h|o['’]?clock)\b`)
	halfTo    = pattern(`\bhalb (\d\d?)\b`)
)

// withPlainClock writes "20h", "20h30", "8 o'clock" and "halb 9" with a colon.
func withPlainClock(text string) string {
	text = halfTo().ReplaceAllStringFunc(text, func(said string) string {
		return fmt.Sprintf("%d:30", digitsOf(strings.TrimPrefix(said, "halb "))-1)
	})
	return hourWithH().ReplaceAllStringFunc(text, func(said string) string {
		m := hourWithH().FindStringSubmatch(said)
		return fmt.Sprintf(" %s:%02d", m[1], digitsOf(m[2]+m[3]))
	})
}
