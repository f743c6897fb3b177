package notation

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// lines gives a text line by line, whatever its encoding and line ends, and can take one back.
type lines struct {
	scanner *bufio.Scanner
	// number is that of the current line.
	number  int
	again   bool
	afterCR bool
	current []byte
	// buffered is how many bytes the scanner holds after the line end that it found last.
	buffered int
	// ahead are lines that were looked at, and are still to be read.
	ahead []string
	// recent are the last two lines that were cleaned.
	recent [2]cleanedLine
}

type cleanedLine struct {
	number int
	text   string
}

func newLines(r io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(Text(r))}
	l.scanner.Buffer(nil, maxLine)
	l.scanner.Split(l.split)
	return l
}

// Text decodes a file as [Read] does: as UTF-8, unless a byte order mark says UTF-16.
func Text(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(transform.Nop))
}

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
			l.afterCR, l.buffered = data[from+end] == '\r', len(data)-(from+end+1)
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

// isDrained reports whether the next line has yet to come from the source, but for the LF of a CRLF.
func (l *lines) isDrained() bool { return !l.again && len(l.ahead) == 0 && l.buffered <= 1 }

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

func (l *lines) cleaned() string {
	line := &l.recent[l.number%2]
	if line.number != l.number {
		*line = cleanedLine{l.number, clean(string(l.current))}
	}
	return line.text
}

// cleanedAt returns the line so many after the current one. That before it is known only if a form
// has looked at it. Where there is no line, it is empty.
func (l *lines) cleanedAt(offset int) string {
	if offset > 0 {
		line, _ := l.peek(offset - 1)
		return clean(line)
	}
	if line := l.recent[(l.number+offset)%2]; line.number == l.number+offset {
		return line.text
	}
	return ""
}
