package notation

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/sudokubot/solver/notation/internal/format"
	"example.com/sudokubot/solver/variant"
)

func readAll(text string) (puzzles []reading, errs []*Error) {
	for p, err := range Read(strings.NewReader(text)) {
		if unreadable, ok := errors.AsType[*Error](err); ok {
			errs = append(errs, unreadable)
		} else {
			puzzles = append(puzzles, reading{Position: p.classic, other: p.other, Line: p.Line})
		}
	}
	return puzzles, errs
}

// spelled gives a puzzle's digits, and the names of its rules if it has any.
func spelled(p variant.Position) string {
	digits := p.Digits().Line(p.Size)
	if names := strings.Join(p.RuleNames(), " "); names != "classic" {
		return digits + " " + names
	}
	return digits
}

// results spells each puzzle as its digits, and each error as its cause and facts.
func results(text string) (all []string) {
	for p, err := range Read(strings.NewReader(text)) {
		e, ok := errors.AsType[*Error](err)
		if !ok {
			position := p.Position()
			if len(position.Caveats) > 0 {
				position, _ = Understand(context.Background(), position)
			}
			all = append(all, spelled(position))
			continue
		}
		facts := string(e.Cause)
		if e.Row != 0 {
			facts += fmt.Sprint(" row ", e.Row)
		}
		if e.Count != 0 {
			facts += fmt.Sprint(" ", e.Count)
		}
		all = append(all, strings.TrimSpace(facts+" "+e.Found))
	}
	return all
}

func expect(t *testing.T, text string, want ...string) {
	t.Helper()
	if got := results(text); !cmp.Equal(got, want) {
		t.Errorf("reading %.400q\n got %.90q\nwant %.90q", text, got[:min(len(got), 9)], want[:min(len(want), 9)])
	}
}

func readCoachState(data []byte) reading { return readSource(format.Coach(data)) }
