package game

import (
	"cmp"
	"slices"
	"time"
)

// Standing is how a player has done in a round, or in a night.
type Standing struct {
	Player Player
	Team   Team
	// Rank is shared by ties. It is 0 for those who got nothing right, are disqualified, or knew the puzzle.
	Rank, Points int
	// Exact is what Points is rounded from.
	Exact Share
	Tier  Tier
	// Right counts solved rounds, or co-op digits.
	Right, Wrong, Hints int
	// At is when the right answer, or the last right move, was sent. Took is the time until then,
	// with a race's penalties. In a night, At is its start, so that all of it lies in one season.
	At           time.Time
	Took         time.Duration
	Disqualified bool
	Knew         Reason
}

// Share counts sixtieths of a point, which up to six rounds can split without a rest.
type Share int

const wholePoint Share = 60

// Rounded returns the share as whole points.
func (s Share) Rounded() int { return int((s + wholePoint/2) / wholePoint) }

// Points returns the share as points.
func (s Share) Points() float64 { return float64(s) / float64(wholePoint) }

// Reason says how someone came to know a round's puzzle.
type Reason string

// The reasons.
const (
	Brought   Reason = "brought"
	Tested    Reason = "tested"
	Previewed Reason = "previewed"
	Played    Reason = "played"
	Consulted Reason = "consulted" // they had the bot work on it while it was in a library
	Helped    Reason = "helped"    // they had the bot work on it while it was live
)

// Insider is someone who may play a round, but is not ranked in it.
type Insider struct {
	Round  RoundID
	Player Player
	Reason Reason
}

// Judge scores a night. Its verdicts follow from its fields, the rounds and the acts alone.
type Judge struct {
	// Programme holds the rounds that were played, and those that still will be.
	Programme    []Round
	Disqualified []Player
	Insiders     []Insider
}

// Knew says why a player is not ranked in a round. It is empty for most.
func (j Judge) Knew(r Round, p Player) Reason {
	for _, in := range j.Insiders {
		if in.Round == r.ID && in.Player == p {
			return in.Reason
		}
	}
	return ""
}

func (j Judge) ranks(r Round, p Player) bool {
	return j.Knew(r, p) == "" && !slices.Contains(j.Disqualified, p)
}

// Round ranks everyone who answered or took a hint in a round, the best first.
func (j Judge) Round(r Round, acts []Act) []Standing {
	acts = slices.DeleteFunc(slices.Clone(acts), func(a Act) bool { return a.Round != r.Number || !a.counts() })
	slices.SortStableFunc(acts, func(a, b Act) int { return a.At.Compare(b.At) })
	var table standings
	for _, a := range acts {
		s := table.of(a.Player)
		s.Team, s.Knew = a.Team, j.Knew(r, a.Player)
		r.Mode.count(s, r, a)
	}
	ranking := j.rank(table.rows, r.Mode.better)
	r.Mode.award(ranking, r, j.Boards(r, acts))
	split := Share(1)
	if r.Split > 0 {
		split = Share(max(1, r.SplitAmong(j.Programme)))
	}
	for i, s := range ranking {
		ranking[i].Exact = Share(s.Points) * wholePoint / split
		ranking[i].Points = ranking[i].Exact.Rounded()
	}
	// The place of a team's board can outweigh a player's own digits, and medals go with the points.
	j.rank(ranking, func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Exact, a.Exact), r.Mode.better(a, b)) })
	return table.rows
}

// Night adds up the rounds, and rounds each sum once. It ranks by points, and then by the time of the
// rounds in which that counts.
func (j Judge) Night(rounds []Round, acts []Act) []Standing {
	var table standings
	for _, r := range rounds {
		for _, s := range j.Round(r, acts) {
			sum := table.of(s.Player)
			sum.Team, sum.At = s.Team, rounds[0].StartsAt
			if s.Knew != "" {
				continue
			}
			sum.Exact += s.Exact
			sum.Points = sum.Exact.Rounded()
			sum.Right, sum.Wrong, sum.Hints = sum.Right+s.Right, sum.Wrong+s.Wrong, sum.Hints+s.Hints
			if r.Mode.Timed {
				sum.Took += s.Took
			}
		}
	}
	j.rank(table.rows, func(a, b Standing) int { return cmp.Or(b.Points-a.Points, cmp.Compare(a.Took, b.Took)) })
	return table.rows
}

// rank sorts the rows, and returns those at their start that have a rank.
func (j Judge) rank(rows []Standing, better func(a, b Standing) int) (ranking []Standing) {
	for i := range rows {
		rows[i].Disqualified = slices.Contains(j.Disqualified, rows[i].Player)
	}
	class := func(s Standing) int {
		if s.Disqualified || s.Knew != "" || s.Right == 0 {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(rows, func(a, b Standing) int { return cmp.Or(class(a)-class(b), better(a, b)) })
	for i := 0; i < len(rows) && class(rows[i]) == 0; i++ {
		rows[i].Rank = i + 1
		if i > 0 && better(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
		ranking = rows[:i+1]
	}
	return ranking
}

// standings has a row for each player, in the order in which they turned up.
type standings struct {
	rows  []Standing
	index map[Player]int
}

func (t *standings) of(p Player) *Standing {
	if _, known := t.index[p]; !known {
		if t.index == nil {
			t.index = map[Player]int{}
		}
		t.index[p], t.rows = len(t.rows), append(t.rows, Standing{Player: p})
	}
	return &t.rows[t.index[p]]
}
