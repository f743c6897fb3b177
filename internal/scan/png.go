package scan

import (
	"encoding/binary"
	"io"
)

// mainChunks reads a PNG file without the chunks that do not change its pixels. Programs often
// write those with a wrong checksum, for which Go's decoder would refuse the whole picture.
type mainChunks struct {
	file io.Reader
	// head is what is left of a chunk's length and name, and body is how many bytes follow.
	head []byte
	body int64
}

func withMainChunks[T any](decode func(io.Reader) (T, error)) func(io.Reader) (T, error) {
	const signature = 8
	return func(file io.Reader) (T, error) { return decode(&mainChunks{file: file, body: signature}) }
}

func (m *mainChunks) Read(p []byte) (n int, err error) {
	const checksum = 4
	for len(m.head) == 0 && m.body == 0 {
		head := make([]byte, 8)
		if _, err := io.ReadFull(m.file, head); err != nil {
			return 0, err
		}
		length, name := int64(binary.BigEndian.Uint32(head))+checksum, string(head[4:])
		if name[0] < 'a' || name == "tRNS" {
			m.head, m.body = head, length
		} else if _, err := io.CopyN(io.Discard, m.file, length); err != nil {
			return 0, err
		}
	}
	if len(m.head) > 0 {
		n = copy(p, m.head)
		m.head = m.head[n:]
		return n, nil
	}
	n, err = m.file.Read(p[:min(int64(len(p)), m.body)])
	m.body -= int64(n)
	return n, err
}
