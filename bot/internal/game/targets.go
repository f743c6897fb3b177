package game

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// Targets are the times that a setter gives for their daily. Either may be zero.
type Targets struct{ Fast, Good time.Duration }

// The badges for the targets.
const (
	FastBadge = "⚡"
	GoodBadge = "⭐"
)

var (
	targetTime = pattern(`^\d{1,3}(?::[0-5]\d){0,2}$`)
	// targetWords may stand around the times, in English or German, and change nothing.
	targetWords = pattern(`(?i)(?:minutes?|minuten|mins?|m)\b\.?|\b(?:and|und)\b`)
)

// ParseTargets reads one or two times such as "6:00 12:00", in any order. A bare number is minutes.
func ParseTargets(text string) (t Targets, ok bool) {
	var times []time.Duration
	text = targetWords().ReplaceAllString(text, " ")
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;/\u00a0", r) }) {
		if !targetTime().MatchString(word) {
			return t, false
		}
		if !strings.Contains(word, ":") {
			word += ":00"
		}
		var sum time.Duration
		for part := range strings.SplitSeq(word, ":") {
			n, _ := strconv.Atoi(part) // The pattern has only digits there.
			sum = 60*sum + time.Duration(n)*time.Second
		}
		times = append(times, sum)
	}
	slices.Sort(times)
	times = slices.Compact(times)
	if len(times) == 0 || len(times) > 2 || times[0] == 0 || slices.Max(times) > 24*time.Hour {
		return t, false
	}
	times = append(times, 0)
	return Targets{times[0], times[1]}, true
}

// Badge returns what a time earns, if anything.
func (t Targets) Badge(took time.Duration) string {
	switch took = took.Truncate(time.Second); {
	case t.Fast > 0 && took <= t.Fast:
		return FastBadge
	case t.Good > 0 && took <= t.Good:
		return GoodBadge
	}
	return ""
}
