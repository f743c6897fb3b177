package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// swap says how some clues of one kind change a sum. For arrows that all go one way, it says which.
func (t *teller) swap(clues []variant.Rule, sum *logic.Sum) string {
	houses, circles := logic.AreaOf(slices.Concat(sum.Houses, sum.Against)), circlesOf(clues)
	lines, key := logic.AreaOf(clues).Minus(circles), string(clues[0].ID)
	values := vars{"Clues": t.rules(clues), "Outside": "", "Shared": ""}
	if shared := sharedBy(clues).And(lines).And(houses); !shared.Empty() {
		values["Shared"] = t.everyCell(shared)
	}
	switch outside := lines.Minus(houses); {
	case key == string(variant.RegionSum) && t.equalPieces(clues, sum) != "":
		key, values["Pieces"] = "pieces", t.equalPieces(clues, sum)
	case key != string(variant.Arrow):
	case outside.Empty():
		key = "to-circles"
	case circles.Within(houses) && outside == lines:
		key = "to-lines"
	case len(sum.Against) == 0 && circles.Within(sum.Plus) && outside.Within(sum.Minus):
		key, values["Outside"] = "to-circles", t.everyCell(outside)
	}
	return t.say("deduce.swap."+key, values)
}

func circlesOf(clues []variant.Rule) (circles variant.Cells) {
	for _, r := range clues {
		if r.ID == variant.Arrow {
			circles = circles.With(r.Cells[0])
		}
	}
	return circles
}

// equalPieces writes which pieces of some region sum lines a sum exchanges, if that is short.
func (t *teller) equalPieces(lines []variant.Rule, sum *logic.Sum) string {
	const mostCells = 18
	houses := logic.AreaOf(slices.Concat(sum.Houses, sum.Against))
	var told []string
	cells := 0
	for _, line := range lines {
		var equal []string
		for _, piece := range t.piecesOf(line.Cells) {
			if !piece.And(houses).Empty() || piece.Within(sum.Plus.Or(sum.Minus)) {
				equal, cells = append(equal, added(piece)), cells+piece.Len()
			}
		}
		if len(equal) < 2 || cells > mostCells {
			return ""
		}
		told = append(told, strings.Join(equal, " = "))
	}
	return strings.Join(told, "; ")
}

// piecesOf cuts a line where it goes from one region to another. The two ends of a loop are one piece.
func (t *teller) piecesOf(line []variant.Cell) (pieces []variant.Cells) {
	for i, c := range line {
		holdsBoth := func(region variant.Cells) bool { return region.Has(c) && region.Has(line[i-1]) }
		if i == 0 || !slices.ContainsFunc(t.before.Regions, holdsBoth) {
			pieces = append(pieces, variant.Cells{})
		}
		pieces[len(pieces)-1] = pieces[len(pieces)-1].With(c)
	}
	if last := len(pieces) - 1; last > 0 && line[0] == line[len(line)-1] {
		pieces[0], pieces = pieces[0].Or(pieces[last]), pieces[:last]
	}
	return pieces
}
