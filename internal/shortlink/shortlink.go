// Package shortlink turns the short links of SudokuPad and sudoku.coach into long ones, which hold
// their puzzle. It asks only the addresses that it is given, whatever a link says.
package shortlink

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant/link"
)

// Expand fails with one of these, or because its context has ended.
var (
	ErrNotFound    = errors.New("the site has no puzzle under that short link")
	ErrUnavailable = errors.New("the site that holds the short link's puzzle gave no usable answer")
)

const (
	// MostLinks is how many short links of one text are expanded. The others stay as they are.
	MostLinks = 10
	longestID = 200
)

var (
	address    = regexp.MustCompile("(?i)(?:https?://)?[\\w.-]+\\.(?:app|com|coach)/[^\\s<>|\"`()\\[\\]]+")
	coachLink  = regexp.MustCompile(`^(?i:https?://)?(?i:(?:www\.)?sudoku\.coach)/(?:[a-zA-Z-]{2,7}/)?s/([a-zA-Z\d_-]+)`)
	coachState = regexp.MustCompile(`^(?:SCv7_32_[a-zA-Z\d]+|[\d.]{81})$`)
)

// Expander is safe for concurrent use. One that is nil expands nothing.
type Expander struct {
	sudokuPad, coach string
	fetcher          *fetcher
}

// New returns an Expander for two base addresses. An empty one leaves that site's links alone.
func New(sudokuPadURL, coachURL string) *Expander {
	return &Expander{strings.TrimRight(sudokuPadURL, "/"), strings.TrimRight(coachURL, "/"), newFetcher()}
}

// Expand returns the text with long links in place of short ones. Where a link fails it stays as
// it is, and the first such error is returned beside the text.
func (e *Expander) Expand(ctx context.Context, text string) (string, error) {
	if e == nil || e.sudokuPad+e.coach == "" || !strings.Contains(text, "/") {
		return text, nil
	}
	var failure error
	asked := 0
	text = address.ReplaceAllStringFunc(text, func(short string) string {
		source, convert := e.sourceOf(short)
		if source == "" || asked == MostLinks || failure != nil && !errors.Is(failure, ErrNotFound) {
			return short
		}
		asked++
		long, err := e.fetcher.get(ctx, source, convert)
		if err != nil {
			if failure == nil {
				failure = err
			}
			return short
		}
		return long + short[len(strings.TrimRight(short, "*_~")):] // the end of any chat markup
	})
	return text, failure
}

// A converter makes a long link of what a site has stored.
type converter func(stored []byte) (string, error)

// sourceOf returns where a short link's puzzle is, or nothing if it is none that may be expanded.
func (e *Expander) sourceOf(short string) (string, converter) {
	if match := coachLink.FindStringSubmatch(short); match != nil && e.coach != "" && len(match[1]) <= longestID {
		return e.coach + "/beapi/get-sudoku/" + strings.TrimRight(match[1], "_"), fromCoach
	}
	if e.sudokuPad == "" || len(short) > 5*longestID {
		return "", nil
	}
	for _, err := range link.Read(short) {
		refusal, ok := errors.AsType[*link.Error](err)
		if !ok || refusal.Cause != link.ShortLink || len(refusal.ID) > longestID {
			break
		}
		parts := strings.Split(refusal.ID, "/")
		if slices.ContainsFunc(parts, func(part string) bool { return strings.Trim(part, ".") == "" || strings.Contains(part, `\`) }) {
			break // It could lead to another path of the site.
		}
		for i, part := range parts {
			parts[i] = url.PathEscape(part)
		}
		return e.sudokuPad + "/api/puzzle/" + strings.Join(parts, "/"), fromSudokuPad
	}
	return "", nil
}

func fromSudokuPad(stored []byte) (string, error) {
	long, ok := link.Long(string(stored))
	if !ok {
		return "", ErrUnavailable
	}
	return long, nil
}

func fromCoach(stored []byte) (string, error) {
	var answer struct {
		Sudoku  string
		Blocked json.RawMessage
	}
	switch err := json.Unmarshal(stored, &answer); {
	case err != nil:
		return "", ErrUnavailable
	case answer.Sudoku == "" || !slices.Contains([]string{"", "null", "false", "0", `""`}, string(answer.Blocked)):
		return "", ErrNotFound
	case !coachState.MatchString(answer.Sudoku):
		return "", ErrUnavailable
	}
	return "https://sudoku.coach/en/solver/" + strings.ReplaceAll(answer.Sudoku, ".", "0"), nil
}
