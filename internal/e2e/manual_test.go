package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/internal/testing/sharedtest"
)

func readProjectFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(sharedtest.Root(), name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// manual maps each page of the manual to its text.
func manual(t *testing.T) map[string]string {
	t.Helper()
	pages := map[string]string{}
	for _, name := range []string{"README.md", "CHANGELOG.md", "internal/scan/weights/README.md"} {
		pages[name] = readProjectFile(t, name)
	}
	names, _ := filepath.Glob(filepath.Join(sharedtest.Root(), "docs", "*.md"))
	for _, name := range names {
		name = "docs/" + filepath.Base(name)
		pages[name] = readProjectFile(t, name)
	}
	return pages
}

// blocks returns a page's code blocks of one language.
func blocks(page, language string) (found []string) {
	for _, match := range regexp.MustCompile("(?ms)^ *```"+language+"\n(.*?)^ *```$").FindAllStringSubmatch(page, -1) {
		found = append(found, match[1])
	}
	return found
}

// The built binary stands in for "go run", which would only build it again.
func TestReadmeCommandsRun(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	served := false
	for line := range strings.Lines(strings.Join(blocks(readProjectFile(t, "README.md"), "sh"), "")) {
		line, _, _ = strings.Cut(line, "#")
		env, args, ours := strings.Cut(strings.TrimSpace(line), "go run ./cmd/sudokubot ")
		withToken := append(strings.Fields(strings.ReplaceAll(env, "your-token", w.Token())), "SUDOKUBOT_DISCORD_TOKEN=")
		switch {
		case !ours && env == "go test ./...":
			wantText(t, readProjectFile(t, ".ci/run"), "step go test ./...\n")
		case !ours:
			t.Errorf("no test runs %q", line)
		case args == "serve":
			w.start(withToken...)
			wantText(t, w.solve(easy).Content, easyRow)
			served = true
		default:
			if p := w.run(strings.Fields(args), withToken...); p.wait() != 0 || p.log() == "" {
				t.Errorf("%q failed", line)
			}
		}
	}
	if !served {
		t.Error("the README does not show how to start the bot")
	}
}

func TestManualShowsWhatCommandsPrint(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	shown := 0
	for name, page := range manual(t) {
		for _, exchange := range strings.Split("\n"+strings.Join(blocks(page, "console"), ""), "\n$ sudokubot ")[1:] {
			args, want, _ := strings.Cut(exchange, "\n")
			if got := w.output(strings.Fields(args)...); strings.TrimSpace(got) != strings.TrimSpace(want) {
				t.Errorf("%s: sudokubot %s prints:\n%s", name, args, got)
			}
			shown++
		}
	}
	if shown == 0 {
		t.Error("no example was found")
	}
}

func TestReadmeProgramRunsAsAModuleOfItsOwn(t *testing.T) {
	t.Parallel()
	program, dir := blocks(readProjectFile(t, "README.md"), "go")[0], t.TempDir()
	for name, text := range map[string]string{
		"main.go": program,
		"go.mod":  "module example.org/user\n\ngo 1.26.0\n",
		"go.work": "go 1.26.0\n\nuse .\nuse " + strconv.Quote(sharedtest.Root()) + "\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run := exec.CommandContext(t.Context(), "go", "run", ".")
	run.Dir, run.Env = dir, append(os.Environ(), "GOFLAGS=", "GOWORK="+filepath.Join(dir, "go.work"))
	out, err := run.CombinedOutput()
	if err != nil || len(out) == 0 {
		t.Fatalf("%v: %s", err, out)
	}
	for line := range strings.Lines(string(out)) {
		wantText(t, program, "// "+line)
	}
}

var (
	localLink = regexp.MustCompile(`(?:\]\(|src=")([^:)"#]*)(?:#([\w-]+))?[)"]`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInName = regexp.MustCompile(`[^\w -]`)
)

func TestManualLinksLeadSomewhere(t *testing.T) {
	t.Parallel()
	pages := manual(t)
	for name, page := range pages {
		for _, link := range localLink.FindAllStringSubmatch(page, -1) {
			target := name
			if link[1] != "" {
				target = filepath.ToSlash(filepath.Join(filepath.Dir(name), link[1]))
			}
			_, err := os.Stat(filepath.Join(sharedtest.Root(), target))
			found := err == nil && link[2] == ""
			for _, title := range heading.FindAllStringSubmatch(pages[target], -1) {
				found = found || link[2] == strings.ReplaceAll(strings.ToLower(notInName.ReplaceAllString(title[1], "")), " ", "-")
			}
			if !found {
				t.Errorf("%s: %s leads nowhere", name, link[0])
			}
		}
	}
}
