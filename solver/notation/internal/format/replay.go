package format

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// An action of SudokuPad's replay is a capital letter, its argument, "_" and a delay.
type action struct {
	kind     byte
	argument string
}

// The kinds of action that bear on digits and marks.
const (
	highlightCells = 'A' // the old form of selectCells
	writeDigit     = 'B'
	writeCorner    = 'C'
	writeCentre    = 'D'
	writeColour    = 'E'
	clearCells     = 'F'
	undo           = 'G'
	redo           = 'H'
	selectCells    = 'I'
	deselectCells  = 'J'
	startGroup     = 'M'
	endGroup       = 'N'
	unpause        = 'O'
	lastKind       = 'P'
)

var errReplay = errors.New("the replay is damaged")

// Replay replaces a position's digits and marks with what a player's actions leave of them.
func Replay(p *variant.Position, text string) error {
	actions, err := readActions(text)
	if err != nil {
		return err
	}
	b := replayBoard{Puzzle: p.Puzzle}
	for _, a := range standing(actions) {
		if err := b.do(a); err != nil {
			return err
		}
	}
	*p = p.Start()
	for c := range p.Open().All() {
		if digit := b.layers[digitLayer][c] & p.AllDigits(); digit != 0 {
			p.Entries[c] = digit.First()
		} else {
			p.Marks[c], p.Notes[c] = b.layers[centreLayer][c]&p.AllDigits(), b.layers[cornerLayer][c]&p.AllDigits()
		}
	}
	return nil
}

func readActions(text string) (actions []action, err error) {
	for text != "" {
		head, rest, closed := strings.Cut(text, "_")
		if !closed || head == "" || head[0] < highlightCells || head[0] > lastKind {
			return nil, errReplay
		}
		actions, text = append(actions, action{head[0], head[1:]}), strings.TrimLeft(rest, "0123456789")
	}
	return actions, nil
}

func (a action) onlySelects() bool {
	return slices.Contains([]byte{highlightCells, selectCells, deselectCells, unpause}, a.kind)
}

// standing returns the actions that were not undone.
func standing(actions []action) (done []action) {
	var undone [][]action
	kept := 0 // is how many were done just after the last undo or redo
	for _, a := range actions {
		switch {
		case a.kind == undo:
			kept = startOfLastStep(done)
			done, undone = done[:kept], append(undone, slices.Clone(done[kept:]))
		case a.kind == redo && len(undone) > 0:
			done, undone = append(done[:kept], undone[len(undone)-1]...), undone[:len(undone)-1]
			kept = len(done)
		case a.kind == redo:
		case a.onlySelects():
			done = append(done, a)
		default:
			done, undone = append(done, a), nil
		}
	}
	return done
}

// startOfLastStep finds what one undo takes back: a change or a group of them, with the selections
// after it. A last deselection is a step of its own. A step is cut short where no player's could be so long.
func startOfLastStep(done []action) int {
	const longestStep = 200
	inGroup, first := false, max(0, len(done)-longestStep)
	for i := len(done) - 1; i > first; i-- {
		a := done[i]
		inGroup = a.kind == endGroup || inGroup && a.kind != startGroup
		if !inGroup && (!a.onlySelects() || a.kind == deselectCells && i == len(done)-1) {
			return i
		}
	}
	return first
}

// The layers of a cell, in the order of SudokuPad's tools.
const (
	digitLayer = iota
	cornerLayer
	centreLayer
	colourLayer
	layerCount
)

type replayBoard struct {
	*variant.Puzzle
	selected variant.Cells
	layers   [layerCount]variant.Marks
}

func (b *replayBoard) do(a action) error {
	switch a.kind {
	case highlightCells, selectCells, deselectCells:
		return b.changeSelection(a)
	case writeDigit, writeCorner, writeCentre, writeColour:
		b.toggle(int(a.kind-writeDigit), a.argument)
	case clearCells:
		tool, _ := strconv.Atoi(a.argument) // Without one, it is the first.
		b.clear(tool)
	}
	return nil
}

func (b *replayBoard) changeSelection(a action) error {
	count := b.Rows * b.Columns
	width := len(strconv.FormatInt(int64(count-1), 16))
	var cells variant.Cells
	for hex := range slices.Chunk([]byte(a.argument), width) {
		n, err := strconv.ParseUint(string(hex), 16, 16)
		if err != nil || int(n) >= count || len(hex) < width {
			return errReplay
		}
		cells = cells.With(variant.CellAt(int(n)/b.Columns, int(n)%b.Columns))
	}
	switch {
	case a.kind != deselectCells:
		b.selected = b.selected.Or(cells)
	case cells.Empty():
		b.selected = cells
	default:
		b.selected = b.selected.Minus(cells)
	}
	return nil
}

// toggle writes a sign in the selected cells, or takes it out if they all have it.
func (b *replayBoard) toggle(layer int, sign string) {
	if len(sign) != 1 {
		return
	}
	digit, _ := variant.ParseDigit(rune(sign[0])) // Any other sign is no digit of the puzzle.
	var cells []variant.Cell
	for c := range b.selected.All() {
		covered := b.Givens[c] != 0 || layer != digitLayer && b.layers[digitLayer][c] != 0
		if !covered || layer == colourLayer {
			cells = append(cells, c)
		}
	}
	held := &b.layers[layer]
	allHaveIt := !slices.ContainsFunc(cells, func(c variant.Cell) bool { return !held[c].Has(digit) })
	for _, c := range cells {
		switch {
		case allHaveIt:
			held[c] &^= digit.Set()
		case layer == digitLayer:
			held[c] = digit.Set()
		default:
			held[c] |= digit.Set()
		}
	}
}

// clear empties the first layer in which the selected cells hold anything, and tries the tool's own first.
func (b *replayBoard) clear(tool int) {
	if tool < 0 || tool >= layerCount {
		return
	}
	for _, layer := range []int{tool, digitLayer, centreLayer, cornerLayer, colourLayer} {
		var held variant.Digits
		for c := range b.selected.All() {
			held, b.layers[layer][c] = held|b.layers[layer][c], 0
		}
		if held != 0 {
			return
		}
	}
}
