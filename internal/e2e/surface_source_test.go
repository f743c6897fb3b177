package e2e

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
)

// namesInSource says where to find the names that the binary does not list.
var namesInSource = []struct {
	kind, dir string
	name      *regexp.Regexp
}{
	{"json", "cmd/sudokubot", regexp.MustCompile("`json:\"(\\w+)")},
	{"setting", "internal/config", regexp.MustCompile(`(?:key:|alias:|Key +=) +"([\w.]+)"`)},
	{"route", "bot", regexp.MustCompile(`\.Handle(?:Func)?\("((?:GET|POST) /\w+)"`)},
}

// sourceSurface lists the JSON fields, settings and routes.
func sourceSurface(t *testing.T) (lines []string) {
	t.Helper()
	for _, names := range namesInSource {
		for _, found := range names.name.FindAllStringSubmatch(sourceUnder(t, names.dir), -1) {
			lines = append(lines, names.kind+" "+found[1])
		}
	}
	return lines
}

// sourceUnder joins the Go files in and below a directory, without the tests.
func sourceUnder(t *testing.T, dir string) string {
	t.Helper()
	var source strings.Builder
	err := fs.WalkDir(os.DirFS(sharedtest.Root()), dir, func(file string, _ fs.DirEntry, err error) error {
		if path.Ext(file) == ".go" && !strings.HasSuffix(file, "_test.go") {
			source.WriteString(readProjectFile(t, file))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return source.String()
}
