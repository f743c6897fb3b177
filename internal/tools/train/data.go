package main

import (
	"encoding/gob"
	"errors"
	"image"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"example.com/sudokubot/internal/imagetest"
	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/grid"
)

// example is a labelled cell.
type example struct {
	Patch []byte
	Class int
	Caged bool
	Spots []spot
}

// spot is a pencil mark, with its centre in pixels of the patch.
type spot struct {
	Digit grid.Digit
	At    raster.Point
}

type dataset struct{ Drawn, Photographed, Marked []example }

type sources struct {
	fonts, images, cache string
	boards               int
}

func (s sources) load() (*dataset, error) {
	data := &dataset{}
	if file, err := os.Open(s.cache); err == nil {
		defer file.Close()
		return data, gob.NewDecoder(file).Decode(data)
	}
	fonts, _, err := synth.LoadFonts(s.fonts)
	if err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(1, 1))
	if err := data.addPhotos(rng, s.images); err != nil {
		return nil, err
	}
	for seed := range uint64(s.boards) {
		if seed%10 == 0 {
			data.addDrawn(rng, synth.Own(seed))
		} else {
			data.addDrawn(rng, synth.Draw(seed, synth.Options{Fonts: fonts, Killer: seed%30 == 1, Lettered: seed%30 == 2}))
		}
	}
	if s.cache == "" {
		return data, nil
	}
	file, err := os.Create(s.cache)
	if err != nil {
		return nil, err
	}
	return data, errors.Join(gob.NewEncoder(file).Encode(data), file.Close())
}

// shaken moves each corner by up to a share of a cell, as a mesh that was found is a little off.
func shaken(rng *rand.Rand, mesh *lattice.Mesh, share float64) *lattice.Mesh {
	reach := share * mesh.Pitch()
	moved := mesh.Map(func(p raster.Point) raster.Point {
		return p.Plus(raster.Point{X: 2*rng.Float64() - 1, Y: 2*rng.Float64() - 1}.Times(reach))
	})
	return &moved
}

func (d *dataset) addDrawn(rng *rand.Rand, s *synth.Sample) {
	if s == nil {
		return
	}
	mesh := shaken(rng, &s.Mesh, 0.07*rng.Float64()*rng.Float64())
	board, digits := cell.Cut(s.Image, mesh, cell.Plain), s.Position.Digits()
	for c := range grid.AllCells().All() {
		e := example{Class: int(digits[c]), Caged: s.Caged.Has(c) && board.Zoom == 1}
		for digit := range s.Position.Marks[c].All() {
			at := s.Spots[grid.Candidate{Cell: c, Digit: digit}]
			if max(math.Abs(at.X-0.5), math.Abs(at.Y-0.5))*board.Zoom < 0.5 {
				e.Class = cell.Marked
			}
			drift := within(&s.Mesh, c, at).Minus(within(mesh, c, at)).Times(1 / mesh.Pitch())
			e.Spots = append(e.Spots, spot{digit, at.Plus(drift).Times(cell.Side)})
		}
		if s.Foreign.Has(c) {
			e.Class = cell.Foreign
		}
		if digits[c] == 0 && s.Caged.Empty() && (len(e.Spots) > 0 || rng.IntN(12) == 0) && (!s.Blurred || rng.IntN(4) == 0) {
			d.Marked = append(d.Marked, example{Patch: copyOf(board.Whole[c].Patch), Spots: e.Spots})
		}
		if e.Class != cell.Blank || rng.IntN(2) == 0 {
			e.Patch = copyOf(board.Close[c].Patch)
			d.Drawn = append(d.Drawn, e)
		}
	}
}

func copyOf(p cell.Patch) []byte { return p[:] }

// within returns the point of the picture at shares of a cell's sides.
func within(m *lattice.Mesh, c grid.Cell, at raster.Point) raster.Point {
	row, column := c.Row().Index(), c.Column().Index()
	return m[row][column].Toward(m[row][column+1], at.X).Toward(m[row+1][column].Toward(m[row+1][column+1], at.X), at.Y)
}

func (d *dataset) addPhotos(rng *rand.Rand, dir string) error {
	labels, err := synth.Labels(dir)
	if err != nil {
		return err
	}
	for _, label := range labels {
		if !label.Trains() {
			continue
		}
		photo, err := imagetest.Open(label.Path)
		if err != nil {
			return err
		}
		mesh := labelledMesh(photo, label.Digits)
		if mesh == nil {
			log.Printf("left out %s: no grid in it agrees with its label", label.Path)
			continue
		}
		for _, version := range []image.Image{photo, imagetest.Blur(photo, mesh.Pitch()/40)} {
			for range 6 {
				for c, cut := range cell.Cut(version, shaken(rng, mesh, 0.07), cell.Plain).Close {
					if digit := label.Digits[c]; digit != 0 || rng.IntN(3) == 0 {
						d.Photographed = append(d.Photographed, example{Patch: copyOf(cut.Patch), Class: int(digit)})
					}
				}
			}
		}
	}
	return nil
}

// labelledMesh returns the first mesh that has shapes where the label has digits, or nil.
func labelledMesh(photo image.Image, digits grid.Grid) *lattice.Mesh {
	found, _ := lattice.Find(photo, lattice.Quick)
	for _, candidate := range found {
		agree := 0
		for c, cut := range cell.Cut(photo, &candidate.Mesh, cell.Plain).Close {
			if cut.Glyph.Height > 0.25 == (digits[c] != 0) {
				agree++
			}
		}
		if agree >= 72 {
			return &candidate.Mesh
		}
	}
	return nil
}
