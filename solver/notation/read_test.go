package notation

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
)

// oneLiners are ways to write the puzzle on one line.
func oneLiners() map[string]string {
	zeros := blanked(puzzle, "0")
	all := map[string]string{
		"threes":           grouped(puzzle, 3, " "),
		"nines":            grouped(puzzle, 9, " "),
		"nines of zeros":   grouped(zeros, 9, " "),
		"nines of dashes":  grouped(blanked(puzzle, "-"), 9, " "),
		"threes of dashes": grouped(blanked(puzzle, "-"), 3, " "),
		"spaced dashes":    grouped(blanked(puzzle, "-"), 1, " "),
		"bands":            grouped(puzzle, 27, " "),
		"slashes":          grouped(puzzle, 9, "/"),
		"bars":             grouped(puzzle, 9, "|"),
		"spaced":           grouped(puzzle, 1, " "),
		"commas":           grouped(zeros, 1, ","),
		"empty fields":     blanked(grouped(puzzle, 1, ","), ""),
		"ellipses":         strings.ReplaceAll(puzzle, "...", "…"),
		"zero width":       grouped(puzzle, 7, "\u200b"),
		"full width":       strings.Map(func(r rune) rune { return r - '0' + '０' }, puzzle),
		"flat list":        "[" + grouped(zeros, 1, ", ") + "]",
		"flat boxes":       flattened(boxes.of(puzzle)),
		"flat and tight":   strings.ReplaceAll(boxes.of(puzzle), "\n", ""),
		"flat spaces":      flattened(framed("+-------+-------+-------+", boxes.row, " ").of(puzzle)),
		"flat dashes":      flattened(framed("+-------+-------+-------+", boxes.row, "-").of(puzzle)),
		"flat table":       flattened(table(";", "").of(puzzle)),
		"flat and named":   flattened(layout{row: "Row §: @@@@@@@@@,", blank: "."}.of(puzzle)),
		"line break tags":  grouped(puzzle, 9, "<br>"),
		"matlab":           "A = [" + flattened(layout{row: "@ @ @ @ @ @ @ @ @;", blank: "0"}.of(puzzle)) + "];",
		"solo":             soloPuzzle,
		"solo link":        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#" + url.QueryEscape(soloPuzzle),
		"wiki":             "https://www.sudokuwiki.org/sudoku.htm?bd=" + puzzle,
		"wiki, bare":       "sudokuwiki.org/Sudoku.htm?bd=" + zeros,
		"exchange":         "https://sudokuexchange.com/play/?s=" + zeros + "&d=3",
		"exchange, packed": "https://sudokuexchange.com/play/?d=3&s=" + packedPuzzle,
		"coach":            "https://sudoku.coach/de/play/" + zeros,
		"f-puzzles":        fpuzzlesLink(fpuzzlesOf(`,"title":"A","antiknight":false,"arrow":[]`)),
		"escaped":          "https://f-puzzles.com/?load=" + url.QueryEscape(codec.CompressLZ(fpuzzlesOf(""))),
		"plus lost":        strings.ReplaceAll(fpuzzlesLink(fpuzzlesOf("")), "+", " "),
		"pad, fpuz":        "https://beta.sudokupad.app/fpuz" + codec.CompressLZ(fpuzzlesOf("")) + "?setting-nogrid=1",
		"pad, id":          "https://app.crackingthecryptic.com/sudoku/?puzzleid=ctc" + codec.CompressLZ(sclOf("")),
		"pad, scl":         sclLink(sclOf(",ca:[{v:'title: A'}],l:[],metadata:{c:#F,x:t,y:00ff00}")),
		"pad, scf":         "https://sudokupad.app/sudoku/scf" + packedPuzzle + "*tBox%20wars*aMax",
		"labelled link":    "[puzzle 12](https://sudokupad.app/scf" + packedPuzzle + ")",
		"link as label":    "[https://sudokupad.app/scf" + packedPuzzle + "](<https://sudokupad.app/scf" + packedPuzzle + ">)",
	}
	for _, blank := range []string{".", "0", "_", "*", "x", "X", "-", "?", "·", "□", "○", "×", `\_`, `\*`} {
		all["blank "+blank] = blanked(puzzle, blank)
	}
	for _, name := range []string{"labelled", "unframed", "simple sudoku", "bare simple sudoku", "hodoku", "every cell", "python", "c"} {
		all["flat "+name] = flattened(layouts()[name].of(puzzle))
	}
	return all
}

func layouts() map[string]layout {
	const border, columns = "  +-------+-------+-------+\n", "    1 2 3   4 5 6   7 8 9\n"
	return map[string]layout{
		"plain": plainRows, "zeros": table("", "0"), "dashes": table("", "-"), "stars": table("", "*"),
		"underscores": table(" ", "_"), "spaced dashes": table(" ", "-"), "crosses": table(" ", "x"),
		"csv": table(",", ""), "tabs": table("\t", ""), "semicolons": table("; ", ""), "csv of zeros": table(", ", "0"),
		"keycaps":            {row: strings.Repeat("@\ufe0f\u20e3", 9), blank: "⬜"},
		"quoted":             {row: `"@","@","@","@","@","@","@","@","@"`},
		"floats":             {row: "@.0,@.00,@E+00,@,@,@,@,@,@", blank: "0"},
		"trailing comma":     {row: "@,@,@,@,@,@,@,@,@,", blank: "0"},
		"sheet with labels":  {top: ",A,B,C,D,E,F,G,H,I\n", row: "§,@,@,@,@,@,@,@,@,@"},
		"sheet with numbers": {top: "\t1\t2\t3\t4\t5\t6\t7\t8\t9\n", row: "¶\t@\t@\t@\t@\t@\t@\t@\t@\t@"},
		"sheet with title":   {top: "Puzzle 1,,,,,,,,\n", row: "@,@,@,@,@,@,@,@,@"},
		"sheet with margin":  {top: ",,,,,,,,,\n", row: ",@,@,@,@,@,@,@,@,@", bottom: ",,,,,,,,,\n", blank: "0"},
		"named columns":      {top: "c1,c2,c3,c4,c5,c6,c7,c8,c9\n", row: "@,@,@,@,@,@,@,@,@", blank: "0"},
		"gaps":               {row: "@@@  @@@  @@@", between: "\n", blank: "."},
		"double spaced":      {row: "@ @ @ @ @ @ @ @ @\n", blank: "0"},
		"dated":              {top: "2026-08-03\n", row: plainRows.row, bottom: "03.08.2026\n", blank: "."},
		"sdk":                {top: "#AAda\n#B03-08-2026\n#Uhttps://tinyurl.com/a\n[Puzzle]\n", row: plainRows.row, blank: "."},
		"numbered":           {row: "§. @@@@@@@@@", blank: "."},
		"named rows":         {row: "Row §: @ @ @ @ @ @ @ @ @", blank: "."},
		"slashed boxes":      {row: "@@@/@@@/@@@", blank: "."},
		"dashed boxes":       {row: "@@@-@@@-@@@", blank: "0"},
		"commented":          {row: "// @@@@@@@@@", blank: "."},
		"latex":              {top: "\\begin{sudoku}\n", row: "|@|@|@|@|@|@|@|@|@|.", bottom: "\\end{sudoku}\n", blank: " "},
		"yaml":               {top: "grid:\n", row: "  - [@, @, @, @, @, @, @, @, @]", blank: "0"},
		"matlab":             {top: "A = [", row: "@ @ @ @ @ @ @ @ @;", bottom: "];\n", blank: "0"},
		"coloured":           {row: "\x1b[1;32m@@@\x1b[0m @@@ @@@", blank: "."},
		"indented csv":       {row: "\t@,@,@,@,@,@,@,@,@"},
		"indented labels":    {row: "\t§ " + boxes.row, blank: "."},
		"bullets":            {row: "- @@@@@@@@@", blank: "."},
		"each in code":       {row: "`@@@@@@@@@`", blank: "."},
		"each a spoiler":     {row: "||@@@@@@@@@||", blank: "."},
		"indented":           {row: "\t\t@ @ @\t@ @ @\t@ @ @", blank: "."},
		"boxes":              boxes,
		"boxes of dashes":    framed("-------------------------", boxes.row, "-"),
		"boxes of spaces":    framed("+-------+-------+-------+", boxes.row, " "),
		"tight spaces":       framed("+---+---+---+", "|@@@|@@@|@@@|", " "),
		"ruled":              {row: plainRows.row, between: "---------\n", blank: "."},
		"ruled dashes":       {row: "@@@|@@@|@@@", between: "---|---|---\n", blank: "-"},
		"unframed":           {row: " @ @ @ | @ @ @ | @ @ @", between: "-------|-------|-------\n", blank: "."},
		"unframed spaces":    {row: "@ @ @ | @ @ @ | @ @ @", between: "------+-------+------\n", blank: " "},
		"labelled":           {columns + border, "§ " + boxes.row, border, border, "."},
		"labelled spaces":    {columns + border, "¶ " + boxes.row, border, border + columns, " "},
		"simple sudoku":      {"*-----------*\n", "|@@@|@@@|@@@|", "|---+---+---|\n", "*-----------*\n", "."},
		"bare simple sudoku": {row: "@@@|@@@|@@@", between: "-----------\n", blank: "."},
		"hodoku":             {".-------.-------.-------.\n", boxes.row, ":-------+-------+-------:\n", "'-------'-------'-------'\n", "."},
		"every cell":         framed("╔═══╤═══╤═══╦═══╤═══╤═══╦═══╤═══╤═══╗", "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║", " "),
		"double bars":        framed("++===+===+===++", "|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||", " "),
		"markdown":           {top: "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" + strings.Repeat("|---", 10) + "|\n", row: "| ¶ | @ | @ | @ | @ | @ | @ | @ | @ | @ |", blank: " "},
		"python":             {top: "board = [\n", row: "  [@, @, @, @, @, @, @, @, @],", bottom: "]\n", blank: "None"},
		"minus one":          {top: "[\n", row: "  [@, @, @,   @, @, @,   @, @, @],  # row §", between: "\n", bottom: "]\n", blank: "-1"},
		"c":                  {top: "int grid[9][9] = {\n", row: "{@,@,@,@,@,@,@,@,@,},", bottom: "};\n", blank: "0"},
		"strings":            {top: "[\n", row: `["@","@","@","@","@","@","@","@","@"],`, bottom: "]\n"},
		"list of rows":       {top: "rows = [\n", row: `"@@@@@@@@@",`, bottom: "]\n", blank: "."},
		"bare lists":         {row: "[@, @, @, @, @, @, @, @, @],", blank: "-1"},
		"numpy":              {top: "[", row: "[@ @ @ @ @ @ @ @ @]", bottom: "]\n", blank: "0"},
		"pretty json":        {top: "{\n \"board\": [\n", row: "[\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@,\n@\n],", bottom: "]\n}\n", blank: "null"},
	}
}

// wrappings put a text of any number of lines into a message.
func wrappings() map[string]func(string) string {
	around := func(before, after string) func(string) string {
		return func(text string) string { return before + strings.TrimSuffix(text, "\n") + after }
	}
	return map[string]func(string) string{
		"bare":         around("", ""),
		"fence":        around("```\n", "\n```"),
		"tight fence":  around("```", "```"),
		"language":     around("Round 3, 15 minutes:\n```text\n", "\n```\nGo!"),
		"hidden fence": around("||```\n", "\n```||"),
		"forum":        around("[code]", "[/code]"),
		"block quote":  around(">>> ", ""),
		"tags":         around("<@123456789012345678> <#234567890123456789> <t:1767225600:R>\n", "\n<:think:345678901234567890>"),
		"address":      around("see https://example.com/12345678901234567890/98765432109876543210.html\n", "\nthanks, 2 left"),
		"quote":        func(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") },
		"crlf":         func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"cr":           func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
	}
}

// sentences put one line into a message, in place of the @@.
var sentences = []string{
	"||@@||", "`@@`", "<@123456789012345678> @@", "Stuck for 20 minutes: @@ any idea for box 5?",
	"1) @@ #easy", "try this (@@) please", "\"@@\",", "@@ ED=9.6/9.4/2.6",
}

func expectSpotted(t *testing.T, text string) {
	t.Helper()
	expect(t, text, puzzle)
	if sure, nearMiss := Spot(text); len(sure) != 1 || nearMiss != nil {
		t.Errorf("spotted %d puzzles and %v in\n%s", len(sure), nearMiss, text)
	}
}

func TestOneLineInAnyWrapping(t *testing.T) {
	for name, line := range oneLiners() {
		t.Run(name, func(t *testing.T) {
			for _, wrap := range wrappings() {
				expectSpotted(t, wrap(line))
			}
			for _, sentence := range sentences {
				expectSpotted(t, strings.Replace(sentence, "@@", line, 1))
			}
		})
	}
}

func TestNineRowsInAnyWrapping(t *testing.T) {
	for name, l := range layouts() {
		t.Run(name, func(t *testing.T) {
			for _, wrap := range wrappings() {
				expectSpotted(t, wrap(l.of(puzzle)))
			}
			expect(t, l.of(sparse), sparse)
			expect(t, l.of(solution), solution)
			expect(t, l.of(puzzle)+"\n"+l.of(other), puzzle, other)
		})
	}
}

func TestWhatTouchesAPuzzle(t *testing.T) {
	zeros, rows := blanked(puzzle, "0"), strings.TrimSpace(plainRows.of(puzzle))
	for _, text := range []string{
		"Can you do " + puzzle + "?", "Try " + zeros + ".", zeros + "...", puzzle + "!!", puzzle + "😀", "puzzle:" + puzzle,
		"**" + puzzle + "**", "_" + zeros + "_", "__**" + puzzle + "**__", "~~" + puzzle + "~~", "- " + puzzle, "12. " + puzzle,
		"**" + blanked(puzzle, `\*`) + "**", "**" + grouped(puzzle, 9, " ") + "**", "1. " + grouped(puzzle, 3, " ") + " ?",
		"puzzle 3 " + grouped(zeros, 9, " ") + ".", `{"puzzle":"` + puzzle + `","solution":"` + solution + `"}`,
		"See https://sudokupad.app/scf" + packedPuzzle + ".", "**<https://sudoku.coach/en/solver/" + zeros + ">**",
		"**https://sudokuexchange.com/play/?s=" + packedPuzzle + "**", "https://sudoku.coach/en/solver/" + zeros + ".",
		"help please: " + rows + " thanks", "<@123456789012345678> " + rows, "||" + rows + "||", "**" + rows + "**",
		"Is " + puzzle + " right with this first row: 534678912", "534678912 is the key of " + puzzle,
		"can you do\n" + rows + "?", blanked(rows, "0") + ".", "\f" + rows, layout{row: "R§ = @@@@@@@@@", blank: "0"}.of(puzzle),
		"||" + strings.TrimSpace(boxes.of(puzzle)) + "||", grouped(puzzle, 27, "\n"), "1000\n" + puzzle, "0f00133c5518 " + zeros + "  2.3",
		"000012345678 " + zeros + "  2.3", "9x9: " + puzzle,
		"rules at https://tinyurl.com/abc and " + puzzle, "9x9:" + zeros, "3x3 boxes, 2x2#1 fan\n" + puzzle,
		strings.NewReplacer("5", ":five:", "3", ":three:", ".", ":white_large_square:").Replace(rows),
	} {
		expectSpotted(t, text)
	}
	expect(t, "Solved: "+solution+".", solution)
}

func TestABrokenLineIsJoined(t *testing.T) {
	for width := 28; width <= 80; width++ {
		for _, cells := range []string{puzzle, blanked(puzzle, "0")} {
			expectSpotted(t, "Try this:\n"+grouped(cells, width, "\n")+"\nThanks")
		}
		expect(t, grouped(puzzle, width, "\n")+"\n"+grouped(other, width, "\n"), puzzle, other)
	}
	expectSpotted(t, grouped(grouped(puzzle, 1, " "), 72, "\n"))
	expect(t, puzzle[:41]+"\n"+puzzle[:40], "cell-count 41", "cell-count 40")
	expect(t, other+"\n"+puzzle[:80]+"\n9\n"+other, other, "cell-count 80", other)
	expect(t, puzzle[:72]+"\n"+plainRows.of(other), "cell-count 72", other)
}

func TestACellALine(t *testing.T) {
	expectSpotted(t, "cell\n"+grouped(puzzle, 1, "\n"))
	expect(t, grouped(blanked(puzzle, "0"), 1, "\r\n")+"\n\n"+grouped(other, 1, "\n"), puzzle, other)
	expect(t, grouped(puzzle[1:], 1, "\n"), "cell-count 80")
	expect(t, grouped(blanked(puzzle, ""), 1, "\n"), "cell-count 30")
	expect(t, "1\n"+puzzle+"\n2\n"+other, puzzle, other)
}

func TestLinesNamedAsColumnsOrBoxesAreNotRows(t *testing.T) {
	for name, kind := range map[string]grid.HouseKind{"Column": grid.Column, "Spalte": grid.Column, "box": grid.Box} {
		var cells []byte
		for i := range 9 {
			for c := range kind.House(i).Cells().All() {
				cells = append(cells, puzzle[c])
			}
		}
		expect(t, layout{row: name + " §: @@@@@@@@@", blank: "."}.of(string(cells)), puzzle)
	}
}

func TestSadMansStateIsThePlayersDigits(t *testing.T) {
	want := grid.Position{Givens: grid.MustParse(other)}
	want.Entries[1] = 1
	givens, state := "[Puzzle]\n"+plainRows.of(other), "[State]\n"+plainRows.of(want.Digits().String())
	text := givens + state + "[Colours]\n" + table(",", "0").of(sparse)
	if got, errs := readAll(text + text); len(got) != 2 || got[0].Position != want || got[1].Position != want || errs != nil {
		t.Errorf("read %v, %v", got, errs)
	}
	expect(t, givens+"[State]\n"+plainRows.of(puzzle), "damaged-file")
	expect(t, givens+state[:len(state)-10], "row-count 8")
}

func TestProgressOnThePuzzlesLineIsThePlayers(t *testing.T) {
	for _, mine := range []string{"531" + puzzle[3:], "531" + solution[3:]} {
		got, _ := readAll("Puzzle: " + puzzle + " after 20 minutes: " + mine)
		if len(got) != 1 || got[0].Givens.String() != puzzle || got[0].Digits().String() != mine {
			t.Errorf("read %v", got)
		}
		expect(t, puzzle+"\t"+mine, puzzle)
	}
	expect(t, "Puzzle: "+puzzle+" solution: "+solution, puzzle)
}

func TestEncodings(t *testing.T) {
	text := "Rätsel\r\n" + plainRows.of(puzzle)
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		expect(t, encoded, puzzle)
		encoded, _ = unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(text)
		expect(t, encoded, "not-text")
	}
	expect(t, "R\xe4tsel\n"+puzzle, puzzle)
}

func positions() map[string]struct {
	text string
	want grid.Position
} {
	p := inProgress()
	bare := groupsOf(p, "%d", "%d")
	pointed, listed := slices.Clone(bare), slices.Clone(bare)
	listed[2], listed[3] = grouped(bare[2], 1, ","), grouped(bare[3], 1, " ")
	pointed[2], pointed[3], pointed[4], pointed[5] = "*"+bare[2], "a"+bare[3], bare[4][:1]+"-"+bare[4][1:], "#"+bare[5]
	return map[string]struct {
		text string
		want grid.Position
	}{
		"frame":       {markFrame.ofGroups(bare), merged(p)},
		"flat frame":  {flattened(markFrame.ofGroups(pointed)), merged(p)},
		"marked step": {markFrame.ofGroups(pointed) + "X-Wing: 5 r13 c45 => r1c5<>2\n", merged(p)},
		"labelled":    {layout{top: "1 2 3 4 5 6 7 8 9\n", row: "¶ " + markFrame.row}.ofGroups(bare), merged(p)},
		"sheet":       {table("\t", "").ofGroups(bare), merged(p)},
		"listed":      {table("\t", "").ofGroups(listed), merged(p)},
		"played":      {"8+1" + other[2:], grid.Position{Givens: p.Givens, Entries: p.Entries}},
		"one line":    {strings.Join(bare, " "), merged(p)},
		"origins":     {markFrame.ofGroups(groupsOf(p, "<%d>", "*%d*")), p},
		"sdx":         {table(" ", "").ofGroups(groupsOf(p, "%d", "u%d")), p},
		"flat sdx":    {strings.Join(groupsOf(p, "%d", "u%d"), " "), p},
		"two grids":   {boxes.of(other) + "\n\n" + markFrame.ofGroups(bare), p},
		"three grids": {boxes.of(other) + "\n" + boxes.of(p.Digits().String()) + "\n" + markFrame.ofGroups(bare), p},
		"flat grids":  {flattened(boxes.of(other) + "\n" + boxes.of(p.Digits().String()) + "\n" + markFrame.ofGroups(bare)), p},
		"no gaps":     {boxes.of(other) + markFrame.ofGroups(bare), p},
		"sukaku":      {sukakuOf(p), merged(p)},
		"zeros":       {blanked(sukakuOf(p), "0"), merged(p)},
		"cell groups": {grouped(sukakuOf(p), 9, " "), merged(p)},
		"sukaku rows": {"Hmm..." + strings.TrimSpace(grouped(sukakuOf(p), 81, " ")) + ".", merged(p)},
		"full stop":   {blanked(sukakuOf(p), "0") + ".", merged(p)},
		"cell a line": {grouped(sukakuOf(p), 9, "\n"), merged(p)},
		"rows, stop":  {strings.TrimSpace(grouped(blanked(sukakuOf(p), "0"), 81, "\n")) + ".", merged(p)},
		"marks, stop": {strings.Join(bare, " ") + ".", merged(p)},
		"grid, stop":  {strings.TrimSpace(table(" ", "").ofGroups(bare)) + ".", merged(p)},
		"tall sukaku": {grouped(sukakuOf(p), 81, "\n"), merged(p)},
		"hodoku":      {hodokuOf(p, "913"), p},
		"s9b":         {"https://www.sudokuwiki.org/sudoku.htm?bd=" + s9bOf(p), p},
		"bare s9b":    {strings.ToUpper(s9bOf(p)), p},
		"bit pairs":   {"https://www.sudokuwiki.org/sudoku.htm?bd=" + bitPairsOf(p), p},
		"coach":       {coachCodeOf(coachStateOf(p, `,"givenConstraints":[],"userBoxCandidates":"2"`)), p},
		"coach link":  {"https://sudoku.coach/en/play/" + coachCodeOf(coachStateOf(p, "")), p},
		"f-puzzles":   {fpuzzlesLink(writeFPuzzles(p)), p},
		"opensudoku":  {"<?xml version=\"1.0\"?>\n" + openSudokuOf(p), p},
	}
}

func TestGivensEntriesAndMarksStayApart(t *testing.T) {
	for name, c := range positions() {
		for _, wrapping := range slices.Sorted(maps.Keys(wrappings())) {
			if name == "opensudoku" && wrapping == "quote" {
				continue // a file, whose quote signs would be inside its tags
			}
			text := wrappings()[wrapping](c.text)
			if sure, _ := Spot(text); len(sure) != 1 || sure[0].classic != c.want {
				t.Errorf("%s, %s: read %.90q from\n%s", name, wrapping, results(text), text)
				break
			}
		}
	}
}

func TestALoneDigitThatAPeerListsIsACandidate(t *testing.T) {
	p := merged(inProgress())
	p.Marks[2] = grid.DigitsOf(2)
	if got, _ := readAll(markFrame.ofGroups(groupsOf(p, "%d", ""))); len(got) != 1 || got[0].Position != p {
		t.Errorf("read %v", got)
	}
}

func TestALinkKeepsItsRules(t *testing.T) {
	for _, link := range []string{
		fpuzzlesLink(fpuzzlesOf(`,"ruleset":"No knights."`)),
		sclLink(sclOf(",metadata:{rules:'No knights.'}")),
		sclLink(sclOf(",ca:[{v:'rules: No knights.'}]")),
	} {
		if got, errs := readAll(link); len(got) != 1 || got[0].other == nil || !got[0].other.Unread || got[0].other.Text != "No knights." {
			t.Errorf("read %v, %v", got, errs)
		}
	}
}
