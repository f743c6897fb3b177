package discord

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/discord/rest"
	"example.com/sudokubot/bot/internal/discord/retry"
)

const (
	maxInteractionSize = 1 << 20
	// maxSignatureAge limits how long a recorded request can be played again, and how wrong the clock may be.
	maxSignatureAge = time.Minute
	closeMargin     = 500 * time.Millisecond // for the last inline answers to be written
	endpointTimeout = 10 * time.Second
	// inlineSettling lets Discord take in a deferral, of which it sends no receipt, before an edit follows.
	inlineSettling = 250 * time.Millisecond
)

var errNobodyWaits = errors.New("the request for an inline answer has ended")

// endpoint takes Discord's HTTP delivery of interactions.
type endpoint struct {
	key    ed25519.PublicKey
	events *router
}

// serveEndpoint serves POST /interactions until ctx ends.
func serveEndpoint(ctx context.Context, listener net.Listener, app application, events *router) error {
	key, err := hex.DecodeString(app.VerifyKey)
	if err != nil || len(key) != ed25519.PublicKeySize {
		return errors.New("the application has no public key with which to verify interactions")
	}
	mux := http.NewServeMux()
	mux.Handle("POST /interactions", &endpoint{key: key, events: events})
	server := &http.Server{
		Handler:        mux,
		ReadTimeout:    endpointTimeout,
		WriteTimeout:   endpointTimeout,
		IdleTimeout:    3 * time.Minute, // longer than a balancer's, so that it hangs up first
		MaxHeaderBytes: 16 << 10,
		ErrorLog:       slog.NewLogLogger(events.log.Handler(), slog.LevelDebug),
	}
	events.log.Info("serving POST /interactions", "address", listener.Addr())
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serve interactions: %w", err)
	case <-ctx.Done():
	}
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), deferAfter+closeMargin)
	defer cancel()
	return errors.Join(server.Shutdown(closing), server.Close())
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxInteractionSize))
	r.Body = io.NopCloser(bytes.NewReader(body))
	var in interaction
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		e.reject(w, http.StatusRequestEntityTooLarge, "too large")
	case !fresh(r.Header.Get("X-Signature-Timestamp")):
		e.reject(w, http.StatusUnauthorized, "stale timestamp")
	case !discordgo.VerifyInteraction(r, e.key):
		e.reject(w, http.StatusUnauthorized, "bad signature")
	case json.Unmarshal(body, &in) != nil:
		e.reject(w, http.StatusBadRequest, "unreadable")
	case in.Type == discordgo.InteractionPing:
		_ = writeInline(w, response{Type: discordgo.InteractionResponsePong}) // Discord asks again.
	default:
		e.answer(r.Context(), w, &in)
	}
}

func fresh(timestamp string) bool {
	seconds, err := strconv.ParseInt(timestamp, 10, 64)
	return err == nil && time.Since(time.Unix(seconds, 0)).Abs() <= maxSignatureAge
}

// reject counts, and does not log: anyone can send such requests.
func (e *endpoint) reject(w http.ResponseWriter, status int, reason string) {
	e.events.work.client.metrics.rejected.WithLabelValues(reason).Inc()
	http.Error(w, reason, status)
}

// answer holds the request open until the dispatcher has the first response.
func (e *endpoint) answer(ctx context.Context, w http.ResponseWriter, in *interaction) {
	req, known := e.events.decoder.interaction(in)
	if !known {
		e.reject(w, http.StatusBadRequest, "unreadable")
		return
	}
	waiting, cancel := context.WithTimeout(ctx, endpointTimeout)
	defer cancel()
	first, written := make(chan response), make(chan error, 1)
	respond := func(ctx context.Context, r response) error {
		select {
		case first <- r:
		case <-waiting.Done():
			return rest.NetworkError{Cause: errNobodyWaits}
		}
		if err := <-written; err != nil || !r.defers() {
			return err
		}
		return retry.Sleep(ctx, inlineSettling)
	}
	hook := newWebhook(e.events.work.client.api, in)
	hook.inline = true
	if !e.events.work.interaction(req, hook, respond) {
		w.WriteHeader(http.StatusAccepted) // A repeat, which has had its answer.
		return
	}
	select {
	case r := <-first:
		written <- writeInline(w, r)
	case <-waiting.Done():
		w.WriteHeader(http.StatusServiceUnavailable)
	}
}

func writeInline(w http.ResponseWriter, r response) error {
	contentType, body, err := rest.Call{Body: r, Files: r.files}.Encode()
	if err != nil {
		w.WriteHeader(http.StatusInternalServerError)
		return err
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	if _, err := w.Write(body); err != nil {
		return rest.NetworkError{Cause: err}
	}
	return nil
}
