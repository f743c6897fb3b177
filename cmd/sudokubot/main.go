// Sudokubot solves sudoku by logic, as a Discord bot and on the command line.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
)

// exitStatus ends the program without a further message.
type exitStatus int

// The exit statuses, the worst last.
const (
	exitOK         exitStatus = iota
	exitUnresolved            // a puzzle is unresolved, has a clash or has no solution; or doctor found a fault
	exitBadInput              // unreadable input, or a wrong call
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// gcPercent trades a few megabytes for speed: the live heap is so small that Go's default collects
// every fifty commands, and takes a fifth of the time for a file of easy puzzles.
const gcPercent = 200

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	root := newRootCommand()
	root.SetArgs(shieldPuzzles(os.Args[1:]))
	err := root.ExecuteContext(context.Background())
	if status, ok := errors.AsType[exitStatus](err); ok {
		os.Exit(int(status))
	} else if err != nil {
		fmt.Fprintln(os.Stderr, "sudokubot:", err)
		os.Exit(int(exitBadInput))
	}
}
