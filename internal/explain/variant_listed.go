package explain

import (
	"slices"
	"strconv"

	"example.com/sudokubot/solver/variant"
)

// ListedClue names a clue for a list: by its kind, and by where it is, such as "r1c1–r1c3". A rule that
// holds all over the grid has no place.
func (w Words) ListedClue(r variant.Rule) (kind, place string) {
	kind = w.voice.RuleList(&variant.Puzzle{Rules: []variant.Rule{r}})[1]
	if len(r.Cells) == 0 {
		return kind, ""
	}
	first, last := r.Cells[0], r.Cells[len(r.Cells)-1]
	switch r.ID {
	case variant.Killer, variant.Quadruple, variant.ExtraRegion:
		first, last = slices.Min(r.Cells), slices.Min(r.Cells)
	case variant.Indexing:
		last = first
	}
	place = first.String()
	if last != first {
		place += "–" + last.String()
	}
	numbered := []variant.RuleID{
		variant.Killer, variant.LittleKiller, variant.Sandwich, variant.XSum, variant.Skyscraper,
	}
	if r.Value > 0 && slices.Contains(numbered, r.ID) {
		place += " (" + strconv.Itoa(r.Value) + ")"
	}
	return kind, place
}
