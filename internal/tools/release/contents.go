package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	module  = "example.com/sudokubot"
	program = module + "/cmd/sudokubot"
)

// documents are the files and folders of the checkout that go into an archive.
var documents = []string{"README.md", "CHANGELOG.md", "LICENSE", "docs", "internal/scan/weights/README.md"}

func (p platform) env() []string {
	return []string{"GOOS=" + p.os, "GOARCH=" + p.arch, "CGO_ENABLED=0"}
}

// contents are the program, its manual, and the licences of what is compiled into it.
func (p platform) contents(version string) ([]file, error) {
	binary, err := p.build(version)
	if err != nil {
		return nil, err
	}
	notices, err := p.notices()
	if err != nil {
		return nil, err
	}
	manual, err := readDocuments()
	return append([]file{binary, notices}, manual...), err
}

func (p platform) build(version string) (file, error) {
	dir, err := os.MkdirTemp("", "sudokubot-release")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(dir)
	binary := file{name: "sudokubot", mode: 0o755}
	if p.os == "windows" {
		binary.name += ".exe"
	}
	path := filepath.Join(dir, binary.name)
	if _, err := output(p.env(), "go", "build", "-trimpath", "-ldflags=-s -w -X main.release="+version, "-o", path, program); err != nil {
		return file{}, err
	}
	binary.data, err = os.ReadFile(path)
	return binary, err
}

var noticeName = regexp.MustCompile(`(?i)^(.*licen[cs]e|copying|notice)`)

// notices gathers the terms of Go and of each library, which ask to be passed on with a binary.
func (p platform) notices() (file, error) {
	const line = `{{if .Standard}}Go	{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}	{{.Module.Dir}}{{end}}`
	listed, err := output(p.env(), "go", "list", "-deps", "-f", line, program)
	if err != nil {
		return file{}, err
	}
	var text bytes.Buffer
	for _, library := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		name, dir, _ := strings.Cut(library, "\t")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return file{}, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !noticeName.MatchString(entry.Name()) {
				continue
			}
			terms, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return file{}, err
			}
			fmt.Fprintf(&text, "==== %s: %s ====\n\n%s\n", name, entry.Name(), terms)
		}
	}
	return file{"NOTICES.txt", 0o644, text.Bytes()}, nil
}

func readDocuments() (files []file, err error) {
	root, err := output(nil, "go", "list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return nil, err
	}
	checkout := os.DirFS(root)
	for _, top := range documents {
		err := fs.WalkDir(checkout, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(checkout, name)
			files = append(files, file{name, 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// output runs a program with some more environment, and returns what it printed.
func output(env []string, name string, args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w: %s", name, args[0], err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
