package main

import (
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"sudokubot": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("EASY", examplePuzzle)
			env.Setenv("MONSTER", "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
			env.Setenv("TWO", "349618572782359...651742389273895...195476238864231957527164893918523764436987125")
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			chats, err := filepath.Abs("../../bot/testdata")
			env.Setenv("BOT", chats)
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a program and checks its exit status: exits 2 sudokubot solve.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exited, ok := err.(interface{ ExitCode() int })
		if !ok {
			ts.Fatalf("%v", err)
		}
		status = exited.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
