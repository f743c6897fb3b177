package drill

import (
	"slices"
	"testing"
	"time"

	"example.com/sudokubot/solver/technique"
)

func TestTheStockReadsAsItWasWritten(t *testing.T) {
	for _, tech := range Topics() {
		if len(stock()[tech.ID]) < 2 {
			t.Errorf("%s lacks positions: run go generate", tech.ID)
		}
		for _, text := range stock()[tech.ID] {
			var line string
			if tech.IsOfVariants() {
				line = VariantLine(tech.ID, readVariant(text))
			} else {
				line = Line(tech.ID, new(readBoard(text)))
			}
			if line != string(tech.ID)+" "+text {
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
	nested, _ := Lookup(technique.NestedForcingChain)
	for number := uint32(0); b.Loop(); number++ {
		Deal(nested, number)
	}
}
