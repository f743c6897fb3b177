package drill

import (
	"cmp"
	"slices"
	"time"

	"example.com/sudokubot/solver/technique"
)

// Skill is how a player is doing with one topic.
type Skill struct {
	Technique technique.ID
	// Hints and Misses count the hints in games and the missed drills since the last drill that was
	// solved at the first try.
	Hints, Misses int
	// Streak counts the drills in a row that were solved at the first try when they were due.
	Streak int
	Due    time.Time
}

const day = 24 * time.Hour

// pauses are the times until a technique comes back, by streak. A drill that is solved a little
// early still counts, as nobody practises at the same minute each day.
var pauses = []time.Duration{day, 3 * day, 7 * day, 16 * day, 35 * day, 80 * day}

const grace = 6 * time.Hour

// Hinted returns the skill after a hint in a game.
func (s Skill) Hinted(now time.Time) Skill {
	s.Hints, s.Streak, s.Due = s.Hints+1, 0, now
	return s
}

// Missed returns the skill after a drill that was answered wrongly, or given up.
func (s Skill) Missed(now time.Time) Skill {
	s.Misses, s.Streak, s.Due = s.Misses+1, 0, now
	return s
}

// Solved returns the skill after a drill that was solved at the first try. Practice before the due
// time is welcome, but says nothing of what is remembered.
func (s Skill) Solved(now time.Time) Skill {
	if s.isDue(now) {
		s.Hints, s.Misses, s.Streak, s.Due = 0, 0, s.Streak+1, now.Add(pauses[min(s.Streak, len(pauses)-1)])
	}
	return s
}

func (s Skill) isDue(now time.Time) bool { return !s.Due.After(now.Add(grace)) }

// Reason is why a technique is proposed.
type Reason string

// The reasons.
const (
	NeededHints Reason = "hints"
	MissedDrill Reason = "misses"
	Review      Reason = "review"
	First       Reason = "first"
	Next        Reason = "next"
	Ahead       Reason = "ahead" // nothing is due, and nothing is new
)

// Propose returns what to practise: of what is due, that which gave most trouble, and else the next
// technique that is new to the player. Of equals, the easier comes first.
func Propose(skills []Skill, now time.Time) (Skill, Reason) {
	ladder := Topics()
	rung := func(s Skill) int {
		return slices.IndexFunc(ladder, func(t Topic) bool { return t.ID == s.Technique })
	}
	skills = slices.DeleteFunc(slices.Clone(skills), func(s Skill) bool { return rung(s) < 0 })
	if len(skills) == 0 {
		return Skill{Technique: technique.HiddenSingle}, First
	}
	if due := slices.DeleteFunc(slices.Clone(skills), func(s Skill) bool { return !s.isDue(now) }); len(due) > 0 {
		s := slices.MinFunc(due, func(a, b Skill) int { return cmp.Or(b.Hints+b.Misses-a.Hints-a.Misses, rung(a)-rung(b)) })
		switch {
		case s.Hints > 0 && s.Hints >= s.Misses:
			return s, NeededHints
		case s.Misses > 0:
			return s, MissedDrill
		}
		return s, Review
	}
	// What is easier than all that they have practised, they probably know.
	lowest := rung(slices.MinFunc(skills, func(a, b Skill) int { return rung(a) - rung(b) }))
	for _, t := range ladder[lowest:] {
		if !slices.ContainsFunc(skills, func(s Skill) bool { return s.Technique == t.ID }) {
			return Skill{Technique: t.ID}, Next
		}
	}
	return slices.MinFunc(skills, func(a, b Skill) int { return a.Due.Compare(b.Due) }), Ahead
}
