package scan

import (
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/cages"
	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/solver/variant"
)

// sumSpot is what the sum net sees at one spot of a corner.
type sumSpot struct {
	at         image.Point
	ones, tens []float32
}

var allSumSpots = image.Rect(0, 0, cell.SumSpots, cell.SumSpots)

// presence goes by how well a sum reads. Dots and dashes can look like some sum, but not like any one.
func (s sumSpot) presence() float64 {
	return float64(slices.Max(s.tens[:cell.NoSum]) * slices.Max(s.ones))
}

// isLong reports whether there surely is a sum of two digits, which no pencil mark looks like.
func (s sumSpot) isLong() bool { return slices.Max(s.tens[1:cell.NoSum]) > 0.8 && s.presence() > 0.7 }

func sumSpots(pass *neural.Pass, corner cell.Patch) (spots []sumSpot) {
	corner.FeedSquare(pass.Input, image.Pt(-cell.SumMargin, -cell.SumMargin), cell.SumSide)
	for scores := range slices.Chunk(slices.Clone(pass.Run()), cell.Scores) {
		at := image.Pt(len(spots)%cell.SumSpots, len(spots)/cell.SumSpots)
		spots = append(spots, sumSpot{at, tempered(scores[:cell.Ones]), tempered(scores[cell.Ones:])})
	}
	return spots
}

// sampleSums counts the long sums in some of a sheet's first cells, up to enough.
func sampleSums(cut *cell.Sheet, enough int) (count int) {
	const sampled = 18
	pass, cells := sumNet().NewPass(1), slices.Collect(cut.Size().Cells().All())
	for _, c := range cells[:min(sampled, len(cells))] {
		if count < enough && slices.ContainsFunc(sumSpots(pass, cut.Corner(c)), sumSpot.isLong) {
			count++
		}
	}
	return count
}

// corners is what was seen of the sums.
type corners struct {
	odds map[variant.Cell]*cages.SumOdds
	// long is the number of sums that surely have two digits.
	long int
}

func (k corners) count(holds func(*cages.SumOdds) bool) (n int) {
	for _, odds := range k.odds {
		if holds(odds) {
			n++
		}
	}
	return n
}

func (k corners) legible() int {
	return k.count(func(o *cages.SumOdds) bool { return slices.Max(o[1:]) > 0.6 })
}

// unclear counts the corners that may have a sum, but show none for sure.
func (k corners) unclear() int {
	return k.count(func(o *cages.SumOdds) bool { return slices.Max(o[:]) < 0.8 })
}

// sumLenses bring out sums that are tiny or blurred.
var sumLenses = []cell.Lens{{Closer: 0.15, Sharper: 2}, {Closer: 0.3}, {Closer: 0.3, Sharper: 2}}

// photoLens brings out sums that a camera's blur has made pale.
var photoLens = cell.Lens{Closer: 0.2, Sharper: 2, Paler: true}

// readSumsClosely pools a first look with those through lenses, but for the looks that show far less than the best.
func (s *sheet) readSumsClosely(first corners) corners {
	all, most := []corners{first}, first.legible()
	lenses := sumLenses
	if !s.isFlat {
		lenses = append(slices.Clip(lenses), photoLens)
	}
	for _, lens := range lenses {
		look := s.readSums(lens)
		all, most = append(all, look), max(most, look.legible())
	}
	all = slices.DeleteFunc(all, func(look corners) bool { return 4*look.legible() < 3*most })
	pooled := corners{odds: map[variant.Cell]*cages.SumOdds{}}
	for c := range first.odds {
		var opinions []*cages.SumOdds
		for _, look := range all {
			opinions, pooled.long = append(opinions, look.odds[c]), max(pooled.long, look.long)
		}
		pooled.odds[c] = meanOdds(opinions)
	}
	return pooled
}

// meanOdds takes the geometric mean, in which a look that cannot tell does not dilute one that can.
func meanOdds(opinions []*cages.SumOdds) *cages.SumOdds {
	var mean cages.SumOdds
	var total float64
	for sum := range mean {
		product := 1.0
		for _, odds := range opinions {
			product *= odds[sum]
		}
		mean[sum] = math.Pow(product, 1/float64(len(opinions)))
		total += mean[sum]
	}
	for sum := range mean {
		mean[sum] /= total
	}
	return &mean
}

func (s *sheet) readSums(lens cell.Lens) corners {
	read := corners{odds: map[variant.Cell]*cages.SumOdds{}}
	pass, seen := sumNet().NewPass(1), map[variant.Cell][]sumSpot{}
	var columns, rows []int
	for c := range s.Cells().All() {
		seen[c] = sumSpots(pass, s.cut.CornerThrough(lens, c))
		if slices.ContainsFunc(seen[c], sumSpot.isLong) {
			read.long++
		}
		for _, spot := range seen[c] {
			if spot.isLong() {
				columns, rows = append(columns, spot.at.X), append(rows, spot.at.Y)
			}
		}
	}
	usual := allSumSpots
	if len(rows) >= 3 { // all sums of a puzzle are in one place, and pencil marks mostly in others
		slices.Sort(columns)
		slices.Sort(rows)
		usual = image.Rect(0, rows[len(rows)/2]-1, columns[len(columns)/2]+2, rows[len(rows)/2]+2)
	}
	for c, spots := range seen {
		read.odds[c] = sumAmong(spots, usual)
	}
	return read
}

// sumAmong averages what the spots say, each as far as it sees a sum.
func sumAmong(spots []sumSpot, usual image.Rectangle) *cages.SumOdds {
	const unusual, leastPresence, leastOdds = 0.02, 0.003, 1e-6
	var odds cages.SumOdds
	var presence, weights float64
	for _, spot := range spots {
		here := spot.presence()
		if !spot.at.In(usual) {
			here *= unusual
		}
		weight := here * here * here
		presence, weights = max(presence, here), weights+weight
		for sum := 1; sum < len(odds); sum++ {
			odds[sum] += weight * float64(spot.tens[sum/10]*spot.ones[sum%10]/(1.0001-spot.tens[cell.NoSum]))
		}
	}
	presence = min(max(presence, leastPresence), 1-leastPresence)
	legible := min(4*presence, 1) // a sum that is hardly seen may be any
	for sum := range odds {
		odds[sum] = leastOdds + presence*(legible*odds[sum]/(weights+1e-30)+(1-legible)/cages.MaxSum)
	}
	odds[0] = 1 - presence
	return &odds
}

// movedOntoSums returns the 9x9 that holds the most sums, among those up to two cells from a grid of about that size.
// It reports whether that is another grid.
func movedOntoSums(picture image.Image, g *lattice.Grid) (*lattice.Grid, bool) {
	const side, reach, fewestSums = 9, 2, 15
	if g.Side < side-1 || g.Side > side+1 {
		return nil, false
	}
	around := g.Window(image.Pt(-reach, -reach), g.Side+2*reach)
	cut, pass := cell.NewSheet(picture, around, cell.Shaded), sumNet().NewPass(1)
	held := map[image.Point]float64{} // by the first cell of a 9x9
	for c := range cut.Size().Cells().All() {
		var presence float64
		for _, spot := range sumSpots(pass, cut.Corner(c)) {
			presence = max(presence, spot.presence())
		}
		for i := range side * side {
			held[image.Pt(c.Column()-i%side, c.Row()-i/side)] += presence
		}
	}
	best, spare := image.Pt(reach, reach), around.Side-side+1
	for i := range spare * spare {
		if first := image.Pt(i%spare, i/spare); held[first] > held[best] {
			best = first
		}
	}
	return around.Window(best, side), held[best] >= fewestSums && (g.Side != side || best != image.Pt(reach, reach))
}
