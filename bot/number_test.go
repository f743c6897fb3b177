package bot

import (
	"testing"

	"example.com/sudokubot/bot/internal/store/storetest"
)

func TestAFullSmallGridWithAClashIsChecked(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	wantWords(t, f.slash(f.start(), "home", "check", "puzzle:1234341221434312").Text, "break a rule")
}
