package scan

import (
	"cmp"
	"image"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/solver/grid"
)

// look reads a candidate. While much is in doubt, it tries other ways to cut out the cells.
func look(picture image.Image, candidate lattice.Candidate) *view {
	pass := digitNet().NewPass(1)
	var best *view
	through := func(mesh lattice.Mesh, way cell.Way) *view {
		v := &view{Candidate: candidate, board: cell.Cut(picture, &mesh, way)}
		v.Mesh = mesh
		if best != nil && best.legible() >= minGivens && best.handwriting().Len() >= muchWriting {
			v.turns = best.turns // finding it again takes long with handwriting
		} else {
			v.turns = turnsToUpright(pass, v.board.Close)
		}
		if v.turns > 0 {
			for range v.turns {
				mesh = mesh.Turned()
			}
			v.board = cell.Cut(picture, &mesh, way)
		}
		v.plain = v.board.Whole
		v.read(pass)
		return v
	}
	best = through(candidate.Mesh, cell.Plain)
	retry := func(mesh lattice.Mesh, way cell.Way) {
		if best.unclear() {
			if v := through(mesh, way); v.legible() >= best.legible() && v.doubt() < best.doubt()-0.1 {
				best = v
			}
		}
	}
	for _, mesh := range candidate.Others {
		retry(mesh, cell.Plain)
	}
	if best.legible() < minGivens/3 {
		return best // no way of cutting will make a puzzle of it
	}
	if mesh, better := best.straightened(append(slices.Clip(candidate.Others), candidate.Mesh)); better {
		if v := through(mesh, cell.Plain); v.legible() >= best.legible()-2 && v.doubt() < best.doubt()+1 {
			best = v
		}
	}
	if best.isDrawnOn() && isFlat(picture, candidate.Mesh.Grid().Bounds()) {
		return best // the doubt comes from the drawings, and no other cut lifts it
	}
	retry(best.Mesh, cell.Crowded)
	if best.unclear() || best.board.Uneven() { // a shadow's edge can hide a digit and leave no doubt
		best = best.unshaded(func(way cell.Way) *view { return through(best.Mesh, way) })
	}
	return best
}

// straightened returns the mesh that suits a screen's digits, if the view's does not. Where lines
// are faint or missing, a mesh may have followed rows of marks. Digits can be a little off their
// cell's middle, so one of the known meshes that is near enough comes first.
func (v *view) straightened(known []lattice.Mesh) (lattice.Mesh, bool) {
	upright := v.Mesh
	for range v.turns {
		upright = upright.Turned()
	}
	var centres []raster.Point
	for c := range v.where(func(g *guess) bool { return g.legibility() > sure }).All() {
		if glyph := v.board.Close[c].Glyph; glyph.Height > 0 {
			share := glyph.Offset.Times(1 / v.board.Zoom).Plus(raster.Point{X: 0.5, Y: 0.5})
			centres = append(centres, upright.Within(c.Row().Index(), c.Column().Index(), share))
		}
	}
	const nearEnough = 0.1 // of a cell
	even, ok := v.Mesh.Around(centres)
	if !ok || even.Distance(&v.Mesh) < nearEnough {
		return even, false
	}
	nearest := slices.MinFunc(known, func(a, b lattice.Mesh) int {
		return cmp.Compare(even.Distance(&a), even.Distance(&b))
	})
	if even.Distance(&nearest) < nearEnough {
		return nearest, true
	}
	return even, true
}

// unshaded returns the best that can be made of a view by evening out the light.
func (v *view) unshaded(cut func(cell.Way) *view) *view {
	best, other := v, cut(cell.Shaded)
	if other.legible() >= v.legible() && other.clarity() > v.clarity()+0.1 {
		other.plain = v.plain
		best, other = other, best
	} else if other.clarity() < v.clarity()-1 {
		return v // it is no print on paper
	}
	if v.board.Uneven() {
		best.adopt(other)
		if best.excessDoubt() > 0.2 {
			best.adopt(cut(cell.Crossed))
		}
	}
	return best
}

// adopt takes over the cells that another cut shows better. Evening out the light can wipe out
// a stroke at a shadow's edge, and what is left of the digit then looks like a pencil mark.
func (v *view) adopt(other *view) {
	if other.turns != v.turns {
		return
	}
	for c := range v.guesses {
		g, o := &v.guesses[c], &other.guesses[c]
		mayReplace := o.digit() == g.digit() || o.digit() != 0 && g.confidence() < sureIfProper
		clearer := o.confidence() > g.confidence() && mayReplace
		if clearer || g.digit() == 0 && !g.bare && o.legibility() > sure && o.written < 0.5 {
			*g, v.board.Close[c] = *o, other.board.Close[c]
		}
	}
}

// turnsToUpright finds the way up in which the cells with the most ink read best.
func turnsToUpright(pass *neural.Pass, cells *[81]cell.Cell) int {
	const sampled = 14
	var weights [81]float64
	for c := range cells {
		weights[c] = cells[c].Patch.Weight()
	}
	inked := slices.SortedFunc(grid.AllCells().All(), func(a, b grid.Cell) int {
		return cmp.Compare(weights[b], weights[a])
	})
	sums := [4]float32{0.5} // most pictures are upright
	for i, c := range inked[:sampled] {
		patch := cells[c].Patch
		for turns := range sums {
			g := guessAt(pass, &patch)
			sums[turns] += g.legibility()
			patch = patch.Turned()
		}
		if ranked := slices.Sorted(slices.Values(sums[:])); i >= 3 && ranked[3]-ranked[2] > 2.8 {
			break
		}
	}
	return slices.Index(sums[:], slices.Max(sums[:]))
}
