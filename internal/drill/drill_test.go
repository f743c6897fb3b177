package drill

import (
	"slices"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// conclusions returns all that any instance of a drill's technique removes, or if that is a single, places.
func conclusions(d *Drill) (valid []grid.Candidate) {
	for step := range d.Technique.Find(&d.Board, nil) {
		after := d.Board
		step.Apply(&after)
		for cell := range d.Board.Open().All() {
			for digit := range (d.Board.Candidates(cell) &^ after.Candidates(cell)).All() {
				c := grid.Candidate{Cell: cell, Digit: digit}
				if (c == step.Place) == (d.Technique.Level == technique.Singles) && !slices.Contains(valid, c) {
					valid = append(valid, c)
				}
			}
		}
	}
	return valid
}

func TestDrillsAcceptEveryInstanceAndNothingElse(t *testing.T) {
	ladder := technique.Ladder(technique.All)
	for rung, tech := range ladder {
		t.Run(string(tech.ID), func(t *testing.T) {
			t.Parallel()
			// Each try at a forcing chain takes a long search, so a quick run has few of them.
			drills := uint32(20)
			if tech.Level == technique.All && !sharedtest.Full() {
				drills = 1
			}
			seen := map[grid.Board]bool{}
			for number := range drills {
				d := Deal(tech, number)
				seen[d.Board] = true
				for _, easier := range ladder[:rung] {
					for range easier.Find(&d.Board, nil) {
						t.Fatalf("drill %d has the easier %s", number, easier.ID)
					}
				}
				checkTries(t, &d)
			}
			if len(seen) != int(drills) {
				t.Errorf("only %d drills differ", len(seen))
			}
		})
	}
}

func checkTries(t *testing.T, d *Drill) {
	t.Helper()
	placed, valid := d.Technique.Level == technique.Singles, conclusions(d)
	solved, err := solver.Solve(t.Context(), grid.Position{Givens: d.Board.Position().Givens}, solver.Options{Level: technique.Singles})
	if err != nil || solved.Solutions != solver.One || len(valid) == 0 {
		t.Fatalf("%v has %s solutions and %d conclusions: %v", d.Board.Grid(), solved.Solutions, len(valid), err)
	}
	want := func(c grid.Candidate, misses ...Miss) {
		t.Helper()
		if j, err := d.Judge(t.Context(), []grid.Candidate{c}, placed); err != nil || !slices.Contains(misses, j.Miss) {
			t.Errorf("%v in %v: got %q and %v, want one of %q", c, d.Board.Grid(), j.Miss, err, misses)
		}
	}
	if j, err := d.Judge(t.Context(), valid, placed); err != nil || j.Miss != NoMiss {
		t.Errorf("of all that is valid in %v, %v is refused: %v", d.Board.Grid(), j.Wrong, err)
	}
	for _, c := range valid {
		if (solved.Solution[c.Cell] == c.Digit) != placed {
			t.Errorf("%v is unsound in %v", c, d.Board.Grid())
		}
		if d.Technique.Level < technique.All {
			want(c, NoMiss)
		}
	}
	// One candidate that is right by the solution but not by the technique, and one that is plainly wrong.
	tried := map[bool]bool{}
	for cell := range d.Board.Open().All() {
		for digit := range d.Board.Candidates(cell).All() {
			c, sound := grid.Candidate{Cell: cell, Digit: digit}, (solved.Solution[cell] == digit) == placed
			if slices.Contains(valid, c) || tried[sound] {
				continue
			}
			tried[sound] = true
			if sound {
				want(c, OtherWay, OtherDigit, OtherCell)
			} else {
				want(c, TrueDigit, FalseDigit)
			}
		}
	}
}

func TestTheStockReadsAsItWasWritten(t *testing.T) {
	for _, tech := range technique.Ladder(technique.All) {
		if len(stock()[tech.ID]) < 2 {
			t.Errorf("%s lacks positions: run go generate", tech.ID)
		}
		for _, text := range stock()[tech.ID] {
			if line := Line(tech.ID, new(readBoard(text))); line != string(tech.ID)+" "+text {
				t.Errorf("%s comes back as %s", text, line)
			}
		}
	}
}

func TestATechniqueComesBackAtGrowingIntervals(t *testing.T) {
	now := time.Date(2027, 1, 8, 18, 0, 0, 0, time.UTC)
	skill := Skill{Technique: technique.XWing}.Hinted(now)
	var pauses []int
	for range 7 {
		if got, _ := Propose([]Skill{skill}, now); got.Technique != technique.XWing {
			t.Fatalf("%s is proposed when X-Wing is due", got.Technique)
		}
		skill = skill.Solved(now)
		if early := skill.Solved(now.Add(time.Hour)); early != skill {
			t.Errorf("practice before its time changes %v to %v", skill, early)
		}
		if got, why := Propose([]Skill{skill}, now); got.Technique != technique.Skyscraper || why != Next {
			t.Errorf("with nothing due, %s is proposed as %s", got.Technique, why)
		}
		pauses, now = append(pauses, int(skill.Due.Sub(now)/day)), skill.Due
	}
	if want := []int{1, 3, 7, 16, 35, 80, 80}; !slices.Equal(pauses, want) {
		t.Errorf("the pauses are %v days, want %v", pauses, want)
	}
	if again := skill.Missed(now).Solved(now); again.Due != now.Add(day) {
		t.Errorf("after a miss it is due at %v", again.Due)
	}
}

func BenchmarkDeal(b *testing.B) {
	nested, _ := technique.Lookup(technique.NestedForcingChain)
	for number := uint32(0); b.Loop(); number++ {
		Deal(nested, number)
	}
}
