package route

import "strings"

// A control's id is "1:verb:argument:…". It holds all that is needed to answer it, so a button works after a
// restart and on any process. Old messages keep their buttons, so use a new verb when the arguments change
// their meaning. Anyone can send any id, so it holds no secret and grants no right.
const controlVersion = "1"

// Verb says what a control does.
type Verb string

// ID returns the id of a control.
func (v Verb) ID(args ...string) string {
	return strings.Join(append([]string{controlVersion, string(v)}, args...), ":")
}

// ParseControlID returns no verb for an id of another version.
func ParseControlID(id string) (Verb, Args) {
	parts := strings.Split(id, ":")
	if len(parts) < 2 || parts[0] != controlVersion {
		return "", Args{}
	}
	return Verb(parts[1]), parts[2:]
}

// Args are the parts of an id after its verb.
type Args []string

// At returns an argument, or nothing if the id is too short.
func (a Args) At(i int) string {
	if i < len(a) {
		return a[i]
	}
	return ""
}
