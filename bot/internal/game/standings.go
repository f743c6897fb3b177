package game

import (
	"cmp"
	"slices"
	"time"
)

// Standing is how a player has done in a round, or in a night.
type Standing struct {
	Player Player
	// Rank is shared by ties. It is 0 for those who got nothing right, or are disqualified.
	Rank, Points int
	Tier         Tier
	// Right counts solved rounds, or co-op digits.
	Right, Wrong, Hints int
	// At is when the right answer, or the last right move, was sent. Took is the time until then,
	// with a race's penalties.
	At           time.Time
	Took         time.Duration
	Disqualified bool
}

// Judge scores a night.
type Judge struct {
	Mode *Mode
	// Length is a round's planned length, which extending it does not change.
	Length       time.Duration
	Disqualified []Player
}

// Round ranks everyone who answered or took a hint in a round, the best first.
func (j Judge) Round(r Round, acts []Act) []Standing {
	var table standings
	for _, a := range slices.SortedStableFunc(slices.Values(acts), func(a, b Act) int { return a.At.Compare(b.At) }) {
		if a.Round == r.Number && (a.Outcome == Right || a.Outcome == Wrong || a.Outcome == Hinted) {
			j.Mode.count(table.of(a.Player), r, a)
		}
	}
	j.rank(table.rows, j.Mode.better)
	for i := range table.rows {
		if s := &table.rows[i]; s.Rank > 0 {
			j.Mode.award(s, j.Length)
		}
	}
	return table.rows
}

// Night adds up the rounds, and ranks by points and then, where time counts, by time.
func (j Judge) Night(rounds []Round, acts []Act) []Standing {
	var table standings
	for _, r := range rounds {
		for _, s := range j.Round(r, acts) {
			sum := table.of(s.Player)
			sum.Points, sum.Took = sum.Points+s.Points, sum.Took+s.Took
			sum.Right, sum.Wrong, sum.Hints = sum.Right+s.Right, sum.Wrong+s.Wrong, sum.Hints+s.Hints
			if s.Right > 0 {
				sum.At = s.At
			}
		}
	}
	j.rank(table.rows, func(a, b Standing) int {
		if !j.Mode.Timed {
			return b.Points - a.Points
		}
		return cmp.Or(b.Points-a.Points, cmp.Compare(a.Took, b.Took))
	})
	return table.rows
}

func (j Judge) rank(rows []Standing, better func(a, b Standing) int) {
	for i := range rows {
		rows[i].Disqualified = slices.Contains(j.Disqualified, rows[i].Player)
	}
	class := func(s Standing) int {
		if s.Disqualified || s.Right == 0 {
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
	}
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
