package game

import (
	"strings"
	"testing"

	"example.com/sudokubot/solver/variant"
)

func TestAnAnswerWithGaps(t *testing.T) {
	const framed = "000000" + "012340" + "034120" + "021430" + "043210" + "000000"
	answer, err := variant.ParseGrid(framed, variant.Square(6))
	if err != nil {
		t.Fatal(err)
	}
	p := &variant.Puzzle{Size: variant.Square(6), Unread: true, Answer: answer}
	r, err := Round{Mode: Race, Puzzle: p}.Prepared(t.Context())
	if err != nil || r.KeyRows.String() != "45" || !r.Hard.Within(answer.Filled()) {
		t.Fatalf("the key rows are %v, and the hints are %v: %v", r.KeyRows, r.Hard, err)
	}
	for text, want := range map[string]string{
		framed: "right", strings.ReplaceAll(framed, "0", "."): "right", strings.ReplaceAll(framed, "0", "6"): "right",
		"1234 3412 2143 4321": "right", "021430 043210": "right", "r5: 4321 and r4: 2143": "right", "21434321.": "right",
		"1234 3412 2143 4312": "wrong", "214300 043210": "wrong", "12343412": "wrong", strings.Repeat("0", 36): "wrong",
		"2143432": "", "what? 21434321": "", "": "",
	} {
		got := ""
		if read, fits := r.ReadAnswer(text); fits && r.Accepts(read) {
			got = "right"
		} else if fits {
			got = "wrong"
		}
		if got != want {
			t.Errorf("%q is %q, not %q", text, got, want)
		}
	}
	if quiz, err := (Round{Mode: Quiz, Puzzle: p}).Prepared(t.Context()); err != nil || quiz.Hint(0).Digit == 0 {
		t.Errorf("the quiz asks for %v: %v", quiz.Hard, err)
	}
}
