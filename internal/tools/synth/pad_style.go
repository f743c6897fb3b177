package synth

import (
	"math"
	"strings"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// padStyle is the look of an app for variants. Lengths are in cells, but for those of pens.
type padStyle struct {
	paper, lineInk              colour
	entryInk, markInk, clashInk colour
	entry, mark                 pen
	// middle is where a digit stands, and spread how far from it a corner mark does.
	middle                      point
	spread, tracking, widestRow float64
	// clashing is the share of marks in clashInk.
	clashing float64
	// halo is the width of the rim round a digit, in pixels.
	halo    int
	highest int
	// numbers is set if 10 to 16 are not letters.
	keypad, numbers bool
}

// browserFaces are what browsers show on phones and desktops, by how their files' names start.
var browserFaces = strings.Fields(`Roboto-Regular Roboto-Regular Roboto-Regular tahoma.ttf tahoma.ttf tahoma.ttf
	DejaVuSans.ttf DejaVuSansCondensed.ttf LiberationSans-Regular NimbusSans-Regular Inter-Regular OpenSans-Regular`)

// LoadPadFonts finds the typefaces for DrawPad under a folder. Those of browsers come most often.
func LoadPadFonts(dir string) ([]Family, error) {
	families, _, err := LoadFonts(dir)
	if err != nil {
		return nil, err
	}
	families = families[:len(printed)]
	files, err := fontFiles(dir)
	for i := 0; i < len(browserFaces) && err == nil; i++ {
		var family Family
		family.Faces, err = loadFaces(files, browserFaces[i])
		families = append(families, family, family, family, family, family, family)
	}
	own := OwnFont()
	return append(families, own, own, own, own, own, own), err
}

// OwnFont is the typeface of the bot's pictures, which needs no file.
func OwnFont() (family Family) {
	for _, file := range [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF} {
		face, _ := sfnt.Parse(file) // it is compiled in
		family.Faces = append(family.Faces, face)
	}
	return family
}

func (d dice) padStyle(fonts []Family, pitch float64) padStyle {
	face := pick(d, pick(d, fonts...).Faces...)
	s := padStyle{
		entry:  pen{face: face, height: pitch * d.between(0.48, 0.6), width: d.between(0.92, 1.06)},
		mark:   pen{face: face, height: pitch * d.between(0.19, 0.24), width: d.between(0.92, 1.06)},
		middle: point{X: 0.5, Y: 0.52}.Plus(d.offset(0.02)),
		spread: d.between(0.21, 0.32), tracking: d.between(1.1, 1.3), widestRow: d.between(0.8, 0.95),
		clashing: pick(d, 0, 0, 0.15, 0.3),
		highest:  pick(d, 9, 9, 9, 9, 9, 9, 16),
		keypad:   d.chance(0.12), numbers: d.chance(0.4),
	}
	if d.chance(0.25) {
		s.entry.height, s.mark.height = pitch*d.between(0.38, 0.7), pitch*d.between(0.15, 0.26)
	}
	if d.chance(0.2) {
		s.halo = int(math.Ceil(pitch * d.between(0.005, 0.025)))
	}
	d.padColours(&s)
	return s
}

func (d dice) padColours(s *padStyle) {
	s.paper, s.lineInk = grey(255-d.scaled(1, 20)+1), grey(d.scaled(1, 60))
	s.entryInk, s.clashInk = d.near(rgb(25, 100, 220), 22), d.near(rgb(190, 45, 45), 30)
	if d.chance(0.42) {
		s.paper, s.lineInk = d.near(grey(d.between(10, 42)), 5), grey(d.between(205, 255))
		s.entryInk, s.clashInk = d.near(rgb(100, 150, 232), 22), d.near(rgb(205, 75, 75), 35)
	}
	if d.chance(0.08) {
		s.entryInk = mix(d.anyColour(), s.lineInk, 0.4)
	}
	s.markInk = s.entryInk
	if d.chance(0.12) {
		s.markInk = mix(s.lineInk, s.paper, d.between(0, 0.4))
	}
}

func (d dice) near(c colour, reach float64) colour {
	vary := func(v uint8) uint8 { return uint8(min(max(float64(v)+d.between(-reach, reach), 0), 255)) }
	return rgb(vary(c.R), vary(c.G), vary(c.B))
}

// anyColour favours the strong ones, as setters do.
func (d dice) anyColour() colour {
	level := func() uint8 { return uint8(127.5 + 127.5*math.Cos(d.between(0, math.Pi))) }
	return rgb(level(), level(), level())
}
