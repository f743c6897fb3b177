package discord

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/sudokubot/internal/testing/discordtest"
)

// fault is an entry of docs/faults.md, and its test.
type fault struct {
	name string
	// family, if set, stands in the manual for this fault and those like it.
	family string
	does   conduct
	cfg    discordtest.Config
}

// conduct is what the bot does about a fault, in words and as a test.
type conduct struct {
	words string
	test  func(*rig)
}

func allFaults() []fault { return slices.Concat(gatewayFaults(), restFaults(), endpointFaults()) }

// The faults mostly wait, so many run at once, whatever -parallel says.
func TestFaults(t *testing.T) {
	t.Parallel()
	var running sync.WaitGroup
	slots := make(chan struct{}, 16)
	for _, f := range allFaults() {
		slots <- struct{}{}
		running.Go(func() {
			defer func() { <-slots }()
			t.Run(f.name, func(t *testing.T) { f.does.test(newRig(t, f.cfg)) })
		})
	}
	running.Wait()
}

func TestFaultTableListsTheTests(t *testing.T) {
	var documented, tested []string
	for line := range strings.Lines(string(must(os.ReadFile("../../../docs/faults.md")))) {
		if strings.HasPrefix(line, "| ") && !strings.HasPrefix(line, "| Fault |") {
			names, words, _ := strings.Cut(strings.Trim(line, "| \r\n"), " | ")
			for name := range strings.SplitSeq(names, "; ") {
				documented = append(documented, "| "+name+" | "+words+" |")
			}
		}
	}
	for _, f := range allFaults() {
		entry := strings.TrimPrefix(f.name, "HTTP: ")
		if f.family != "" {
			entry = f.family
		}
		tested = append(tested, "| "+entry+" | "+f.does.words+" |")
	}
	slices.Sort(documented)
	slices.Sort(tested)
	documented, tested = slices.Compact(documented), slices.Compact(tested)
	if diff := cmp.Diff(documented, tested); diff != "" {
		t.Errorf("docs/faults.md (-) differs from the tests (+):\n%s\nThe rows are:\n%s", diff, strings.Join(tested, "\n"))
	}
}
