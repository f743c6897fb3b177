package main

import (
	"encoding/gob"
	"errors"
	"math"
	"math/rand/v2"
	"os"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/grid"
)

// example is a labelled cell.
type example struct {
	Patch              []byte
	Class              int // or unknown
	Decorated, Written int // 0 for no, 1 for yes, or unknown
	Spots              []spot
	// Sharp is set if the picture is neither small nor blurred.
	Sharp bool
	// Origin is the same for all cuts of one cell of a handwritten position.
	Origin string
}

const unknown = -1

// answer is 1 for a cell among yes, 0 for one among no, and else unknown.
func answer(c grid.Cell, yes, no grid.Cells) int {
	switch {
	case yes.Has(c):
		return 1
	case no.Has(c):
		return 0
	}
	return unknown
}

// spot is a pencil mark, with its centre in pixels of the patch.
type spot struct {
	Digit grid.Digit
	At    raster.Point
}

type dataset struct{ Drawn, Pencilled, Photographed, Handwritten, Marked []example }

type sources struct {
	fonts, images, mnist, cache string
	boards                      int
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
	hands, err := synth.LoadHands(s.mnist, synth.TrainingWriters)
	if err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(1, 1))
	if err := data.addPhotos(rng, s.images); err != nil {
		return nil, err
	}
	for seed := range uint64(s.boards) {
		opts := synth.Options{Fonts: fonts, Hands: hands, FormShare: 0.35, Paper: seed%3 == 1, Lettered: seed%45 == 2}
		if seed%8 == 3 {
			opts.Rule = synth.Cages + synth.Rule(seed/24%3)
		}
		if seed%6 == 5 && opts.Rule == 0 { // every cell has its full list
			board := grid.Position{Givens: synth.Game(seed).Givens}.Board()
			opts.Position = new(board.Position())
		}
		switch {
		case seed%15 == 0:
			data.Drawn = append(data.Drawn, data.cut(rng, synth.Own(seed))...)
		case opts.Paper:
			data.Pencilled = append(data.Pencilled, data.cut(rng, synth.Draw(seed, opts))...)
		default:
			data.Drawn = append(data.Drawn, data.cut(rng, synth.Draw(seed, opts))...)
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

// cut returns a board's examples for the digit net, and keeps those for the mark net.
func (d *dataset) cut(rng *rand.Rand, s *synth.Sample) (examples []example) {
	if s == nil {
		return nil
	}
	mesh := shaken(rng, &s.Mesh, 0.07*rng.Float64()*rng.Float64())
	way := cell.Plain
	if !s.Written.Empty() && rng.IntN(3) == 0 {
		way = cell.Shaded
	}
	board, digits := cell.Cut(s.Image, mesh, way), s.Position.Digits()
	for c := range grid.AllCells().All() {
		e := example{Class: int(digits[c]), Decorated: answer(c, s.Decorated, grid.AllCells()), Written: answer(c, s.Written, s.Printed)}
		if board.Zoom > 1 { // drawings are looked for in the whole cell
			if e.Decorated == 1 || rng.IntN(8) == 0 {
				examples = append(examples, example{Patch: copyOf(board.Whole[c].Patch), Class: unknown, Decorated: e.Decorated, Written: unknown})
			}
			e.Decorated = unknown
		}
		for digit := range s.Position.Marks[c].All() {
			at, placed := s.Spots[grid.Candidate{Cell: c, Digit: digit}]
			if !placed {
				e.Class = cell.Marked
				break
			}
			if max(math.Abs(at.X-0.5), math.Abs(at.Y-0.5))*board.Zoom < 0.5 {
				e.Class = cell.Marked
			}
			drift := s.Mesh.Within(int(c)/9, int(c)%9, at).Minus(mesh.Within(int(c)/9, int(c)%9, at)).Times(1 / mesh.Pitch())
			e.Spots = append(e.Spots, spot{digit, at.Plus(drift).Times(cell.Side)})
		}
		if s.Foreign.Has(c) {
			e.Class = cell.Foreign
		}
		if digits[c] == 0 && s.Decorated.Empty() && s.Written.Empty() && (len(e.Spots) > 0 || rng.IntN(12) == 0) && (!s.Blurred || rng.IntN(4) == 0) {
			d.Marked = append(d.Marked, example{Patch: copyOf(board.Whole[c].Patch), Spots: e.Spots, Sharp: !s.Blurred && mesh.Pitch() > 42})
		}
		if e.Class != cell.Blank || e.Decorated == 1 || rng.IntN(2) == 0 {
			e.Patch = copyOf(board.Close[c].Patch)
			examples = append(examples, e)
		}
	}
	return examples
}

func copyOf(p cell.Patch) []byte { return p[:] }
