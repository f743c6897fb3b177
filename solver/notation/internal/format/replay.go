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
	// SudokuPad opens a link with its marks, but loses them at an undo.
	if !slices.ContainsFunc(actions, func(a action) bool { return a.kind == undo }) {
		b.layers[centreLayer], b.layers[cornerLayer] = p.Marks, p.Notes
	}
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

// history is the actions that stand, and those that were undone, the next to redo last.
type history struct {
	done, undone []action
	// loose counts the selections that were made while something could be redone.
	loose int
}

// standing returns the actions that were not undone.
func standing(actions []action) []action {
	var h history
	for _, a := range actions {
		switch {
		case a.kind == undo:
			h.undo()
		case a.kind == redo:
			h.redo()
		case a.onlySelects() && len(h.undone) > 0:
			h.done, h.loose = append(h.done, a), h.loose+1
		default:
			h = history{done: append(h.done, a)}
		}
	}
	return h.done
}

// undo takes back the loose selections, or else the last change and the selections after it. A last
// deselection is a step of its own.
func (h *history) undo() {
	length := stepLength(h.done, endGroup, startGroup)
	if length > 0 && h.done[len(h.done)-1].kind == deselectCells {
		length = 1
	}
	if h.loose > 0 {
		length = min(length, h.loose)
		h.done, h.loose = h.done[:len(h.done)-length], h.loose-length
		return
	}
	h.done, h.undone = move(length, h.done, h.undone)
}

// redo brings back the next change, but not yet the selections after it.
func (h *history) redo() {
	if h.loose > 0 {
		h.undo()
	}
	h.undone, h.done = move(stepLength(h.undone, startGroup, endGroup), h.undone, h.done)
}

// stepLength counts from a stack's top to its first change, or through a group of changes. A step is
// cut short where no player's could be so long.
func stepLength(stack []action, opens, closes byte) (length int) {
	const longestStep = 200
	inGroup := false
	for _, a := range slices.Backward(stack) {
		length++
		inGroup = a.kind == opens || inGroup && a.kind != closes
		if !inGroup && !a.onlySelects() || length == longestStep {
			break
		}
	}
	return length
}

// move takes some actions from the top of one stack, one by one, and puts them on another.
func move(count int, from, to []action) (_, _ []action) {
	for range count {
		last := len(from) - 1
		from, to = from[:last], append(to, from[last])
	}
	return from, to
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

// showing returns the selected cells in which no digit covers a layer.
func (b *replayBoard) showing(layer int) (cells []variant.Cell) {
	for c := range b.selected.All() {
		covered := b.Givens[c] != 0 || layer != digitLayer && b.layers[digitLayer][c] != 0
		if !covered || layer == colourLayer {
			cells = append(cells, c)
		}
	}
	return cells
}

// toggle writes a sign in the selected cells, or takes it out if they all have it.
func (b *replayBoard) toggle(layer int, sign string) {
	if len(sign) != 1 {
		return
	}
	digit, _ := variant.ParseDigit(rune(sign[0])) // Any other sign is no digit of the puzzle.
	cells, held := b.showing(layer), &b.layers[layer]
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

// clear empties the first layer in which the selected cells show anything, and tries the tool's own first.
func (b *replayBoard) clear(tool int) {
	if tool < 0 || tool >= layerCount {
		return
	}
	for _, layer := range []int{tool, digitLayer, centreLayer, cornerLayer, colourLayer} {
		var held variant.Digits
		for _, c := range b.showing(layer) {
			held, b.layers[layer][c] = held|b.layers[layer][c], 0
		}
		if held != 0 {
			return
		}
	}
}
