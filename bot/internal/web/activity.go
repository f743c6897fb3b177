package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

// discordClients are the pages that may hold ours in a frame.
const discordClients = "https://discord.com https://*.discord.com https://discordapp.com https://*.discordapp.com"

// Anyone can ask to sign in, and each try costs calls to Discord.
const signInsASecond, signInBurst = 5, 200

// Activity is Discord, as far as a page inside it needs it.
type Activity interface {
	ApplicationID(ctx context.Context) (string, error)
	// SignIn trades the code that a page got from Discord for who the player is, and where. It fails
	// with chat.ErrForbidden unless they are in that instance of the Activity.
	SignIn(ctx context.Context, code, instance string) (chat.Visitor, error)
}

type signInRequest struct {
	Code     string `json:"code"`
	Instance string `json:"instance"`
	Language string `json:"language"`
}

type signInAnswer struct {
	Token       store.Token `json:"token,omitempty"`
	AccessToken string      `json:"accessToken,omitempty"`
	Refused     string      `json:"refused,omitempty"`
}

func (s *Server) serveApplication(w http.ResponseWriter, r *http.Request) {
	id, err := s.Activity.ApplicationID(r.Context())
	if err != nil {
		http.Error(w, "Discord cannot be reached", http.StatusServiceUnavailable)
		return
	}
	writeJSON(w, http.StatusOK, struct {
		ID string `json:"id"`
	}{id})
}

func (s *Server) serveSignIn(w http.ResponseWriter, r *http.Request) {
	var req signInRequest
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<10)).Decode(&req)
	say := locale.For(req.Language)
	refuse := func(status int, why locale.Phrase) { writeJSON(w, status, signInAnswer{Refused: say.Text(why)}) }
	switch {
	case !s.allowsOrigin(r):
		refuse(http.StatusForbidden, locale.SignInFailed)
		return
	case err != nil || req.Code == "" || req.Instance == "":
		refuse(http.StatusBadRequest, locale.SignInFailed)
		return
	case !s.signIns.Allow():
		refuse(http.StatusTooManyRequests, locale.Busy)
		return
	}
	answer, err := s.signIn(r.Context(), req)
	switch why, refused := errors.AsType[game.Refusal](err); {
	case err == nil:
		writeJSON(w, http.StatusOK, answer)
	case refused:
		refuse(http.StatusForbidden, locale.Phrase(why))
	case errors.Is(err, chat.ErrForbidden):
		refuse(http.StatusForbidden, locale.SignInFailed)
	default:
		s.Log.Warn("a player could not sign in to the Activity", "error", err)
		refuse(http.StatusServiceUnavailable, locale.Fault)
	}
}

func (s *Server) signIn(ctx context.Context, req signInRequest) (signInAnswer, error) {
	v, err := s.Activity.SignIn(ctx, req.Code, req.Instance)
	if err != nil {
		return signInAnswer{}, err
	}
	token, err := s.Games.InviteToAny(work.ForCaller(ctx, work.Caller{Server: string(v.Server), User: string(v.User.ID)}), store.Pass{
		Server: v.Server, Channel: v.Channel, User: v.User.ID, Name: v.User.Name, Handle: v.User.Handle, InDiscord: true,
		Language: string(locale.For(cmp.Or(v.Locale, req.Language)).Language()),
	})
	return signInAnswer{Token: token, AccessToken: v.AccessToken}, err
}

func writeJSON[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // The page may have gone.
}
