package link

import (
	"errors"
	"fmt"
	"iter"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/link/internal/form"
)

// longestLine is in bytes. It lies far above real use.
const longestLine = 1 << 20

// fewestArrows tells a killer in arrow notation from a classic with a stray sign.
const fewestArrows = 12

// A finding is a piece of text in one of the forms. It is only decoded when it is asked for.
type finding struct {
	line, start int
	read        reader
}

type reader func() (*form.Source, error)

func failing(err error) reader { return func() (*form.Source, error) { return nil, err } }

// lazy compiles a pattern on first use, so that the package costs nothing at start.
func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	site = lazy(`(?i)(?:^|[^\w.-])(?:[a-z\d-]+\.)*(sudokupad\.app|crackingthecryptic\.com|cracking-the-cryptic\.web\.app|f-puzzles\.com|sudokumaker\.app)/`)
	// Some programs turn each plus sign of a link into a space.
	brokenOff = lazy(`^(?: +[A-Za-z\d+/=%$-]+)+`)
	soloID    = lazy(`\b\d\d?(?:x\d\d?|j)(?:[a-z][a-z\d]{0,9})?(?:(?::|%3A)[a-z\d_,]{6,}|(?:#|%23)\d{4,})`)
)

// killerCodes are the text forms. Each is in the first group of its pattern, and holds its mark.
var killerCodes = []struct {
	mark    string
	pattern func() *regexp.Regexp
	decode  func(string) (*form.Source, error)
}{
	{":k:", lazy(`(3x3:d?:k:[\d:]*)`), form.JSudoku},
	{"^", lazy("(?:^|[\\s`|\"(:])([1-9A-Za-j][\\dA-Za-j<>^v`',.]{79}[\\dA-Za-j<^`'])(?:$|[\\s`|\"),.!?])"), form.KillerArrows},
	{"bd=", lazy(`(?i)sudokuwiki\.org/killer\w*\.\w+\?bd=([\w,%]*)`), form.SudokuWikiKiller},
	{"SumoCueV1", lazy(`SumoCueV1((?:[=+]\d+(?:J\d+)?)*)`), form.SumoCue},
}

func find(text string) iter.Seq[finding] {
	return func(yield func(finding) bool) {
		lines := strings.Split(text, "\n")
		plainUntil := 0 // the line after the last pasted grid
		for i := range lines {
			found := findInLine(lines[i])
			if len(found) == 0 && i >= plainUntil {
				s, next := form.Pasted(lines, i)
				plainUntil = next
				if s != nil {
					found = append(found, finding{read: func() (*form.Source, error) { return s, nil }})
				}
			}
			slices.SortFunc(found, func(a, b finding) int { return a.start - b.start })
			for _, f := range found {
				f.line = i + 1
				if !yield(f) {
					return
				}
			}
		}
	}
}

func findInLine(line string) (found []finding) {
	if len(line) > longestLine {
		return []finding{{read: failing(form.ErrTooLarge)}}
	}
	found, line = findLinks(line)
	for _, code := range killerCodes {
		if !strings.Contains(line, code.mark) {
			continue
		}
		for _, at := range code.pattern().FindAllStringSubmatchIndex(line, -1) {
			text := line[at[2]:at[3]]
			if code.mark == "^" && strings.Count(text, "^")+strings.Count(text, "<") < fewestArrows {
				continue
			}
			found = append(found, finding{start: at[2], read: func() (*form.Source, error) { return code.decode(text) }})
		}
	}
	if strings.ContainsAny(line, ":#") && strings.ContainsAny(line, "xj") {
		for _, at := range soloID().FindAllStringIndex(line, -1) {
			id := strings.NewReplacer("%3A", ":", "%23", "#").Replace(line[at[0]:at[1]])
			if !isCaption(id) {
				found = append(found, finding{start: at[0], read: func() (*form.Source, error) { return form.Solo(id) }})
			}
		}
	}
	return found
}

// isCaption tells "6x6:" before a grid from the head of a game of Solo, which would be "2x3:".
func isCaption(id string) bool {
	var height, width int
	_, err := fmt.Sscanf(id, "%dx%d", &height, &width)
	_, cells, _ := strings.Cut(id, ":")
	return err == nil && (height*width > variant.MaxSize || cells != "" && !strings.ContainsAny(cells, "_abcdefghijklmnopqrstuvwxyz"))
}

// findLinks also returns the line with blanks in place of the links.
func findLinks(line string) (found []finding, rest string) {
	if !strings.Contains(line, "/") {
		return nil, line
	}
	var left strings.Builder
	for start := 0; ; {
		match := site().FindStringSubmatchIndex(line[start:])
		if match == nil {
			return found, left.String() + line[start:]
		}
		host, from := strings.ToLower(line[start+match[2]:start+match[3]]), start+match[1]
		end := len(line)
		if n := strings.IndexAny(line[from:], " \t\r<>|\"`()[]"); n >= 0 {
			end = from + n
		}
		isLabel := strings.HasPrefix(line[end:], "](")
		if read := linkReader(host, line[from:end], line[end:]); read != nil && !isLabel {
			found = append(found, finding{start: from, read: read})
		}
		left.WriteString(line[start:from] + strings.Repeat(" ", end-from))
		start = end
	}
}

// linkReader returns nil for a page that holds no puzzle.
func linkReader(host, path, after string) reader {
	if decoded, err := url.PathUnescape(path); err == nil {
		path = decoded
	}
	packed := func(payload string, decode func([]byte) (*form.Source, error)) reader {
		return func() (*form.Source, error) {
			text, err := unpack(payload)
			if errors.Is(err, codec.ErrDamaged) {
				text, err = unpack(payload + brokenOff().FindString(after))
			}
			if err != nil {
				return nil, err
			}
			return decode([]byte(text))
		}
	}
	switch host {
	case "f-puzzles.com":
		if payload, ok := parameter(path, "load"); ok {
			return packed(payload, form.FPuzzles)
		}
		return nil
	case "sudokumaker.app":
		if payload, ok := parameter(path, "puzzle"); ok {
			return packed(payload, form.SudokuMaker)
		}
		return nil
	}
	id, ok := parameter(path, "puzzleid")
	if !ok {
		id, _, _ = strings.Cut(strings.TrimPrefix(path, "sudoku/"), "?")
	}
	id, _, _ = strings.Cut(id, "#")
	for _, format := range sudokuPadFormats {
		if payload, ok := strings.CutPrefix(id, format.prefix); ok && isPacked(payload) {
			return packed(payload, format.decode)
		}
	}
	if strings.Trim(id, punctuation) == "" || strings.HasPrefix(id, "scf") && len(id) > longestShortSCF {
		return nil
	}
	return failing(&Error{Cause: ShortLink, ID: strings.TrimRight(id, punctuation)})
}

const (
	punctuation = ".,;:!?'*_~/"
	// longestShortSCF allows for a short link that begins with "scf". No puzzle is that short.
	longestShortSCF = 16
)

var sudokuPadFormats = []struct {
	prefix string
	decode func([]byte) (*form.Source, error)
}{{"fpuzzles", form.FPuzzles}, {"fpuz", form.FPuzzles}, {"scl", form.SCL}, {"ctc", form.SCL}}

// isPacked tells a payload from a short link that happens to begin like one, as "ctc/fir" does.
// Packed, any text that begins with a brace begins with "N".
func isPacked(payload string) bool {
	return len(payload) > 9 && payload[0] == 'N' || len(payload) > 100
}

func parameter(path, name string) (string, bool) {
	for _, before := range []string{"?", "&", "&amp;"} {
		if _, value, ok := strings.Cut(path, before+name+"="); ok {
			value, _, _ = strings.Cut(value, "&")
			return value, true
		}
	}
	return "", false
}

// unpack takes both of lz-string's alphabets for links.
func unpack(payload string) (string, error) {
	return codec.DecompressLZ(strings.NewReplacer(" ", "+", "-", "/").Replace(payload))
}
