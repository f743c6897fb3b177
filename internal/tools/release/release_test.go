package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/sudokubot/internal/testing/sharedtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func unpackTar(data []byte) (files []file) {
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		files = append(files, file{must(header, err).Name, fs.FileMode(header.Mode), must(io.ReadAll(archive))})
	}
}

func unpackZip(data []byte) (files []file) {
	for _, f := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		files = append(files, file{f.Name, f.Mode(), must(io.ReadAll(must(f.Open())))})
	}
	return files
}

func TestArchivesKeepNamesModesAndContents(t *testing.T) {
	files := []file{{"program", 0o755, []byte("\x00\x01")}, {"docs/page.md", 0o644, []byte("text")}}
	want := []file{{"top/program", 0o755, []byte("\x00\x01")}, {"top/docs/page.md", 0o644, []byte("text")}}
	for _, got := range [][]file{unpackTar(must(packTar("top", files))), unpackZip(must(packZip("top", files)))} {
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(file{})); diff != "" {
			t.Error(diff)
		}
	}
}

func TestManualAndNoticesAreIncluded(t *testing.T) {
	notices := string(must(platform{"windows", "arm64"}.notices()).data)
	for _, library := range []string{"github.com/bwmarrin/discordgo", "github.com/spf13/viper", "modernc.org/sqlite"} {
		if !strings.Contains(notices, "==== "+library+": ") {
			t.Errorf("no licence of %s", library)
		}
	}
	manual := must(readDocuments())
	for _, name := range []string{"LICENSE", "CHANGELOG.md", "docs/hosting.md", "docs/images/reply.png"} {
		if !slices.ContainsFunc(manual, func(f file) bool { return f.name == name && len(f.data) > 0 }) {
			t.Errorf("%s is missing", name)
		}
	}
}

func TestWrongCallsAreNamed(t *testing.T) {
	for want, args := range map[string][]string{
		`"linux" is not a platform`: {"-platforms", "linux"},
		`the version "../v1"`:       {"-version", "../v1"},
	} {
		if err := run(args, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %s", args, err, want)
		}
	}
}

func TestArchivedProgramRuns(t *testing.T) {
	if !sharedtest.Full() || runtime.GOOS == "windows" {
		t.Skip("skipped: it needs SUDOKUBOT_TEST_FULL=1 and a system whose archive is a tar file")
	}
	dir := t.TempDir()
	if err := run([]string{"-version", "v9.8.7", "-out", dir, "-platforms", runtime.GOOS + "/" + runtime.GOARCH}, io.Discard); err != nil {
		t.Fatal(err)
	}
	name := fmt.Sprintf("sudokubot_v9.8.7_%s_%s.tar.gz", runtime.GOOS, runtime.GOARCH)
	archive := must(os.ReadFile(filepath.Join(dir, name)))
	if got, want := string(must(os.ReadFile(filepath.Join(dir, "SHA256SUMS")))), fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name); got != want {
		t.Errorf("checksums: got %q, want %q", got, want)
	}
	binary, path := unpackTar(archive)[0], filepath.Join(dir, "sudokubot")
	if err := os.WriteFile(path, binary.data, binary.mode); err != nil {
		t.Fatal(err)
	}
	if got := must(output(nil, path, "--version")); got != "sudokubot version v9.8.7" {
		t.Errorf("--version printed %q", got)
	}
}
