package notation

import (
	"encoding/xml"
	"io"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/grid"
)

// readOpenSudoku reads the games of an OpenSudoku file, passing each on as it comes.
func readOpenSudoku(r *reader, text string) ([]reading, bool) {
	start := strings.Index(text, "<opensudoku")
	if start < 0 {
		return nil, false
	}
	source := &xmlSource{lines: r.lines, rest: []byte(text[start:] + "\n")}
	decoder := xml.NewDecoder(source)
	decoder.Strict = false
	for depth := 0; !r.stopped; {
		source.taken = 0
		token, err := decoder.RawToken()
		switch tag := token.(type) {
		case xml.StartElement:
			depth++
			for _, attribute := range tag.Attr {
				if tag.Name.Local == "game" && attribute.Name.Local == "data" {
					r.addAll(r.number, readOpenSudokuGame(attribute.Value))
				}
			}
		case xml.EndElement:
			depth--
		}
		switch {
		case depth > maxDepth || source.taken > maxLine:
			r.giveUp(r.number)
		case err != nil:
			r.addAll(r.number, refusal(&Error{Cause: DamagedFile}))
			return nil, true
		case depth == 0:
			return nil, true
		}
	}
	return nil, true
}

// xmlSource hands the decoder one byte at a time, so that it reads no line past the document.
type xmlSource struct {
	*lines
	rest []byte
	// taken counts the bytes of the current token.
	taken int
}

func (s *xmlSource) ReadByte() (byte, error) {
	if len(s.rest) == 0 {
		if s.taken > maxLine || !s.next() {
			return 0, io.EOF
		}
		s.rest = []byte(strings.ToValidUTF8(string(s.raw()), "?") + "\n")
	}
	char := s.rest[0]
	s.rest, s.taken = s.rest[1:], s.taken+1
	return char, nil
}

func (s *xmlSource) Read(p []byte) (n int, err error) {
	if len(p) == 0 {
		return 0, nil
	}
	p[0], err = s.ReadByte()
	if err != nil {
		return 0, err
	}
	return 1, nil
}

// readOpenSudokuGame reads 81 digits, or a version and then value|notes|editable| for each cell.
func readOpenSudokuGame(data string) reading {
	data = strings.TrimSpace(data)
	if !strings.HasPrefix(data, "version:") {
		return readCells(data)
	}
	damaged := refusal(&Error{Cause: DamagedFile})
	parts := strings.Fields(strings.TrimPrefix(data, "version:"))
	if len(parts) < 2 {
		return damaged
	}
	fields := strings.Split(strings.TrimSuffix(strings.Join(parts[1:], ""), "|"), "|")
	if len(fields) != 3*81 {
		return damaged
	}
	var got reading
	for c := range 81 {
		value, err := strconv.ParseUint(fields[3*c], 10, 8)
		notes, ok := openSudokuNotes(fields[3*c+1], parts[0])
		switch {
		case err != nil || value > 9 || !ok:
			return damaged
		case value == 0:
			got.Marks[c] = notes
		case fields[3*c+2] == "0":
			got.Givens[c] = grid.Digit(value)
		default:
			got.Entries[c] = grid.Digit(value)
		}
	}
	return got
}

// openSudokuNotes reads a list such as "1,4," in version 1, and later a set of bits.
func openSudokuNotes(notes, version string) (grid.Digits, bool) {
	if version == "1" {
		g, ok := parseGroup(strings.ReplaceAll(notes, ",", ""))
		return g.digits, ok
	}
	set, err := strconv.ParseUint(notes, 10, 9)
	return grid.Digits(set), err == nil
}

var openSudokuData = lazy(`version: ?\d(?:&#10;|&#xA;| )+[\d,|-]{30,}|(?:\d\|(?:[\d,]+|-)\|[01]\|){80}\d\|(?:[\d,]+|-)\|[01]\|?`)

// findOpenSudokuData finds a game that was copied out of its file.
func findOpenSudokuData(text string) []reading {
	if strings.Count(text, "|") < 30 {
		return nil
	}
	return findAll(text, openSudokuData().FindAllStringIndex(text, -1), func(match []string) reading {
		data := strings.NewReplacer("&#10;", " ", "&#xA;", " ").Replace(match[0])
		switch {
		case strings.HasPrefix(data, "version:"):
		case strings.ContainsAny(data, ",-"):
			data = "version: 1 " + data
		default:
			data = "version: 2 " + data
		}
		return readOpenSudokuGame(data)
	})
}
