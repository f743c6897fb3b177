package rest

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// libraryPath begins every path of the library's endpoints, whatever its APIVersion is set to.
const libraryPath = "/api/v9"

var errBadGateway = errors.New("HTTP 502")

// transport lies under every Session. It sends the library's requests to the configured address
// and version, and mends the two kinds of answer that the library misreads.
type transport struct{ *Client }

func (t transport) RoundTrip(req *http.Request) (*http.Response, error) {
	to := *t.base
	to.Path += strings.TrimPrefix(req.URL.Path, libraryPath)
	to.RawPath = t.base.EscapedPath() + strings.TrimPrefix(req.URL.EscapedPath(), libraryPath)
	to.RawQuery = req.URL.RawQuery
	moved := *req
	moved.URL, moved.Host = &to, ""
	resp, err := t.Network.RoundTrip(&moved)
	if err != nil {
		t.answers.WithLabelValues("0").Inc()
		return nil, err
	}
	t.answers.WithLabelValues(strconv.Itoa(resp.StatusCode)).Inc()
	switch resp.StatusCode {
	case http.StatusBadGateway: // The library would put the whole page in its error.
		return nil, errors.Join(errBadGateway, resp.Body.Close())
	case http.StatusTooManyRequests:
		t.mendRateLimit(resp)
		fallthrough
	case http.StatusUnauthorized, http.StatusForbidden:
		t.limits.pause(t.limits.refusals.Reserve().Delay())
	}
	return resp, nil
}

// mendRateLimit puts a 429's wait in the headers that the library reads, and makes its body JSON.
func (t transport) mendRateLimit(resp *http.Response) {
	var limit struct {
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	_ = json.NewDecoder(resp.Body).Decode(&limit) // A proxy's page has only the header.
	_ = resp.Body.Close()
	resp.Body = io.NopCloser(strings.NewReader("{}"))
	inHeader, _ := strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	seconds := cmp.Or(limit.RetryAfter, inHeader, 1)
	resp.Header.Set("X-RateLimit-Remaining", "0")
	resp.Header.Set("X-RateLimit-Reset-After", strconv.FormatFloat(seconds, 'f', -1, 64))
	if limit.Global || resp.Header.Get("X-RateLimit-Global") != "" {
		t.limits.pause(time.Duration(seconds * float64(time.Second)))
	}
}
