package variants

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// mostKept is how much text waits before it is looked at, where it holds no classic.
const mostKept = 1 << 20

// A tap passes a text on line by line, and keeps what it has passed on.
type tap struct {
	source *bufio.Reader
	expand func(string) string
	// full is called when much has been kept.
	full func()
	// kept begins on the line firstLine, and has been passed on but for its last unread bytes.
	kept              []byte
	firstLine, unread int
	ended             bool
}

func newTap(source io.Reader, expand func(string) string, full func()) *tap {
	t := &tap{source: bufio.NewReaderSize(source, 512), expand: expand, full: full, firstLine: 1}
	if start, _ := t.source.Peek(2); isUTF16(start) {
		t.source = bufio.NewReader(transform.NewReader(t.source, unicode.BOMOverride(transform.Nop)))
	}
	return t
}

func isUTF16(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
}

// TextOf returns a file's text as a Reader sees it, which may have been in UTF-16.
func TextOf(data []byte) string {
	if isUTF16(data) {
		data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // It replaces what it cannot decode.
	}
	return string(data)
}

func (t *tap) Read(p []byte) (int, error) {
	if t.unread == 0 {
		if len(t.kept) > mostKept && (bytes.HasSuffix(t.kept, []byte("\n")) || len(t.kept) > 2*mostKept) {
			t.full()
		}
		line, err := t.nextLine()
		t.ended = errors.Is(err, io.EOF)
		if len(line) == 0 {
			return 0, err
		}
		if t.expand != nil && bytes.IndexByte(line, '/') >= 0 {
			line = []byte(t.expand(string(line)))
		}
		t.kept, t.unread = append(t.kept, line...), len(line)
	}
	n := copy(p, t.kept[len(t.kept)-t.unread:])
	t.unread -= n
	return n, nil
}

// nextLine gives a line that is too long for any puzzle in parts.
func (t *tap) nextLine() ([]byte, error) {
	line, err := t.source.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		return line, err
	}
	whole := bytes.Clone(line)
	for errors.Is(err, bufio.ErrBufferFull) && len(whole) <= mostKept {
		line, err = t.source.ReadSlice('\n')
		whole = append(whole, line...)
	}
	return whole, err
}

// mayHoldVariant is false for a line of a collection of classics, which must stay quick.
func (t *tap) mayHoldVariant() bool {
	const plainLine = 200
	return len(t.kept) > plainLine || bytes.IndexByte(t.kept, '/') >= 0 || bytes.IndexByte(t.kept, ':') >= 0 ||
		bytes.Count(t.kept, []byte("\n")) > 2
}

// take returns what was passed on since the last time, and the number of its first line.
func (t *tap) take() (text string, firstLine int) {
	text, firstLine = string(t.kept[:len(t.kept)-t.unread]), t.firstLine
	t.drop()
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), firstLine
}

func (t *tap) drop() {
	passed := t.kept[:len(t.kept)-t.unread]
	t.firstLine += bytes.Count(passed, []byte("\n"))
	if bytes.IndexByte(passed, '\r') >= 0 {
		t.firstLine += bytes.Count(passed, []byte("\r")) - bytes.Count(passed, []byte("\r\n"))
	}
	t.kept = append(t.kept[:0], t.kept[len(passed):]...)
}
