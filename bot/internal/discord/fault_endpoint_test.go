package discord

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

func endpointFaults() []fault {
	const unsigned = "The signature is missing, belongs to another body, or is five minutes off"
	signed := func(age time.Duration) signer {
		return func(r *rig, body []byte) http.Header { return r.Sign(body, time.Now().Add(-age)) }
	}
	huge := `{"type": 1}` + strings.Repeat(" ", maxInteractionSize)
	return []fault{
		{name: "HTTP: No signature", family: unsigned, does: rejects(401, ping, func(*rig, []byte) http.Header {
			return http.Header{"X-Signature-Timestamp": {fmt.Sprint(time.Now().Unix())}}
		})},
		{name: "HTTP: The signature of another body", family: unsigned, does: rejects(401, ping, func(r *rig, _ []byte) http.Header { return r.Sign(nil, time.Now()) })},
		{name: "HTTP: Signed five minutes ago", family: unsigned, does: rejects(401, ping, signed(5*time.Minute))},
		{name: "HTTP: Signed five minutes from now", family: unsigned, does: rejects(401, ping, signed(-5*time.Minute))},
		{name: "HTTP: A body over 1 MiB", does: rejects(413, huge, signed(0))},
		{name: "HTTP: A signed body that is not JSON", does: rejects(400, "<html>", signed(0))},
		{name: "HTTP: An unknown type of interaction", does: rejects(400, `{"id": "1", "token": "t", "type": 99}`, signed(0))},
		{name: "HTTP: The same interaction twice", does: conduct{"Answers the first, and gives the second 202", ignoresReplays}},
		{name: "HTTP: An edit overtakes its deferral (10015)", does: conduct{"Tries once more, and answers", retriesTheEarlyEdit}},
		{name: "HTTP: A command during shutdown", does: conduct{"Answers it, and the one in hand; is no longer ready", func(r *rig) {
			r.startHTTP()
			r.answersWhileStopping()
		}}},
	}
}

const ping = `{"type": 1}`

type signer func(*rig, []byte) http.Header

func (r *rig) post(address, body string, header http.Header) (status int, answer string) {
	r.Helper()
	req := must(http.NewRequestWithContext(r.ctx, http.MethodPost, "http://"+address+"/interactions", bytes.NewBufferString(body)))
	req.Header, req.Close = header, true
	resp, err := new(http.Transport).RoundTrip(req)
	r.check(err)
	defer resp.Body.Close()
	return resp.StatusCode, string(must(io.ReadAll(resp.Body)))
}

func rejects(want int, body string, sign signer) conduct {
	return conduct{fmt.Sprint("Refuses it with ", want), func(r *rig) {
		if status, _ := r.post(r.startHTTP(), body, sign(r, []byte(body))); status != want {
			r.Errorf("got status %d", status)
		}
		answer := r.wantAnswer(r.sent(r.ada.Slash("quick")), "done")
		if len(answer.Attachments) != 1 || string(answer.Attachments[0].Data) != "pixels" {
			r.Errorf("the inline answer has the files %+v", answer.Attachments)
		}
		r.wantIdentifies(0)
		r.wantRefusals(0)
	}}
}

func ignoresReplays(r *rig) {
	address := r.startHTTP()
	fresh := r.AddUser("bob").ID // An id holds its time, and an old interaction is deferred sooner.
	body := fmt.Sprintf(`{"id": "%s", "token": "t", "type": 2, "data": {"name": "quick"}}`, fresh)
	header := r.Sign([]byte(body), time.Now())
	status, answer := r.post(address, body, header)
	again, nothing := r.post(address, body, header)
	answered := strings.Contains(answer, "done") || strings.Contains(answer, `"type":5`) // deferred, on a stalled machine
	if status != http.StatusOK || !answered || again != http.StatusAccepted || nothing != "" {
		r.Errorf("got %d %q, then %d %q", status, answer, again, nothing)
	}
}

func retriesTheEarlyEdit(r *rig) {
	r.startHTTP()
	r.InjectREST(discordtest.RESTFault{Path: "@original", Status: 404, Code: 10015})
	in := r.deferred()
	close(r.release)
	r.wantAnswer(in, "done")
	r.wantSaid(1)
	r.wantNoLoss()
}
