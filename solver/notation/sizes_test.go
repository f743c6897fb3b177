package notation_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

const (
	four = "1..4.4..2..3..2."
	six  = "1..4.6.5..2.2.1..55..2.1.1..4..4.3.2"
)

func TestPastedGrids(t *testing.T) {
	sixteen := "123456789ABCDEFG" + strings.Repeat(".", 240)
	numbers := "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16\n" + strings.Repeat(strings.Repeat(" 0", 16)+"\n", 15)
	for text, want := range map[string]string{
		four: four, strings.ReplaceAll(four, ".", "0"): four, "Can you do this 4x4? `" + four + "`": four, "1..4\n.4..\n2..3\n..2.": four,
		"[[1,0,0,4],[0,4,0,0],[2,0,0,3],[0,0,2,0]]": four, "help\n```\n1 . | . 4\n. 4 | . .\n----+----\n2 . | . 3\n. . | 2 .\n```\nthanks": four,
		"    1 2   3 4\n  +-----+-----+\n1 | 1 . | . 4 |\n2 | . 4 | . . |\n  +-----+-----+\n3 | 2 . | . 3 |\n4 | . . | 2 . |\n  +-----+-----+": four,
		six: six, "6x6: " + six: six, "1.. 4.6\n.5. .2.\n\n2.1 ..5\n5.. 2.1\n\n.1. .4.\n.4. 3.2\n": six,
		sixteen: sixteen, strings.ToLower(sixteen): sixteen, numbers: sixteen, strings.Replace(sixteen, "G", "0", 1): sixteen,
		"123456789ABCDEFG\n" + strings.Repeat("................\n", 15): sixteen,
	} {
		if p := read(t, text); p.Givens.Line(p.Size) != want || p.IsJigsaw() || p.Unread {
			t.Errorf("%q is read as %s", text, p.Givens.Line(p.Size))
		}
	}
	if p := read(t, strings.Repeat("1 2 | 3 . | . .\n", 6)); !p.Regions[0].Has(variant.CellAt(2, 1)) {
		t.Errorf("upright boxes are read as %v", p.Regions)
	}
}

func TestTalkAndDamagedClassicsAreNoSmallGrids(t *testing.T) {
	texts := []string{
		"1234123412341234", "4111 1111 1111 1111", "0000000000000000", "................", "1234\n1234\n1234\n1234", "1\n2\n3\n4", "1010101001010101",
		"my card is 4321 4321 1234 1123", "a bad egg, 1 2 3 4", strings.Repeat("deadbeef0123", 12), strings.Repeat("deadbeef01234567", 16), "9x9:" + solved, "^^ " + solved,
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		cells := []byte(solved)
		for range 130 {
			cells[random.IntN(81)] = ".0"[len(texts)%2]
		}
		text, width := "", []int{9, 16, 36, 81}[random.IntN(4)]
		for rest := string(cells[:60+random.IntN(22)]); rest != ""; rest = rest[min(width, len(rest)):] {
			text += rest[:min(width, len(rest))] + []string{"\n", " "}[len(texts)/2%2]
		}
		texts = append(texts, text)
	}
	for _, text := range texts {
		sure, _ := notation.Spot(text)
		for _, p := range sure {
			if _, isClassic := p.Classic(); !isClassic {
				t.Errorf("%q is read as a puzzle in line %d", text, p.Line)
			}
		}
	}
}
