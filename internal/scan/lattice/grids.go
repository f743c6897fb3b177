package lattice

import (
	"cmp"
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/raster"
)

// maxGrids bounds the work on a picture that is full of grids.
const maxGrids = 3

// FindGrids returns the square grids of any size in a picture, best first. Unlike Find, it keeps to the
// middle of a bundle of lines, so the outlines of cages do not lead it astray.
func FindGrids(src image.Image, search Search) []*Grid {
	return demand{faint: faintLine, share: 0.6, depths: []uint8{2, 7, 18}}.grids(src, search)
}

// FindFaintGrids is FindGrids for lines that hardly show, or that are left out inside cages or
// between colours. It errs more often.
func FindFaintGrids(src image.Image, search Search) []*Grid {
	return demand{faint: faintLine / 2, share: 0.35, depths: []uint8{1, 4}, colours: true}.grids(src, search)
}

// FindShadedGrids is FindFaintGrids for print with a shadow across it.
func FindShadedGrids(src image.Image, search Search) []*Grid {
	asked := demand{faint: faintLine * 0.7, share: 0.45, depths: []uint8{2, 5}, colours: true, shaded: true}
	return asked.grids(src, search)
}

// demand is what is asked of a grid's lines.
type demand struct {
	faint   float64 // the least height of a line
	share   float64 // of the sides in each row and column, that must show one
	depths  []uint8 // at which holes are sought
	colours bool    // the edge between two colours counts as a line
	shaded  bool    // the light is made even first
}

func (d demand) grids(src image.Image, search Search) []*Grid {
	bounds := src.Bounds()
	factor := search.factor(bounds)
	if min(bounds.Dx(), bounds.Dy()) < 2*minSide*minHole*factor {
		return nil
	}
	var found []frame
	shrunk := raster.Shrink(src, bounds, factor)
	if d.shaded {
		shrunk.EvenLight(min(shrunk.W, shrunk.H)/40, false)
	}
	for _, lines := range reliefs(shrunk) {
		if d.colours {
			lines.addColourEdges(shrunk)
		}
		found = append(found, lines.frames(d)...)
	}
	slices.SortStableFunc(found, func(a, b frame) int { return cmp.Compare(b.rank(), a.rank()) })
	enlarge := func(p point) point { return p.Times(float64(factor)).Plus(pointOf(bounds.Min)) }
	var grids []*Grid
	for _, f := range found {
		if len(grids) < maxGrids && !slices.ContainsFunc(grids, f.flat().Map(enlarge).Near) {
			grids = append(grids, f.bent().Map(enlarge))
		}
	}
	return grids
}

func pointOf(p image.Point) point { return point{X: float64(p.X), Y: float64(p.Y)} }

// frame is a square of cells on a flat lattice, whose lines lie at whole numbers.
type frame struct {
	lines *relief
	view  projection // from the lattice to the picture
	cells image.Rectangle
	// merit grows with the number of sides of cells that show a line, and falls with those that do not.
	merit float64
	// astray is how far the lines are from their places on average, in cells.
	astray float64
}

func (f *frame) flat() *Grid {
	return NewGrid(f.cells.Dx(), func(p point) point { return f.view.apply(p.Plus(pointOf(f.cells.Min))) })
}

// clarity is the merit of each side. Chance lines up print, too, but never as well as a ruler.
func (f *frame) clarity() float64 { return f.merit / float64(2*f.cells.Dx()*(f.cells.Dx()-1)) }

// rank lets size count, so that today's puzzle beats the small print of yesterday's solution.
func (f *frame) rank() float64 {
	const usualAstray = 0.03
	return f.merit * math.Pow(f.clarity(), 2) * math.Cbrt(f.flat().Pitch()) / (usualAstray + f.astray)
}

// frames tries each lattice that evenly spaced lines or a patch of holes suggest.
func (r *relief) frames(d demand) (found []frame) {
	seeds := r.evenFrames()
	for _, depth := range d.depths {
		patches := link(r.holes(depth))
		for _, s := range patches[:min(len(patches), 2)] {
			view := s.view
			for row := 0; row < len(view); row += 3 { // a patch has the cells' centres at whole numbers
				view[row+2] -= (view[row] + view[row+1]) / 2
			}
			if len(s.members) >= 4 {
				seeds = append(seeds, frame{lines: r, view: view, cells: s.extent})
			}
		}
	}
	try := func(f *frame) {
		if !slices.ContainsFunc(found, f.repeats) && f.settle(d) {
			found = append(found, *f)
		}
	}
	for _, f := range seeds {
		try(&f)
		if boxes := f.cells.Size(); min(boxes.X, boxes.Y) >= 2 && max(boxes.X, boxes.Y) <= 4 {
			try(f.asBoxes())
		}
	}
	return found
}

// asBoxes takes the frame's cells for boxes, and returns a seed with the cells in those.
func (f *frame) asBoxes() *frame {
	across, down, view := f.cells.Dy(), f.cells.Dx(), f.view
	for row := 0; row < len(view); row += 3 {
		view[row], view[row+1] = view[row]/float64(across), view[row+1]/float64(down)
	}
	cells := image.Rect(f.cells.Min.X*across, f.cells.Min.Y*down, f.cells.Max.X*across, f.cells.Max.Y*down)
	return &frame{lines: f.lines, view: view, cells: cells}
}

// repeats reports whether a seed starts from the cells of a frame that is known.
func (f *frame) repeats(known frame) bool {
	back, middle := known.view.inverse(), f.cells.Min.Add(f.cells.Max).Div(2)
	from := back.apply(f.view.apply(pointOf(middle)))
	to := back.apply(f.view.apply(pointOf(middle.Add(image.Pt(2, 2)))))
	at := image.Pt(int(math.Round(from.X)), int(math.Round(from.Y)))
	off := from.Minus(pointOf(at)).Len() + to.Minus(pointOf(at.Add(image.Pt(2, 2)))).Len()
	return at.In(known.cells) && off < 0.4 && known.astray < 0.03
}

// settle moves the frame onto the lines, and lets it grow or shrink to the grid. It reports whether there is one.
func (f *frame) settle(d demand) bool {
	for range 5 {
		before := *f
		f.align(0.28)
		f.align(0.2)
		if f.choose(d); f.merit <= 0 || f.cells == before.cells && f.merit < 1.02*before.merit {
			break
		}
	}
	sides := float64(2 * f.cells.Dx() * (f.cells.Dx() - 1))
	innerSides(f.cells, func(s side) { f.astray += f.bundleAt(s, 0.2).astray / sides })
	return f.merit > 0 && f.clarity() > 0.1 && f.flat().Pitch() > minHole
}

func (f *frame) bundleAt(s side, reach float64) bundle {
	from, to := pointOf(s.from), pointOf(s.from.Add(steps[s.direction]))
	return f.lines.bundle(f.view.apply(from), f.view.apply(to), reach)
}

// innerSides calls visit for each side that parts two cells of a rectangle.
func innerSides(cells image.Rectangle, visit func(side)) {
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if y > cells.Min.Y {
				visit(side{image.Pt(x, y), 0})
			}
			if x > cells.Min.X {
				visit(side{image.Pt(x, y), 1})
			}
		}
	}
}

// align fits the view to the inner lines. The outer ones have outlines on one side only.
func (f *frame) align(reach float64) {
	first := f.view.apply(pointOf(f.cells.Min))
	fit := newFitter(first, f.view.apply(pointOf(f.cells.Min.Add(steps[0]))).Minus(first).Len())
	innerSides(f.cells, func(s side) {
		from, to := pointOf(s.from), pointOf(s.from.Add(steps[s.direction]))
		middle, b := from.Toward(to, 0.5), f.bundleAt(s, reach)
		along := f.view.apply(to).Minus(f.view.apply(from))
		fit.addAlong(middle, f.view.apply(middle).Plus(b.shift), along, 0.02+b.presence(faintLine))
	})
	if min(f.cells.Dx(), f.cells.Dy()) > 2 {
		f.view = fit.solve()
	}
}

// choose finds the best square of cells in and around the frame.
func (f *frame) choose(d demand) {
	var heights []float64
	innerSides(f.cells, func(s side) { heights = append(heights, f.bundleAt(s, 0.2).height) })
	slices.Sort(heights)
	faint := max(d.faint, heights[len(heights)/4]/3)
	area := f.cells.Inset(-3)
	area = area.Union(image.Rectangle{f.cells.Max.Sub(image.Pt(9, 9)), f.cells.Min.Add(image.Pt(9, 9))})
	var shown lined
	for direction := range shown {
		shown[direction] = sumArea(area, func(at image.Point) float64 {
			b := f.bundleAt(side{at, direction}, 0.2)
			return b.presence(faint)*(1-8*b.astray*b.astray) - d.share
		})
	}
	f.merit = 0
	for n := minSide; n <= maxSide; n++ {
		for y := area.Min.Y; y+n <= area.Max.Y; y++ {
			for x := area.Min.X; x+n <= area.Max.X; x++ {
				cells := image.Rect(x, y, x+n, y+n)
				if merit := shown.inside(cells); merit > f.merit && shown.throughout(cells) {
					f.merit, f.cells = merit, cells
				}
			}
		}
	}
}

// lined says for each direction which sides show a line. Those count for it, and the others against it.
type lined [2]summedArea

func (l lined) inside(cells image.Rectangle) float64 {
	return l[0].of(image.Rectangle{cells.Min.Add(steps[1]), cells.Max}) +
		l[1].of(image.Rectangle{cells.Min.Add(steps[0]), cells.Max})
}

// throughout reports whether most of the lines cross each row and each column.
func (l lined) throughout(cells image.Rectangle) bool {
	for i := range cells.Dx() {
		row := image.Rect(cells.Min.X, cells.Min.Y+i, cells.Max.X, cells.Min.Y+i+1)
		column := image.Rect(cells.Min.X+i, cells.Min.Y, cells.Min.X+i+1, cells.Max.Y)
		if min(l.inside(row), l.inside(column)) <= 0 {
			return false
		}
	}
	return true
}

// summedArea holds for each point the sum of the values above it and to its left.
type summedArea map[image.Point]float64

func sumArea(area image.Rectangle, value func(image.Point) float64) summedArea {
	sums := summedArea{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		var row float64
		for x := area.Min.X; x < area.Max.X; x++ {
			row += value(image.Pt(x, y))
			sums[image.Pt(x+1, y+1)] = sums[image.Pt(x+1, y)] + row
		}
	}
	return sums
}

func (s summedArea) of(r image.Rectangle) float64 {
	return s[r.Max] + s[r.Min] - s[image.Pt(r.Min.X, r.Max.Y)] - s[image.Pt(r.Max.X, r.Min.Y)]
}

// bent returns the frame's grid with each corner moved onto the lines nearby, which follows curved paper.
func (f *frame) bent() *Grid {
	g, n := f.flat(), f.cells.Dx()
	for range 2 {
		bundles := map[side]bundle{}
		innerSides(image.Rect(0, 0, n, n), func(s side) {
			bundles[s] = f.lines.bundle(g.At(pointOf(s.from)), g.At(pointOf(s.from.Add(steps[s.direction]))), 0.2)
		})
		g = NewGrid(n, func(p point) point {
			row, column := int(p.Y), int(p.X)
			down := shiftNear(bundles, side{image.Pt(column, min(max(row, 1), n-1)), 0})
			across := shiftNear(bundles, side{image.Pt(min(max(column, 1), n-1), row), 1})
			return g.At(p).Plus(down).Plus(across)
		})
	}
	return g
}

// shiftNear is the mean shift of a line around the corner at which a side starts.
func shiftNear(bundles map[side]bundle, s side) (sum point) {
	weight := 0.5 // where nothing shows, the corner stays
	for i := -2; i < 2; i++ {
		b := bundles[side{s.from.Add(steps[s.direction].Mul(i)), s.direction}]
		sum, weight = sum.Plus(b.shift.Times(b.presence(faintLine))), weight+b.presence(faintLine)
	}
	return sum.Times(1 / weight)
}
