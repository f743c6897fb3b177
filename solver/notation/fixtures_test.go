package notation

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
)

// The fixtures are written by the functions below, which share no code with the readers.
const (
	puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	other    = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	// sparse has an empty first row, fifth row and first column.
	sparse = "..........72195....98....6..5..6...3..........1..2...6.6....28....419..5....8..79"
)

// inProgress has an entry and marks, from which one candidate was struck, in every open cell.
func inProgress() grid.Position {
	p := grid.Position{Givens: grid.MustParse(other)}
	p.Entries[1] = 1
	board := p.Board()
	board.Remove(2, 9)
	return board.Position()
}

// merged is a position as a form has it that does not tell entries from givens.
func merged(p grid.Position) grid.Position { return grid.Position{Givens: p.Digits(), Marks: p.Marks} }

func blanked(cells, blank string) string { return strings.ReplaceAll(cells, ".", blank) }

func grouped(cells string, size int, between string) string {
	var groups []string
	for group := range slices.Chunk([]rune(cells), size) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, between)
}

// layout writes nine rows. In row, each @ takes a cell, § the row's number and ¶ its letter.
type layout struct{ top, row, between, bottom, blank string }

func (l layout) of(cells string) string {
	var all []string
	for _, cell := range cells {
		all = append(all, blanked(string(cell), l.blank))
	}
	return l.ofGroups(all)
}

func (l layout) ofGroups(cells []string) string {
	out := l.top
	for r := range 9 {
		line := strings.NewReplacer("§", strconv.Itoa(r+1), "¶", "ABCDEFGHJ"[r:r+1], "@", "%s").Replace(l.row)
		var args []any
		for _, cell := range cells[9*r : 9*r+9] {
			args = append(args, cell)
		}
		if out += fmt.Sprintf(line, args...) + "\n"; r == 2 || r == 5 {
			out += l.between
		}
	}
	return out + l.bottom
}

func framed(border, row, blank string) layout {
	return layout{border + "\n", row, border + "\n", border + "\n", blank}
}

func table(separator, blank string) layout {
	return layout{row: strings.Repeat("@"+separator, 8) + "@", blank: blank}
}

var (
	plainRows = table("", ".")
	boxes     = framed("+-------+-------+-------+", "| @ @ @ | @ @ @ | @ @ @ |", ".")
	markFrame = layout{
		".-----------.-----------.-----------.\n", "| @  @  @ | @  @  @ | @  @  @ |",
		":-----------+-----------+-----------:\n", "'-----------'-----------'-----------'\n", "",
	}
)

func flattened(text string) string { return strings.ReplaceAll(text, "\n", " ") }

// spell writes each cell by a function of its given, its entry and its marks.
func spell(p grid.Position, cell func(given, entry, marks int) string) (cells []string) {
	for c := range 81 {
		cells = append(cells, cell(int(p.Givens[c]), int(p.Entries[c]), int(p.Marks[c])))
	}
	return cells
}

// groupsOf writes pencil marks, and digits by the two formats.
func groupsOf(p grid.Position, givenAs, entryAs string) []string {
	return spell(p, func(given, entry, marks int) string {
		switch {
		case given != 0:
			return fmt.Sprintf(givenAs, given)
		case entry != 0:
			return fmt.Sprintf(entryAs, entry)
		}
		return grid.Digits(marks).String()
	})
}

func sukakuOf(p grid.Position) (out string) {
	for _, group := range groupsOf(p, "%d", "%d") {
		out += strings.Map(func(d rune) rune {
			if strings.ContainsRune(group, d) {
				return d
			}
			return '.'
		}, "123456789")
	}
	return out
}

func s9bOf(p grid.Position) string {
	return "S9B" + strings.Join(spell(p, func(given, entry, marks int) string {
		return fmt.Sprintf("%02s", strconv.FormatInt(int64(given+min(entry, 1)*9+entry+min(marks, 1)*18+marks), 36))
	}), "")
}

func bitPairsOf(p grid.Position) string {
	return strings.Join(spell(p, func(given, entry, marks int) string {
		return fmt.Sprintf("%02s", strconv.FormatInt(int64(min(given, 1)|1<<(given+entry)&^1|marks<<1), 32))
	}), "")
}

func hodokuOf(p grid.Position, removed string) string {
	return ":0000:x:" + strings.Join(spell(p, func(given, entry, _ int) string {
		return strings.Repeat("+", min(entry, 1)) + grid.Digit(given+entry).String()
	}), "") + ":" + removed + ":412 413::"
}

func openSudokuOf(p grid.Position) string {
	return `<opensudoku version="2"><folder name="a">` + "\n" + `<game state="1"` + "\n" + ` data="version: 3&#10;` +
		strings.Join(spell(p, func(given, entry, marks int) string {
			return fmt.Sprintf("%d|%d|%d|", given+entry, marks, 1-min(given, 1))
		}), "") + `" /></folder></opensudoku>`
}

func coachStateOf(p grid.Position, more string) string {
	marks := spell(p, func(_, _, marks int) string { return strconv.Itoa(marks << 1) })
	return fmt.Sprintf(`{"gridSize":9,"givenDigits":%q,"userDigits":%q,"userCellCandidates":%q%s}`,
		blanked(p.Givens.String(), "0"), blanked(p.Entries.String(), "0"), strings.Join(marks, "-"), more)
}

func coachCodeOf(state string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write([]byte(state))
	_ = w.Close()
	return "SCv7_32_" + strings.ToLower(base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes()))
}

func fpuzzlesOf(more string) string {
	return strings.TrimSuffix(writeFPuzzles(grid.Position{Givens: grid.MustParse(puzzle)}), "}") + more + "}"
}

func fpuzzlesLink(json string) string { return "https://f-puzzles.com/?load=" + codec.CompressLZ(json) }

func sclOf(more string) string {
	cells := spell(grid.Position{Givens: grid.MustParse(puzzle)}, func(given, _, _ int) string {
		return strings.Repeat(fmt.Sprintf("{v:%d}", given), min(given, 1))
	})
	rows := strings.TrimSuffix(layout{row: "[@,@,@,@,@,@,@,@,@],"}.ofGroups(cells), ",\n")
	return "{id:'it\\'s \"ours\"',cs:50,ce:[" + rows + "]" + more + "}"
}

func sclLink(scl string) string { return "https://sudokupad.app/scl" + codec.CompressLZ(scl) }

const (
	soloPuzzle   = "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9"
	packedPuzzle = "5NlQ19j9mGca3OIN1bWGk2m41TjS79"
)
