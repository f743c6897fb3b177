package claim

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/sudokubot/solver/variant"
)

func (c Claim) summary() string {
	var parts []string
	if p := c.Pattern; p.Technique != "" {
		parts = append(parts, fmt.Sprintf("%v%v %v %v", p.Technique, p.Cells, p.Houses, p.Digits))
	}
	for _, candidate := range c.Candidates {
		parts = append(parts, strings.Replace(candidate.String(), "=", map[bool]string{true: "=", false: "<>"}[c.Placed], 1))
	}
	if c.AnyOf {
		return strings.Join(parts, " or ")
	}
	return strings.Join(parts, " ")
}

func TestClaimsAreReadAsPlayersWriteThem(t *testing.T) {
	for want, texts := range map[string][]string{
		"r4c5<>7": {
			"r4c5<>7", "R4C5 <> 7", "r4c5 != 7", "r4c5≠7", "r4c5 =/= 7", "-7r4c5", "-7 r4c5", "r4c5-7", "r4c5 -7", "`r4c5<>7`", "D5<>7",
			"r4c5 is not 7", "r4c5 isn't a 7", "why can't r4c5 be 7?", "why can’t 7 go in r4c5", "Why not 7 in row 4, column 5?", "r4c5 cannot be seven",
			"remove 7 from r4c5", "can I eliminate the 7 in r4c5?", "why is 7 ruled out of r4c5", "no 7 in column 5 row 4", "why can't the 7 of box 5 be in r4c5",
			"why can'tplace 7 in r4c5", "r4c5 ist 7nicht",
			"r4c5 ist keine 7", "Warum kann r4c5 keine 7 sein?", "wieso passt die 7 nicht in Zeile 4 Spalte 5", "streiche 7 in z4s5", "die 7 fällt in r4c5 weg",
		},
		"r4c5=7": {
			"r4c5=7", "r4c5 == 7", "+7r4c5", "7r4c5", "(7)r4c5", "r4c5 7", "r4 c5 = 7", "r4c5 is 7", "why is r4c5 a 7?", "why must r4c5 be 7", "7 goes in r4c5", "d5=7",
			"is this one right: r4c5=7?", "r4c5 ist eine 7", "warum muss in r4c5 die 7 stehen?", "ist r4c5 eine sieben?",
			"row\u00a04 column\u00a05 is 7", "r4c5 ist 7 hätte ich gedacht", "r4c5=7 一",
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

func TestADenialBindsToItsOwnClauseAndDigit(t *testing.T) {
	for want, texts := range map[string]string{
		"r1c3=4": `why is r1c3 4 and not 2? | warum ist r1c3 eine 4 und keine 2? | I don't get why r1c3 is 4 | ich verstehe nicht warum r1c3 eine 4 ist |
			r1c3 is 4 isn't it? | r1c3 ist 4, nicht wahr? | not sure if r1c3 is 4 | r1c3 can't be anything but 4, right? | r1c3 is 4 because 2 can't go there |
			r1c3 is 4, isn't it? | r1c3 is 4 not 2 | r1c3 is not 2 but 4 | r1c3 ist keine 2, sondern eine 4 | r1c3=4, no? | is r1c3 4 or not? | isn't r1c3 a 4? |
			shouldn't r1c3 be 4? | ist r1c3 nicht eine 4? | r1c3 is 4 and 2 can't go there | r1c3 is 4, 2 doesn't fit | why 4 in r1c3 rather than 2 | r1c3=4 not 2 |
			warum steht in r1c3 eine 4 statt 2? | r1c3 ist 4, weil die 2 nicht passt | because r1c1 is 5, r1c3 is 4 | no, r1c3 is 4 |
			I can't see why 4 goes in r1c3 | dont understand r1c3=4 | no idea why r1c3 has to be 4 | mir ist nicht klar, wieso in r1c3 die 4 steht |
			r1c3 kann nichts anderes als 4 sein | nothing but 4 fits r1c3 | 4 can't go anywhere but r1c3 | r1c3 is four and not two | r1c3 is 4, am I wrong? |
			why is r1c3 4? there is no 4 in row 1 | why is r1c3 4? I've been at it for 20 minutes | r1c3 is 4 if I'm not mistaken | look at r1c3. why is it a 4? |
			r1c3 ist 4, oder nicht? | r1c3 isn't 2, it's 4 | r1c3 is 4, I removed the 2 | is 4 in r1c3 right or wrong? | no spoilers, but is r1c3 4? | r1c3: 4 |
			r1c3 = 4 (not 2) | r1c3 ist 4 nicht? | am I wrong to put 4 in r1c3 | why 4 and not 2 in r1c3 | why can't r1c3 be anything other than 4`,
		"r1c3=1": `r1c3 is 1, isn't it? | r1c3 is one | why is r1c3 1 and not 4?`,
		"r1c3<>2": `why can't r1c3 be 2? stuck for 3 days | I don't get why r1c3 can't be 2 | ich verstehe nicht, warum r1c3 keine 2 sein kann | r1c3 isn't 2, is it? |
			r1c3 is not 2 because r1c1 is 5 | r1c3: why not 2? | 2 in r1c3, why not? | I put 2 in r1c3, why is it wrong? | I don't think r1c3 is 2 |
			ich glaube nicht, dass r1c3 eine 2 ist | r1c3 is anything but 2 | warum geht die 2 in r1c3 nicht? | why isn't r1c3 2? | in r1c3 ist die 2 nicht möglich |
			why can't I put 2 in r1c3? | warum kann ich in r1c3 keine 2 eintragen? | why can't r1c3 be 2? 5 is in the box | warum ist r1c3 nicht 2? | why cant r1c3 be 2 |
			why isn't r1c3 2 instead of 4 | why can't I place a 2 in cell r1c3 | why doesn't 2 work in r1c3 | wieso darf die 2 denn nicht in r1c3 stehen |
			why is 2 not allowed in r1c3 | 2 is impossible in r1c3 | why is 2 not a candidate for r1c3 | r1c3 does not contain 2`,
		"r1c3<>1 r1c3<>2 r1c3<>6": `r1c3 is not 1, 2 or 6 | r1c3 is not 1 and not 2 and not 6 | r1c3 ist weder 1 noch 2 noch 6`,
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if c, err := Parse(strings.TrimSpace(text)); err != nil || c.summary() != want {
				t.Errorf("%q reads as %q and %v, want %q", text, c.summary(), err, want)
			}
		}
	}
}

func TestAChoiceIsNotReadAsAList(t *testing.T) {
	for want, texts := range map[string]string{
		"r1c1=6 or r1c3=6": `6 must go in r1c1 or r1c3 | either r1c1 or r1c3 is 6 | r1c1=6 or r1c3=6 | 6 is in r1c13 |
			die 6 steht in r1c1 oder r1c3 | r1c13=6 | (6)r1c13 | 6 in r1c1/r1c3 | one of r1c1, r1c3 is 6 |
			why is 6 in r1c1 or r1c3? | entweder r1c1=6 oder r1c3=6 | 6 can only go in r1c1 or r1c3`,
		"r1c1=6 or r2c2=5":   `r1c1=6 or r2c2=5`,
		"r1c1<>6 or r2c2<>5": `r1c1<>6 or r2c2<>5`,
		"r1c1=6 r1c3=6":      `r1c1 and r1c3 are 6 | r1c1=6 and r1c3=6 | not sure if r1c1=6 and r1c3=6`,
		"r1c1=6 r2c2=5":      `r1c1=6, r2c2=5 | r1c1=6 r2c2=5 oder?`,
		"r1c1<>6 r1c3<>6": `6 is not in r1c1 or r1c3 | why can't r1c1 or r1c3 be 6? |
			warum kann in r1c1 oder r1c3 keine 6 stehen`,
		"r1c3<>2": `if I put 2 in r1c3, why is it wrong?`,
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if c, err := Parse(strings.TrimSpace(text)); err != nil || c.summary() != want {
				t.Errorf("%q reads as %q and %v, want %q", text, c.summary(), err, want)
			}
		}
	}
}

func TestPartsThatAreJoinedInOtherWaysAreNotJudged(t *testing.T) {
	for want, texts := range map[error]string{
		ErrSupposes: `if r1c1=4 then r1c3=6 | if r1c1=4, r1c3=6 | r1c3=6 if r1c1=4 | wenn r1c1=4, dann r1c3=6 |
			r1c1=4 => r1c3=6 | r1c1=4 implies r1c3=6 | suppose r1c1=4. r1c3=6 | r1c1=4 unless r1c3=4 |
			if r1c1 is 4, 6 goes in box 1 | aus r1c1=4 folgt r1c3=6 | if r1c1<>6 then r1c3<>2`,
		ErrUnclear: `r1c1=6 or r1c3=6 and r2c2=1 | r1c1=4 and r1c3=6 can't both be true | neither r1c1=4 nor r1c3=6 |
			r1c1 or r1c3 is not 6 | 6 only fits in r1c1 and r1c3 | r1c24=6 r2c2=5 | r1c1<>46 or r1c3<>6 |
			6 is in r1c1 or in box 2 | 6 is in r1c1 or row 2 |
			r1c1=6 or r1c3<>6 | x-wing r25c37, so r1c1=6 or r1c3=6 | x-wing r25c37, so 6 is in r1c1 or r1c3`,
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if c, err := Parse(strings.TrimSpace(text)); !errors.Is(err, want) {
				t.Errorf("%q reads as %q and %v, want %v", text, c.summary(), err, want)
			}
		}
	}
}

func TestWhatIsNoClaimIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]error{
		"": ErrNoCell, "why?": ErrNoCell, "r0c5=7": ErrNoCell, "r20c5=7": ErrNoCell, "is my X-Wing valid?": ErrNoCell,
		"r4c5": ErrNoDigit, "r4c5=0": ErrNoDigit, "r4c5=20": ErrNoDigit,
		"r4c5=20 r1c1=5": ErrNoDigit, "x-wing r25c37 => r4c5<>10": ErrNoDigit,
		"r4c5=17": ErrUnclear, "r4c5=7 r1c1<>2": ErrUnclear, "if r1c1 is 2 then r4c5 is not 7": ErrUnclear,
		"why can't I place r1c3? stuck for 2 days": ErrNoDigit, "hänge seit 2 Tagen an r1c3": ErrNoDigit, "tried r1c3 three times": ErrNoDigit,
		"r1c3 can't not be 4": ErrUnclear, "I can't believe r1c3 is 4": ErrUnclear, "if r1c1 is 2 then r4c5 is 7": ErrUnclear,
		"4 can't go in any other cell than r1c3": ErrUnclear, "r1c3 is 4 and r1c4 is not 4": ErrUnclear,
		"I never would have guessed r1c3=4": ErrUnclear, "why can't I find the 4 in r1c3": ErrUnclear, "I can't do r1c3 on my 2 screens": ErrUnclear,
		strings.Repeat("r4c5=7 ", 200): ErrTooLong,
	} {
		if c, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("%q reads as %q and %v, want %v", text, c.summary(), err, want)
		}
	}
}

func TestTheSizeOfTheGridSettlesWhatANumberMeans(t *testing.T) {
	for _, c := range []struct {
		side  int
		want  string
		texts []string
	}{
		{16, "{[r16c16=G] true}", []string{"r16c16=G", "R16C16 = g", "r16c16=16", "why is r16c16 a G?", "G in row 16, column 16"}},
		{16, "{[r10c2=A] false}", []string{"r10c2<>a", "r10c2 is not A", "A can't go in r10c2", "r10c2 ist keine 10", "-10r10c2"}},
		{16, "{[r12c3=7] true}", []string{"r12c3=7", "r12c3 is a 7", "r12c3 = a 7", "A question: is r12c3 7?"}},
		{16, "{[r4c5=1 r4c5=A r4c5=B] false}", []string{"r4c5<>1AB", "r4c5<>1,10,11", "r4c5 is not 1, A or B"}},
		{16, "{[r4c5=7 r6c5=7] false}", []string{"r46c5<>7"}},
		{9, "{[r1c3=7 r2c3=7] false}", []string{"r12c3<>7"}},
		{6, "{[r4c5=1 r4c5=2] false}", []string{"r4c5<>12"}},
	} {
		for _, text := range c.texts {
			claimed, err := Parse(text)
			if got := fmt.Sprint(claimed.In(variant.Square(c.side))); err != nil || got != c.want {
				t.Errorf("in size %d, %q reads as %s and %v, want %s", c.side, text, got, err, c.want)
			}
		}
	}
	if c, err := Parse("A hint for r4c5, please"); err == nil {
		t.Errorf("an article is read as a digit: %v", c.Large)
	}
}
