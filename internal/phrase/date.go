package phrase

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/internal/calendar"
)

var (
	dayLead   = pattern(`^(?:%s )?(?:(%s)|%s)? ?`, onWords, nextWords, thisWords)
	dayNumber = pattern(`^(\d{1,2})(?:%s|\.)?$`, ordinalEndings)
)

// daysNamed returns the days that a name may mean, the earliest first.
func daysNamed(name string, today calendar.Day) []calendar.Day {
	lead := dayLead().FindStringSubmatch(name)
	name, saysNext := name[len(lead[0]):], lead[1] != ""
	if name == "" {
		return []calendar.Day{today, today.Add(1)}
	}
	for ahead, words := range []list{todayWords, tomorrowWords, inTwoDaysWords} {
		if words.has(name) {
			return []calendar.Day{today.Add(ahead)}
		}
	}
	word, date, _ := strings.Cut(name, " ")
	word = strings.TrimRight(word, ".,")
	place := weekdays.beginning(word)
	weekday := time.Weekday(place % 7)
	first := today.Add(int(weekday+7-today.Date().Weekday()) % 7)
	switch {
	case place < 0 || len(word) < 2:
		return dateNamed(name, today)
	case date != "": // Both must agree.
		disagrees := func(d calendar.Day) bool { return d.Date().Weekday() != weekday }
		return slices.DeleteFunc(daysNamed(date, today), disagrees)
	case saysNext && first == today:
		return []calendar.Day{first.Add(7)}
	}
	return []calendar.Day{first, first.Add(7)}
}

// beginning returns the place of the first entry that begins with a word, or -1.
func (l list) beginning(word string) int {
	return slices.IndexFunc(l.entries(), func(entry string) bool { return strings.HasPrefix(entry, word) })
}

// dateNamed returns one day or none. A date without a year is the next of its kind.
func dateNamed(name string, today calendar.Day) []calendar.Day {
	name, year := numericDate(name), today.Date().Year()
	for _, addedYear := range []string{"", strconv.Itoa(year), strconv.Itoa(year + 1)} {
		for _, layout := range []string{"2006-1-2", "2.1.2006"} {
			date, err := time.Parse(layout, name+addedYear)
			if day := calendar.DayOf(date); err == nil && (addedYear == "" || day >= today) {
				return []calendar.Day{day}
			}
		}
	}
	return nil
}

// numericDate writes "jan 8th" or "8. januar 2027" as "8.1." or "8.1.2027", and leaves other text alone.
func numericDate(text string) string {
	var day, month, year string
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		place := months.beginning(strings.TrimSuffix(word, "."))
		isMonth := place >= 0 && len(word) > 2
		switch number := dayNumber().FindStringSubmatch(word); {
		case isMonth && month == "":
			month = strconv.Itoa(place%12 + 1)
		case number != nil && day == "":
			day = number[1]
		case len(word) == 4 && numberOf(word) > 0 && year == "":
			year = word
		case !dateFillers.has(word):
			return text
		}
	}
	return day + "." + month + "." + year
}
