package notation

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver/grid"
)

// eachDigit writes each of the puzzle's digits in a format that takes its row, column and value.
func eachDigit(format string, first int, between string) string {
	var items []string
	for c, d := range grid.MustParse(puzzle) {
		if d != 0 {
			items = append(items, fmt.Sprintf(format, c/9+first, c%9+first, int(d)))
		}
	}
	return strings.Join(items, between)
}

func numbered(format, between string, from, to int) string {
	var items []string
	for n := from; n != to; n += max(-1, min(1, to-from)) {
		items = append(items, fmt.Sprintf(format, n))
	}
	return strings.Join(items, between)
}

func TestSavedGamesAndOddPastesGiveTheirOnePuzzle(t *testing.T) {
	nineRows, commas := grouped(puzzle, 9, "\n"), grouped(blanked(puzzle, "0"), 1, ",")
	gnome := `{"cells" : [` + "\n" + eachDigit(`{"position" : [%d, %d], "value" : %d, "fixed" : true, "earmarks" : []}`, 0, ",\n") + "]\n}"
	letters := strings.Map(func(r rune) rune { return r - '1' + 'b' }, blanked(puzzle, "."))
	data := strings.Join(spell(grid.Position{Givens: grid.MustParse(puzzle)}, func(given, _, _ int) string { return fmt.Sprintf("%d|0|%d|", given, 1-min(given, 1)) }), "")
	for name, text := range map[string]string{
		"GNOME":                         gnome,
		"GNOME on one line":             flattened(gnome),
		"GNOME with a BOM":              "\ufeff" + gnome,
		"keys from 1":                   "{\"clues\": {\n" + eachDigit(`"%d,%d": %d`, 1, ",\n") + "}}",
		"keys from 0":                   "{" + eachDigit(`"%d,%d":"%d"`, 0, ",") + "}",
		"keys that name cells":          "{" + eachDigit(`"R%dC%d": %d`, 1, ", ") + "}",
		"KSudoku":                       "<!DOCTYPE ksudoku>\n<ksudoku>\n<game><puzzle><graph order=\"9\"/>\n<values>" + letters + "</values></puzzle></game></ksudoku>",
		"cells in XML":                  "<Sudoku version=\"1\">\n" + eachDigit("<Cell><y>%d</y><x>%d</x><value>%d</value></Cell>", 0, "\n") + "</Sudoku>",
		"a game without file":           `<game state="0" data="version: 2&#10;` + data + `" />`,
		"a game's bare data":            data,
		"a header from 0":               numbered("%d", ",", 0, 81) + "\n" + commas,
		"a title and an empty row":      "Report" + strings.Repeat(",", 80) + "\n" + commas + "\n" + strings.Repeat(",", 80),
		"GNOME's keys in another order": `{"cells": [` + eachDigit(`{"fixed": true, "position": [%d, %d], "value": %d}`, 0, ",") + "]}",
		"a header of names":             numbered("cell_%d", ";", 1, 82) + "\n" + commas,
		"another list beside":           `2030-01-01,"[` + numbered("%d", ", ", 70, 20) + `]","[` + commas + `]"`,
		"a remark":                      nineRows + " [solved]",
		"a count":                       nineRows + " (2 of 5)",
		"Markdown's breaks":             strings.ReplaceAll(nineRows, "\n", "\\\n"),
		"a letter for blanks":           blanked(nineRows, "o"),
		"the same, spaced":              grouped(grouped(blanked(puzzle, "e"), 1, " ")+" ", 18, "\n"),
		"the same, in a line":           blanked(puzzle, "O"),
		"spaces for blanks":             blanked(nineRows, " "),
		"a number as a remark":          puzzle + ":511",
		"other JSON":                    "{\n\"id\": 7,\n\"puzzle\": \"" + puzzle + "\"\n}",
	} {
		t.Run(name, func(t *testing.T) { expect(t, text, puzzle) })
	}
}

func TestSavedGamesThatCannotBeReadAreRefusedOnce(t *testing.T) {
	expect(t, `{"cells": [{"position": [0, 0], "value": 7, "fixed": true},`, "damaged-file")
	expect(t, `{"1,1": 5, "8,8": 3}`, "ambiguous")
	expect(t, `<ksudoku><game><puzzle><graph order="9" specific-type="Jigsaw"/><values>b_</values></puzzle></game></ksudoku>`, "variant jigsaw")
	expect(t, `data="version: 2&#10;`+strings.Repeat("0|0|1|", 40), "damaged-file")
	expect(t, strings.TrimSpace(blanked(grouped(puzzle[9*2:]+puzzle[:9*2], 9, "\n"), " ")), "uneven")
}

func TestProgressSurvivesInOddForms(t *testing.T) {
	played := strings.Replace(puzzle, ".", "4", 1)
	for _, c := range []struct{ text, entry, marks string }{
		{strings.Replace(puzzle, ".", "+4", 1) + ":214", "4", "6"},
		{puzzle + ":214 123", ".", "6"},
		{`{"backupSchemeVersion": 1, "boards": [{"uid": 3, "initialBoard": "` + puzzle + `"}],` + "\n" +
			`"savedGames": [{"uid": 3, "currentBoard": "` + played + `", "notes": "0,3,2;0,3,6;"}]}`, "4", "26"},
	} {
		found, errs := readAll(c.text)
		if len(found) != 1 || errs != nil || found[0].Entries[2].String() != c.entry || found[0].Marks[3].String() != c.marks {
			t.Errorf("%s gives %v, %v", c.text, found, errs)
		}
	}
}

func TestForumSignsChangeNothing(t *testing.T) {
	groups := groupsOf(merged(inProgress()), "%d", "%d")
	want, _ := readAll(table(" ", ".").ofGroups(groups))
	marks := groups[2]
	for _, signed := range []string{"(" + marks[:1] + ")" + marks[1:], marks[:1] + "[" + marks[1:] + "]", marks[1:] + "(+" + marks[:1] + ")", marks + "%", "$" + marks} {
		groups[2] = signed
		if got, errs := readAll(table(" ", ".").ofGroups(groups)); len(marks) < 2 || len(got) != 1 || errs != nil || got[0].Position != want[0].Position {
			t.Errorf("%s gives %v, %v", signed, got, errs)
		}
	}
}

func TestSharedOddInputs(t *testing.T) {
	for _, row := range sharedtest.Rows(t, "faults/inputs/expected.tsv")[1:] {
		file, givens, entries := row[0], strings.Split(row[1], ","), row[2]
		if file == "rate-sukaku.txt" || file == "no-candidate-left.txt" {
			continue // These are about what is done with the marks.
		}
		data, err := os.ReadFile(sharedtest.Path(t, "faults/inputs/"+file))
		if err != nil {
			t.Fatal(err)
		}
		found, errs := readAll(string(data))
		if len(found) != len(givens) || errs != nil {
			t.Errorf("%s gives %d puzzles and %v", file, len(found), errs)
			continue
		}
		for i, p := range found {
			if p.Givens.String() != givens[i] || entries != "" && p.Entries.String() != entries {
				t.Errorf("%s gives %v and %v", file, p.Givens, p.Entries)
			}
		}
	}
}
