package scan

import (
	"image"
	"slices"

	"example.com/sudokubot/internal/scan/cages"
	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/solver/variant"
)

// sumSpot is what the sum net sees at one spot of a corner.
type sumSpot struct {
	at         image.Point
	ones, tens []float32
}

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

// readSums returns the odds in each corner, in how many a sum is legible, and in how many it is long.
func (s *sheet) readSums() (sums map[variant.Cell]*cages.SumOdds, legible, long int) {
	pass, seen := sumNet().NewPass(1), map[variant.Cell][]sumSpot{}
	var columns, rows []int
	for c := range s.Cells().All() {
		seen[c] = sumSpots(pass, s.cut.Corner(c))
		if slices.ContainsFunc(seen[c], sumSpot.isLong) {
			long++
		}
		for _, spot := range seen[c] {
			if spot.isLong() {
				columns, rows = append(columns, spot.at.X), append(rows, spot.at.Y)
			}
		}
	}
	usual := image.Rect(0, 0, cell.SumSpots, cell.SumSpots)
	if len(rows) >= 3 { // all sums of a puzzle are in one place, and pencil marks mostly in others
		slices.Sort(columns)
		slices.Sort(rows)
		usual = image.Rect(0, rows[len(rows)/2]-1, columns[len(columns)/2]+2, rows[len(rows)/2]+2)
	}
	sums = map[variant.Cell]*cages.SumOdds{}
	for c, spots := range seen {
		if sums[c] = sumAmong(spots, usual); slices.Max(sums[c][1:]) > 0.6 {
			legible++
		}
	}
	return sums, legible, long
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
