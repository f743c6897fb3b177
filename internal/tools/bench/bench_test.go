package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

// TestMain lets the test binary stand in for the program, which runs itself to measure search.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "-span" {
		main()
		return
	}
	os.Exit(m.Run())
}

func puzzleFolder(t *testing.T, file, content string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, file), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestTableWithoutAPeer(t *testing.T) {
	var out strings.Builder
	folder := puzzleFolder(t, "hard.txt", puzzle+"\tsolution\n")
	err := run([]string{"-sudokubot", os.Args[0], "-puzzles", folder, "-span", "10ms", "-rounds", "1", "-rows", "portable"}, &out)
	if err == nil || !strings.Contains(err.Error(), "hardest.txt") {
		t.Errorf("the missing file is not named: %v", err)
	}
	if !regexp.MustCompile(`\n\| search, portable, hard.txt \| [1-9][\d,.]* \| tdoku \| not found \|  \|\n$`).MatchString(out.String()) {
		t.Errorf("printed:\n%s", &out)
	}
}

func TestBandsIncludeTheirEnds(t *testing.T) {
	b := bench{scratch: t.TempDir(), puzzles: puzzleFolder(t, "rated.tsv", "a\tA\t2.5\nb\tB\t2.6\nc\tC\t4.4\nd\tD\t4.5\n")}
	in, err := b.prepare(source{"rated.tsv", 2.6, 4.4})
	if got, _ := os.ReadFile(in.path); err != nil || in.count != 2 || string(got) != "b\nc\n" {
		t.Errorf("got %d puzzles, %q, %v", in.count, got, err)
	}
}

func TestOnlyCompleteRunsCount(t *testing.T) {
	b := bench{span: time.Second}
	twoResults := func() (finished, error) {
		return finished{output: []byte("1\n1\n"), cpu: time.Second / 4, wall: time.Second}, nil
	}
	if rate, err := b.repeat(cpuTime, 2, twoResults); rate != 8 || err != nil {
		t.Errorf("got %v a second, %v", rate, err)
	}
	if _, err := b.repeat(cpuTime, 3, twoResults); err == nil {
		t.Error("a run that left a puzzle out was counted")
	}
}

func TestFigure(t *testing.T) {
	for x, want := range map[float64]string{2_345_678: "2,350,000", 87.64: "87.6", 0.4567: "0.457"} {
		if got := figure(x); got != want {
			t.Errorf("figure(%v) = %s, want %s", x, got, want)
		}
	}
}
