package notation

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// lines gives a text line by line, whatever its encoding and line ends, and can take one back.
type lines struct {
	scanner *bufio.Scanner
	// number is that of the current line.
	number  int
	again   bool
	afterCR bool
	current []byte
	// ahead are lines that were looked at, and are still to be read.
	ahead []string
}

func newLines(r io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(asUTF8(r))}
	l.scanner.Buffer(nil, maxLine)
	l.scanner.Split(l.split)
	return l
}

// asUTF8 knows UTF-16 by its byte order mark, or by the zero byte in its first character.
func asUTF8(r io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(r, 16)
	start, err := buffered.Peek(2)
	switch {
	case err != nil:
		return io.MultiReader(bytes.NewReader(start), failing{err})
	case string(start) == "\xff\xfe" || start[0] != 0 && start[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	case string(start) == "\xfe\xff" || start[0] == 0 && start[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	}
	return buffered
}

// failing repeats an error that has already been taken from its reader.
type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

// split ends a line at LF, CRLF or CR, without waiting for what follows a CR.
func (l *lines) split(data []byte, atEOF bool) (int, []byte, error) {
	start := 0
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	// A search in windows stays short in a file that has only one of the two characters.
	const window = 256
	for from := start; from < len(data); from += window {
		part := data[from:min(from+window, len(data))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end >= 0 {
			l.afterCR = data[from+end] == '\r'
			return from + end + 1, data[start : from+end], nil
		}
	}
	if atEOF && len(data) > start {
		return len(data), data[start:], nil
	}
	return 0, nil, nil
}

func (l *lines) next() bool {
	switch {
	case l.again:
	case len(l.ahead) > 0:
		l.current, l.ahead = []byte(l.ahead[0]), l.ahead[1:]
	case l.scanner.Err() == nil && l.scanner.Scan():
		l.current = l.scanner.Bytes()
	default:
		return false
	}
	l.again = false
	l.number++
	return true
}

// back makes the next line the current one again.
func (l *lines) back() {
	l.again = true
	l.number--
}

// peek returns a line after the current one, counted from 0, and leaves it to be read.
func (l *lines) peek(n int) (string, bool) {
	if len(l.ahead) == 0 {
		l.current = bytes.Clone(l.current) // The scanner is about to reuse its buffer.
	}
	for len(l.ahead) <= n {
		if l.scanner.Err() != nil || !l.scanner.Scan() {
			return "", false
		}
		l.ahead = append(l.ahead, l.scanner.Text())
	}
	return l.ahead[n], true
}

// skip passes over lines that were peeked at.
func (l *lines) skip(n int) { l.ahead, l.number = l.ahead[n:], l.number+n }

// raw is valid until the next line is read.
func (l *lines) raw() []byte { return l.current }

func (l *lines) cleaned() string { return clean(string(l.current)) }
