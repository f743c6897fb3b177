package e2e

import (
	"errors"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
)

// A row is right if the output holds what it expects, or if one refusal or warning says what it allows.
func TestInputsThatOnceFailed(t *testing.T) {
	for _, row := range sharedtest.Rows(t, "faults/open/expected.tsv")[1:] {
		name, command, want, orSays := row[0], strings.Fields(row[1]), row[2], row[3]
		t.Run(name, func(t *testing.T) {
			file, err := os.Open(sharedtest.Path(t, "faults/open/"+name))
			if err = errors.Join(err, watchSources()); err != nil {
				t.Fatal(err)
			}
			defer func() { _ = file.Close() }()
			var out, problems strings.Builder
			cmd := exec.CommandContext(t.Context(), binary, command...)
			// On standard input, a file's name cannot pass for the words of a refusal.
			cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = t.TempDir(), file, &out, &problems
			if err := cmd.Run(); cmd.ProcessState == nil {
				t.Fatal(err)
			}
			isAnswered := want != "" && strings.Contains(out.String(), want)
			isNamed := orSays != "" && regexp.MustCompile(`(?i)^.*(?:`+orSays+`).*\n$`).MatchString(problems.String())
			if !isAnswered && !isNamed {
				t.Errorf("want %q or one message with %q, got\n%s%s", want, orSays, &out, &problems)
			}
		})
	}
}
