package rest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
)

// ErrBadToken means that Discord does not know the bot by this token.
var ErrBadToken = errors.New("the bot token is not valid: open your application at " + PortalURL +
	", choose Bot > Reset Token, and put the new token in DISCORD_TOKEN, or wherever you set the old one")

// PortalURL is where the operator sets up the application.
const PortalURL = "https://discord.com/developers/applications"

// Error codes that discordgo has no name for.
const (
	codeForum            = 40058 // it takes only threads
	codeWrongChannelType = 50024
	codeNoSharedServer   = 50278
	codeTooManyThreads   = 160006
	codeBlocked          = 200000 // by AutoMod
	codeTitleBlocked     = 200001
	codeLinkBlocked      = 240000
)

// maxFaults is how much of a refusal's list of faults an error shows.
const maxFaults = 500

// APIError is a refusal by Discord. The library's own holds the request, and with it the tokens.
type APIError struct {
	discordgo.APIErrorMessage
	Status int `json:"-"`
	// Faults mirrors the body that was sent, and says which of its fields are wrong.
	Faults json.RawMessage `json:"errors"`
}

// translate gives an error of the library in this package's terms.
func (r *Client) translate(c Call, err error) error {
	if errors.As(err, new(*discordgo.RateLimitError)) {
		return newAPIError(http.StatusTooManyRequests, "")
	}
	refused, ok := errors.AsType[*discordgo.RESTError](err)
	if !ok {
		return NetworkError{WithoutURL(err)}
	}
	if refused.Response.StatusCode == http.StatusUnauthorized && c.With == nil {
		r.refuseToken()
		return ErrBadToken
	}
	return newAPIError(refused.Response.StatusCode, r.redact(c, string(refused.ResponseBody)))
}

func newAPIError(status int, body string) *APIError {
	refusal := &APIError{Status: status}
	if json.Unmarshal([]byte(body), refusal) != nil {
		refusal.Message = http.StatusText(status)
	}
	return refusal
}

func (e *APIError) Error() string {
	faults := chat.Clip(string(e.Faults), maxFaults)
	return strings.TrimSpace(fmt.Sprintf("HTTP %d, code %d: %s %s", e.Status, e.Code, e.Message, faults))
}

// Unwrap gives the failure in the terms of package chat, where it has one.
func (e *APIError) Unwrap() error {
	switch e.Code {
	case discordgo.ErrCodeUnknownChannel:
		return chat.ErrChannelGone
	case discordgo.ErrCodeUnknownMessage:
		return chat.ErrMessageGone
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions,
		discordgo.ErrCodeCannotSendMessagesToThisUser, codeNoSharedServer,
		codeBlocked, codeTitleBlocked, codeLinkBlocked, codeForum, codeWrongChannelType, codeTooManyThreads,
		discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeThreadIsLocked,
		discordgo.ErrCodeCannotSendMessagesInVoiceChannel: // also a category or a forum
		return chat.ErrForbidden
	case discordgo.ErrCodeRequestEntityTooLarge, discordgo.ErrCodeFileUploadedExceedsTheMaximumSize:
		return chat.ErrTooLarge
	}
	if e.Status == http.StatusRequestEntityTooLarge {
		return chat.ErrTooLarge
	}
	return nil
}

// Refusal returns how Discord refused a call, or the zero value if it did not.
func Refusal(err error) APIError {
	if refusal, ok := errors.AsType[*APIError](err); ok {
		return *refusal
	}
	return APIError{}
}

// HasCode reports whether Discord refused a call with one of these error codes.
func HasCode(err error, codes ...int) bool { return slices.Contains(codes, Refusal(err).Code) }

// NetworkError is a request that got no answer. It may have been carried out all the same.
type NetworkError struct{ Cause error }

func (e NetworkError) Error() string { return e.Cause.Error() }
func (e NetworkError) Unwrap() error { return e.Cause }

// Transient reports whether the same request may succeed later.
func Transient(err error) bool {
	status := Refusal(err).Status
	return status == http.StatusTooManyRequests || status >= http.StatusInternalServerError ||
		errors.As(err, new(NetworkError))
}

// turnedAway reports whether a request that failed was surely not carried out.
func turnedAway(err error) bool {
	if status := Refusal(err).Status; status != 0 {
		return status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable
	}
	failure, ok := errors.AsType[*net.OpError](err)
	return ok && failure.Op == "dial"
}

// WithoutURL drops the address from an HTTP client's error, as it may hold a token or a signature.
func WithoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}
