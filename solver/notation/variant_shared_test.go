package notation_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

type record struct {
	ID, Input, Solution string
	Rules               []string
	Structured, Fog     bool
	Effort              float64 `json:"iss_ms"`
}

// records returns all of a file, or in a short run some that are quick to solve.
func records(t *testing.T, name string) (all []record) {
	data, err := os.ReadFile(sharedtest.Path(t, "variants/"+name+".jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var r record
		if err := json.Unmarshal(line, &r); err != nil {
			t.Fatal(err)
		}
		if sharedtest.Full() || r.Effort < 20 && (r.Effort > 0 || r.Solution != "") {
			all = append(all, r)
		}
	}
	return sharedtest.Sample(all, 40)
}

// solve reads a text without its answer, and returns its one solution if it is understood to have one.
func solve(t *testing.T, text string) (p *variant.Puzzle, solution string) {
	for read, err := range notation.Read(strings.NewReader(text)) {
		if err != nil {
			return nil, ""
		}
		found := read.Position()
		found.Answer = variant.Grid{}
		p = understand(t, found.Puzzle)
		if !p.Unread && p.Answer == (variant.Grid{}) {
			if n, only, err := logic.Count(t.Context(), p.Start(), 2, 0); n == 1 && err == nil {
				p.Answer = only
			}
		}
		if p.Answer != (variant.Grid{}) {
			solution = p.Answer.Line(p.Size)
		}
	}
	return p, solution
}

type tally struct{ read, all int }

func TestRealPuzzlesAreReadToTheirSolution(t *testing.T) {
	tallies := map[string]tally{}
	for _, r := range slices.Concat(records(t, "puzzles"), records(t, "generated")) {
		if r.Fog {
			if p, _ := solve(t, r.Input); p == nil || !p.Fog || !p.Unread {
				t.Errorf("%s is not read as fog", r.ID)
			}
			continue
		}
		p, solution := solve(t, r.Input)
		if solution != "" && !sharedtest.Full() {
			if _, again := solve(t, notation.SudokuPad(p.Start())); again != solution {
				t.Errorf("%s has the solution %q when it is written and read again", r.ID, again)
			}
		}
		kinds := []string{"(drawn)"}
		if r.Structured || r.ID[:4] == "solo" {
			kinds[0] = "(structured)"
		}
		switch {
		case solution != "" && solution != r.Solution, solution == "" && kinds[0] == "(structured)":
			t.Errorf("%s has the solution %q", r.ID, solution)
		case solution == "":
			t.Logf("%s is not understood", r.ID)
		}
		for _, kind := range append(kinds, r.Rules...) {
			n := tallies[kind]
			tallies[kind] = tally{n.read + min(1, len(solution)), n.all + 1}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(tallies)) {
		t.Logf("%-16s %4d of %4d", kind, tallies[kind].read, tallies[kind].all)
	}
	if drawn := tallies["(drawn)"]; 100*(drawn.read+1) < 95*drawn.all {
		t.Errorf("%d of %d drawn puzzles are read", drawn.read, drawn.all)
	}
}

func TestOtherRulesAreDrawnAndGiveNoWrongDigit(t *testing.T) {
	all := records(t, "other-rules")
	drawn, right, unchecked := 0, 0, 0
	for _, r := range all {
		p, solution := solve(t, r.Input)
		if p == nil {
			continue
		}
		if s := p.Start().Scene(); s.Check() == nil {
			drawn++
		}
		whole := read(t, r.Input)
		answer := cmp.Or(whole.Answer, whole.Hidden) // These links are the setters' own.
		switch {
		case solution == "":
		case answer == variant.Grid{}:
			unchecked++
		case slices.ContainsFunc(slices.Collect(answer.Filled().All()), func(c variant.Cell) bool { return answer[c] != p.Answer[c] }):
			t.Errorf("%s is read as %v, with the wrong solution %s", r.ID, p.RuleNames(), solution)
		default:
			right++
		}
	}
	t.Logf("of %d, %d are drawn; %d are solved rightly, and %d more hold no answer to compare", len(all), drawn, right, unchecked)
	if 100*drawn < 97*len(all) {
		t.Error("too few are drawn")
	}
}
