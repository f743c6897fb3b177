package notation

import (
	"strings"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/notation/internal/format"
	"example.com/sudokubot/solver/notation/internal/recognise"
	"example.com/sudokubot/solver/variant"
)

const coachPrefix = "SCv7_32_"

var coachPage = lazy(`^(?:[a-zA-Z-]{2,7}/)?(?:collections/[^/]+/)?(s|solver|play)/([^?#/]+)`)

// CoachLink returns the long link for what sudoku.coach holds under a short one. The site keeps a
// setter's own rules and words beside the state, so the link says whether there are any.
func CoachLink(state string, hasOwnRules bool, description string) string {
	link := "https://sudoku.coach/en/solver/" + strings.ReplaceAll(state, ".", "0")
	switch {
	case hasOwnRules:
		return link + "?unread=custom_constraints"
	case !recognise.IsPlain(description):
		return link + "?unread=description"
	}
	return link
}

func readCoachLink(l link) reading {
	got := readCoachPage(l)
	field, _ := l.parameter("unread")
	switch field = trimPunctuation(field); {
	case got.err != nil:
	case field == "description":
		got.caveats = []variant.Caveat{unusedData(field)}
	case field != "":
		got.other = new(got.position())
		got.other.Unread, got.other.Caveats = true, []variant.Caveat{unusedData(field)}
	}
	return got
}

func readCoachPage(l link) reading {
	if codes := coachCode.spans(l.rest); len(codes) > 0 {
		return readCoachCode(codes[0].of(l.rest))
	}
	switch page := coachPage().FindStringSubmatch(l.rest); {
	case page == nil:
		return unknownLink()
	case page[1] == "s":
		return shortLink()
	default:
		return readLinkedCells(strings.TrimRight(page[2], ",;:!'~"))
	}
}

func readCoachCode(code string) reading {
	data, err := codec.DecompressBase32(strings.TrimPrefix(code, coachPrefix))
	if err != nil {
		return refusal(payloadError(err)).unpackedFrom(codec.MaxUnpacked / unpackedCost)
	}
	return readSource(format.Coach(data)).unpackedFrom(len(data))
}
