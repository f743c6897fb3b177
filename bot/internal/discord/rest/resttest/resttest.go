// Package resttest answers HTTP requests in tests, without a network.
package resttest

import (
	"net/http"
	"net/http/httptest"
)

// Transport answers every request itself.
type Transport func(*http.Request) (*http.Response, error)

// RoundTrip implements [http.RoundTripper].
func (f Transport) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// Answer builds a response. The header is given as name, value, name, value.
func Answer(status int, body string, header ...string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		answer.Header().Set(header[i], header[i+1])
	}
	answer.WriteHeader(status)
	answer.Body.WriteString(body)
	return answer
}
