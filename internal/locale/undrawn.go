package locale

import (
	"strings"

	"example.com/sudokubot/solver/variant"
)

// Undrawn says what a board lacks of the setter's drawings, and where to see it. It is empty if nothing
// is missing. Only a picture lacks signs, as a page has the fonts of its device.
func (v Voice) Undrawn(p *variant.Puzzle, lacksSigns bool) string {
	var sentences []string
	add := func(holds bool, key string) {
		if holds {
			sentences = append(sentences, v.Say("undrawn."+key, nil))
		}
	}
	add(p.Undrawn.Picture, "picture")
	add(p.Undrawn.Shapes, "shapes")
	add(p.Undrawn.Triggers, "triggers")
	add(lacksSigns, "signs")
	if len(sentences) == 0 {
		return ""
	}
	needsOriginal := p.Undrawn.Unlinked || p.Fog // A game under fog has no link of ours.
	add(!needsOriginal, "open")
	add(needsOriginal, "open-original")
	return strings.Join(sentences, " ")
}
