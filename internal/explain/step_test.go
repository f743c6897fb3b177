package explain

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver/technique"
)

var updateSteps = flag.Bool("update", false, "rewrite testdata/steps.*.txt")

func TestWordsOfEveryTechnique(t *testing.T) {
	for _, lang := range locale.Languages() {
		words := In(locale.For(string(lang)))
		var got strings.Builder
		for _, f := range techniquetest.Fixtures() {
			step, _ := f.Step()
			text := fmt.Sprintf("%s: %s\n%s", words.voice.Technique(f.ID), words.Step(&f.Board, step), words.Notation(step))
			got.WriteString(strings.TrimSpace(text) + "\n\n")
		}
		checkWords(t, "testdata/steps."+string(lang)+".txt", got.String())
	}
}

// checkWords compares words with a file, which -update rewrites.
func checkWords(t *testing.T, file, got string) {
	t.Helper()
	if *updateSteps {
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(want), "\r", ""), got); diff != "" {
		t.Errorf("%s differs (-want +got):\n%s", file, diff)
	}
}

func TestAChainOfAnyLengthKeepsToTheLimit(t *testing.T) {
	for _, f := range techniquetest.Fixtures() {
		if f.ID != technique.XYChain {
			continue
		}
		step, _ := f.Step()
		links := step.Chains[0].Links
		for repeats, want := range map[int]string{1: "(its only other candidate)", 5: " → ", 50: " → … → "} {
			step.Chains = []technique.Chain{{Links: slices.Repeat(links, repeats)}}
			if text := In(locale.For("en")).Step(&f.Board, step); utf8.RuneCountInString(text) > longestStep || !strings.Contains(text, want) {
				t.Errorf("want %q within the limit, got %s", want, text)
			}
		}
	}
}

func TestNotationOfSeveralLinesIsACodeBlock(t *testing.T) {
	for text, want := range map[string]string{"a → b": "`a → b`", "a\n    b": "```\na\n    b\n```"} {
		if chat, plain := In(locale.For("en")).monospace(text), In(locale.For("en").Plain()).monospace(text); chat != want || plain != text {
			t.Errorf("got %q in chat and %q in a terminal", chat, plain)
		}
	}
}

func TestTheManualListsEveryTechniqueInOrder(t *testing.T) {
	page, err := os.ReadFile("../../docs/techniques.md")
	if err != nil {
		t.Fatal(err)
	}
	rest, words := string(page), In(locale.For("en"))
	for _, tech := range technique.Ladder(technique.All) {
		row := fmt.Sprintf("| `%s` | %s | %s", tech.ID, words.voice.Technique(tech.ID), words.voice.TechniqueAbout(tech.ID))
		var found bool
		if _, rest, found = strings.Cut(rest, row); !found {
			t.Fatalf("docs/techniques.md lacks, or has out of order: %s", row)
		}
	}
}
