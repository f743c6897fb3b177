package bot

import (
	"fmt"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/solver/notation"
)

// withDrawings is the link of an empty 4x4 with its answer, and some more of SudokuPad's JSON.
func withDrawings(t *testing.T, metadata, fields string) string {
	const row = `[{},{},{},{}]`
	long, ok := notation.LongLink(`{"cells":[` + strings.Repeat(row+",", 3) + row + `]` + fields +
		`,"metadata":{"rules":"Follow the map.","solution":"1234341221434321"` + metadata + `}}`)
	if !ok {
		t.Fatal("there is no link")
	}
	return "puzzle:" + long
}

func TestWhatAPictureLacksIsSaidOnce(t *testing.T) {
	const open = "Open it in SudokuPad to see everything."
	for want, puzzle := range map[string]string{
		"background picture": withDrawings(t, `,"bgimage":"https://pictures.example/map.png"`, ""),
		"such as emoji":      withDrawings(t, "", `,"overlays":[{"center":[1,1],"text":"🐀"}]`),
		"puzzle's shapes":    withDrawings(t, "", `,"overlays":[{"center":[1,1],"text":"7","transform":"scale(2)"}]`),
	} {
		f := newFleet(t, storetest.SQLiteURL(t))
		a := f.start()
		for _, command := range []string{"solve", "play"} {
			text := f.slash(a, "home", command, puzzle).Text
			if strings.Count(text, want) != 1 || strings.Count(text, open) != 1 {
				t.Errorf("/%s does not say %q once: %s", command, want, text)
			}
		}
		f.slash(a, "home", "night create", "mode:race", puzzle)
		f.after(a, 0)
		if posts := fmt.Sprint(f.posts); strings.Count(posts, want) != 1 {
			t.Errorf("a night does not say %q once: %s", want, posts)
		}
	}
}
