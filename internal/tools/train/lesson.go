package main

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/neural"
)

// A lesson fills in one sample's input. It returns a grader, which replaces the net's scores by
// the gradient of the loss, and returns the loss.
type lesson func(rng *rand.Rand, input []float32) (grade func(scores []float32) float64)

func (d *dataset) digitLesson(rng *rand.Rand, input []float32) func([]float32) float64 {
	var pool []example
	switch lot := rng.IntN(100); {
	case lot < 44:
		pool = d.Drawn
	case lot < 80:
		pool = d.Pencilled
	case lot < 91:
		pool = d.Handwritten
	default:
		pool = d.Photographed
	}
	e := pool[rng.IntN(len(pool))]
	patch, class := cell.Patch(e.Patch), e.Class
	turns := rng.IntN(4)
	switch {
	case class == cell.Blank:
	case class > 9 || class == unknown || rng.IntN(12) != 0 || e.Written == 1 && turns == 2 || turns == 2 && slices.Contains([]int{1, 6, 8, 9}, class):
		turns = 0
	case turns > 0:
		class = cell.Foreign
	}
	for range turns {
		patch = patch.Turned()
	}
	if e.Origin != "" && e.Written == 1 {
		patch = bent(rng, &patch)
	}
	feedVaried(rng, &patch, input, 3)
	return func(scores []float32) float64 {
		grade(scores[cell.Decorated:][:2], e.Decorated, 0.4)
		grade(scores[cell.Written:][:2], e.Written, 0.4)
		return grade(scores[:cell.Classes], class, 1)
	}
}

// bent returns a patch in another size and slant, which makes many hands of one.
func bent(rng *rand.Rand, p *cell.Patch) (out cell.Patch) {
	const middle, frame = cell.Side / 2, 4
	across, down, slant := 0.85+0.4*rng.Float64(), 0.92+0.3*rng.Float64(), 0.5*(rng.Float64()-0.5)
	out = *p
	for y := frame; y < cell.Side-frame; y++ {
		row := p[min(max(middle+int(math.Round(float64(y-middle)*down)), frame), cell.Side-frame-1)*cell.Side:]
		for x := frame; x < cell.Side-frame; x++ {
			from := int(middle + 0.5 + float64(x-middle)*across + float64(y-middle)*slant)
			out[y*cell.Side+x] = row[min(max(from, frame), cell.Side-frame-1)]
		}
	}
	return out
}

// feedVaried writes a patch as input, shifted by up to reach pixels and with its ink made
// thinner or thicker. It returns the shift.
func feedVaried(rng *rand.Rand, p *cell.Patch, input []float32, reach int) image.Point {
	shift := image.Pt(rng.IntN(reach+1)-rng.IntN(reach+1), rng.IntN(reach+1)-rng.IntN(reach+1))
	bow, gain := 1.2*(rng.Float32()-0.5), 1.1-0.4*rng.Float32()*rng.Float32()
	var levels [256]float32
	for i := range levels {
		v := float32(i) / 255
		levels[i] = gain * (v + bow*v*(1-v))
	}
	for i, v := range p.Shifted(shift) {
		input[i] = levels[v]
	}
	return shift
}

// grade replaces scores by the weighted gradient of their cross entropy, which it returns.
func grade(scores []float32, class int, weight float32) float64 {
	if class == unknown {
		clear(scores)
		return 0
	}
	return gradeAmong(scores, setOf(class), weight)
}

// classSet has a bit for each class.
type classSet uint64

func setOf(class int) classSet { return 1 << class }

// gradeAmong is grade where any of some classes is right.
func gradeAmong(scores []float32, right classSet, weight float32) float64 {
	const least = 1e-7 // Softmax rounds less to zero, from where nothing would be learned
	neural.Softmax(scores)
	var sum float32
	for class, odds := range scores {
		if right&setOf(class) != 0 {
			sum += odds + least
		}
	}
	for class, odds := range scores {
		if right&setOf(class) != 0 {
			odds -= (odds + least) / sum
		}
		scores[class] = odds * weight
	}
	return -math.Log(float64(sum))
}
