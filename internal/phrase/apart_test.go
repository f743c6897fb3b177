package phrase

import (
	"strings"
	"testing"
)

func TestNoDigitPassesBetweenAQuestionAndItsPuzzle(t *testing.T) {
	for _, puzzle := range []string{
		strings.Repeat("0 8 0 ", 27), strings.Repeat("580 ", 27), strings.Repeat("268 1 4 ", 27),
		strings.Repeat("58..1726. ", 9), strings.Repeat("5.0", 27), strings.Repeat("5,0,0,", 26) + "5,0,0",
	} {
		puzzle = strings.TrimSpace(puzzle)
		for _, words := range []string{
			"why can't r2c5 be 4?", "why can't r2c5 be 4", "why r1c7<>2", "r1c7 <> 2", "x-wing on 1 at r5c1 r8c3?",
			"(2=7)r1c2-(7=5)r3c1-(5)r1c1=(5)r1c6-(5=2)r2c6=>r1c6<>2", "4 in r1c1?",
		} {
			for _, message := range []string{words + " " + puzzle, puzzle + " " + words} {
				if got := Beside(message); got != words || !strings.Contains("\n"+Apart(message)+"\n", "\n"+puzzle+"\n") {
					t.Errorf("%q is split into %q, with the words %q", message, Apart(message), got)
				}
			}
		}
	}
}
