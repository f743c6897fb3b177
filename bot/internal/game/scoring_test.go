package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/sudokubot/solver/variant"
)

// nightLog is all that a night's scores follow from.
type nightLog struct {
	Judge
	acts []Act
}

func (n nightLog) totals() []Standing { return n.Night(n.Programme, n.acts) }

func standingOf(standings []Standing, p Player) Standing {
	if i := slices.IndexFunc(standings, func(s Standing) bool { return s.Player == p }); i >= 0 {
		return standings[i]
	}
	return Standing{}
}

func eachRandomNight(t *testing.T, test func(random *rand.Rand, n nightLog)) {
	for seed := uint64(0); seed < 400 && !t.Failed(); seed++ {
		random := rand.New(rand.NewPCG(seed, 24))
		if test(random, randomNight(random)); t.Failed() {
			t.Logf("the seed is %d", seed)
		}
	}
}

// randomNight starts half an hour before a quarter of the year ends.
func randomNight(random *rand.Rand) (n nightLog) {
	start, teams, players := time.Date(2027, 3, 31, 23, 30, 0, 0, time.UTC), random.IntN(4), 2+random.IntN(6)
	for i := range 1 + random.IntN(8) {
		r := Round{
			Number: i + 1, ID: RoundID(fmt.Sprint(i)), Mode: modes[random.IntN(len(modes))], Split: 1,
			Length: 10 * time.Minute, StartsAt: start.Add(time.Duration(i) * 11 * time.Minute),
			Puzzle: &variant.Puzzle{Size: variant.Square(6)},
		}
		n.Programme = append(n.Programme, r)
		for range random.IntN(36) {
			player := random.IntN(players)
			act := Act{
				Round: r.Number, Player: Player(fmt.Sprint(player)),
				Outcome: []Outcome{Right, Right, Right, Wrong, Hinted}[random.IntN(5)],
				At:      r.StartsAt.Add(time.Duration(random.IntN(60)) * 10 * time.Second),
			}
			if teams > 1 {
				act.Team = Team(1 + player%teams)
			}
			n.acts = append(n.acts, act)
		}
	}
	return n
}

func TestNoRoundGivesMoreThan15AndMedalsGoWithPoints(t *testing.T) {
	eachRandomNight(t, func(_ *rand.Rand, n nightLog) {
		for _, r := range n.Programme {
			standings := n.Round(r, n.acts)
			for i, s := range standings {
				if s.Exact < 0 || s.Exact > 15*wholePoint || (i > 0 && s.Exact > standings[i-1].Exact) {
					t.Errorf("round %d, line %d: %+v", r.Number, i, standings)
				}
			}
		}
	})
}

func TestABetterResultNeverEarnsLess(t *testing.T) {
	eachRandomNight(t, func(random *rand.Rand, n nightLog) {
		for range min(5, len(n.acts)) {
			better, i := nightLog{n.Judge, slices.Clone(n.acts)}, random.IntN(len(n.acts))
			act := &better.acts[i]
			switch player := act.Player; {
			case act.Outcome == Right:
				act.At = n.Programme[act.Round-1].StartsAt
			case random.IntN(2) == 0:
				act.Outcome = Right
			default:
				better.acts = slices.Delete(better.acts, i, i+1)
				act = &Act{Player: player}
			}
			was, is := standingOf(n.totals(), act.Player), standingOf(better.totals(), act.Player)
			if is.Points < was.Points {
				t.Errorf("improving %+v turns %d points into %d", n.acts[i], was.Points, is.Points)
			}
		}
	})
}

func TestANightLiesInOneSeason(t *testing.T) {
	eachRandomNight(t, func(_ *rand.Rand, n nightLog) {
		for _, s := range n.totals() {
			if !Season.Start(s.At).Equal(Season.Start(n.Programme[0].StartsAt)) {
				t.Errorf("%s has their points on %v", s.Player, s.At)
			}
		}
	})
}

func TestDisqualifyingSomeoneEqualsTheirNeverHavingPlayed(t *testing.T) {
	const cheat Player = "0"
	eachRandomNight(t, func(_ *rand.Rand, n nightLog) {
		byCheat := func(a Act) bool { return a.Player == cheat }
		without := nightLog{n.Judge, slices.DeleteFunc(slices.Clone(n.acts), byCheat)}
		n.Disqualified = []Player{cheat}
		got, want := n.totals(), without.totals()
		for _, s := range want {
			if standingOf(got, s.Player) != s {
				t.Errorf("got %+v, want %+v", standingOf(got, s.Player), s)
			}
		}
		if own := standingOf(got, cheat); own.Points != 0 || own.Rank != 0 {
			t.Errorf("the disqualified has %+v", own)
		}
		for _, team := range TeamStandings(want) {
			if !slices.Contains(TeamStandings(got), team) {
				t.Errorf("%+v is not in %+v", team, TeamStandings(got))
			}
		}
	})
}

func TestQuizQuestionsShareOneRoundsPointsHoweverTheyWereAdded(t *testing.T) {
	var n nightLog
	for count := 1; count <= Quiz.Format.Rounds; count++ {
		// Each question opened when it was the last of the programme.
		r := Round{Number: count, Mode: Quiz, Split: count, Length: time.Minute, StartsAt: roundStart}
		n.Programme = append(n.Programme, r)
		for second, p := range []Player{"ada", "bo", "cy", "di"} {
			act := actAfter(second, p, Right)
			act.Round = count
			n.acts = append(n.acts, act)
		}
		var points []int
		for _, s := range n.totals() {
			points = append(points, s.Points)
		}
		if !slices.Equal(points, []int{15, 13, 11, 10}) {
			t.Errorf("%d questions give %v", count, points)
		}
	}
}

func TestOnlyAGapInThePulseIsAnOutage(t *testing.T) {
	for _, c := range []struct{ seen, back, ends int }{
		{60, 75, 300}, {295, 305, 300}, {300, 900, 300}, {60, 160, 400}, {290, 900, 960},
	} {
		at := func(seconds int) time.Time { return roundStart.Add(time.Duration(seconds) * time.Second) }
		r := Round{State: Live, StartsAt: roundStart, Seen: at(c.seen), EndsAt: at(300)}
		if extended := r.Attend(at(c.back)); !r.EndsAt.Equal(at(c.ends)) || extended != (c.ends > 300) {
			t.Errorf("%+v: it ends after %v", c, r.EndsAt.Sub(roundStart))
		}
	}
}
