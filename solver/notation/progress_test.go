package notation

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/variant"
)

const playedPuzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func startOf(t *testing.T, text string) variant.Position {
	t.Helper()
	for p, err := range Read(strings.NewReader(text)) {
		if err != nil {
			t.Fatal(err)
		}
		return p.Position()
	}
	panic("Read yields at least once")
}

// progressOf lists what a player has added, with pencil marks of either kind in brackets.
func progressOf(p variant.Position) string {
	var added []string
	for c := range p.Cells().All() {
		if marks := p.Marks[c] | p.Notes[c]; p.Entries[c] != 0 {
			added = append(added, fmt.Sprint(c, "=", p.Entries[c]))
		} else if marks != 0 {
			added = append(added, fmt.Sprint(c, "(", marks, ")"))
		}
	}
	return strings.Join(added, " ")
}

func replayFile(payload, actions string) string {
	return fmt.Sprintf(`{"format":"replay_v1.0","puzzle":%q,"replay":{"type":"clzw","data":%q}}`, payload, codec.CompressLZ(actions))
}

func TestAReplayLeavesWhatItsPlayerSaw(t *testing.T) {
	payload := strings.TrimPrefix(SudokuPad(startOf(t, playedPuzzle)), sudokuPad)
	for actions, want := range map[string]string{
		"I0a_11B7_0":                         "r2c2=7",
		"I0a_1B7_0B2_3":                      "r2c2=2",
		"I0a_1B7_0B7_3":                      "",
		"I000203_1B4_0":                      "r1c3=4 r1c4=4",
		"I02_1D1_0D2_0I03_0D2_0J02_0C6_0":    "r1c3(12) r1c4(26)",
		"I02_1D1_0D2_0B4_0F0_0":              "r1c3(12)",
		"I02_1B4_0E3_0F3_0":                  "r1c3=4",
		"I02_1B4_0J_0I03_0B6_0G_0":           "r1c3=4",
		"I02_1B4_0J_0I03_0B6_0G_0G_0":        "",
		"I02_1B4_0J_0I03_0B6_0G_0I05_0H_0":   "r1c3=4 r1c4=6",
		"I02_1B4_0I03_0G_0H_0B1_0":           "r1c3=1",
		"I02_1B4_0B1_0G_0I03_0G_0":           "r1c3=4",
		"I02_1D1_0B4_0F2_0":                  "r1c3(1)",
		"I02_1B4_0G_0B1_0H_0":                "r1c3=1",
		"I02_1B4_0M_0F0_0J_0I03_0B6_0N_0G_0": "r1c3=4",
	} {
		if got := progressOf(startOf(t, replayFile(payload, actions))); got != want {
			t.Errorf("%s leaves %q, want %q", actions, got, want)
		}
	}
	for _, actions := range []string{"I51_0B1_0", "I0_0", "Z_0", "B1"} {
		for _, err := range Read(strings.NewReader(replayFile(payload, actions))) {
			if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Cause != DamagedFile {
				t.Errorf("%s gives %v", actions, err)
			}
		}
	}
}

func TestAReplayStartsWithTheMarksOfItsLink(t *testing.T) {
	marked := startOf(t, playedPuzzle)
	marked.Marks[variant.CellAt(0, 2)] = variant.Digit(1).Set() | variant.Digit(2).Set() | variant.Digit(4).Set()
	payload := strings.TrimPrefix(SudokuPad(marked), sudokuPad)
	for actions, want := range map[string]string{"I02_1D2_0": "r1c3(14)", "I03_1B6_0B2_0G_0": "r1c4=6"} {
		if got := progressOf(startOf(t, replayFile(payload, actions))); got != want {
			t.Errorf("%s leaves %q, want %q", actions, got, want)
		}
	}
}

func TestAReplayOfAVariantKeepsItsRules(t *testing.T) {
	small := variant.BarePuzzle(4, variant.Grid{})
	small.Rules = []variant.Rule{{ID: variant.Killer, Cells: []variant.Cell{0, 1}, Value: 3}}
	link := SudokuPad(small.Start())
	p := startOf(t, replayFile(strings.TrimPrefix(link, sudokuPad), "I1_0B2_0J_0If_0B4_0"))
	if got := progressOf(p); got != "r1c2=2 r4c4=4" || len(p.Rules) != 1 || !IsSame(p.Puzzle, startOf(t, link).Puzzle) {
		t.Errorf("got %q under the rules %v", got, p.Rules)
	}
}

func TestMovesArePlayed(t *testing.T) {
	for text, want := range map[string]string{
		"r1c3=4, R1C4 = 6; z2s2=7": "r1c3=4 r1c4=6 r2c2=7",
		"r1c3=4 r1c3=0 r1c1=5":     "",
		"r1c3<>1 r1c4=26 r2c2+7":   "r1c3(24) r1c4(26) r2c2(7)",
		"r1c3=4 r1c3-4":            "",
		"r1c1=4":                   "the puzzle has another digit given in r1c1",
		"r10c1=4":                  "the puzzle has no r10c1",
		"r1c3=a":                   "the digit in r1c3 is too high for the puzzle",
	} {
		moves, rest := CutMoves(text)
		p, err := Play(startOf(t, playedPuzzle), moves)
		got := progressOf(p)
		if err != nil {
			got = err.Error()
		}
		if got != want || strings.TrimSpace(rest) != "" {
			t.Errorf("%q gives %q and leaves %q, want %q", text, got, rest, want)
		}
	}
}

func TestAPlayersZerosStayUntilAMoveReplacesThem(t *testing.T) {
	p := variant.BarePuzzle(4, variant.Grid{}).Start()
	p.Zeros = variant.CellsOf(0, 1)
	laid, err := Lay(p.Puzzle, p.AsNotes())
	if err != nil || laid.Zeros != p.Zeros {
		t.Fatalf("the zeros are in %v: %v", laid.Zeros, err)
	}
	moves, _ := CutMoves("r1c1=3")
	if played, err := Play(laid, moves); err != nil || played.Zeros != variant.CellsOf(1) {
		t.Errorf("after a move, the zeros are in %v: %v", played.Zeros, err)
	}
}
