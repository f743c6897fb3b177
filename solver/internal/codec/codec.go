// Package codec packs and unpacks the payloads of puzzle links. It knows their encodings, and
// nothing of the rules that a payload describes or of the text around a link.
package codec

import "errors"

// The limits lie far above real use.
const (
	// MaxUnpacked is how many characters a payload may expand to.
	MaxUnpacked = 512 << 10
	maxDepth    = 32 // levels of nesting in JSON
)

// Every error of this package is one of these.
var (
	ErrDamaged  = errors.New("the payload is damaged or cut short")
	ErrTooLarge = errors.New("the payload is too large or too deeply nested")
)
