package synth

import (
	"math"
	"strings"

	"example.com/sudokubot/solver/grid"
)

// forms are the ways in which people write each digit. MNIST is American, and lacks many of them.
// A form is curves between commas. A curve runs through points of two figures: across and down, from 0 to 9.
var forms = [10][]string{
	1: {
		"50 49", "32 50, 50 59", "14 33 50, 50 59", "16 44 60, 60 69", "07 34 50, 50 69", // bare, or with an upstroke
		"32 50, 50 59, 29 89", "23 50, 50 49, 19 79", "31 50, 50 59, 39 79", "50 59, 29 89", // with a foot
	},
	2: {
		"22 40 71 63 19, 19 89", "21 50 72 55 29 17 36 69 88", "10 70, 70 19, 19 89", "22 50 72 46 28 39 88", "32 21 50 72 19, 19 48 69 88",
	},
	3: {
		"21 50 71 63 44, 44 75 77 59 18", "20 70, 70 44, 44 75 77 49 18", "20 60 62 34, 34 65 77 49 29", "11 40 61 44, 44 76 58 29",
	},
	4: {
		"60 16, 16 86, 60 69", "30 15, 15 85, 62 69", "20 24 35 75, 70 69", "40 16, 16 86, 54 59", "50 23 16 36 85, 63 59", "10 14, 14 74, 70 79",
	},
	5: {
		"70 30, 30 24, 24 53 76 68 49 18", "30 24, 24 54 76 59 28, 30 80", "80 31 23 55 67 49 18", "20 70, 20 24, 24 64 77 59 29",
	},
	6: {"60 32 26 39 69 76 55 27", "71 50 23 27 49 78 75 45 26", "50 24 28 59 77 65 47 49", "40 25 38 68 76 55 26"},
	7: {
		"10 80, 80 39", "12 10, 10 80, 80 49", "10 70, 70 64 59", // and with a bar:
		"10 70, 70 39, 25 85", "10 70, 70 49, 35 74", "11 20 41 70, 70 54 49, 25 85", "12 10, 10 70, 70 59, 35 85",
	},
	8: {
		"71 50 21 33 66 68 49 28 36 63 71", "50 31 33 54 73 71 50, 54 26 28 59 88 86 54", "60 30 22 55 68 39 27 54 80",
	},
	9: {
		"71 50 21 23 44 72, 70 69", "71 50 21 23 45 73, 71 75 68 49 18", "70 40 22 34 63 70, 70 39", "61 30 12 24 53 61, 61 66 59 28",
		"72 60 30 22 34 64 72 66 39",
	},
}

// track is the points that a pen touched. It is centred on zero, and 1 high.
type track []point

func (t track) fitted() track {
	first, last := point{X: math.Inf(1), Y: math.Inf(1)}, point{X: math.Inf(-1), Y: math.Inf(-1)}
	for _, p := range t {
		first, last = point{X: min(first.X, p.X), Y: min(first.Y, p.Y)}, point{X: max(last.X, p.X), Y: max(last.Y, p.Y)}
	}
	size := max(last.Y-first.Y, last.X-first.X, 1)
	for i, p := range t {
		t[i] = p.Minus(first.Toward(last, 0.5)).Times(1 / size)
	}
	return t
}

// formed writes one of a digit's forms, never twice alike.
func (d dice) formed(digit grid.Digit) track {
	var t track
	moved, shake := map[string]point{}, d.between(0.2, 0.75)
	for curve := range strings.SplitSeq(pick(d, forms[digit]...), ",") {
		var through []point
		for _, name := range strings.Fields(curve) {
			if _, ok := moved[name]; !ok {
				moved[name] = point{X: float64(name[0] - '0'), Y: float64(name[1] - '0')}.Plus(d.offset(shake))
			}
			through = append(through, moved[name].Plus(d.offset(0.2)))
		}
		t = append(t, spline(through)...)
	}
	return t.fitted()
}

// spline returns close points on a Catmull-Rom curve.
func spline(through []point) (t track) {
	at := func(i int) point { return through[min(max(i, 0), len(through)-1)] }
	for i := range len(through) - 1 {
		a, d := at(i), at(i+1)
		b, c := a.Plus(d.Minus(at(i-1)).Times(1.0/6)), d.Minus(at(i+2).Minus(a).Times(1.0/6))
		steps := 2 + int(8*d.Minus(a).Len())
		for step := range steps + 1 {
			s := float64(step) / float64(steps)
			middle := b.Toward(c, s)
			t = append(t, a.Toward(b, s).Toward(middle, s).Toward(middle.Toward(c.Toward(d, s), s), s))
		}
	}
	return t
}
