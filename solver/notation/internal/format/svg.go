package format

import (
	"math"
	"math/cmplx"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/scene"
)

// svgArguments is how many numbers each command of an SVG path takes.
var svgArguments = map[byte]int{'M': 2, 'L': 2, 'H': 1, 'V': 1, 'C': 6, 'S': 4, 'Q': 4, 'T': 2, 'A': 7, 'Z': 0}

// A pen follows an SVG path. Its points are complex numbers, with x as the real part.
type pen struct {
	paths       [][]complex128
	at, control complex128
}

// svgPaths turns the parts of an SVG path into points, in cells of a side. It stops at a fault,
// and reports whether there was none.
func svgPaths(d string, side float64) (paths [][]scene.Point, whole bool) {
	var p pen
	var command byte
	for steps := 0; steps <= mostPoints; steps++ {
		d = strings.TrimLeft(d, " ,\n\t")
		if d == "" {
			break
		}
		if _, ok := svgArguments[d[0]&^0x20]; ok && d[0] > '9' {
			command, d = d[0], d[1:]
		} else if command == 0 || command&^0x20 == 'Z' {
			break
		}
		numbers, rest := svgNumbers(d, svgArguments[command&^0x20])
		if numbers == nil || len(p.paths) == 0 && command&^0x20 != 'M' {
			break
		}
		p.follow(command, numbers)
		d = rest
		if command&^0x20 == 'M' {
			command-- // More points after M are lines, and L is the letter before it.
		}
	}
	for _, path := range p.paths {
		var points []scene.Point
		for _, z := range path {
			points = append(points, scene.Point{X: real(z) / side, Y: imag(z) / side})
		}
		paths = append(paths, points)
	}
	return paths, d == ""
}

// mostAlternating bounds the paths of which oneArea finds the holes, since it compares all pairs.
const mostAlternating = 100

// oneArea joins paths into one that goes round the same area. A hole runs the other way round than
// the path it lies in. With alternate, every path in another one is a hole.
func oneArea(paths [][]scene.Point, alternate bool) (joined []scene.Point) {
	for i, path := range paths {
		path = append(slices.Clone(path), path[0])
		if alternate {
			isHole := false
			for j, other := range paths {
				isHole = isHole != (i != j && surrounds(other, path[0]))
			}
			if isHole == isClockwise(path) {
				slices.Reverse(path)
			}
		}
		joined = append(append(joined, path...), paths[0][0])
	}
	return joined
}

func isClockwise(closed []scene.Point) bool {
	area := 0.0
	for i, to := range closed[1:] {
		area += closed[i].X*to.Y - to.X*closed[i].Y
	}
	return area > 0
}

// surrounds counts the sides that lie to the right of a point.
func surrounds(path []scene.Point, p scene.Point) (inside bool) {
	for i, from := range path {
		to := path[(i+1)%len(path)]
		crosses := (from.Y > p.Y) != (to.Y > p.Y)
		if crosses && p.X < from.X+(to.X-from.X)*(p.Y-from.Y)/(to.Y-from.Y) {
			inside = !inside
		}
	}
	return inside
}

func svgNumbers(d string, count int) (numbers []float64, rest string) {
	numbers = []float64{}
	for range count {
		d = strings.TrimLeft(d, " ,\n\t")
		end := 0
		for dots := 0; end < len(d); end++ {
			if d[end] == '.' {
				dots++
			}
			isSign := (d[end] == '-' || d[end] == '+') && (end == 0 || d[end-1] == 'e')
			if dots > 1 || !isSign && strings.IndexByte("0123456789.e", d[end]) < 0 {
				break
			}
		}
		x, err := strconv.ParseFloat(d[:end], 64)
		if err != nil {
			return nil, d
		}
		numbers, d = append(numbers, x), d[end:]
	}
	return numbers, d
}

func (p *pen) follow(command byte, n []float64) {
	var origin complex128
	if command >= 'a' {
		origin = p.at
	}
	point := func(i int) complex128 { return origin + complex(n[i], n[i+1]) }
	mirrored := 2*p.at - p.control
	switch command &^ 0x20 {
	case 'M':
		p.paths = append(p.paths, nil)
		p.line(point(0))
	case 'L':
		p.line(point(0))
	case 'H':
		p.line(complex(real(origin)+n[0], imag(p.at)))
	case 'V':
		p.line(complex(real(p.at), imag(origin)+n[0]))
	case 'C':
		p.curve(point(0), point(2), point(4))
	case 'S':
		p.curve(mirrored, point(0), point(2))
	case 'Q':
		p.curve(point(0), point(2))
	case 'T':
		p.curve(mirrored, point(0))
	case 'A':
		p.arc(ellipse{math.Abs(n[0]), math.Abs(n[1]), turn(n[2] * math.Pi / 180)}, n[3] != 0, n[4] != 0, point(5))
	case 'Z':
		p.line(p.paths[len(p.paths)-1][0])
	}
}

func (p *pen) line(to complex128) {
	last := len(p.paths) - 1
	p.paths[last], p.at, p.control = append(p.paths[last], to), to, to
}

const curvePieces = 8

// curve draws a Bézier curve of any degree.
func (p *pen) curve(points ...complex128) {
	points = append([]complex128{p.at}, points...)
	for piece := 1; piece <= curvePieces; piece++ {
		t, mix := complex(float64(piece)/curvePieces, 0), slices.Clone(points)
		for n := len(mix) - 1; n > 0; n-- {
			for i := range n {
				mix[i] += t * (mix[i+1] - mix[i])
			}
		}
		p.line(mix[0])
	}
	p.control = points[len(points)-2]
}

func turn(radians float64) complex128 { return cmplx.Rect(1, radians) }

// An ellipse has two radii, and is turned by its tilt.
type ellipse struct {
	across, down float64
	tilt         complex128
}

// squeezed returns where a step leads if the ellipse is made a circle of radius 1.
func (e ellipse) squeezed(z complex128) complex128 {
	z /= e.tilt
	return complex(real(z)/e.across, imag(z)/e.down)
}

func (e ellipse) stretched(z complex128) complex128 {
	return complex(real(z)*e.across, imag(z)*e.down) * e.tilt
}

func (p *pen) arc(e ellipse, large, clockwise bool, to complex128) {
	if from := p.at; e.across > 0 && e.down > 0 && from != to {
		chord := e.squeezed(to - from)
		angle := 2 * math.Asin(min(1, cmplx.Abs(chord)/2))
		if large {
			angle = 2*math.Pi - angle
		}
		if !clockwise {
			angle = -angle
		}
		spoke := chord / (turn(angle) - 1)
		for piece := 1; piece < 2*curvePieces; piece++ {
			p.line(from + e.stretched(spoke*(turn(angle*float64(piece)/(2*curvePieces))-1)))
		}
	}
	p.line(to)
}
