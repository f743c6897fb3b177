package bot

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
)

// finishedKiller is the link of a 4x4 whose one cage settles a rectangle, with a player's digits in it.
func finishedKiller(t *testing.T, digits, rules string) string {
	const givens = ".2.4.4.221434321"
	rows := make([][]map[string]any, 4)
	for i := range givens {
		rows[i/4] = append(rows[i/4], map[string]any{"value": digits[i] - '0', "given": givens[i] != '.'})
	}
	data, err := json.Marshal(map[string]any{
		"size": 4, "grid": rows, "ruleset": rules, "killercage": []any{map[string]any{"cells": []string{"R1C1", "R1C2"}, "value": "3"}},
	})
	long, ok := notation.LongLink(string(data))
	if err != nil || !ok {
		t.Fatal(err)
	}
	return "puzzle:" + long
}

func TestAFinishedVariantIsCheckedAndNotTakenForItsAnswer(t *testing.T) {
	const right, wrong = "1234341221434321", "3214143221434321"
	const prose, unknown = "Normal sudoku rules apply. Cages show their sums.", "Cages show their sums. Two cells are doublers."
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	for _, c := range []struct{ digits, rules, want string }{
		{right, "", "full and correct"}, {right, prose, "full and correct"}, {wrong, "", "4 mistakes"}, {wrong, prose, "4 mistakes"},
		{right, unknown, "full, but I can't check it"}, {wrong, unknown, "full, but I can't check it"},
	} {
		wantWords(t, f.slash(a, "home", "check", finishedKiller(t, c.digits, c.rules)).Text, c.want)
	}

	// The digits may be the setter's, so only a check shows them.
	unread := f.slash(a, "home", "solve", finishedKiller(t, right, unknown))
	if !strings.Contains(unread.Text, "| . 2 | . 4 |") || strings.Contains(unread.Text, "holds the answer") {
		t.Errorf("the reply is %s", unread.Text)
	}
	wantWords(t, f.slash(a, "home", "play", finishedKiller(t, right, unknown)).Text, english(locale.VariantWithoutAnswer))
	check := buttonID(t, f.slash(a, "home", "solve", finishedKiller(t, right, "")), english(locale.CheckButton))
	wantWords(t, f.send(a, f.request(chat.Press, "home", check)).Text, "full and correct")
}
