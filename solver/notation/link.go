package notation

import (
	"errors"
	"net/url"
	"strings"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/notation/internal/format"
)

// A link is what follows the host in an address, percent-decoded.
type link struct{ rest string }

// readerFor returns the reader of a site's links, or nil.
func readerFor(host string) func(link) reading {
	for _, site := range [...]struct {
		domain string
		read   func(link) reading
	}{
		{"sudokuwiki.org", readSudokuWikiLink},
		{"sudokuexchange.com", readExchangeLink},
		{"sudoku.coach", readCoachLink},
		{"f-puzzles.com", readFPuzzlesLink},
		{"sudokumaker.app", readSudokuMakerLink},
		{"sudokupad.app", readSudokuPadLink},
		{"crackingthecryptic.com", readSudokuPadLink},
		{"cracking-the-cryptic.web.app", readSudokuPadLink},
		{"chiark.greenend.org.uk", readSoloLink},
		{"sudocle.com", readSudokuPadLink},
		{"puzz.link", readPuzzLink},
		{"pzv.jp", readPuzzLink},
		{"pzprxs.vercel.app", readPuzzLink},
		{"tinyurl.com", readShortLink},
		{"bit.ly", readShortLink},
	} {
		if host == site.domain || strings.HasSuffix(host, "."+site.domain) {
			return site.read
		}
	}
	return nil
}

var (
	address = lazy(`(?i)(?:https?://([^\s/?<>|]+)|\b((?:[a-z][a-z\d-]*\.)+[a-z]{2,})/)([^\s<>|"()\[\]]*)`)
	// Some programs turn each plus sign of a link into a space.
	brokenOff = lazy(`^(?: +[A-Za-z\d+/=%$-]+)+`)
)

// findLinks finds every address, since the digits in one are no cells even if it holds no puzzle.
func (a *allowance) findLinks(text string) (found []reading) {
	if !strings.Contains(text, "/") {
		return nil
	}
	matches := address().FindAllStringSubmatchIndex(text, -1)
	found = findAll(text, matches, func(parts []string) reading { return a.readLink(parts[1]+parts[2], parts[3]) })
	for i := range found {
		got, next := &found[i], len(text)
		if i+1 < len(found) {
			next = found[i+1].start
		}
		switch after := text[got.end:next]; {
		case after == "](" || after == "](<": // the label of the link that follows
			*got = unknownLink().at(got.start, got.end)
		case got.err != nil && got.err.Cause == DamagedLink:
			more := brokenOff().FindString(after)
			parts := address().FindStringSubmatch(got.of(text))
			mended := a.readLink(parts[1]+parts[2], parts[3]+more)
			if mended.err == nil || mended.err.Cause == Variant {
				*got = mended.at(got.start, got.end+len(more))
			}
		}
	}
	return found
}

func (a *allowance) readLink(host, rest string) reading {
	return a.unpack(func() reading { return readLink(host, rest) })
}

func readLink(host, rest string) reading {
	host = strings.ToLower(host)
	l := linkOf(rest)
	if read := readerFor(host); read != nil {
		return read(l)
	}
	if strings.Contains(l.rest, "solo.html#") {
		return readSoloLink(l)
	}
	if id, ok := strings.CutPrefix(l.rest, "sudocle/"); ok {
		return readSudokuPadLink(link{id})
	}
	// An archive's or a redirect's address ends in the one that it stands for.
	if i := strings.LastIndex(l.rest, "://"); i >= 0 {
		host, rest, _ = strings.Cut(l.rest[i+len("://"):], "/")
		return readLink(host, rest)
	}
	page, payload, _ := strings.Cut(strings.ReplaceAll(host+"/"+l.rest, "#", "?"), "?")
	for _, site := range otherSites {
		if payload != "" && strings.Contains(strings.ToLower(page), site.inAddress) {
			return refusal(&Error{Cause: OtherSite, Found: site.name})
		}
	}
	return unknownLink()
}

func linkOf(rest string) link {
	if decoded, err := url.PathUnescape(rest); err == nil {
		rest = decoded
	}
	return link{strings.TrimPrefix(strings.ReplaceAll(rest, " ", "+"), "/")}
}

// otherSites keep a puzzle in their links, in forms that are not read.
var otherSites = []struct{ inAddress, name string }{
	{"penpa", "Penpa+"}, {"lisudoku", "lisudoku"}, {"sudokustudio", "Sudoku Studio"},
	{"interactive-sudoku-solver", "Interactive Sudoku Solver"}, {"sudokulab", "SudokuLab"},
}

// parameter returns a value of the query, without the punctuation that follows a link in a
// sentence. Dots stay, as they may be blanks.
func (l link) parameter(name string) (string, bool) {
	for _, before := range [...]string{"?", "&", "&amp;"} {
		if _, value, ok := strings.Cut(l.rest, before+name+"="); ok {
			value, _, _ = strings.Cut(value, "&")
			value, _, _ = strings.Cut(value, "#")
			return strings.TrimRight(value, ",;:!'~"), true
		}
	}
	return "", false
}

// trimPunctuation is for a payload that has none of its own.
func trimPunctuation(payload string) string { return strings.TrimRight(payload, ".,;:!?'*_~/") }

// readLinkedCells reads the 81 cells of a link.
func readLinkedCells(payload string) reading {
	return readCells(trimWrapping(payload, usualBlank(payload), true))
}

// readPacked reads JSON that was packed in either of lz-string's alphabets for links.
func readPacked(payload string, decode func(json []byte) (*format.Source, error)) reading {
	json, err := codec.DecompressLZ(strings.ReplaceAll(payload, "-", "/"))
	if err != nil {
		return refusal(payloadError(err)).unpackedFrom(codec.MaxUnpacked / unpackedCost)
	}
	return readSource(decode([]byte(json))).unpackedFrom(len(json))
}

func readFPuzzlesLink(l link) reading {
	if payload, ok := l.parameter("load"); ok {
		return readPacked(payload, format.FPuzzles)
	}
	if _, ok := l.parameter("id"); ok {
		return shortLink()
	}
	return unknownLink()
}

func readSudokuMakerLink(l link) reading {
	if payload, ok := l.parameter("puzzle"); ok {
		return readPacked(payload, format.SudokuMaker)
	}
	return unknownLink()
}

func readSoloLink(l link) reading {
	ids := soloCode.spans(l.rest)
	if len(ids) == 0 {
		return unknownLink()
	}
	return readSource(format.Solo(ids[0].of(l.rest)))
}

// payloadError gives an error of a decoder its Cause.
func payloadError(err error) *Error {
	switch name, isRule := errors.AsType[format.UnknownRule](err); {
	case err == nil:
		return nil
	case isRule:
		return otherRules(variantName(string(name)))
	case errors.Is(err, codec.ErrTooLarge):
		return &Error{Cause: TooLarge}
	case errors.Is(err, format.ErrSize):
		return &Error{Cause: SizeLimit}
	case errors.Is(err, format.ErrSeed):
		return &Error{Cause: Seed}
	}
	return &Error{Cause: DamagedLink}
}

func unknownLink() reading { return reading{err: &Error{Cause: UnknownLink}, faint: true} }

func damagedLink() reading { return refusal(&Error{Cause: DamagedLink}) }

func shortLink() reading { return refusal(&Error{Cause: ShortLink}) }

// readShortLink is for services that shorten any address, and so not always a puzzle's.
func readShortLink(link) reading { return reading{err: &Error{Cause: ShortLink}, faint: true} }
