package bot

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
)

// controlsUnder returns a press of each control of a reply, or the sending of its form.
func (f *fleet) controlsUnder(reply chat.Reply) (uses []chat.Request) {
	if reply.Form != nil {
		uses = append(uses, f.request(chat.Submit, "home", reply.Form.ID))
	}
	for _, row := range reply.Rows {
		for _, b := range row.Buttons {
			if b.ID != "" {
				uses = append(uses, f.request(chat.Press, "home", b.ID))
			}
		}
		if row.Select != nil {
			use := f.request(chat.Press, "home", row.Select.ID)
			use.Chosen = []string{row.Select.Choices[0].Value}
			uses = append(uses, use)
		}
	}
	return uses
}

// forgeries changes one argument or the choice of a control's use, or cuts its id short.
func forgeries(use chat.Request) (forged []chat.Request) {
	parts := strings.Split(use.Name, ":")
	for _, junk := range []string{"", "-1", "9223372036854775807"} {
		for i := 2; i < len(parts); i++ {
			changed := use
			changed.Name = strings.Join(slices.Concat(parts[:i], []string{junk}, parts[i+1:]), ":")
			if junk == "" {
				changed.Name = strings.Join(parts[:i], ":")
			}
			forged = append(forged, changed)
		}
		if use.Chosen != nil {
			chosen := use
			chosen.Chosen = strings.Fields(junk)
			forged = append(forged, chosen)
		}
	}
	return forged
}

func TestNoForgedControlIsAFault(t *testing.T) {
	killer, err := os.ReadFile("testdata/killer.txt")
	if err != nil {
		t.Fatal(err)
	}
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "settings daily", "time:0:00")
	f.slash(a, "home", "night create", "mode:coop", "teams:2")
	f.slash(a, "home", "night add", "mode:quiz")
	f.after(a, 0)
	var uses []chat.Request
	classic := "puzzle:" + deck[1]
	for _, command := range [][]string{
		{"solve", classic}, {"solve", classic + "\n" + deck[2]}, {"hint", classic, "all:true"}, {"why", classic, "claim:r1c1<>5"},
		{"solve", "puzzle:" + string(killer)}, {"play", "size:4"}, {"daily"}, {"learn"},
		{"night status"}, {"night plan"}, {"leaderboard"}, {"season start", "name:Spring"},
	} {
		uses = append(uses, f.controlsUnder(f.slash(a, "home", command[0], command[1:]...))...)
	}
	tried := map[string]bool{}
	for ; len(uses) > 0; uses = uses[1:] {
		parts := strings.Split(uses[0].Name, ":")
		shape := fmt.Sprint(uses[0].Kind, parts[1], len(parts), uses[0].Chosen != nil)
		if parts[1] == "variant" {
			shape += parts[len(parts)-1] // One verb serves all its questions.
		}
		if tried[shape] {
			continue
		}
		tried[shape] = true
		uses = append(uses, f.controlsUnder(f.send(a, uses[0]))...)
		for _, forged := range forgeries(uses[0]) {
			forged.ID = f.request(chat.Press, "home", "").ID
			if f.send(a, forged).Text == english(locale.Fault) {
				t.Errorf("%s with the choice %q is a fault", forged.Name, forged.Chosen)
			}
		}
	}
	if len(tried) < 30 {
		t.Errorf("only %d kinds of control were reached", len(tried))
	}
}
