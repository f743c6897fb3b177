package scan

import (
	"context"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/internal/scan/tile"
	"example.com/sudokubot/solver/variant"
)

// The probabilities below which a digit is in doubt, and below which it cannot be held against the player.
const sureEntry, certainEntry = 0.9, 0.99

// entryOdds are the probabilities of the entry net's classes.
type entryOdds [tile.Classes]float32

// likeliest takes a cell with marks for a blank one.
func (o entryOdds) likeliest() (class int, odds float32) {
	o[tile.Blank], o[tile.Marked] = o[tile.Blank]+o[tile.Marked], 0
	odds = slices.Max(o[:])
	return slices.Index(o[:], odds), odds
}

// doubtIn is the number of cells that are expected to be misread.
func doubtIn(cells map[variant.Cell]entryOdds) (sum float64) {
	for _, c := range slices.Sorted(maps.Keys(cells)) {
		_, odds := cells[c].likeliest()
		sum += float64(1 - odds)
	}
	return sum
}

// knownView is one place in a picture, read as a known puzzle.
type knownView struct {
	*knownLook
	at       place
	tiles    map[variant.Cell]*tile.Tile
	odds     map[variant.Cell]entryOdds
	likeness likeness
	// photographed is set unless the picture is a screenshot. Then nothing is beyond doubt.
	photographed bool
	// onPaper is set if tryAsPaper has read it, the right way up.
	onPaper bool
}

// viewAt reads a place. A photo may lie on its side, so it also reads it as the digits stand.
func (k *knownLook) viewAt(ctx context.Context, picture image.Image, at place) *knownView {
	at, isSquared := at.squared(k.Size)
	first := &knownView{knownLook: k, photographed: !isSquared}
	turned := *first
	first.read(ctx, picture, at)
	turns := first.turnsToUpright()
	if turns == 0 || first.onPaper || first.hasUprightMarks() { // A row of marks on its end looks like a digit.
		return first
	}
	if turned.read(ctx, picture, at.turned(k.Rows, turns)); first.likeness.proves() && !turned.likeness.proves() {
		return first
	}
	return &turned
}

func (v *knownView) read(ctx context.Context, picture image.Image, at place) {
	v.cut(picture, at)
	pass := entryNet().NewPass(1)
	v.odds = map[variant.Cell]entryOdds{}
	for c, t := range v.tiles {
		if ctx.Err() == nil {
			v.odds[c] = v.entryIn(pass, t)
		}
	}
	if ctx.Err() == nil && v.Size == variant.Square(9) {
		v.tryAsPaper(picture, at)
	}
	v.likeness = v.compare()
}

func (v *knownView) cut(picture image.Image, at place) {
	sheet := tile.NewSheet(picture, cornersOf(v.Size, at))
	v.at, v.tiles = at, map[variant.Cell]*tile.Tile{}
	for c := range v.Cells().All() {
		v.tiles[c] = sheet.Cut(c.Row(), c.Column())
	}
}

// turnsToUpright finds the way up in which the most digits are legible.
func (v *knownView) turnsToUpright() int {
	const lead = 5
	pass := entryNet().NewPass(1)
	var legible [4]int
	for c := range v.Cells().All() {
		t := v.tiles[c]
		for turns := range legible {
			odds := v.oddsAt(pass, t, image.Point{})
			if slices.Max(odds[1:10]) > certainEntry {
				legible[turns]++
			}
			t = t.Turned()
		}
		if ranked := slices.Sorted(slices.Values(legible[:])); ranked[3]-ranked[2] >= lead {
			break
		}
	}
	if most := slices.Max(legible[:]); most > legible[0]+3 && v.Rows == v.Columns {
		return slices.Index(legible[:], most)
	}
	return 0
}

func (k *knownLook) oddsAt(pass *neural.Pass, t *tile.Tile, shift image.Point) entryOdds {
	t.Feed(pass.Input, shift.Add(image.Pt(tile.EntryCorner, tile.EntryCorner)), tile.EntrySide, tile.EntryStep)
	scores := pass.Run()[:tile.Classes]
	k.ruleOutHighDigits(scores)
	neural.Softmax(scores)
	return entryOdds(scores)
}

// entryIn looks again from other places unless the first look is plain. One look at a hard digit is often too sure.
func (k *knownLook) entryIn(pass *neural.Pass, t *tile.Tile) (mean entryOdds) {
	for looks, by := range append([]image.Point{{}}, secondLooks...) {
		for class, odds := range k.oddsAt(pass, t, by) {
			mean[class] += (odds - mean[class]) / float32(looks+1)
		}
		if _, odds := mean.likeliest(); looks == 0 && odds > 0.9995 {
			break
		}
	}
	return mean
}

// ruleOutHighDigits leaves 7 to 9 to a small grid, as they tell of another puzzle.
func (k *knownLook) ruleOutHighDigits(scores []float32) {
	const never = -1e6
	for d := max(int(k.Highest), 9) + 1; d <= variant.MaxSize; d++ {
		scores[d] = never
	}
	if !k.Unread {
		scores[tile.Zero] = never
	}
}

func (v *knownView) reading(ctx context.Context) Reading {
	read := Reading{Position: v.Start()}
	read.trust = trust{isProgress: true, recognised: v.likeness.proves(), unlike: v.likeness.looksUnlike()}
	var marked variant.Cells
	for c := range v.Start().Open().All() {
		class, odds := v.entryAt(c)
		switch {
		case class == tile.Zero:
			read.Position.Zeros = read.Position.Zeros.With(c)
		case class != tile.Blank:
			read.Position.Entries[c] = variant.Digit(class)
		case v.odds[c][tile.Marked] > 0.01:
			marked = marked.With(c)
		}
		if odds < sureEntry {
			read.Doubtful = read.Doubtful.With(c)
		}
		if odds < certainEntry || v.photographed {
			read.trust.addWeak(c, v.odds[c])
		}
	}
	v.readMarks(ctx, marked, &read)
	return read
}

// entryAt passes over a setter's number in the middle of a cell, and a digit that the puzzle does not have.
func (v *knownView) entryAt(c variant.Cell) (class int, odds float32) {
	class, odds = v.odds[c].likeliest()
	switch text := v.labelAt(c, cellMiddle); {
	case class == tile.Blank:
	case class != tile.Zero && class > int(v.Highest), strings.Contains(text, strconv.Itoa(class%tile.Zero)):
		return tile.Blank, 0
	case text != "":
		odds = min(odds, sureEntry)
	}
	return class, odds
}

func (t *trust) addWeak(c variant.Cell, odds entryOdds) {
	const possible = 0.04
	t.weakDigits = t.weakDigits.With(c)
	for d := variant.Digit(1); d <= variant.MaxSize; d++ {
		if odds[d] > possible {
			t.others[c] |= d.Set()
		}
	}
	if odds[tile.Blank]+odds[tile.Marked] > possible {
		t.mayBeOpen = t.mayBeOpen.With(c)
	}
}
