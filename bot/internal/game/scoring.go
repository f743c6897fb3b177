package game

import (
	"cmp"
	"time"
)

// Tier rewards a time, whatever the others did: each is a third of the round's planned length.
type Tier string

// The tiers.
const (
	Lightning Tier = "lightning"
	Swift     Tier = "swift"
	Steady    Tier = "steady"
)

var (
	tierPoints   = map[Tier]int{Lightning: 10, Swift: 8, Steady: 6}
	podiumPoints = map[int]int{1: 5, 2: 3, 3: 1}
)

// scoring is how a mode turns a player's acts into points.
type scoring struct {
	// Timed is set where the quickest wins, and not the one with the most digits.
	Timed bool
	count func(*Standing, Round, Act)
	// better orders two players of a round, the better first.
	better func(a, b Standing) int
	// award gives a ranked player their points, in a round of some planned length.
	award func(*Standing, time.Duration)
}

// byTime ranks by the time of the first right answer, with what is added for each wrong one and hint.
func byTime(wrong, hint time.Duration) scoring {
	return scoring{
		Timed: true,
		count: func(s *Standing, r Round, a Act) {
			if s.Right > 0 {
				return
			}
			s.count(r, a)
			if s.Right > 0 {
				s.Took += time.Duration(s.Wrong)*wrong + time.Duration(s.Hints)*hint
			}
		},
		better: func(a, b Standing) int { return cmp.Compare(a.Took, b.Took) },
		award: func(s *Standing, length time.Duration) {
			s.Tier = tierOf(s.Took, length)
			s.Points = tierPoints[s.Tier] + podiumPoints[s.Rank]
		},
	}
}

// byDigits gives a point for each right digit, and takes one for each wrong digit and hint.
var byDigits = scoring{
	count:  (*Standing).count,
	better: func(a, b Standing) int { return b.balance() - a.balance() },
	award:  func(s *Standing, _ time.Duration) { s.Points = max(0, s.balance()) },
}

func (s *Standing) balance() int { return s.Right - s.Wrong - s.Hints }

func (s *Standing) count(r Round, a Act) {
	switch a.Outcome {
	case Wrong:
		s.Wrong++
	case Hinted:
		s.Hints++
	default:
		s.Right++
		s.At, s.Took = a.At, a.At.Sub(r.StartsAt)
	}
}

func tierOf(took, length time.Duration) Tier {
	switch {
	case 3*took <= length:
		return Lightning
	case 3*took <= 2*length:
		return Swift
	}
	return Steady
}
