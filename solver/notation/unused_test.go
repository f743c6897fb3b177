package notation

import (
	"strings"
	"testing"
)

func TestNoLineOrFieldOfAFileIsDroppedInSilence(t *testing.T) {
	field := func(more string) string { return `{"grid":"` + loose + `",` + more + `}` }
	for text, want := range map[string]string{
		"Benachbarte Zellen sind nie benachbarte Ziffern\n" + loose:            "unread data:Benachbar",
		"Argyle\n" + inRows(loose, 9, ""):                                      "unread data:Argyle",
		loose + "\n# Argyle":                                                   "unread data:# Argyle",
		loose + "\nr1c1 < r1c2, r3c4 + r3c5 = 10":                              "unread data:r1c1 < r1",
		field(`"lines":[[0,10,20]]`):                                           `unread data:"lines":[`,
		field(`"x":true`):                                                      `unread data:"x":true`,
		field(`"title":"Argyle"`):                                              `unread data:"title":"`,
		field("\n\"dots\": [\n1,\n2\n]\n"):                                     `unread data:"dots": [`,
		field(`"title":"","rules":""`):                                         "classic",
		"Argyle\n" + puzzle:                                                    "classic",
		"Grid 01\nAuthor: Ada\n" + loose:                                       "classic",
		"solve this please\n" + loose:                                          "classic",
		field(`"id":7,"difficulty":"tough","gridSize":9,"x":false,"lines":[]`): "classic",
	} {
		if got := strings.Join(caveatsBy(t, Reader{IsFile: true}, text), "|"); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestTheWordsOfAMessageAreNoRules(t *testing.T) {
	for text, want := range map[string]string{
		"found it in my newspaper, no idea\n" + loose: "classic",
		"why is this broken? " + loose:                "classic",
		loose + "\nr1c1 < r1c2":                       "unread data:r1c1 < r1",
	} {
		if got := strings.Join(caveats(t, text), "|"); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestARuleIsTriedOnlyIfItsSentenceSaysNoMore(t *testing.T) {
	const diagonal = "....25.....7..6....5.8..4...35....418..1.4.5.1.4.3..6.5...........4....7......1.5"
	for words, want := range map[string]string{
		"Sudoku X": "diagonal",
		"Found it yesterday. Can you solve this diagonal sudoku?": "diagonal",
		"Diagonalsudoku": "diagonal",
		"anti-diagonal: each diagonal holds only three different digits": "unread word:anti-diag",
		"Diagonal neighbours must differ":                                "unread word:Diagonal ",
		"Antidiagonale":                                                  "unread word:Antidiago",
		"Digits must differ on the long diagonal":                        "unread word:…diagonal",
		"one diagonal":                                                   "unread word:one diago",
	} {
		if got := strings.Join(caveats(t, words+"\n"+diagonal), "|"); got != want {
			t.Errorf("%q: got %s, want %s", words, got, want)
		}
	}
}
