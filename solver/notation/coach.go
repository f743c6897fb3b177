package notation

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
)

const coachPrefix = "SCv7_32_"

var coachPage = lazy(`^(?:[a-zA-Z-]{2,7}/)?(s|solver|play)/([^?#/]+)`)

func readCoachLink(l link) reading {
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
	return readCoachState(data).unpackedFrom(len(data))
}

type coachState struct {
	GridSize                                    int
	GivenDigits, UserDigits, UserCellCandidates string
	UserBoxCandidates                           json.RawMessage
	GivenConstraints, Regions                   json.RawMessage
}

func readCoachState(data []byte) reading {
	var state coachState
	if err := decodeJSON(data, &state); err != nil {
		return refusal(err)
	}
	switch {
	case state.GridSize != 0 && state.GridSize != 9:
		return refusal(&Error{Cause: Size, Count: state.GridSize})
	case isSet(state.GivenConstraints):
		return refusal(otherRules(constraintName(state.GivenConstraints)))
	case isSet(state.Regions) && !areBoxes(state.Regions):
		return refusal(otherRules("jigsaw"))
	}
	givens, err := grid.Parse(state.GivenDigits)
	if err != nil {
		return damagedLink()
	}
	entries, err := grid.Parse(state.UserDigits)
	marks := strings.Split(state.UserCellCandidates, "-")
	badEntries := state.UserDigits != "" && err != nil
	badMarks := state.UserCellCandidates != "" && len(marks) != 81
	if badEntries || badMarks {
		return damagedLink()
	}
	p := grid.Position{Givens: givens}
	for c := range givens.Blanks().All() {
		p.Entries[c] = entries[c]
		if entries[c] == 0 && len(marks) == 81 {
			set, err := strconv.ParseUint(marks[c], 10, 10)
			if err != nil {
				return damagedLink()
			}
			p.Marks[c] = grid.Digits(set >> 1)
		}
	}
	p.Notes = coachNotes(state.UserBoxCandidates, p.Digits().Blanks())
	return readingOf(p)
}

// coachNotes reads the box candidates. They decide nothing, so what is unreadable is passed over.
func coachNotes(field json.RawMessage, open grid.Cells) (notes [81]grid.Digits) {
	var joined string
	_ = json.Unmarshal(field, &joined)
	if sets := strings.Split(joined, "-"); len(sets) == len(notes) {
		for c := range open.All() {
			if set, err := strconv.ParseUint(sets[c], 10, 10); err == nil {
				notes[c] = grid.Digits(set >> 1)
			}
		}
	}
	return notes
}

// constraintName names the first constraint, where they are an object with a key for each kind.
func constraintName(constraints json.RawMessage) string {
	var kinds map[string]json.RawMessage
	if json.Unmarshal(constraints, &kinds) != nil {
		return ""
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		if isSet(kinds[kind]) {
			return variantName(kind)
		}
	}
	return ""
}
