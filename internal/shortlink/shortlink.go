// Package shortlink turns the short links of SudokuPad and sudoku.coach into long ones, which hold
// their puzzle. It asks only the addresses that it is given, whatever a link says.
package shortlink

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"example.com/sudokubot/solver/notation"
)

// Expand fails with one of these, or because its context has ended.
var (
	ErrNotFound    = errors.New("the site has no puzzle under that short link")
	ErrUnavailable = errors.New("the site that holds the short link's puzzle gave no usable answer")
	ErrTooMany     = errors.New("there are too many short links in one place")
)

const (
	// MostLinks is how many short links of one text or request are expanded. The others stay as they are.
	MostLinks = 10
	longestID = 200
)

var (
	address    = regexp.MustCompile("(?i)(?:https?://)?[\\w.-]+\\.(?:app|com|coach)/[^\\s<>|\"`()\\[\\]]+")
	coachLink  = regexp.MustCompile(`^(?i:https?://)?(?i:(?:www\.)?sudoku\.coach)/(?:[a-zA-Z-]{2,7}/)?(?:collections/[^/]+/)?s/([a-zA-Z\d_-]+)`)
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

// Sites names those whose links are expanded.
func (e *Expander) Sites() (names []string) {
	if e != nil && e.sudokuPad != "" {
		names = append(names, "SudokuPad")
	}
	if e != nil && e.coach != "" {
		names = append(names, "sudoku.coach")
	}
	return names
}

// Link is a short link at its place in a text.
type Link struct {
	start, end int
	source     string
	convert    converter
}

// MayExpand is a quick test, which is false for most texts that Find would find nothing in.
func (e *Expander) MayExpand(text string) bool {
	return e != nil && e.sudokuPad+e.coach != "" && strings.Contains(text, "/")
}

// Find returns a text's short links, up to one more than MostLinks. It fetches nothing, but takes
// long on a long text, so it stops when its context ends.
func (e *Expander) Find(ctx context.Context, text string) (links []Link) {
	if !e.MayExpand(text) {
		return nil
	}
	offset := 0
	for line := range strings.Lines(text) {
		for _, at := range address.FindAllStringIndex(line, -1) {
			if len(links) > MostLinks || ctx.Err() != nil {
				return links
			}
			short := line[at[0]:at[1]]
			if source, convert := e.sourceOf(short); source != "" {
				start := offset + at[0]
				end := start + len(strings.TrimRight(short, "*_~")) // before the end of any chat markup
				links = append(links, Link{start, end, source, convert})
			}
		}
		if ctx.Err() != nil {
			break
		}
		offset += len(line)
	}
	return links
}

// Replace puts long links in the place of the first few that Find found in the text. Where a link
// fails or is past those, it stays as it is, and the first such error is returned beside the text.
func (e *Expander) Replace(ctx context.Context, text string, links []Link, most int) (string, error) {
	var expanded strings.Builder
	var failure error
	done := 0
	for i, l := range links {
		if i >= most {
			failure = cmp.Or(failure, ErrTooMany)
			break
		}
		long, err := e.fetcher.get(ctx, l.source, l.convert)
		failure = cmp.Or(failure, err)
		if err == nil {
			expanded.WriteString(text[done:l.start] + long)
			done = l.end
		} else if !errors.Is(err, ErrNotFound) {
			break
		}
	}
	return expanded.String() + text[done:], failure
}

// Expand is Find and then Replace, for MostLinks.
func (e *Expander) Expand(ctx context.Context, text string) (string, error) {
	text, err := e.Replace(ctx, text, e.Find(ctx, text), MostLinks)
	return text, cmp.Or(err, ctx.Err())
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
	for _, err := range notation.Read(strings.NewReader(short)) {
		refusal, ok := errors.AsType[*notation.Error](err)
		if !ok || refusal.ID == "" || len(refusal.ID) > longestID {
			break
		}
		parts := strings.Split(refusal.ID, "/")
		isOdd := func(part string) bool { return strings.Trim(part, ".") == "" || strings.Contains(part, `\`) }
		if slices.ContainsFunc(parts, isOdd) {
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
	long, ok := notation.LongLink(string(stored))
	if !ok {
		return "", ErrUnavailable
	}
	return long, nil
}

func fromCoach(stored []byte) (string, error) {
	var answer struct {
		Sudoku      string
		Blocked     json.RawMessage
		Description json.RawMessage
		OwnRules    json.RawMessage `json:"custom_constraints"`
	}
	switch err := json.Unmarshal(stored, &answer); {
	case err != nil:
		return "", ErrUnavailable
	case answer.Sudoku == "" || isSet(answer.Blocked):
		return "", ErrNotFound
	case !coachState.MatchString(answer.Sudoku):
		return "", ErrUnavailable
	}
	var description string
	_ = json.Unmarshal(answer.Description, &description) // Anything but a string describes nothing.
	return notation.CoachLink(answer.Sudoku, isSet(answer.OwnRules), description), nil
}

func isSet(value json.RawMessage) bool {
	bare := strings.Trim(strings.Join(strings.Fields(string(value)), ""), `"`)
	return !slices.Contains([]string{"", "null", "false", "0", "[]", "{}"}, bare)
}
