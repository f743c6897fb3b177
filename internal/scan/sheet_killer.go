package scan

import (
	"context"
	"math"

	"example.com/sudokubot/internal/scan/cages"
	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/solver/variant"
)

const (
	// largestKiller is the size beyond which sums are too high for the net.
	largestKiller = 9
	fewestCages   = 3
	// temper makes the nets less sure of themselves, as they are too sure of a style that is new to them.
	temper = 1.4
)

func tempered(scores []float32) []float32 {
	for i := range scores {
		scores[i] /= temper
	}
	neural.Softmax(scores)
	return scores
}

// outlines returns the walls that outlines make, and whether those are plain to see.
func (b borders) outlines(size variant.Size) (walls []cages.Wall, seen bool) {
	var plain, unclear int
	pass := outlineNet().NewPass(1)
	for i, border := range cell.Borders(size) {
		b.strips[i].Patch.Feed(pass.Input)
		odds := tempered(pass.Run()[:cell.OutlineClasses])
		wall := cages.Wall{Border: border, Odds: min(max(float64(1-odds[0]), 0.002), 0.998)}
		wall.Bare = [2]bool{odds[0]+odds[2] > 0.5, odds[0]+odds[1] > 0.5}
		if walls = append(walls, wall); wall.Odds > 0.9 {
			plain++
		} else if wall.Odds > 0.25 {
			unclear++
		}
	}
	return walls, plain >= size.Rows && plain > 2*unclear
}

// wallsBy returns the walls of cages that have no outlines. A border is as likely a wall as not at the middle contrast.
func wallsBy(size variant.Size, contrast cages.Contrast, middle float64) (walls []cages.Wall) {
	for i, border := range cell.Borders(size) {
		odds := 1 / (1 + math.Pow(middle/(contrast[i]+1e-9), 6))
		walls = append(walls, cages.Wall{Border: border, Odds: min(max(odds, 0.01), 0.99)})
	}
	return walls
}

// unoutlinedWalls returns the ways in which cages without outlines may be set apart, the likeliest first.
func (s *sheet) unoutlinedWalls(b borders) (ways [][]cages.Wall) {
	const leastOtherColour, mostSameColour = 4, 8
	byColour := func(contrast cages.Contrast) []cages.Wall {
		same, unlike := contrast.Split()
		return wallsBy(s.Size, contrast, min(max(math.Sqrt(same*unlike), leastOtherColour), mostSameColour))
	}
	if !s.isFlat {
		ways = append(ways, byColour(b.tints))
	}
	thin, bold := b.weights.Split()
	return append(ways, byColour(b.colours), wallsBy(s.Size, b.weights, (thin+bold)/2))
}

// readKiller looks at the sums more closely if they are unclear, and do not settle the puzzle.
func (s *sheet) readKiller(ctx context.Context, b borders, regions [][]variant.Cells) outcome {
	outlines, outlined := b.outlines(s.Size)
	if !outlined && s.longSums < 2 {
		return outcome{}
	}
	if !outlined {
		outlines = nil
	}
	sums := s.readSums(cell.Lens{})
	first := s.readWithSums(ctx, sums, outlines, b, regions)
	unclear := sums.unclear()
	if first.isSettled() || unclear == 0 || unclear+sums.legible() < 2*s.Rows {
		return first
	}
	second := s.readWithSums(ctx, s.readSumsClosely(sums), outlines, b, regions)
	if second.standing < first.standing {
		return first
	}
	// A lens can lose a sum, and the total then bears out two cages that were taken for one.
	second.Disputed = second.Disputed || second.DoubtsCages
	return second
}

// readWithSums goes by the outlines, if there are any, and failing that by colours or bold lines.
func (s *sheet) readWithSums(
	ctx context.Context, sums corners, outlines []cages.Wall, b borders, regions [][]variant.Cells,
) (best outcome) {
	legible, long := sums.legible(), sums.long
	sight := cages.Sight{Size: s.Size, Sums: sums.odds}
	if legible < fewestCages || long < 2 && s.Rows > 4 {
		return outcome{}
	}
	if s.signs.odds == nil {
		s.signs = s.readSigns()
	}
	if outlines != nil {
		sight.Walls = outlines
		best = s.readCages(ctx, &sight, regions)
	}
	for _, walls := range s.unoutlinedWalls(b) {
		if best.standing == proved || legible < s.Rows {
			break
		}
		sight.Walls = walls
		if other := s.readCages(ctx, &sight, regions); other.standing > max(best.standing, refused) {
			best = other
		}
	}
	if best.standing == noSheet && long >= s.Rows && s.signs.foreign < s.Rows/2 {
		return outcome{standing: refused, cause: UnclearCages}
	}
	return best
}
