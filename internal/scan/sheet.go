package scan

import (
	"context"
	"image"
	"iter"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// standing is how far a picture was read as a killer, a jigsaw or another size.
type standing int

const (
	noSheet   standing = iota
	isClassic          // it is a 9x9 without cages or odd regions
	oddLines           // it is a 9x9 whose bold lines or colours make neither boxes nor regions
	refused            // it is some such puzzle, but gives no reading
	unproved
	proved // the reading has one solution
)

// outcome is what came of reading a sheet.
type outcome struct {
	standing standing
	Reading
	cause    Cause        // if it is refused
	solution variant.Grid // if it is proved, and the search found it
	// isFlat is set if the grid has even colours, and onScreen if it is a 9x9 in a screenshot.
	isFlat, onScreen bool
}

func (o outcome) isSettled() bool { return o.standing == proved && !o.Disputed }

// sheetBudget bounds the search for solutions in one picture, in the units of technique.Budget.
const sheetBudget = 3_000_000

// smallestPitch is the side of the smallest cell that can be read, in pixels.
const smallestPitch = 14

// sheetSearch looks through a picture for a killer, a jigsaw, or a grid of another size.
type sheetSearch struct {
	picture image.Image
	counter logic.Counter
	best    outcome
	place   *lattice.Grid // of the best
}

// readSheets also tries the place of a classic's view, if there is one.
func readSheets(ctx context.Context, picture image.Image, classic *view) outcome {
	s := &sheetSearch{picture: picture, counter: logic.Counter{Left: sheetBudget}}
	for g := range s.places(classic) {
		if s.try(ctx, g, cell.Plain); s.best.standing == proved || ctx.Err() != nil {
			return s.best
		}
		if s.best.standing == isClassic && classic != nil {
			return s.best
		}
	}
	isScreenshot := s.best.isFlat && s.best.standing != noSheet || s.best.onScreen && classic != nil
	if isScreenshot { // it has no shadow
		return s.best
	}
	if s.place != nil {
		s.try(ctx, s.place, cell.Shaded)
	}
	if classic == nil && s.isOpen(ctx) {
		s.tryElsewhere(ctx)
	}
	return s.best
}

func (s *sheetSearch) isOpen(ctx context.Context) bool {
	return s.best.standing != proved && s.best.standing != isClassic && ctx.Err() == nil
}

// tryElsewhere is for a photo in which a shadow's edge, or the print beside the grid, led the search astray.
func (s *sheetSearch) tryElsewhere(ctx context.Context) {
	moveOntoSums := func(g *lattice.Grid) {
		if moved, isOther := movedOntoSums(s.picture, g); isOther && s.isOpen(ctx) {
			s.try(ctx, moved, cell.Shaded)
		}
	}
	if s.place != nil {
		moveOntoSums(s.place)
	}
	if !s.isOpen(ctx) {
		return
	}
	grids := lattice.FindShadedGrids(s.picture, lattice.Quick)
	if len(grids) > 0 && grids[0].Pitch() >= smallestPitch && (s.place == nil || !grids[0].Near(s.place)) {
		s.try(ctx, grids[0], cell.Shaded)
		moveOntoSums(grids[0])
	}
}

// places yields the grids that may be the puzzle, the likeliest first. It searches further only while that may help.
func (s *sheetSearch) places(classic *view) iter.Seq[*lattice.Grid] {
	const mostPlaces = 4
	return func(yield func(*lattice.Grid) bool) {
		var tried []*lattice.Grid
		offer := func(grids ...*lattice.Grid) bool {
			if classic == nil {
				grids = withMoved(grids, s.picture.Bounds())
			}
			for _, g := range grids {
				isNew := !slices.ContainsFunc(tried, g.Near) && (s.best.standing == noSheet || !g.IsPartOf(s.place))
				if isNew && g.Pitch() >= smallestPitch && len(tried) < mostPlaces {
					if tried = append(tried, g); !yield(g) {
						return false
					}
				}
			}
			mayBeAstray := classic == nil && !s.best.onScreen // a column of print can pass for one of cells
			return s.best.standing == noSheet || s.best.standing < unproved && (s.place.Side < 9 || mayBeAstray)
		}
		grids := lattice.FindGrids(s.picture, lattice.Quick)
		if classic != nil {
			grids = slices.Insert(grids, min(1, len(grids)), classic.Mesh.Grid())
		}
		if offer(grids...) && offer(lattice.FindFaintGrids(s.picture, lattice.Quick)...) && s.best.standing == noSheet {
			offer(lattice.FindFaintGrids(s.picture, lattice.Wide)...)
		}
	}
}

// withMoved follows each grid that sticks out of the picture with the one that is a cell further in.
func withMoved(grids []*lattice.Grid, picture image.Rectangle) (all []*lattice.Grid) {
	for _, g := range grids {
		all = append(all, g)
		if moved, sticksOut := g.MovedInto(picture); sticksOut {
			all = append(all, moved)
		}
	}
	return all
}

func (s *sheetSearch) try(ctx context.Context, g *lattice.Grid, way cell.Way) {
	here := newSheet(s.picture, g, way, &s.counter)
	o := here.read(ctx)
	if o.standing == proved {
		o.Reading = here.withMarks(ctx, s.picture, o.Reading, o.solution)
	}
	holdsBest := s.place != nil && o.standing == s.best.standing && g.Side == 9 && s.place.Side < 9
	if s.place == nil || o.standing > s.best.standing || holdsBest {
		o.isFlat = here.isFlat
		o.onScreen = o.standing != noSheet && g.Side == 9 && (o.isFlat || isFlat(s.picture, s.picture.Bounds()))
		s.best, s.place = o, g
	}
}

// sheet is one place in a picture, read as a puzzle of any size.
type sheet struct {
	variant.Size
	place   *lattice.Grid
	cut     *cell.Sheet
	cells   []cell.Cell
	counter *logic.Counter
	isFlat  bool // it is in a screenshot
	// longSums is the number of those with two digits in a sample of the cells.
	longSums int
	signs    signs
}

// newSheet turns a place the way up in which its digits and sums read best.
func newSheet(picture image.Image, place *lattice.Grid, way cell.Way, counter *logic.Counter) *sheet {
	const clearlyUpright, worthOfSum = 6, 2
	var best *sheet
	cut, most := cell.NewSheet(picture, place, way), -1
	for turns := 0; turns < 4 && most < clearlyUpright; turns++ {
		s := &sheet{Size: cut.Size(), place: place, cut: cut, cells: cut.Cells(), counter: counter}
		s.longSums = sampleSums(cut, clearlyUpright/worthOfSum)
		if legible := worthOfSum*s.longSums + s.sampleSigns(); turns == 0 || legible > most+1 {
			best, most = s, legible
		}
		place, cut = place.Turned(), cut.Turned()
	}
	best.isFlat = isFlat(picture, place.Bounds())
	return best
}

func (s *sheet) at(c variant.Cell) *cell.Cell { return &s.cells[s.SceneCell(c)] }

func (s *sheet) read(ctx context.Context) outcome {
	borders := s.lookAtBorders()
	regions, isClear := borders.boldRegions(s.Size)
	var killer outcome
	if s.Rows <= largestKiller {
		if killer = s.readKiller(ctx, borders, s.regionChoices(regions, isClear)); killer.standing != noSheet {
			return killer
		}
	}
	if !isClear {
		regions, isClear = borders.colouredRegions(s.Size)
	}
	choices := s.regionChoices(regions, isClear)
	if s.Rows == 9 && slices.Equal(choices[0], s.Boxes()) {
		if !isClear && (borders.strayFromBoxes(s.Size) || borders.areColourful()) {
			return outcome{standing: oddLines, cause: Variant}
		}
		return outcome{standing: isClassic}
	}
	if choices[0][0] == s.Row(0) && !isClear { // the size has no boxes
		return outcome{}
	}
	return s.readPlain(ctx, choices, isClear)
}

// regionChoices returns the regions that were seen, or else the boxes that the size may have.
func (s *sheet) regionChoices(seen []variant.Cells, isClear bool) [][]variant.Cells {
	if isClear {
		return [][]variant.Cells{seen}
	}
	wide, upright := s.Boxes(), []variant.Cells(nil)
	for _, box := range wide {
		var turned variant.Cells
		for c := range box.All() {
			turned = turned.With(variant.CellAt(c.Column(), c.Row()))
		}
		upright = append(upright, turned)
	}
	if slices.Contains(wide, upright[0]) {
		return [][]variant.Cells{wide}
	}
	return [][]variant.Cells{wide, upright}
}

// readPlain reads a grid whose houses are all its rules.
func (s *sheet) readPlain(ctx context.Context, choices [][]variant.Cells, regionsSeen bool) outcome {
	s.signs = s.readSigns()
	if s.signs.digits.Filled().Len() < s.Rows-1 || 4*s.signs.foreign > s.signs.digits.Filled().Len() {
		if regionsSeen {
			return outcome{standing: refused, cause: FewDigits}
		}
		return outcome{}
	}
	decorated := s.Rows <= 9 && s.decorated().Len() >= s.Rows/2+1
	decorated = decorated || s.isFlat && showsDrawings(s.cut, s.signs.digits, s.signs.marked)
	var first proof
	for i, regions := range choices {
		found := s.prove(ctx, variant.Puzzle{Size: s.Size, Regions: regions}, !decorated)
		if found.solutions == 1 {
			read := s.settled(found)
			read.Decorated = decorated
			return outcome{standing: proved, Reading: read, solution: found.solution}
		}
		if i == 0 {
			first = found
		}
	}
	switch {
	case !regionsSeen && (s.Rows != 16 || 4*first.puzzle.Start().Clashes().Len() > first.puzzle.Givens.Filled().Len()):
		return outcome{}
	case decorated || first.solutions > 1 && s.signs.below(sure).Empty():
		return outcome{standing: refused, cause: Variant}
	}
	return outcome{standing: unproved, Reading: s.questioned(first, variant.Cells{})}
}

// decorated returns the cells with a variant's drawings.
func (s *sheet) decorated() (cells variant.Cells) {
	pass := digitNet().NewPass(1)
	for c := range s.Cells().All() {
		if patch := &s.at(c).Patch; !patch.Spotless() && guessAt(pass, patch).decorated > 0.9 {
			cells = cells.With(c)
		}
	}
	return cells
}
