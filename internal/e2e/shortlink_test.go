package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/sudokubot/internal/testing/discordtest"
)

func TestAShortLinkIsExpandedOnlyWhenThatIsOnAndAskedFor(t *testing.T) {
	t.Parallel()
	const short = "https://sudokupad.app/tiny-killer"
	w := newWorld(t, discordtest.Config{})
	long := strings.TrimSpace(w.output("generate", "--variant", "killer", "--size", "4"))
	stored, err := url.PathUnescape(strings.TrimPrefix(long, "https://sudokupad.app/"))
	w.check(err)
	var asked atomic.Int64
	site := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		if r.URL.Path != "/api/puzzle/tiny-killer" {
			http.NotFound(out, r)
			return
		}
		fmt.Fprint(out, stored)
	}))
	defer site.Close()
	on := "SUDOKUBOT_LINKS_SUDOKUPAD_URL=" + site.URL

	off := w.run([]string{"solve", short})
	off.wait()
	wantText(t, off.log(), "short link", "links.sudokupad_url")

	w.start(on)
	w.ada.Say(short + "-unasked")
	wantText(t, w.solve(short).Content, "killer cages", "Solved")
	wantText(t, w.solve(short).Content, "Solved")
	if n := asked.Load(); n != 1 {
		t.Errorf("the site was asked %d times", n)
	}
	wantText(t, w.solve(short+"2").Content, "no puzzle under this short link")

	command := w.run([]string{"solve", short}, on)
	command.wait()
	wantText(t, command.log(), "killer cages", "Solved")

	missing := w.run([]string{"solve", short + "2"}, on)
	missing.wait()
	wantText(t, missing.log(), "no puzzle under that short link", "could not be expanded")
}
