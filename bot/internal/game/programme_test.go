package game

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/solver/variant"
)

func TestWinningAnyModesUsualNightEarnsTheSame(t *testing.T) {
	for _, mode := range Modes() {
		for _, count := range []int{1, mode.Format.Rounds} {
			var rounds []Round
			var acts []Act
			for i := range count {
				rounds = append(rounds, Round{Number: i + 1, Mode: mode, Length: time.Minute, StartsAt: roundStart, Puzzle: &variant.Puzzle{Size: variant.Square(9)}})
				acts = append(acts, slices.Repeat([]Act{{Round: i + 1, Player: "ada", Outcome: Right, At: roundStart}}, 81)...)
			}
			for i := range rounds {
				rounds[i].Split = rounds[i].SplitAmong(rounds)
			}
			if got := (Judge{Programme: rounds}).Night(rounds, acts)[0].Points; got != 15 {
				t.Errorf("%d rounds of %s earn %d", count, mode.Name, got)
			}
		}
	}
}

func TestCoopPointsGoByShareAndByTheTeamsBoard(t *testing.T) {
	r := Round{Number: 1, Mode: Coop, Split: 1, StartsAt: roundStart, Puzzle: &variant.Puzzle{Size: variant.Square(4)}}
	digits := func(n, second int, p Player, team Team) []Act {
		act := actAfter(second, p, Right)
		act.Team = team
		return slices.Repeat([]Act{act}, n)
	}
	standings := Judge{}.Round(r, slices.Concat(digits(16, 9, "ada", 1), digits(12, 5, "bo", 2), digits(4, 6, "cy", 2)))
	wantStandings(t, standings, "1 bo 5s 15pt ", "2 ada 9s 13pt ", "3 cy 6s 10pt ")
	if got := fmt.Sprint(TeamStandings(standings)); got != "[{2 1 25 2} {1 2 13 1}]" {
		t.Errorf("the teams are %s", got)
	}
}

func TestTeamsAreDealtEvenly(t *testing.T) {
	var players []Player
	for i := range 23 {
		players = append(players, Player(fmt.Sprint(i)))
	}
	for count := 2; count <= MaxTeams; count++ {
		dealt, joined := map[Team]int{}, map[Team]int{}
		for _, team := range DealTeams(count, players, rand.New(rand.NewPCG(1, uint64(count)))) {
			dealt[team]++
			joined[SmallestTeam(count, joined)]++
		}
		if sizes := slices.Sorted(maps.Values(dealt)); len(sizes) != count || sizes[count-1]-sizes[0] > 1 || !maps.Equal(dealt, joined) {
			t.Errorf("%d teams: dealt %v, joined %v", count, dealt, joined)
		}
	}
}

func TestAWeeklyNightKeepsItsLocalTime(t *testing.T) {
	berlin, _ := calendar.FindZone("Berlin")
	for first, want := range map[string]string{
		"2027-03-19 20:00": "[03-26 19:00 04-02 18:00]", "2027-10-22 20:00": "[10-29 18:00 11-05 19:00]",
		"2027-03-21 02:30": "[03-28 01:00 04-04 00:30]", // The clocks skip it once.
	} {
		start, _ := time.ParseInLocation("2006-01-02 15:04", first, berlin)
		var got []string
		for w := WeeklyAt(start); len(got) < 2; got = append(got, start.UTC().Format("01-02 15:04")) {
			w, start = w.Next(berlin, start)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("after %s come %v UTC, want %s", first, got, want)
		}
	}
	if w, _ := (Weekly{"2027-01-08", 1200}).Next(berlin, roundStart.AddDate(0, 0, 20)); w.Day != "2027-01-29" {
		t.Errorf("after three weeks away, the next is on %s", w.Day)
	}
}

func TestSeasonsAreQuartersUntilOneIsNamed(t *testing.T) {
	day := func(d calendar.Day) time.Time { return d.Date() }
	named := []Span{{Name: "A", From: day("2027-05-01")}, {Name: "B", From: day("2027-11-01")}}
	for _, c := range []struct {
		named []Span
		first time.Time
		want  string
	}{
		{nil, time.Time{}, "[ 10-01 01-01]"},
		{nil, day("2027-09-30"), "[ 10-01 01-01  07-01 10-01]"},
		{named, day("2027-02-02"), "[B 11-01 01-01 A 05-01 11-01  04-01 05-01  01-01 04-01]"},
		{named, day("2027-05-02"), "[B 11-01 01-01 A 05-01 11-01]"},
	} {
		var got []string
		for _, s := range Seasons(c.named, c.first, day("2027-12-01")) {
			got = append(got, s.Name, s.From.Format("01-02"), s.Until.Format("01-02"))
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("got %v, want %s", got, c.want)
		}
	}
}

func TestWhatShowsAnAnswer(t *testing.T) {
	prepared := func(mode *Mode, answer string) Round {
		r := Exhibited(answer).exhibited()
		r.Mode, r.Hard = mode, variant.CellAt(0, 1).Set()
		return r
	}
	const solution = "123456456123231564564231312645645312"
	for _, c := range []struct {
		round      Round
		shown, not []string
	}{
		{prepared(Race, solution), []string{solution, "111111 222222", "row 6 is 6 4 5 3 1 2, yay", "row 6 is 6 4 5 3 2 1, yay", "```\n123456\n456123\n231564\n564231\n312645\n645321```"},
			[]string{"took me 123 s", "<@123456645312>", "1.345645612.2.156456423.31.645.45312"}},
		{prepared(Race, "4071"), []string{"4071", "||1 2 3 4||"}, []string{"nice", "40 min"}},
		{prepared(Race, "407123"), []string{"is it 407123?", "is it 999 999?"}, []string{"40 min or 7123 s"}},
		{prepared(Race, "TIGER"), []string{"Tiger?", "zebra", "||ti ger||"}, []string{"is it Tiger?", "is it zebra?", "oh yes", "tigers"}},
		{prepared(Quiz, solution), []string{"r1c2=5", "R1C2 is 2"}, []string{"r1c3=5", "123", "hm"}},
	} {
		for _, text := range slices.Concat(c.shown, c.not) {
			if got := c.round.ShowsAnswer(text); got != slices.Contains(c.shown, text) {
				t.Errorf("%q gives %v", text, got)
			}
		}
	}
}
