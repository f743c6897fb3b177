package terminal

import (
	"io"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
)

func TestOnlyAFieldOfSeveralLinesTakesLineBreaks(t *testing.T) {
	p := &person{form: &chat.Form{Fields: []chat.Field{{Name: "cages", Multiline: true}, {Name: "title"}}}}
	req, err := NewRoom(io.Discard).submit(p, `cages:1 r1c1\n2 r1c2 title:a\nb`)
	if err != nil || req.Options["cages"] != "1 r1c1\n2 r1c2" || req.Options["title"] != `a\nb` {
		t.Errorf("got %q, %v", req.Options, err)
	}
}

func TestAPastedFieldEndsWithItsRowsOrCages(t *testing.T) {
	for line, want := range map[string]bool{"2 r1c2": false, "..3 456": false, "hint": true, "submit 1": true} {
		if startsAnew([]string{"submit cages:1 r1c1"}, line) != want {
			t.Errorf("%q: want %t", line, want)
		}
	}
	if !startsAnew([]string{"hello"}, "submit 1") {
		t.Error("a form was taken for a part of a message")
	}
}
