package codec

import "encoding/json"

// DecodeJSON refuses JSON that is nested too deeply, and otherwise decodes it.
func DecodeJSON[T any](data []byte, into *T) error {
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch char := data[i]; {
		case char == '\\':
			i++
		case char == '"':
			quoted = !quoted
		case quoted:
		case char == '[' || char == '{':
			depth++
			if depth > maxDepth {
				return ErrTooLarge
			}
		case char == ']' || char == '}':
			depth--
		}
	}
	if json.Unmarshal(data, into) != nil {
		return ErrDamaged
	}
	return nil
}
