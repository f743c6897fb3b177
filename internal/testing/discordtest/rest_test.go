package discordtest

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"example.com/sudokubot/internal/testing/sharedtest"
)

const (
	hello  = `{"content":"hello"}`
	button = `{"type":2,"style":1,"label":"Go","custom_id":"go"}`
)

func TestBodyRules(t *testing.T) {
	r := newRig(t, Config{})
	for body, code := range map[string]int{
		`{"content":"` + strings.Repeat("ä", 2000) + `"}`: 0,
		`{"content":"` + strings.Repeat("a", 2001) + `"}`: 50035,
		`{"content":" "}`: 50006,
		`{"components":[{"type":1,"components":[` + button + `,` + button + `]}]}`:          50035,
		`{"content":"x","allowed_mentions":{"parse":["users"],"users":["1"]}}`:              50035,
		`{"content":"x","message_reference":{"message_id":"1"}}`:                            50035,
		`{"content":"x","message_reference":{"message_id":"1","fail_if_not_exists":false}}`: 0,
	} {
		r.want(code, "POST", r.messagesURL(), body)
	}
	for _, change := range [][2]string{{"solve", "Solve"}, {"image", "puzzle"}, {`"type":11`, `"type":11,"required":true`}, {`"type":11`, `"type":1`}} {
		r.want(50035, "PUT", r.commandsURL(), strings.Replace(solveCommand, change[0], change[1], 1))
	}
}

func TestSchema(t *testing.T) {
	r := newRig(t, Config{SchemaPath: sharedtest.Path(t, "discord/openapi.json")})
	r.want(0, "POST", r.messagesURL(), withFile(`{"attachments":[{"id":0,"filename":"a.png"}]}`, "a.png"))
	r.want(50035, "POST", r.messagesURL(), `{"content":"x","tts":"yes"}`)
}

func TestChannels(t *testing.T) {
	r := newRig(t, Config{})
	for range 2 {
		r.want(0, "POST", r.messagesURL(), `{"content":"@everyone","nonce":"n","enforce_nonce":true,"allowed_mentions":{"parse":[]}}`)
	}
	r.equal([]int{len(r.ch.Messages()), len(r.ch.Messages()[0].Pinged())}, "[1 0]")
	url := r.messagesURL() + "/" + r.ch.Messages()[0].ID.String()
	r.want(0, "PATCH", url, withFile(`{}`, "a"))
	r.want(0, "PATCH", url, withFile(`{}`, "b"))
	r.equal(r.ch.Messages()[0].Pinged(), "[@everyone]")
	r.equal(len(r.ch.Messages()[0].Attachments), "2")
	r.want(0, "PATCH", url, withFile(`{"attachments":[{"id":"0"}]}`, "c"))
	r.equal(len(r.ch.Messages()[0].Attachments), "1")
	r.want(0, "POST", url+"/threads", `{"name":"t"}`)
	r.want(160004, "POST", url+"/threads", `{"name":"t"}`)
	r.want(0, "DELETE", url, "")
	r.want(10008, "PATCH", url, hello)
	r.ch.SetBotPermissions(ViewChannel | SendMessages)
	r.want(50013, "POST", r.messagesURL(), withFile(`{}`, "a"))
	r.ch.guild.RemoveBot()
	r.want(50001, "POST", r.messagesURL(), hello)
	r.ch.Delete()
	r.want(10003, "POST", r.messagesURL(), hello)
}

func TestRateLimit(t *testing.T) {
	r := newRig(t, Config{ChannelLimit: RateLimit{1, 5 * time.Second}})
	r.equal(r.want(0, "POST", r.messagesURL(), hello).Get("X-RateLimit-Remaining"), "0")
	r.equal(r.want(429, "POST", r.messagesURL(), hello).Get("Retry-After"), "5")
	r.elapsed.Add(int64(5 * time.Second))
	r.want(0, "POST", r.messagesURL(), hello)
}

func TestInteractionTiming(t *testing.T) {
	r := newRig(t, Config{})
	r.connect(1)
	in, late := must(r.ada.Slash("solve", String("puzzle", "1"))), must(r.ada.Slash("solve"))
	original := fmt.Sprintf("/webhooks/%v/%s/messages/@original", r.bot.ID, in.Token)
	r.want(10015, "PATCH", original, hello)
	r.want(50035, "POST", callbackURL(in), `{"type":6}`)
	r.want(0, "POST", callbackURL(in), `{"type":5,"data":{"flags":64}}`)
	r.want(40060, "POST", callbackURL(in), `{"type":5}`)
	r.elapsed.Add(int64(4 * time.Second))
	r.want(10062, "POST", callbackURL(late), `{"type":5}`)
	_, err := late.Ack(t.Context())
	r.equal(errors.Is(err, ErrNoAck), "true")
	r.want(0, "PATCH", original, hello)
	answer := must(in.Answer(t.Context()))
	r.equal([]any{answer.Content, answer.Ephemeral()}, "[hello true]")
	r.elapsed.Add(int64(tokenLifetime))
	r.want(50027, "PATCH", original, hello)
	in.Forget()
	r.equal([]int{len(r.interactions), len(r.ch.Messages())}, "[1 0]")
}

func TestButtonModalAndUpdate(t *testing.T) {
	r := newRig(t, Config{})
	r.connect(1)
	in := must(r.ada.Slash("solve", FileOption("image", File{Name: "a.png"})))
	r.hear("/attachments/")
	r.want(0, "POST", callbackURL(in), `{"type":4,"data":{"components":[{"type":1,"components":[`+button+`]}]}}`)
	press := must(r.ada.Press(must(in.Answer(t.Context())), "Go"))
	r.hear(`"component_type":2`)
	r.want(0, "POST", callbackURL(press), `{"type":9,"data":{"custom_id":"m","title":"t","components":[
		{"type":18,"label":"Moves","component":{"type":4,"style":1,"custom_id":"moves"}}]}}`)
	submit := must(r.ada.Submit(must(press.Ack(t.Context())).Modal, map[string]string{"Moves": "r1c1=2"}))
	r.hear(`"value":"r1c1=2"`)
	r.want(0, "POST", callbackURL(submit), `{"type":7,"data":`+hello+`}`)
	r.equal(r.ch.Messages()[0].Content, "hello")
	r.equal(r.Refusals(), "[]")
}

func TestARequestThatIsCutOffIsNoRefusal(t *testing.T) {
	r := newRig(t, Config{})
	body := io.MultiReader(strings.NewReader(`{"content":`), iotest.ErrReader(io.ErrUnexpectedEOF))
	req := httptest.NewRequestWithContext(t.Context(), "POST", "/api/v10"+r.messagesURL(), body)
	req.Header = http.Header{"Authorization": {"Bot " + r.token}, "User-Agent": {"DiscordBot (x, 1)"}, "Content-Type": {"application/json"}}
	response := httptest.NewRecorder()
	r.router().ServeHTTP(response, req)
	r.equal(response.Code, "400")
	r.equal(len(r.Refusals()), "0")
}
