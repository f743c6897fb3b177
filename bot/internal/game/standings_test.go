package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

var roundStart = time.Date(2027, 1, 8, 20, 0, 0, 0, time.UTC)

func actAfter(seconds int, p Player, outcome Outcome) Act {
	return Act{Round: 1, Player: p, Outcome: outcome, At: roundStart.Add(time.Duration(seconds) * time.Second)}
}

func wantStandings(t *testing.T, standings []Standing, want ...string) {
	t.Helper()
	var got []string
	for _, s := range standings {
		got = append(got, fmt.Sprintf("%d %s %v %dpt %s", s.Rank, s.Player, s.Took, s.Points, s.Tier))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestARaceIsRankedByWhenAnswersWereSentInWhateverOrderTheyCame(t *testing.T) {
	acts := []Act{
		actAfter(10, "cheat", Right),
		actAfter(20, "ada", Wrong), actAfter(30, "ada", Hinted), actAfter(40, "ada", Right), actAfter(50, "ada", Wrong),
		actAfter(100, "bo", Right), actAfter(120, "bo", Right), actAfter(130, "cy", Right),
		actAfter(400, "di", Right), actAfter(401, "ed", Right), actAfter(5, "flo", Wrong),
	}
	judge := Judge{Disqualified: []Player{"cheat"}}
	for seed := range uint64(20) {
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(acts), func(i, j int) { acts[i], acts[j] = acts[j], acts[i] })
		wantStandings(t, judge.Round(Round{Number: 1, Mode: Race, Length: 10 * time.Minute, StartsAt: roundStart}, acts),
			"1 bo 1m40s 15pt lightning", "2 ada 2m10s 13pt lightning", "2 cy 2m10s 13pt lightning",
			"4 di 6m40s 8pt swift", "5 ed 6m41s 6pt steady", "0 flo 0s 0pt ", "0 cheat 10s 0pt ")
	}
}

func TestANightGoesByPointsAndThenByTime(t *testing.T) {
	acts := []Act{actAfter(1, "ada", Right), actAfter(2, "bo", Right), actAfter(3, "bo", Right), actAfter(9, "ada", Right), actAfter(1, "cy", Wrong)}
	acts[2].Round, acts[3].Round = 2, 2
	rounds := []Round{{Number: 1, Mode: Quiz, Length: time.Minute, StartsAt: roundStart}, {Number: 2, Mode: Quiz, Length: time.Minute, StartsAt: roundStart}}
	wantStandings(t, Judge{}.Night(rounds, acts), "1 bo 5s 28pt ", "2 ada 10s 28pt ", "0 cy 0s 0pt ")
}

func TestOnlyANewOrEarlierAnswerAdds(t *testing.T) {
	wrong := func(seconds int, fingerprint string) Act {
		a := actAfter(seconds, "ada", Wrong)
		a.Fingerprint = fingerprint
		return a
	}
	earlier := []Act{wrong(10, "a"), actAfter(30, "ada", Right)}
	for act, want := range map[Act]bool{
		wrong(11, "a"): false, wrong(12, "b"): true, wrong(31, "b"): false,
		actAfter(29, "ada", Right): true, actAfter(30, "ada", Right): false, actAfter(31, "ada", Right): false,
	} {
		if act.adds(earlier) != want {
			t.Errorf("%+v: want %v", act, want)
		}
	}
}

func TestReadKey(t *testing.T) {
	for text, want := range map[string]bool{
		"123456789987654321": true, " 123 456 789\n987 654 321 ": true, "`123456789 / 987654321`": true,
		"r3=123456789, r7=987654321": true, "Row 3: 123456789 row 7: 987654321": true, "Zeile 3 123456789 Zeile 7 987654321": true,
		"3: 123456789 7: 987654321": true, "||123456789 and 987654321||": true,
		"12345678998765432": false, "1234567899876543219": false, "123456789 98765432.": false, "123456789 x 987654321": false, "": false,
	} {
		if key, ok := readKey(text, variant.Square(9)); ok != want || (ok && key != "123456789987654321") {
			t.Errorf("%q gives %q, %v", text, key, ok)
		}
	}
}

func TestPreparedRounds(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	secrets := randomSecrets(t, rng)
	last := secrets[0]
	last.Puzzle = attempt(rng, last, last.Puzzle.Blanks().Len()-1, 0, 0)
	for _, s := range append(secrets, last) {
		for _, mode := range Modes() {
			r, err := Round{Mode: mode, Puzzle: variant.ClassicPuzzle(s.Puzzle)}.Prepared(t.Context())
			if err != nil || r.Solution.Classic() != s.Solution || r.KeyRows.Len() != 2 || r.Hard.Empty() || !r.Hard.Within(r.Puzzle.Start().Open()) {
				t.Fatalf("%s of %v: %+v, %v", mode.Name, s.Puzzle, r, err)
			}
			if mode != Quiz && r.Puzzle.Givens.Classic() != s.Puzzle {
				t.Errorf("%s changes the puzzle", mode.Name)
			}
			hint, _ := solver.Hint(t.Context(), r.Puzzle.Start().Classic(), solver.Options{})
			if mode == Quiz && variant.CandidateOf(hint.Steps[len(hint.Steps)-1].Place) != r.Hint(0) {
				t.Errorf("the reason in %v is not for %v", r.Puzzle, r.Hint(0))
			}
		}
	}
}
