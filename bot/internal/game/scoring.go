package game

import (
	"cmp"
	"slices"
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
	// award gives the ranked players of a round their points: up to 10 for what they did, and up to
	// 5 for their place, in every mode.
	award func(ranking []Standing, r Round, boards []TeamBoard)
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
		award: func(ranking []Standing, r Round, _ []TeamBoard) {
			for i, s := range ranking {
				tier := tierOf(s.Took, r.Length)
				ranking[i].Tier, ranking[i].Points = tier, tierPoints[tier]+podiumPoints[s.Rank]
			}
		},
	}
}

// byDigits ranks by right digits, less one for each wrong digit and hint.
var byDigits = scoring{
	count:  (*Standing).count,
	better: func(a, b Standing) int { return b.balance() - a.balance() },
	award:  awardShares,
}

// leastShare keeps one digit on a crowded board from earning as much as a solved race.
const leastShare = 5

// awardShares gives full points for an equal share of a board's open cells. With teams, the place
// that counts is that of the board.
func awardShares(ranking []Standing, r Round, boards []TeamBoard) {
	players := map[Team]int{}
	for _, s := range ranking {
		players[s.Team]++
	}
	for i, s := range ranking {
		if r.Split == 0 || s.balance() <= 0 {
			ranking[i].Points = max(0, s.balance())
			continue
		}
		open, full, place := r.Puzzle.Start().ToFill().Len(), tierPoints[Lightning], s.Rank
		share := max(min(open, leastShare), open/players[s.Team])
		if s.Team != NoTeam {
			place = boards[slices.IndexFunc(boards, func(b TeamBoard) bool { return b.Team == s.Team })].Place
		}
		ranking[i].Points = min(full, (full*s.balance()+share-1)/share) + podiumPoints[place]
	}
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
		s.At, s.Took = a.At, r.Elapsed(a.At)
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
