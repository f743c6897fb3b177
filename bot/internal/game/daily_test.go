package game

import (
	"testing"
	"time"

	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

func zoneNamed(t *testing.T, name string) *time.Location {
	t.Helper()
	zone, ok := calendar.FindZone(name)
	if !ok {
		t.Fatalf("there is no zone %q", name)
	}
	return zone
}

func TestWhenADailyIsDue(t *testing.T) {
	for _, c := range []struct {
		why, zone, clock string
		last             calendar.Day
		now, want        string
	}{
		{"the first", "berlin", "18:00", "", "2027-01-08T10:00:00Z", "2027-01-08T18:00:00+01:00"},
		{"today's is out", "berlin", "6pm", "2027-01-08", "2027-01-08T17:00:00Z", "2027-01-09T18:00:00+01:00"},
		{"after downtime", "berlin", "18 Uhr", "2027-01-02", "2027-01-08T20:00:00Z", "2027-01-08T18:00:00+01:00"},
		{"a skipped time", "berlin", "2:30", "2027-03-27", "2027-03-27T10:00:00Z", "2027-03-28T03:00:00+02:00"},
		{"a doubled time", "berlin", "2:30", "2027-10-30", "2027-10-30T10:00:00Z", "2027-10-31T02:30:00+02:00"},
		{"a doubled time in the west", "new york", "1:30", "2027-11-06", "2027-11-06T10:00:00Z", "2027-11-07T01:30:00-04:00"},
		{"a skipped midnight", "Havana", "0", "2027-03-13", "2027-03-13T10:00:00Z", "2027-03-14T01:00:00-04:00"},
		{"a jump to midnight", "Nuuk", "23:30", "2027-03-26", "2027-03-27T10:00:00Z", "2027-03-27T22:59:00-02:00"},
		{"a fixed offset", "UTC-3", "6.30 pm", "", "2027-01-08T10:00:00Z", "2027-01-08T18:30:00-03:00"},
		{"a skipped date", "Apia", "12:00", "2011-12-29", "2011-12-29T23:00:00Z", "2011-12-31T12:00:00+14:00"},
		{"a move to a zone behind", "Pacific/Honolulu", "9am", "2027-01-09", "2027-01-08T20:00:00Z", "2027-01-10T09:00:00-10:00"},
	} {
		clock, ok := phrase.ParseTimeOfDay(c.clock)
		now, _ := time.Parse(time.RFC3339, c.now)
		day, due := Timetable{clock, zoneNamed(t, c.zone)}.Next(c.last, now)
		if got := due.Format(time.RFC3339); !ok || got != c.want || day != calendar.DayOf(due) {
			t.Errorf("%s: %s at %s, want %s", c.why, day, got, c.want)
		}
	}
}

func TestEveryZoneGetsOneDailyEachDay(t *testing.T) {
	for i, name := range calendar.ZonesLike("") {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		table := Timetable{[]calendar.TimeOfDay{0, 90, 150, 1410}[i%4], zone}
		last, now := table.Next("", time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC))
		for range 365 {
			day, due := table.Next(last, now)
			if day != last.Add(1) || calendar.DayOf(due) != day || !due.After(now) {
				t.Fatalf("%s at %v: after %s comes %s, at %v", name, table.Time, last, day, due)
			}
			last, now = day, due
		}
	}
}

func TestPeriodsStartAtLocalMidnight(t *testing.T) {
	sunday := time.Date(2027, 3, 28, 23, 0, 0, 0, zoneNamed(t, "Berlin"))
	for got, want := range map[time.Time]string{
		Week.Start(sunday):                    "2027-03-22T00:00:00+01:00",
		Week.Start(sunday.Add(time.Hour)):     "2027-03-29T00:00:00+02:00",
		Season.Start(sunday):                  "2027-01-01T00:00:00+01:00",
		Season.Start(sunday.AddDate(0, 0, 4)): "2027-04-01T00:00:00+02:00",
	} {
		if got.Format(time.RFC3339) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestStreaks(t *testing.T) {
	for lastClosed, want := range map[int]Streak{6: {2, 3}, 7: {2, 3}, 8: {0, 3}} {
		if got := StreakOf([]int{2, 3, 4, 6, 7}, lastClosed); got != want {
			t.Errorf("with %d closed: %v, want %v", lastClosed, got, want)
		}
	}
}

func TestAShuffledCopyIsTheSamePuzzleInAnotherLook(t *testing.T) {
	puzzle, seen := grid.MustParse(boardPuzzle), map[grid.Grid]bool{}
	for name := range 50 {
		shuffled := Shuffled(puzzle, string(rune(name)))
		n, _ := solver.Count(t.Context(), grid.Position{Givens: shuffled}, 2)
		if n != 1 || seen[shuffled] || shuffled.Filled().Len() != puzzle.Filled().Len() {
			t.Fatalf("%v has %d solutions", shuffled, n)
		}
		seen[shuffled] = true
		for c := range shuffled.Filled().All() {
			if shuffled[80-c] == 0 {
				t.Fatalf("%v has lost its symmetry", shuffled)
			}
		}
	}
}
