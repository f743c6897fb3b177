package claim

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func (c Claim) summary() string {
	var parts []string
	if p := c.Pattern; p.Technique != "" {
		parts = append(parts, fmt.Sprintf("%v%v %v %v", p.Technique, p.Cells, p.Houses, p.Digits))
	}
	for _, candidate := range c.Candidates {
		parts = append(parts, strings.Replace(candidate.String(), "=", map[bool]string{true: "=", false: "<>"}[c.Placed], 1))
	}
	return strings.Join(parts, " ")
}

func TestClaimsAreReadAsPlayersWriteThem(t *testing.T) {
	for want, texts := range map[string][]string{
		"r4c5<>7": {
			"r4c5<>7", "R4C5 <> 7", "r4c5 != 7", "r4c5≠7", "r4c5 =/= 7", "-7r4c5", "-7 r4c5", "r4c5-7", "r4c5 -7", "`r4c5<>7`", "D5<>7",
			"r4c5 is not 7", "r4c5 isn't a 7", "why can't r4c5 be 7?", "why can’t 7 go in r4c5", "Why not 7 in row 4, column 5?", "r4c5 cannot be seven",
			"remove 7 from r4c5", "can I eliminate the 7 in r4c5?", "why is 7 ruled out of r4c5", "no 7 in column 5 row 4", "why can't the 7 of box 5 be in r4c5",
			"r4c5 ist keine 7", "Warum kann r4c5 keine 7 sein?", "wieso passt die 7 nicht in Zeile 4 Spalte 5", "streiche 7 in z4s5", "die 7 fällt in r4c5 weg",
		},
		"r4c5=7": {
			"r4c5=7", "r4c5 == 7", "+7r4c5", "7r4c5", "(7)r4c5", "r4c5 7", "r4 c5 = 7", "r4c5 is 7", "why is r4c5 a 7?", "why must r4c5 be 7", "7 goes in r4c5", "d5=7",
			"is this one right: r4c5=7?", "r4c5 ist eine 7", "warum muss in r4c5 die 7 stehen?", "ist r4c5 eine sieben?",
		},
		"r4c5<>1 r4c5<>7": {"r4c5<>17", "r4c5<>1,7", "r4c5 is not 1 or 7", "r4c5 is neither 1 nor 7"},
		"r4c5<>7 r6c5<>7": {"r46c5<>7", "r4c5,r6c5<>7", "r4c5 r6c5 <> 7", "remove 7 from r4c5 and r6c5", "r4c5<>7, r6c5<>7"},
		"r4c5<>7 r6c1<>2": {"r4c5<>7 r6c1<>2"},

		"x-wing[r2c3 r2c7 r5c3 r5c7] [] 7":         {"X-Wing on 7 in r2c3 r2c7 r5c3 r5c7", "is my xwing (7) r25c37 valid?", "X Wing mit der 7 in r2c3, r2c7, r5c3 und r5c7"},
		"x-wing[r2c3 r2c7 r5c3 r5c7] [] 7 r8c3<>7": {"x-wing 7 r25c37 => r8c3<>7", "X-Wing on 7 in r25c37 removes r8c3", "x-wing on 7s in r25c37, so r8c3 is not 7"},
		"x-wing[] [row 2 row 5] 7":                 {"x-wing on 7 in rows 2 and 5", "X-Wing 7 r25", "X-Wing mit 7 in den Zeilen 2 und 5"},
		"x-wing[] []  r8c3<>7":                     {"x-wing r8c3<>7", "does an X-Wing remove 7 from r8c3?"},
		"finned-x-wing[r2c3 r5c3] [] ":             {"sashimi x-wing r25c3", "X-Wing mit Flosse r2c3 r5c3"},
		"naked-pair[r1c1 r1c2] [] 12":              {"naked pair 12 r1c12", "ist das ein nacktes Paar aus 1 und 2 in r1c1 und r1c2?"},
		"two-string-kite[r1c1 r1c2] [] ":           {"2-string kite r1c12", "Drachen r1c12"},
		"unique-rectangle[r1c1 r1c2] [] ":          {"unique rectangle type 4 r1c12", "UR r1c12"},
		"bug[] []  r1c1=5":                         {"BUG r1c1=5", "bug+1: r1c1=5"},
		"hidden-single[] []  r4c5=7":               {"hidden single 7 in r4c5"},
	} {
		for _, text := range texts {
			if c, err := Parse(text); err != nil || c.summary() != want {
				t.Errorf("%q reads as %q and %v, want %q", text, c.summary(), err, want)
			}
		}
	}
}

func TestWhatIsNoClaimIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]error{
		"": ErrNoCell, "why?": ErrNoCell, "r0c5=7": ErrNoCell, "r10c5=7": ErrNoCell, "is my X-Wing valid?": ErrNoCell,
		"r4c5": ErrNoDigit, "r4c5=0": ErrNoDigit, "r4c5=10": ErrNoDigit,
		"r4c5=17": ErrUnclear, "r4c5=7 r1c1<>2": ErrUnclear, "if r1c1 is 2 then r4c5 is not 7": ErrUnclear,
		strings.Repeat("r4c5=7 ", 100): ErrTooLong,
	} {
		if c, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("%q reads as %q and %v, want %v", text, c.summary(), err, want)
		}
	}
}
