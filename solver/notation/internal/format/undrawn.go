package format

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/sudokubot/solver/scene"
)

// sclEffects are the attributes of SVG that change a drawing in ways that a scene cannot say.
type sclEffects struct {
	Transform  text `json:"transform,omitempty"`
	Mask       text `json:"mask,omitempty"`
	ClipPath   text `json:"clip-path,omitempty"`
	PathLength text `json:"pathLength,omitempty"`
}

// sclPicture is a picture from the web that SudokuPad lays under or over the grid.
type sclPicture struct {
	Address text `json:"bgimage,omitempty"`
	Opacity text `json:"bgimageopacity,omitempty"`
	Target  text `json:"bgimagetarget,omitempty"`
}

// longestAddress is in bytes. A picture that is packed into its address has more.
const longestAddress = 2000

// lose notes shapes that neither a scene nor our links can hold.
func (s *Source) lose() { s.Undrawn.Shapes, s.Undrawn.Unlinked = true, true }

// finishUndrawn notes the picture and what lies beyond the margin, and packs what links need.
func (s *Source) finishUndrawn() {
	kept := &s.forLinks
	address := string(kept.Metadata.Address)
	s.Undrawn.Picture = address != ""
	isOnWeb := strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
	if s.Undrawn.Picture && (!isOnWeb || len(address) > longestAddress) {
		kept.Metadata.sclPicture, s.Undrawn.Unlinked = sclPicture{}, true
	}
	if kept.Metadata.Address != "" || s.Undrawn.Shapes && len(kept.Lines)+len(kept.Overlays) > 0 {
		data, _ := json.Marshal(kept) // Every number in it is finite.
		s.Undrawn.SCL = string(data)
	}
	s.Undrawn.Shapes = s.Undrawn.Shapes || slices.ContainsFunc(s.Drawings, s.isBeyondMargin)
}

func (s *Source) isBeyondMargin(d scene.Drawing) bool {
	isBeyond := func(p scene.Point) bool {
		return min(p.X, p.Y) < -scene.Margin || max(p.X-float64(s.Columns), p.Y-float64(s.Rows)) > scene.Margin
	}
	switch {
	case d.Shape != nil:
		return isBeyond(d.Shape.Centre)
	case d.Text != nil:
		return isBeyond(d.Text.Centre)
	case d.Line != nil:
		return d.Line.Colour != 0 && slices.ContainsFunc(d.Line.Points, isBeyond)
	}
	return false
}

// restore puts back what a reader has kept for links.
func (p *sclPuzzle) restore(scl string) {
	var kept sclPuzzle
	if json.Unmarshal([]byte(scl), &kept) == nil {
		p.Metadata.sclPicture = kept.Metadata.sclPicture
		p.Underlays = append(p.Underlays, kept.Underlays...)
		p.Lines, p.Overlays = append(p.Lines, kept.Lines...), append(p.Overlays, kept.Overlays...)
	}
}
