package format

import (
	"math"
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

// svgPaths turns the parts of an SVG path into points, in cells of a side. It stops at a fault.
func svgPaths(d string, side float64) (paths [][]scene.Point) {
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
	return paths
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
		p.arc(math.Abs(n[0]), n[3] != 0, n[4] != 0, point(5))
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

// arc takes every ellipse for a circle.
func (p *pen) arc(radius float64, large, clockwise bool, to complex128) {
	chord := to - p.at
	length := math.Hypot(real(chord), imag(chord))
	if radius > 0 && length > 0 {
		angle := 2 * math.Asin(min(1, length/2/radius))
		if large {
			angle = 2*math.Pi - angle
		}
		if !clockwise {
			angle = -angle
		}
		turn := func(a float64) complex128 { return complex(math.Cos(a), math.Sin(a)) }
		spoke := chord / (turn(angle) - 1)
		centre := p.at - spoke
		for piece := 1; piece < 2*curvePieces; piece++ {
			p.line(centre + spoke*turn(angle*float64(piece)/(2*curvePieces)))
		}
	}
	p.line(to)
}
