package codec

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"io"
	"strings"
)

// DecompressBase32 unpacks zlib in unpadded base32hex, which is how sudoku.coach writes its state.
func DecompressBase32(payload string) ([]byte, error) {
	// Padding with zero bits to a whole block keeps the last byte; zlib knows where it ends.
	packed, err := base32.HexEncoding.DecodeString(strings.ToUpper(payload) + strings.Repeat("0", -len(payload)&7))
	if err != nil {
		return nil, ErrDamaged
	}
	unpacker, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, ErrDamaged
	}
	data, err := io.ReadAll(io.LimitReader(unpacker, MaxUnpacked+1))
	switch {
	case len(data) > MaxUnpacked:
		return nil, ErrTooLarge
	case err != nil:
		return nil, ErrDamaged
	}
	return data, nil
}
