package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"example.com/sudokubot/internal/testing/discordtest"
)

// firefox is a tab of a running Firefox, driven by WebDriver BiDi.
type firefox struct {
	*world
	conn     *websocket.Conn
	tab      string
	commands int
}

// quietFirefox turns off all that it does by itself. What is left goes to a proxy that answers nothing.
const quietFirefox = `
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[1]s);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]s);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.update.auto", false);
user_pref("app.normandy.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("browser.region.update.enabled", false);
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("toolkit.telemetry.enabled", false);
`

func (w *world) startFirefox() *firefox {
	w.t.Helper()
	var path string
	for _, name := range []string{"firefox-esr", "firefox"} {
		if found, err := exec.LookPath(name); err == nil && path == "" {
			path = found
		}
	}
	if path == "" {
		needs(w.t, "Firefox")
	}
	nowhere := httptest.NewServer(http.NotFoundHandler())
	w.t.Cleanup(nowhere.Close)
	proxy, _ := url.Parse(nowhere.URL)
	profile, err := os.MkdirTemp("", "sudokubot-firefox") // Its processes may still write there as the test ends.
	w.check(err)
	w.check(os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, quietFirefox, proxy.Port()), 0o600))
	cmd := exec.CommandContext(w.ctx, path,
		"--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0", "about:blank")
	cmd.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1")
	w.check(cmd.Start())
	w.t.Cleanup(func() {
		_, _, _ = cmd.Process.Kill(), cmd.Wait(), os.RemoveAll(profile)
	})

	f := &firefox{world: w}
	var server struct {
		Port int `json:"ws_port"`
	}
	f.until("Firefox's port", func() bool {
		data, _ := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return json.Unmarshal(data, &server) == nil
	})
	conn, resp, err := websocket.DefaultDialer.DialContext(w.ctx, fmt.Sprintf("ws://127.0.0.1:%d/session", server.Port), nil)
	w.check(err)
	w.check(resp.Body.Close())
	w.t.Cleanup(func() { conn.Close() })
	f.conn = conn
	f.call("session.new", `{"capabilities":{}}`)
	f.call("script.addPreloadScript", `{"functionDeclaration":%q}`, "() => "+bePatient)
	f.tab = f.call("browsingContext.create", `{"type":"tab"}`).Context
	f.call("browsingContext.setViewport", `{"context":%q,"viewport":{"width":360,"height":640}}`, f.tab)
	return f
}

func (f *firefox) until(what string, isSo func() bool) {
	f.t.Helper()
	for !isSo() {
		select {
		case <-f.ctx.Done():
			f.t.Fatalf("%s never came", what)
		case <-time.After(25 * time.Millisecond):
		}
	}
}

type bidiResult struct {
	Context string
	Result  struct{ Value string }
}

func (f *firefox) call(method, params string, values ...any) bidiResult {
	f.t.Helper()
	f.commands++
	command := fmt.Sprintf(`{"id":%d,"method":%q,"params":%s}`, f.commands, method, fmt.Sprintf(params, values...))
	deadline, _ := f.ctx.Deadline()
	f.check(f.conn.SetReadDeadline(deadline))
	f.check(f.conn.WriteMessage(websocket.TextMessage, []byte(command)))
	var answer struct {
		Error, Message string
		Result         bidiResult
	}
	if err := f.conn.ReadJSON(&answer); err != nil || answer.Error != "" {
		f.t.Fatalf("%s: %s %v", command, answer.Message, err)
	}
	return answer.Result
}

// await returns what a script gives, once that holds want. One that throws gives nothing.
func (f *firefox) await(script, want string) (got string) {
	f.t.Helper()
	f.until(want+" from "+script, func() bool {
		const params = `{"expression":%q,"target":{"context":%q},"awaitPromise":false}`
		got = f.call("script.evaluate", params, "String("+script+")", f.tab).Result.Value
		return strings.Contains(got, want)
	})
	return got
}

// click waits for an element, and clicks its middle.
func (f *firefox) click(element string) {
	f.t.Helper()
	const middle = `(box) => '"x":' + Math.round(box.x + box.width / 2) + ',"y":' + Math.round(box.y + box.height / 2)`
	at := f.await("("+middle+")("+element+".getBoundingClientRect())", `"x"`)
	f.call("input.performActions", `{"context":%q,"actions":[{"type":"pointer","id":"mouse","actions":[
		{"type":"pointerMove",%s},{"type":"pointerDown","button":0},{"type":"pointerUp","button":0}]}]}`, f.tab, at)
}

// press clicks buttons, each once the page would no longer take that for a double click.
func (f *firefox) press(names ...string) {
	f.t.Helper()
	for _, name := range names {
		f.await(`(window.since = performance.now(), true)`, "true")
		f.await(`performance.now() - since > 750`, "true")
		f.click(buttonElement(name))
	}
}

// key types a digit. A click on the keypad could take so long on a busy machine that it counts as holding.
func (f *firefox) key(digit string) {
	f.t.Helper()
	f.call("input.performActions", `{"context":%q,"actions":[{"type":"key","id":"keys","actions":[
		{"type":"keyDown","value":%[2]q},{"type":"keyUp","value":%[2]q}]}]}`, f.tab, digit)
}

func TestInABrowserOfAnotherMaker(t *testing.T) {
	w := newWorld(t, discordtest.Config{})
	ctx, cancel := context.WithTimeout(t.Context(), 2*patience) // Firefox is slow to start on a busy machine.
	t.Cleanup(cancel)
	w.ctx = ctx
	front := w.newFront()
	front.leadTo(w.start(front.env()...))
	f, open := w.startFirefox(), blanksOf(nightPuzzle)
	_, link := w.play(nightPuzzle)
	f.call("browsingContext.navigate", `{"context":%q,"url":%q,"wait":"complete"}`, f.tab, link)
	f.click(cellElement(open[0]))
	f.press("Corner")
	f.key("1")
	f.press("Digit")
	f.key("5")
	f.await("getComputedStyle("+cellElement(open[0])+".firstChild).textDecorationLine", "underline")
	f.press("Check")
	f.await("document.body.innerText", "There is a mistake")
	f.press("Close", "Undo")
	f.await(cellNames+"[2]", "notes 1, empty")
	f.press("Hint", "Skip to the digit", "Enter it")
	for _, cell := range open {
		if strings.HasSuffix(f.await(fmt.Sprintf("%s[%d]", cellNames, cell), "Row"), "empty") {
			f.click(cellElement(cell))
			f.key(nightSolution[cell : cell+1])
		}
	}
	wantText(t, f.await("document.body.innerText", "Solved in"), "1 hint")
	f.press("New puzzle")
	f.await("document.body.innerText", "Medium")
}
