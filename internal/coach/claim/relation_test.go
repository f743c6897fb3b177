package claim

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestRelationsAreReadInSignsAndInWords(t *testing.T) {
	for want, texts := range map[string]string{
		"r1c3 one-of 12": `r1c3 is 1 or 2 | is r1c3 1 or 2? | why must r1c3 be either a 1 or a 2? | r1c3 = 1 or 2 |
			r1c3 can only be one or two | r1c3 ist 1 oder 2 | warum steht in r1c3 entweder eine 2 oder eine 1? |
			1 or 2 goes in r1c3 | I don't see why row 1 column 3 is 1 or 2 | r1c3 is 1 or 2, isn't it? | r1c3=1/2`,
		"r1c3 one-of 124": `r1c3 is 1, 2 or 4 | r1c3 is 1, 2, or 4 | r1c3 ist 1 oder 2 oder 4`,
		"r12c3 one-of AG": `r12c3 is 10 or 16 | r12c3 is A or G`,
		"r2c4 < 8": `r2c4<8 | R2C4 < 8? | r2c4 is less than 8 | r2c4 ist kleiner als 8 | r2c4 is below 8 |
			r2c4 can't be 8 or more | b4<8`,
		"r2c4 ≤ 7": `r2c4<=7 | r2c4=<7 | r2c4 ≤ 7 | r2c4 is at most 7 | r2c4 ist höchstens 7 | r2c4 is 7 or less |
			r2c4 is no more than 7 | why can't r2c4 be greater than 7? | r2c4 is less than or equal to 7 |
			r2c4 ist kleiner gleich 7 | r2c4 is at most seven because of the thermo`,
		"r3c1 ≥ 6":    `r3c1>=6 | r3c1 is at least 6 | r3c1 muss mindestens eine 6 sein | r3c1 ist 6 oder größer`,
		"r1c3 ≤ 5":    `r1c3 is max 5 | r1c3 is up to 5 | r1c3 ist max. 5 | r1c3 ist maximal 5`,
		"r1c3 ≥ 3":    `r1c3 is min 3 | r1c3 ist mind. 3 | r1c3 is 3+ | r1c3=>3 | r1c3 is minimum 3`,
		"5 < r1c2":    `5<r1c2`,
		"r2c4 < r4c4": `r2c4<r4c4 | r2c4 is less than r4c4 | is r2c4 smaller than r4c4? | r2c4 ist kleiner als r4c4`,
		"r2c4 ≠ r4c4": `r2c4<>r4c4 | r2c4 is not equal to r4c4 | r2c4 ist ungleich r4c4`,
		"r1c1 odd":    `r1c1 is odd | isn't r1c1 odd? | r1c1 can't be even | r1c1 ist eine ungerade Zahl`,
		"r1c1 even":   `r1c1 is even | why is r1c1 an even digit? | ist r1c1 gerade? | r1c1 ist nicht ungerade`,

		"r1c1 + r1c2 even": `r1c1+r1c2 is even`,
	} {
		for text := range strings.SplitSeq(texts, "|") {
			c, err := Parse(strings.TrimSpace(text))
			r := c.Relation
			got := strings.TrimSuffix(fmt.Sprint(r.Left, " ", r.Sign, " ", r.Right), " 0")
			if r.Digits != 0 {
				got += " " + r.Digits.String()
			}
			if err != nil || got != want {
				t.Errorf("%q reads as %q and %v, want %q", text, got, err, want)
			}
		}
	}
}

func TestAPieceOfARelationIsNotJudged(t *testing.T) {
	for text := range strings.SplitSeq(`r1c1 is 2 more than r1c2 | r1c1 is above the 5 | 3<r1c1<7 | r1c1<5 and r1c2=3 |
		r1c1 is less than the 5 in r1c2 | r1c1 or r1c2 is at least 6 | r1c1 is odd or 4 | r1c1 is 3 or even |
		r1c1 does not have to be at least 6 | r1c1 muss nicht größer als 5 sein | no, r1c1 > 5 is wrong |
		r1c3 is odd but not 1 | r1c3 ist gerade, aber keine 2 | r1c1 or r1c2 is max 5 | my guess for r1c3 is 3+ |
		r1c3!<3 | r1c1 and r1c2 are 1 or 2 | r1c1 sees a 1 or 2 | r1c1 is less than r1c2 and r1c3`, "|") {
		if c, err := Parse(strings.TrimSpace(text)); !errors.Is(err, ErrUnclear) {
			t.Errorf("%q reads as %+v and %v", text, c, err)
		}
	}
	for _, text := range []string{"why is r1c1 even a 4?", "r1c1 is above r2c1", "ich bin gerade in r1c1", "r1c1 is 1 or 1"} {
		if c, _ := Parse(text); c.Relation.Sign != "" {
			t.Errorf("%q reads as %+v", text, c.Relation)
		}
	}
}
