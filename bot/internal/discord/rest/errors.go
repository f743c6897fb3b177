package rest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"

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

// apiError is a refusal by Discord.
type apiError struct {
	Status  int    `json:"-"`
	Code    int    `json:"code"`
	Message string `json:"message"`
	// Tree says which fields of the body are wrong.
	Tree json.RawMessage `json:"errors"`
	// RetryAfter, in seconds, and Global describe a rate limit.
	RetryAfter float64 `json:"retry_after"`
	Global     bool    `json:"global"`
}

func (e *apiError) Error() string {
	return fmt.Sprintf("HTTP %d, code %d: %s", e.Status, e.Code, e.Message)
}

// Unwrap gives the failure in the terms of package chat, where it has one.
func (e *apiError) Unwrap() error {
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

// HasCode reports whether Discord refused a call with this error code.
func HasCode(err error, code int) bool {
	refusal, ok := errors.AsType[*apiError](err)
	return ok && refusal.Code == code
}

// NetworkError is a request that got no answer. It may have been carried out all the same.
type NetworkError struct{ Cause error }

func (e NetworkError) Error() string { return e.Cause.Error() }
func (e NetworkError) Unwrap() error { return e.Cause }

// Transient reports whether the same request may succeed later.
func Transient(err error) bool {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return refusal.Status == http.StatusTooManyRequests || refusal.Status >= http.StatusInternalServerError
	}
	return errors.As(err, new(NetworkError))
}

// turnedAway reports whether a request that failed was surely not carried out.
func turnedAway(err error) bool {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		return refusal.Status == http.StatusTooManyRequests || refusal.Status == http.StatusServiceUnavailable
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
