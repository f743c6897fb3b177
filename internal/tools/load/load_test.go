package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/sharedtest"
)

const (
	easyLine = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\t" +
		"534678912672195348198342567859761423426853791713924856961537284287419635345286179\n"
	hardLine = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..\t" +
		"812753649943682175675491283154237896369845721287169534521974368438526917796318452\n"
)

func newOptions(t *testing.T, scale float64) (options, *strings.Builder) {
	t.Helper()
	dir, out := t.TempDir(), new(strings.Builder)
	o := options{
		bot: filepath.Join(dir, "sudokubot.exe"), easy: filepath.Join(dir, "easy"), hard: filepath.Join(dir, "hard"),
		postgres: findPostgres(), scale: scale, ackWindow: time.Minute, out: out,
	}
	if log, err := exec.CommandContext(t.Context(), "go", "build", "-race="+sharedtest.Race(), "-o", o.bot, "example.com/sudokubot/cmd/sudokubot").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	for path, line := range map[string]string{o.easy: easyLine, o.hard: hardLine} {
		if err := os.WriteFile(path, []byte(line), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return o, out
}

func TestOnlyTheRightAnswerCounts(t *testing.T) {
	o, _ := newOptions(t, 0.002)
	err := o.withBot(t.Context(), func(s *stage, _ *process, easy []puzzle) error {
		wrong := puzzle{easy[0].givens, strings.Repeat("1", 81)}
		sent := solves([]puzzle{easy[0], wrong})
		if sent.flatOut(t.Context(), s, 4, 1); sent.sent != 4 || sent.answered != 2 {
			t.Errorf("got %s", sent.row("half right"))
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}

func TestPhotosAndAnOutage(t *testing.T) {
	if !sharedtest.Full() || runtime.GOOS != "linux" || sharedtest.Race() == "true" {
		t.Skip("skipped: it needs SUDOKUBOT_TEST_FULL=1, Linux and a build without the race detector")
	}
	o, out := newOptions(t, 0.2)
	if err := errors.Join(o.measure(t.Context(), "photos"), o.measure(t.Context(), "outage")); err != nil {
		t.Error(err)
	}
	t.Log(out)
}

func TestCluster(t *testing.T) {
	if !sharedtest.Full() || findPostgres() == "" {
		t.Skip("skipped: it needs SUDOKUBOT_TEST_FULL=1, PostgreSQL's programs and three minutes")
	}
	o, out := newOptions(t, 1)
	if err := o.measure(t.Context(), "cluster"); err != nil {
		t.Error(err)
	}
	t.Log(out)
}

// Time and memory are not judged here.
func TestEveryMoveOnABoardIsCounted(t *testing.T) {
	o, out := newOptions(t, 0.07)
	if err := o.measure(t.Context(), "boards"); err != nil && (strings.Contains(err.Error(), "missed: every") || !strings.Contains(err.Error(), "missed: ")) {
		t.Error(err)
	}
	if !strings.Contains(out.String(), "| it is confirmed | 140 |") {
		t.Error(out)
	}
}
