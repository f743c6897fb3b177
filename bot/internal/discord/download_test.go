package discord

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest/resttest"
)

// No request leaves the process: the transport answers them all.
func TestDownload(t *testing.T) {
	const cdn = "https://cdn.discordapp.com"
	for address, want := range map[string]error{
		cdn + "/attachments/a":                                 nil,
		"https://media.discordapp.net/ephemeral-attachments/a": nil,
		"http://127.0.0.1:81/a":                                nil,
		cdn + "/?to=https://media.discordapp.net/a":            nil,
		cdn + "/?to=https://other.invalid/a":                   errForeignHost,
		cdn + ".other.invalid/a":                               errForeignHost,
		cdn + "@other.invalid/a":                               errForeignHost,
		cdn + ":444/a":                                         errForeignHost,
		"http://cdn.discordapp.com/a":                          errForeignHost,
		"http://127.0.0.1:82/a":                                errForeignHost,
		cdn + "/long":                                          chat.ErrTooLarge,
	} {
		d := newDownloader(&url.URL{Scheme: "http", Host: "127.0.0.1:81"}, resttest.Transport(func(r *http.Request) (*http.Response, error) {
			if to := r.URL.Query().Get("to"); to != "" {
				return resttest.Answer(http.StatusFound, "", "Location", to).Result(), nil
			}
			if errors.Is(want, errForeignHost) || r.Header.Get("Authorization") != "" {
				t.Errorf("%s: requested %s with %v", address, r.URL, r.Header)
			}
			if r.URL.Path == "/long" {
				return resttest.Answer(http.StatusOK, "12345").Result(), nil
			}
			return resttest.Answer(http.StatusOK, "1234").Result(), nil
		}))
		data, err := d.attachment(discordgo.MessageAttachment{URL: address, Size: 1}).Fetch(t.Context(), 4)
		if !errors.Is(err, want) || (err == nil && string(data) != "1234") {
			t.Errorf("%s: got %q, %v, want %v", address, data, err, want)
		}
	}
}

func TestStalledDownloadEndsWithoutNamingItsAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDownloader(&url.URL{Scheme: "http", Host: "127.0.0.1"}, resttest.Transport(func(r *http.Request) (*http.Response, error) {
			<-r.Context().Done()
			return nil, r.Context().Err()
		}))
		_, err := d.attachment(discordgo.MessageAttachment{URL: "http://127.0.0.1/a?hm=signature"}).Fetch(t.Context(), 4)
		if err == nil || strings.Contains(err.Error(), "signature") {
			t.Errorf("got %v", err)
		}
	})
}
