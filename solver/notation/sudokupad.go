package notation

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/codec"
)

func readSudokuPadLink(l link) reading {
	id, ok := l.parameter("puzzleid")
	if !ok {
		id, _, _ = strings.Cut(strings.TrimPrefix(l.rest, "sudoku/"), "?")
	}
	for _, format := range [...]struct {
		prefix string
		read   func([]byte) reading
	}{{"fpuzzles", readFPuzzles}, {"fpuz", readFPuzzles}, {"scl", readSCL}, {"ctc", readSCL}} {
		if payload, ok := strings.CutPrefix(id, format.prefix); ok && !isShortID(id) {
			return readCompressed(payload, format.read)
		}
	}
	if payload, ok := strings.CutPrefix(id, "scf"); ok && !isShortID(id) {
		return readSCF(payload)
	}
	if trimPunctuation(id) == "" {
		return unknownLink()
	}
	return shortLink()
}

// isShortID allows for an id that happens to begin like a format. No puzzle is that short.
func isShortID(id string) bool { return len(id) <= 12 }

// readSCF reads run-packed cells and their flags.
func readSCF(payload string) reading {
	givens, flags, ok := codec.ReadRunPacked(payload)
	if !ok {
		return damagedLink()
	}
	for flags = trimPunctuation(flags); flags != ""; {
		flag := flags[0]
		switch flags = flags[1:]; flag {
		case '*':
		case 'x':
			return refusal(variant("diagonal"))
		case 'w':
			return refusal(variant("windoku"))
		case 't', 'a': // a title or an author, in which a star is doubled
			_, flags, _ = strings.Cut(strings.ReplaceAll(flags, "**", ""), "*")
		default:
			return damagedLink()
		}
	}
	return readingOf(grid.Position{Givens: givens})
}

// An sclPuzzle holds drawings, not rules. Any drawing may stand for a rule.
type sclPuzzle struct {
	Cells [][]struct {
		Value                    jsonDigit
		CentreMarks, PencilMarks []jsonDigit
	}
	Cages []struct {
		Cells json.RawMessage
		Value jsonDigit
	}
	Metadata                                              struct{ Rules json.RawMessage }
	Regions, Lines, Arrows, Overlays, Underlays, Foglight json.RawMessage
}

func readSCL(data []byte) reading {
	var puzzle sclPuzzle
	if err := decodeJSON(codec.ExpandSCL(string(data)), &puzzle); err != nil {
		return refusal(err)
	}
	if err := cmp.Or(checkShape(puzzle.Cells), puzzle.checkClassic()); err != nil {
		return refusal(err)
	}
	got := reading{Puzzle: Puzzle{Rules: puzzle.rules()}}
	for c, cell := range slices.Concat(puzzle.Cells...) {
		if cell.Value.other != "" {
			return refusal(badCharacter(cell.Value.other, c/9+1))
		}
		got.Givens[c] = cell.Value.Digit
		if cell.Value.Digit == 0 {
			got.Marks[c], got.Notes[c] = setOf(cell.CentreMarks), setOf(cell.PencilMarks)
		}
	}
	return got
}

func (p *sclPuzzle) checkClassic() *Error {
	drawings := []json.RawMessage{p.Lines, p.Arrows, p.Overlays, p.Underlays, p.Foglight}
	for _, cage := range p.Cages {
		drawings = append(drawings, cage.Cells)
	}
	switch {
	case slices.ContainsFunc(drawings, isSet):
		return variant("")
	case isSet(p.Regions) && !areBoxes(p.Regions):
		return variant("jigsaw")
	}
	return nil
}

// rules stand in the metadata, as a text or a list of texts, or in cages without cells.
func (p *sclPuzzle) rules() string {
	var rules []string
	var one string
	if json.Unmarshal(p.Metadata.Rules, &one) == nil {
		rules = append(rules, one)
	} else if json.Unmarshal(p.Metadata.Rules, &rules) != nil {
		rules = nil
	}
	for _, cage := range p.Cages {
		if text, ok := strings.CutPrefix(cage.Value.other, "rules:"); ok {
			rules = append(rules, strings.TrimSpace(text))
		}
	}
	return strings.TrimSpace(strings.Join(rules, "\n"))
}
