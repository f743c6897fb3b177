package main

import (
	"fmt"
	"image"
	"log"
	"math/rand/v2"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/grid"
)

func (d *dataset) addPhotos(rng *rand.Rand, dir string) error {
	labels, err := synth.Labels(dir)
	if err != nil {
		return err
	}
	written, err := synth.HandLabels(dir)
	if err != nil {
		return err
	}
	for _, label := range append(labels, written...) {
		if !label.Trains() {
			continue
		}
		photo, err := imagetest.Open(label.Path)
		if err != nil {
			return err
		}
		mesh := labelledMesh(photo, label.Digits)
		switch {
		case mesh == nil:
			log.Printf("left out %s: no grid in it agrees with its label", label.Path)
		case label.Set == synth.Handwritten:
			for _, way := range []cell.Way{cell.Plain, cell.Plain, cell.Plain, cell.Shaded, cell.Shaded} {
				d.Handwritten = append(d.Handwritten, cutPhoto(rng, photo, mesh, way, label)...)
			}
		default:
			for _, version := range []image.Image{photo, imagetest.Blur(photo, mesh.Pitch()/40)} {
				for _, way := range []cell.Way{cell.Plain, cell.Plain, cell.Plain, cell.Plain, cell.Shaded} {
					d.Photographed = append(d.Photographed, cutPhoto(rng, version, mesh, way, label)...)
				}
			}
		}
	}
	return nil
}

func cutPhoto(rng *rand.Rand, photo image.Image, mesh *lattice.Mesh, way cell.Way, label synth.Label) (examples []example) {
	for c, cut := range cell.Cut(photo, shaken(rng, mesh, 0.07), way).Close {
		e := example{Class: int(label.Digits[c]), Written: unknown}
		switch {
		case label.Noted.Has(grid.Cell(c)):
			e.Class, e.Written = cell.Marked, 1
		case e.Class == cell.Blank && cut.Patch.Bare() && rng.IntN(3) != 0:
			continue
		case e.Class == cell.Blank:
		case label.Set == synth.Handwritten:
			e.Origin = fmt.Sprint(label.Digits, c)
		default:
			e.Written = 0
		}
		e.Patch = copyOf(cut.Patch)
		examples = append(examples, e)
	}
	return examples
}

// labelledMesh returns the first mesh that has ink where the label has digits, or nil.
func labelledMesh(photo image.Image, digits grid.Grid) *lattice.Mesh {
	found, _ := lattice.Find(photo, lattice.Quick)
	for _, candidate := range found {
		agree := 0
		for c, cut := range cell.Cut(photo, &candidate.Mesh, cell.Shaded).Close {
			if digits[c] != 0 && cut.Patch.Weight() > 60 || digits[c] == 0 && cut.Glyph.Height < 0.4 {
				agree++
			}
		}
		if agree >= 72 {
			return &candidate.Mesh
		}
	}
	return nil
}

// labelWriting has a half-trained net say which digits of the handwritten photos are print, since their
// labels do not. It goes by all cuts of all photos of a cell together, which is far surer than one.
func (d *dataset) labelWriting(net neural.Net) {
	pass := net.NewPass(1)
	pass.Multiply = multiply
	sums, counts := map[string]float32{}, map[string]float32{}
	for _, e := range d.Handwritten {
		if e.Origin != "" {
			(*cell.Patch)(e.Patch).Feed(pass.Input)
			scores := pass.Run()[cell.Written:]
			neural.Softmax(scores)
			sums[e.Origin] += scores[1]
			counts[e.Origin]++
		}
	}
	var written, printed int
	for i := range d.Handwritten {
		switch e := &d.Handwritten[i]; {
		case e.Origin == "":
		case sums[e.Origin] > 0.7*counts[e.Origin]:
			e.Written, written = 1, written+1
		case sums[e.Origin] < 0.3*counts[e.Origin]:
			e.Written, printed = 0, printed+1
		}
	}
	log.Printf("of %d cuts from handwritten photos, %d are taken for writing and %d for print", len(d.Handwritten), written, printed)
}
