package rest

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/discord/rest/resttest"
)

func TestEverySessionTalksOnlyToTheConfiguredAddress(t *testing.T) {
	known, _ := newTestClient(0, nil)
	for path, want := range map[string]string{"": "/v10", "/api": "/api/v10", "/my proxy/": "/my%20proxy/v10"} {
		var got string
		network := resttest.Transport(func(r *http.Request) (*http.Response, error) {
			got = r.URL.Scheme + "://" + r.Host + r.URL.Host + r.URL.RequestURI()
			return resttest.Answer(http.StatusOK, `{}`).Result(), nil
		})
		client := New(&url.URL{Scheme: "http", Host: "127.0.0.1", Path: path}, "token", network, known.answers)
		_, err := client.NewSession().Request(http.MethodGet, discordgo.EndpointChannel("a%2Fb?c=d"), nil)
		if want := "http://127.0.0.1" + want + "/channels/a%2Fb?c=d"; err != nil || got != want {
			t.Errorf("asked %s, %v, want %s", got, err, want)
		}
	}
}

func TestErrorsHoldNoToken(t *testing.T) {
	const echo = `{"message": "bot-secret hook-secret", "errors": {"a": "bot-secret hook-secret"}, "retry_after": 1}`
	for _, status := range []int{0, 302, 400, 401, 429, 500, 502} {
		synctest.Test(t, func(t *testing.T) {
			known, _ := newTestClient(0, nil)
			client := New(known.base, "bot-secret", resttest.Transport(func(*http.Request) (*http.Response, error) {
				if status == 0 {
					return nil, errors.New("reset")
				}
				return resttest.Answer(status, echo, "Location", "/hook-secret").Result(), nil
			}), known.answers)
			call := Get(discordgo.EndpointWebhookToken("1", "hook-secret"))
			call.With = Secret("hook-secret")
			if err := client.Do(t.Context(), call, nil); err == nil || strings.Contains(err.Error(), "secret") {
				t.Errorf("status %d gave %v", status, err)
			}
		})
	}
}
