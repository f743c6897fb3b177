package recognise

import (
	"math"

	"example.com/sudokubot/solver/scene"
)

// hues are in degrees. People use some names for a range of them.
var hues = map[string][]float64{
	"red": {0}, "orange": {30}, "peach": {25}, "brown": {25}, "beige": {35}, "gold": {45}, "golden": {45}, "yellow": {52}, "lime": {90},
	"green": {90, 120, 140}, "teal": {172}, "turquoise": {172}, "aqua": {180}, "cyan": {185}, "blue": {197, 215, 235},
	"navy": {235}, "indigo": {260}, "lavender": {255, 270}, "lilac": {270}, "violet": {275}, "purple": {275, 295}, "magenta": {300}, "pink": {300, 325, 345},
}

// neutrals are the lightness of the colours without a hue.
var neutrals = map[string]float64{"black": 0, "grey": 0.72, "white": 1}

const (
	// Distances between a colour and a name are about degrees of hue.
	nearColour, farColour = 35, 150
	faintChroma           = 0.07
)

// onPaper returns red, green and blue from 0 to 1, as a colour looks on white.
func onPaper(c scene.Colour) (r, g, b float64) {
	alpha := float64(c&0xff) / 255
	mix := func(shift int) float64 { return float64(c>>shift&0xff)/255*alpha + 1 - alpha }
	return mix(24), mix(16), mix(8)
}

func lightness(c scene.Colour) float64 {
	r, g, b := onPaper(c)
	return (max(r, g, b) + min(r, g, b)) / 2
}

// isBlank reports whether a colour cannot be told from the paper.
func isBlank(c scene.Colour) bool {
	r, g, b := onPaper(c)
	return min(r, g, b) > 0.97
}

// hueOf reports false for white, grey and black.
func hueOf(c scene.Colour) (float64, bool) {
	r, g, b := onPaper(c | 0xff)
	hue := math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b) * 180 / math.Pi
	return hue, max(r, g, b)-min(r, g, b) > faintChroma
}

func hueGap(a, b float64) float64 { return math.Abs(math.Remainder(a-b, 360)) }

// distance says how far a colour is from the nearest of some names.
func distance(c scene.Colour, names []string) float64 {
	hue, hasHue := hueOf(c)
	nearest := float64(farColour)
	for _, name := range names {
		if light, ok := neutrals[name]; ok && !hasHue {
			nearest = min(nearest, 100*math.Abs(light-lightness(c)))
		}
		for _, named := range hues[name] {
			if hasHue {
				nearest = min(nearest, hueGap(hue, named))
			}
		}
	}
	return nearest
}

// alike reports whether two colours would go by one name.
func alike(a, b scene.Colour) bool {
	hueA, hasA := hueOf(a)
	hueB, hasB := hueOf(b)
	return hasA == hasB && (!hasA || hueGap(hueA, hueB) < 15)
}
