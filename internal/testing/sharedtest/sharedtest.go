// Package sharedtest gives tests the reference data in the folder "shared" beside the checkout.
// That data has licences of its own and is not part of the project, so tests that need it skip
// where it is absent.
package sharedtest

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Full reports whether tests should run over whole data sets instead of quick samples.
func Full() bool { return os.Getenv("SUDOKUBOT_TEST_FULL") != "" }

// Race is the value of -race with which the tests were built, for a program that they build in turn.
func Race() string {
	info, ok := debug.ReadBuildInfo()
	return strconv.FormatBool(ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}))
}

// Root returns the checkout's top folder.
func Root() string {
	dir, _ := os.Getwd()
	for parent := filepath.Dir(dir); parent != dir; dir, parent = parent, filepath.Dir(parent) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
}

// Find returns the path of a shared file, and whether it is there.
func Find(name string) (string, bool) {
	path := filepath.Join(Root(), "..", "shared", filepath.FromSlash(name))
	_, err := os.Stat(path)
	return path, err == nil
}

// Path returns the path of a shared file, or skips the test.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	path, ok := Find(name)
	if !ok {
		tb.Skipf("skipped: ../shared/%s is absent", name)
	}
	return path
}

// Rows returns the tab-separated fields of each line of a shared file, or skips the test.
func Rows(tb testing.TB, name string) [][]string {
	tb.Helper()
	data, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	if len(rows) == 0 {
		tb.Fatalf("%s is empty", name)
	}
	return rows
}

// Sample returns n items spread evenly over all, or every item in a full run.
func Sample[T any](all []T, n int) []T {
	if Full() || n >= len(all) {
		return all
	}
	picked := make([]T, n)
	for i := range picked {
		picked[i] = all[i*len(all)/n]
	}
	return picked
}
