package discordtest

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

const (
	allMessages  = 37377
	solveCommand = `[{"name":"solve","description":"d","default_member_permissions":"2048","options":[
		{"type":3,"name":"puzzle","description":"d","autocomplete":true},{"type":11,"name":"image","description":"d"}]}]`
)

// rig is a stand-in on a stopped clock, with a bare client in the bot's place.
type rig struct {
	*testing.T
	*Server
	ch      *Channel
	ada     Actor
	ws      *websocket.Conn
	elapsed atomic.Int64
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func newRig(t *testing.T, cfg Config) *rig {
	t.Helper()
	r, start := &rig{T: t}, time.Now()
	cfg.Now = func() time.Time { return start.Add(time.Duration(r.elapsed.Load())) }
	r.Server = must(Start(cfg))
	t.Cleanup(r.Close)
	r.ch = r.AddGuild("g").AddChannel("c")
	r.ada = r.AddUser("ada").In(r.ch)
	r.want(0, "PUT", r.commandsURL(), solveCommand)
	return r
}

func (r *rig) commandsURL() string { return fmt.Sprintf("/applications/%v/commands", r.bot.ID) }

func (r *rig) messagesURL() string { return fmt.Sprintf("/channels/%v/messages", r.ch.ID) }

func callbackURL(in *Interaction) string {
	return fmt.Sprintf("/interactions/%v/%s/callback", in.ID, in.Token)
}

// want makes a request that must get this error code, or status where there is none; 0 is success.
func (r *rig) want(code int, method, path, body string) http.Header {
	r.Helper()
	req := must(http.NewRequestWithContext(context.Background(), method, r.APIURL()+"/v10"+path, strings.NewReader(body)))
	req.Header = http.Header{"Authorization": {"Bot " + r.token}, "User-Agent": {"DiscordBot (x, 1)"}, "Content-Type": {"application/json"}}
	if strings.HasPrefix(body, "--b") {
		req.Header.Set("Content-Type", "multipart/form-data; boundary=b")
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		r.Fatal(err)
	}
	defer func() { _ = resp.Body.Close() }()
	data := must(io.ReadAll(resp.Body))
	var got struct{ Code int }
	if resp.StatusCode >= 400 {
		got.Code = resp.StatusCode
		_ = json.Unmarshal(data, &got)
	}
	if got.Code != code {
		r.Errorf("%s %.200s: got %s, want code %d", method, body, data, code)
	}
	return resp.Header
}

func withFile(payload, name string) string {
	const part = "--b\r\nContent-Disposition: form-data; name="
	return part + "\"payload_json\"\r\n\r\n" + payload + "\r\n" + part + `"files[0]"; filename="` + name + "\"\r\n\r\ndata\r\n--b--\r\n"
}

func (r *rig) dial(op int, d object) {
	ws, resp, err := new(websocket.Dialer).Dial(r.gatewayURL()+"/?v=10&encoding=json", nil)
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _, _ = resp.Body.Close(), ws.Close() })
	r.ws = ws
	_ = ws.SetReadDeadline(time.Now().Add(time.Minute))
	r.hear(`"op":10`)
	if err := ws.WriteJSON(object{"op": op, "d": d}); err != nil {
		r.Fatal(err)
	}
}

func (r *rig) connect(asked int) (sessionID string) {
	r.dial(opIdentify, object{"token": "Bot " + r.token, "intents": asked, "properties": object{}})
	_, after, _ := strings.Cut(r.hear("READY"), `"session_id":"`)
	r.hear("GUILD_CREATE")
	sessionID, _, _ = strings.Cut(after, `"`)
	return sessionID
}

// hear reads the next frame, or the close, which must hold the text.
func (r *rig) hear(text string) string {
	r.Helper()
	_, data, err := r.ws.ReadMessage()
	got := fmt.Sprint(string(data), err)
	if !strings.Contains(got, text) {
		r.Fatalf("heard %s, want %s", got, text)
	}
	return got
}

func (r *rig) equal(got any, want string) {
	r.Helper()
	if fmt.Sprint(got) != want {
		r.Errorf("got %v, want %s", got, want)
	}
}
