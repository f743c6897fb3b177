package codec

import "encoding/json"

// DecodeJSON refuses JSON that is nested too deeply or has too many values, and otherwise decodes it.
func DecodeJSON[T any](data []byte, into *T) error {
	const mostValues = 1 << 16
	depth, values, quoted := 0, 0, false
	for i := 0; i < len(data); i++ {
		switch char := data[i]; {
		case char == '\\':
			i++
		case char == '"':
			quoted = !quoted
		case quoted:
		case char == '[' || char == '{':
			depth++
			values++
		case char == ',':
			values++
		case char == ']' || char == '}':
			depth--
		}
		if depth > maxDepth || values > mostValues {
			return ErrTooLarge
		}
	}
	if json.Unmarshal(data, into) != nil {
		return ErrDamaged
	}
	return nil
}
