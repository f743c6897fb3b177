package scan

import (
	"cmp"
	"context"

	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// ReadAnswer reads the digits in a picture of a puzzle whose solution must stay secret. Nothing that it
// calls may run a solver: a reading that leans on the solution tells which digits are right.
//
// A grid that is nearly full need not look like the puzzle, as a player may copy only the digits. That
// reading is no progress, and has all its digits as entries. ReadAnswer fails as Read does.
func ReadAnswer(ctx context.Context, data []byte, known *variant.Puzzle) (Reading, error) {
	read, err := readDigits(ctx, data, known)
	if CauseOf(err) != OtherPuzzle {
		return read, err
	}
	read, unread := readDigits(ctx, data, &variant.Puzzle{Size: known.Size})
	if unread != nil || 4*read.Position.Open().Len() > known.Cells().Len() {
		return Reading{}, cmp.Or(ctx.Err(), err)
	}
	read.trust = trust{}
	return read, nil
}

func readDigits(ctx context.Context, data []byte, known *variant.Puzzle) (Reading, error) {
	read, isRead := readPlainDigits(ctx, data, known)
	if !isRead {
		var err error
		if read, err = readKnown(ctx, data, known); err != nil {
			return Reading{}, err
		}
	}
	read.Position, read.Unread = read.Position.Unmarked(), variant.Cells{}
	return read.Against(variant.Grid{})
}

// readPlainDigits uses the reader of classics, which knows more apps and more kinds of paper.
func readPlainDigits(ctx context.Context, data []byte, known *variant.Puzzle) (_ Reading, isRead bool) {
	if !looksClassic(known) {
		return Reading{}, false
	}
	picture, err := decode(ctx, data)
	if err != nil {
		return Reading{}, false
	}
	givens := known.Start().Classic().Givens
	places := withGivens(givens)
	v, err := places.bestView(ctx, picture, lattice.Quick)
	if v, err = places.search(ctx, picture, v, err); err != nil {
		return Reading{}, false
	}
	unsure := v.below(sureIfImproper)
	for c := range unsure.All() {
		v.lookAgain(c)
	}
	shown := grid.Position{Givens: v.digits()}
	for c := range unsure.And(givens.Filled()).All() {
		shown.Givens[c] = givens[c]
	}
	if v.variantSign(true) != noSign || v.showsDrawings(picture, shown) {
		return Reading{}, false
	}
	plain := Reading{Position: variant.PositionOf(shown), Doubtful: variant.SetOf(v.below(sureIfProper))}
	read, err := plain.over(known)
	return read, err == nil && ctx.Err() == nil
}
