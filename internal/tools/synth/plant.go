package synth

import (
	"context"
	"image"
	"math/rand/v2"
	"slices"

	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

// Plant copies one of the entries on an upright photo into a cell where it is wrong, and returns that cell.
// It fails if the position has no entry, or no one solution.
func Plant(rng *rand.Rand, photo image.Image, p grid.Position) (image.Image, grid.Cell, bool) {
	solved, err := solver.Solve(context.Background(), grid.Position{Givens: p.Givens}, solver.Options{})
	found, _ := lattice.Find(photo, lattice.Quick)
	if err != nil || solved.Solutions != solver.One || len(found) == 0 || p.Entries.Filled().Empty() {
		return nil, 0, false
	}
	d, mesh := dice{rng}, &found[0].Mesh
	from := pick(d, slices.Collect(p.Entries.Filled().All())...)
	to := pick(d, slices.DeleteFunc(slices.Collect(p.Givens.Blanks().All()), func(c grid.Cell) bool { return solved.Solution[c] == p.Entries[from] })...)

	before, after := imagetest.Clone(photo), imagetest.Clone(photo)
	steps := int(2 * mesh.Pitch())
	inside := func(c grid.Cell) (pixels []image.Point, paper float64) {
		var levels []float64
		for i := range steps * steps {
			share := point{X: float64(i % steps), Y: float64(i / steps)}.Times(0.88 / float64(steps)).Plus(point{X: 0.06, Y: 0.06})
			at := mesh.Within(int(c)/9, int(c)%9, share)
			pixels, levels = append(pixels, image.Pt(int(at.X), int(at.Y))), append(levels, luma(before.RGBAAt(int(at.X), int(at.Y))))
		}
		slices.Sort(levels)
		return pixels, levels[len(levels)/2]
	}
	sources, sourcePaper := inside(from)
	targets, targetPaper := inside(to)
	relit := func(v uint8) uint8 { return uint8(min(float64(v)*targetPaper/sourcePaper, 255)) }
	for i, at := range targets {
		c := before.RGBAAt(sources[i].X, sources[i].Y)
		after.SetRGBA(at.X, at.Y, rgb(relit(c.R), relit(c.G), relit(c.B)))
	}
	return after, to, true
}
