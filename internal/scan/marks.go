package scan

import (
	"context"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/neural"
	"example.com/sudokubot/solver/grid"
)

// marks returns the pencil marks that are legible, and the cells whose marks are not. A mark that
// is missed could count as struck out, so a cell is read whole or not at all.
func (v *view) marks(ctx context.Context, p grid.Position) (marks [81]grid.Digits, unread grid.Cells) {
	var marked grid.Cells
	pass := markNet().NewPass(1)
	for c := range p.Digits().Blanks().All() {
		if v.guesses[c].marked < 0.3 && v.board.Zoom == 1 || v.board.Whole[c].Patch.Bare() || ctx.Err() != nil {
			continue
		}
		switch digits, legible := readMarks(pass, &v.board.Whole[c].Patch); {
		case !legible:
			unread = unread.With(c)
		case digits != 0:
			marks[c], marked = digits, marked.With(c)
		}
	}
	if unread.Len() > marked.Len() {
		return [81]grid.Digits{}, unread.Or(marked).And(v.where(func(g *guess) bool { return g.marked > sure }))
	}
	return marks, unread
}

const (
	markSeen = 0.85 // the probability from which a mark is there
	markHint = 0.3  // and from which one may be
)

// readMarks returns a cell's marks, and whether they explain all that looks like one.
func readMarks(pass *neural.Pass, patch *cell.Patch) (marks grid.Digits, legible bool) {
	patch.Feed(pass.Input)
	scores := pass.Run()
	odds := func(spot int) []float32 { return scores[spot*cell.Scores:][:cell.MarkClasses] }
	var explained [cell.Spots * cell.Spots]grid.Digits
	for spot := range explained {
		neural.Softmax(odds(spot))
		for d := range grid.AllDigits.All() {
			if odds(spot)[d] < markSeen {
				continue
			}
			marks |= d.Set()
			row, column := spot/cell.Spots, spot%cell.Spots
			for y := max(row-1, 0); y <= min(row+1, cell.Spots-1); y++ {
				for x := max(column-1, 0); x <= min(column+1, cell.Spots-1); x++ {
					explained[y*cell.Spots+x] |= d.Set()
				}
			}
		}
	}
	for spot, nearby := range explained {
		var unexplained float32
		for d := range (grid.AllDigits &^ nearby).All() {
			unexplained += odds(spot)[d]
		}
		if unexplained > markHint {
			return marks, false
		}
	}
	return marks, true
}
