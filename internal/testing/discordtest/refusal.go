package discordtest

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// Refusal is a request or a gateway frame that Discord would not have accepted.
type Refusal struct {
	Request string // the method and path, or "gateway"
	Status  int    // the HTTP status; 0 on the gateway
	Code    int    // Discord's error code; on the gateway the close code, or 9 for Invalid Session
	Reason  string
}

func (r Refusal) String() string {
	return fmt.Sprintf("%s: status %d, code %d: %s", r.Request, r.Status, r.Code, r.Reason)
}

// Refusals lists everything refused so far. A well-behaved bot leaves it empty.
func (s *Server) Refusals() []Refusal {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.refusals)
}

// lastRefusal words the likeliest cause of a wait that ran out.
func (s *Server) lastRefusal() string {
	all := s.Refusals()
	if len(all) == 0 {
		return ""
	}
	return fmt.Sprintf(" (last refusal: %v)", all[len(all)-1])
}

// denial is an error response of the REST API.
type denial struct {
	status, code int
	message      string
	field        string  // for an invalid body, the dotted path of the fault
	retryAfter   float64 // for a rate limit, in seconds
	global       bool
}

func deny(status, code int, message string) *denial {
	return &denial{status: status, code: code, message: message}
}

var (
	unauthorized       = deny(http.StatusUnauthorized, 0, "401: Unauthorized")
	unknownRoute       = deny(http.StatusNotFound, 0, "404: Not Found")
	unknownChannel     = deny(http.StatusNotFound, 10003, "Unknown Channel")
	unknownMessage     = deny(http.StatusNotFound, 10008, "Unknown Message")
	unknownUser        = deny(http.StatusNotFound, 10013, "Unknown User")
	unknownWebhook     = deny(http.StatusNotFound, 10015, "Unknown Webhook")
	unknownInteraction = deny(http.StatusNotFound, 10062, "Unknown interaction")
	requestTooLarge    = deny(http.StatusRequestEntityTooLarge, 40005, "Request entity too large")
	alreadyAnswered    = deny(http.StatusBadRequest, 40060, "Interaction has already been acknowledged.")
	tooManyFollowUps   = deny(http.StatusBadRequest, 40094, "Too many follow-up messages")
	missingAccess      = deny(http.StatusForbidden, 50001, "Missing Access")
	notTheAuthor       = deny(http.StatusForbidden, 50005, "Cannot edit a message authored by another user")
	emptyMessage       = deny(http.StatusBadRequest, 50006, "Cannot send an empty message")
	cannotDM           = deny(http.StatusForbidden, 50007, "Cannot send messages to this user")
	missingPermissions = deny(http.StatusForbidden, 50013, "Missing Permissions")
	wrongChannelType   = deny(http.StatusBadRequest, 50024, "Cannot execute action on this channel type")
	expiredToken       = deny(http.StatusUnauthorized, 50027, "Invalid Webhook Token")
	fileTooLarge       = deny(http.StatusBadRequest, 50045, "File uploaded exceeds the maximum size")
	threadArchived     = deny(http.StatusBadRequest, 50083, "Thread is archived")
	replyNeedsHistory  = deny(http.StatusBadRequest, 160002, "Cannot reply without permission to read message history")
	threadExists       = deny(http.StatusBadRequest, 160004, "A thread has already been created for this message")
	threadLocked       = deny(http.StatusForbidden, 160005, "Thread is locked")
)

const codeInvalidBody = 50035

// invalid is the denial of a body whose field breaks a rule.
func invalid(field, format string, args ...any) *denial {
	return &denial{status: http.StatusBadRequest, code: codeInvalidBody, field: field, message: fmt.Sprintf(format, args...)}
}

func (d *denial) reason() string { return strings.TrimPrefix(d.field+": "+d.message, ": ") }

func (d *denial) body() object {
	if d.status == http.StatusTooManyRequests {
		return object{"message": d.message, "retry_after": d.retryAfter, "global": d.global}
	}
	if d.code != codeInvalidBody {
		return object{"code": d.code, "message": d.message}
	}
	tree := object{"_errors": []object{{"code": "INVALID", "message": d.message}}}
	for _, key := range slices.Backward(strings.Split(d.field, ".")) {
		if key != "" {
			tree = object{key: tree}
		}
	}
	return object{"code": d.code, "message": "Invalid Form Body", "errors": tree}
}
