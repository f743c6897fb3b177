package e2e

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/discordtest"
)

// surfaceFile lists the commands, flags, JSON fields, settings and routes that people rely on, one a line.
const surfaceFile = "testdata/surface.txt"

var update = flag.Bool("update", false, "add new names to "+surfaceFile)

func TestSurfaceIsKept(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.start()
	now := slices.Concat(sourceSurface(t), w.commandLineSurface(), slashSurface(w.Commands()))
	data, err := os.ReadFile(surfaceFile)
	w.check(err)
	recorded := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })

	// An update never takes a line away, so that a break has to be made by hand, and shows in review.
	for _, line := range without(recorded, now) {
		t.Errorf("this is gone or has changed, which breaks those who use it: %s", line)
	}
	added := without(now, recorded)
	if *update {
		all := slices.Compact(slices.Sorted(slices.Values(append(recorded, added...))))
		w.check(os.WriteFile(surfaceFile, []byte(strings.Join(all, "\n")+"\n"), 0o600))
	} else if len(added) > 0 {
		t.Errorf("if these are to be kept for good, record them with -update:\n%s", strings.Join(added, "\n"))
	}
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

var (
	flagInHelp    = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \S+)?  .*$`)
	defaultInHelp = regexp.MustCompile(`\(default [^:].*\)$`)
)

// commandLineSurface asks the binary for its commands, flags and choices, as a shell does.
func (w *world) commandLineSurface() (lines []string) {
	for _, command := range append(w.completions(""), "") {
		path := strings.Fields(command)
		prefix := strings.Join(append([]string{"cli sudokubot"}, path...), " ")
		lines = append(lines, prefix)
		for _, found := range flagInHelp.FindAllStringSubmatch(w.output(append(path, "--help")...), -1) {
			short, long, value := found[1], found[2], found[3]
			lines = append(lines, strings.TrimSpace(fmt.Sprint(prefix, " ", long, " ", defaultInHelp.FindString(found[0]))))
			if short != "" {
				lines = append(lines, prefix+" "+short)
			}
			if value != " name" {
				continue
			}
			for _, choice := range w.completions(append(path, long, "")...) {
				lines = append(lines, prefix+" "+long+"="+choice)
			}
		}
	}
	return lines
}

func (w *world) completions(args ...string) []string {
	offered, _, _ := strings.Cut("\n"+w.output(append([]string{"__completeNoDesc"}, args...)...), "\n:")
	return strings.Fields(offered)
}

func slashSurface(commands []discordtest.Command) (lines []string) {
	for _, c := range commands {
		name := "discord /" + c.Name
		if c.Description == "" {
			name = "discord menu " + c.Name
		}
		lines = append(append(lines, name), optionSurface(name, c.Options)...)
	}
	return lines
}

func optionSurface(parent string, options []discordtest.CommandOption) (lines []string) {
	for _, o := range options {
		name := parent + " " + o.Name
		lines = append(lines, fmt.Sprintf("%s (type %d, required %t)", name, o.Type, o.Required))
		for _, choice := range o.Choices {
			lines = append(lines, name+":"+choice.Text())
		}
		lines = append(lines, optionSurface(name, o.Options)...)
	}
	return lines
}
