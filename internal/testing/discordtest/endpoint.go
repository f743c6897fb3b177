package discordtest

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"time"
)

// DeliverTo switches interactions from the gateway to HTTP. Like Discord, it first checks that
// each address, such as "127.0.0.1:8080", answers a ping and refuses a bad signature. Several
// stand for a load balancer: they take turns, and one that refuses the connection is passed over.
func (s *Server) DeliverTo(ctx context.Context, addresses ...string) error {
	var endpoints []string
	for _, address := range addresses {
		if at, err := netip.ParseAddrPort(address); err != nil || !at.Addr().IsLoopback() {
			return fmt.Errorf("%q is no address on loopback", address)
		}
		endpoint := "http://" + address + "/interactions"
		if err := s.probe(ctx, endpoint); err != nil {
			return fmt.Errorf("verify %s: %w", endpoint, err)
		}
		endpoints = append(endpoints, endpoint)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endpoints = endpoints
	return nil
}

// Sign gives the headers with which Discord would deliver the body at that time.
func (s *Server) Sign(body []byte, at time.Time) http.Header {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	return http.Header{
		"Content-Type":          {"application/json"},
		"X-Signature-Timestamp": {timestamp},
		"X-Signature-Ed25519":   {hex.EncodeToString(ed25519.Sign(s.key, append([]byte(timestamp), body...)))},
	}
}

func (s *Server) probe(ctx context.Context, endpoint string) error {
	ping := encode(object{"type": 1, "application_id": s.bot.ID, "version": 1})
	status, _, err := s.post(ctx, endpoint, ping, s.Sign([]byte("other"), s.cfg.Now()))
	if err != nil || status != http.StatusUnauthorized {
		return errors.Join(err, fmt.Errorf("a bad signature got status %d", status))
	}
	status, answer, err := s.post(ctx, endpoint, ping, s.Sign(ping, s.cfg.Now()))
	var pong struct{ Type int }
	if err != nil || status != http.StatusOK || s.readBody(answer) != nil || json.Unmarshal(answer.body, &pong) != nil || pong.Type != 1 {
		return errors.Join(err, fmt.Errorf("a ping got status %d and no pong", status))
	}
	return nil
}

// post returns the answer as a call to the callback route, which takes the same bodies.
func (s *Server) post(ctx context.Context, endpoint string, body []byte, header http.Header) (int, *call, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint, bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	req.Header = header
	resp, err := s.client.Do(req)
	if err != nil {
		return 0, nil, err
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(resp.Body)
	inline := &http.Request{Method: req.Method, URL: req.URL, Header: resp.Header, Body: io.NopCloser(bytes.NewReader(data))}
	return resp.StatusCode, &call{Request: inline, route: route{method: http.MethodPost, path: callbackPath}}, err
}

// deliver hands an interaction to the bot, and reports whether there was a way to.
func (s *Server) deliver(in *Interaction, payload object) bool {
	if len(s.endpoints) == 0 || s.closed {
		return s.dispatch("INTERACTION_CREATE", in.channel.guildID(), 0, always(payload))
	}
	s.deliveries++
	endpoints, first, body := s.endpoints, s.deliveries, encode(payload)
	s.running.Go(func() {
		ctx, cancel := context.WithTimeout(context.Background(), s.cfg.AckWindow)
		defer cancel()
		for i := range endpoints {
			status, answer, err := s.post(ctx, endpoints[(first+i)%len(endpoints)], body, s.Sign(body, s.cfg.Now()))
			if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" {
				continue
			}
			if err == nil && status != http.StatusAccepted {
				s.takeInline(in, status, answer)
			}
			return
		}
	})
	return true
}

func (s *Server) takeInline(in *Interaction, status int, answer *call) {
	answer.SetPathValue("interaction_id", in.ID.String())
	answer.SetPathValue("interaction_token", in.Token)
	answer.route.handle = (*Server).respond
	d := deny(status, 0, "the endpoint gave no answer")
	if status == http.StatusOK {
		_, d = s.pass(answer, (*Server).readBody, (*Server).checkSchema)
	}
	if d != nil {
		s.record(answer.Request, d)
	}
}
