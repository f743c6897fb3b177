package scan

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/internal/scan/tile"
	"example.com/sudokubot/solver/variant"
)

// cellMiddle is where apps centre a digit, in shares of the cell's side.
var cellMiddle = raster.Point{X: 0.5, Y: 0.52}

// The probabilities from which a mark counts as seen, as legible, and as beyond doubt.
const seenMark, legibleMark, certainMark = 0.25, 0.6, 0.97

// spotted is a small digit, at a place in shares of its cell's side.
type spotted struct {
	digit variant.Digit
	at    raster.Point
	odds  float32
}

func (s spotted) isCentred() bool { return math.Abs(s.at.Y-cellMiddle.Y) < 0.1 }

// readMarks adds the marks of some cells. A mark that is missed would count as struck out, so
// the candidates of a cell are read whole or not at all.
func (v *knownView) readMarks(ctx context.Context, cells variant.Cells, read *Reading) {
	pass, all := spotNet().NewPass(1), map[variant.Cell][]spotted{}
	for c := range cells.All() {
		if ctx.Err() == nil {
			all[c] = v.spot(pass, c)
		}
	}
	onKeypad := v.areOnKeypad(all)
	for c, marks := range all {
		var listed []spotted
		for _, mark := range marks {
			if onKeypad || mark.isCentred() {
				listed = append(listed, mark)
			} else if mark.odds > legibleMark {
				read.Position.Notes[c] |= mark.digit.Set()
			}
		}
		kept := likeliestRow(listed)
		if onKeypad {
			kept = slices.DeleteFunc(slices.Clone(listed), func(m spotted) bool { return m.odds < legibleMark })
		}
		digits, odds := digitsOf(kept)
		read.Position.Marks[c] = digits
		if digits == 0 && slices.ContainsFunc(listed, func(m spotted) bool { return m.odds > legibleMark }) {
			read.Unread = read.Unread.With(c)
		}
		if odds < certainMark || len(kept) < len(listed) || onKeypad || v.photographed || !v.isPlainAcross(c) {
			read.trust.weakMarks = read.trust.weakMarks.With(c)
		}
	}
}

// likeliestRow leaves out what is needed to make marks a whole row, since the edge of a drawing can pass for
// a digit. It is empty if that takes a mark that is certain, or keeps one that is not legible.
func likeliestRow(marks []spotted) (best []spotted) {
	const mostMarks = 12
	var bestOdds float32
	for chosen := 1; chosen < 1<<len(marks) && len(marks) <= mostMarks; chosen++ {
		var row []spotted
		odds := float32(1)
		for i, mark := range marks {
			switch isKept := chosen>>i&1 != 0; {
			case isKept:
				row, odds = append(row, mark), odds*mark.odds
			case mark.odds > certainMark:
				odds = 0
			default:
				odds *= 1 - mark.odds
			}
		}
		if odds > bestOdds && isWholeRow(row) {
			best, bestOdds = row, odds
		}
	}
	if _, least := digitsOf(best); least < legibleMark {
		return nil
	}
	return best
}

// hasUprightMarks reports whether several cells have a row of marks that is beyond doubt.
func (v *knownView) hasUprightMarks() bool {
	const enough = 3
	pass, rows := spotNet().NewPass(1), 0
	for c := range v.Cells().All() {
		if rows < enough && v.odds[c][tile.Marked] > sureEntry {
			marks := v.spot(pass, c)
			if digits, odds := digitsOf(likeliestRow(marks)); digits.Len() > 1 && odds > certainMark {
				rows++
			}
		}
	}
	return rows == enough
}

func digitsOf(marks []spotted) (digits variant.Digits, leastOdds float32) {
	leastOdds = 1
	for _, mark := range marks {
		digits, leastOdds = digits|mark.digit.Set(), min(leastOdds, mark.odds)
	}
	return digits, leastOdds
}

// spot returns a cell's small digits from left to right, without those of the setter.
func (v *knownView) spot(pass *neural.Pass, c variant.Cell) (marks []spotted) {
	v.tiles[c].Feed(pass.Input, image.Point{}, tile.Side, 1)
	var sightings []spotted
	for i, scores := range slices.Collect(slices.Chunk(pass.Run(), tile.Scores)) {
		neural.Softmax(scores[:v.Highest+1])
		for d := range v.AllDigits().All() {
			if scores[d] > seenMark/5 {
				sightings = append(sightings, spotted{d, placeOfSpot(i), scores[d]})
			}
		}
	}
	for len(sightings) > 0 {
		var mark spotted
		if mark, sightings = takeLikeliest(sightings); mark.odds > seenMark && v.labelAt(c, mark.at) == "" {
			marks = append(marks, mark)
		}
	}
	slices.SortFunc(marks, func(a, b spotted) int { return cmp.Compare(a.at.X, b.at.X) })
	return marks
}

func placeOfSpot(i int) raster.Point {
	share := func(steps int) float64 { return float64(steps*tile.Stride+tile.Window/2-tile.Margin) / tile.Cell }
	return raster.Point{X: share(i % tile.Spots), Y: share(i / tile.Spots)}
}

// takeLikeliest makes one mark of the best sighting and those around it. Another digit in the same place takes
// from its odds.
func takeLikeliest(sightings []spotted) (mark spotted, rest []spotted) {
	const step = float64(tile.Stride) / tile.Cell
	mark = slices.MaxFunc(sightings, func(a, b spotted) int { return cmp.Compare(a.odds, b.odds) })
	var sum raster.Point
	var weight float32
	for _, s := range sightings {
		if s.digit == mark.digit && s.at.Minus(mark.at).Len() < 2.3*step {
			sum, weight = sum.Plus(s.at.Times(float64(s.odds))), weight+s.odds
		} else {
			rest = append(rest, s)
		}
	}
	mark.at = sum.Times(1 / float64(weight))
	var rivals float32
	rest = slices.DeleteFunc(rest, func(s spotted) bool {
		isRival := math.Abs(s.at.X-mark.at.X) < 1.05*step && math.Abs(s.at.Y-mark.at.Y) < 1.6*step
		if isRival {
			rivals += s.odds
		}
		return isRival
	})
	mark.odds = min(mark.odds, weight/(weight+rivals))
	return mark, rest
}

// isWholeRow reports whether marks rise, stand evenly side by side, and are centred. Then none is missing.
func isWholeRow(marks []spotted) bool {
	const usualPitch, widestPitch, slack = 0.165, 0.225, 0.055
	first, last, pitch := marks[0].at.X, marks[len(marks)-1].at.X, usualPitch
	if len(marks) > 1 {
		pitch = (last - first) / float64(len(marks)-1)
	}
	for i, mark := range marks[1:] {
		if mark.digit <= marks[i].digit || mark.at.X-marks[i].at.X > min(1.45*pitch, widestPitch+slack) {
			return false
		}
	}
	return pitch < widestPitch && math.Abs((first+last)/2-cellMiddle.X) < slack
}

// areOnKeypad reports whether each digit has a place of its own in a cell, as on the bot's boards.
func (v *knownView) areOnKeypad(all map[variant.Cell][]spotted) bool {
	across := int(math.Ceil(math.Sqrt(float64(v.Highest))))
	down := (int(v.Highest) + across - 1) / across
	isAt := func(share float64, key, keys int) bool {
		return math.Abs(share-0.5-0.78/float64(across)*(float64(key)-float64(keys-1)/2)) < 0.42/float64(across)
	}
	count, fitting := 0, 0
	for _, marks := range all {
		for _, m := range marks {
			key := int(m.digit - 1)
			if count++; isAt(m.at.X, key%across, across) && isAt(m.at.Y-0.03, key/across, down) {
				fitting++
			}
		}
	}
	return count >= 6 && 5*fitting >= 4*count
}
