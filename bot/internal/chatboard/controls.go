package chatboard

import (
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// The verbs of a board's controls, with their arguments. The pencil may follow any of these.
const (
	VerbCell  route.Verb = "game-cell"  // game, band; the cell is the choice
	VerbView  route.Verb = "game-view"  // game, cell or nothing
	VerbMove  route.Verb = "game-move"  // game, a move as in the log
	VerbHint  route.Verb = "game-hint"  // game; or also the stage, and the length of the log
	VerbForm  route.Verb = "game-form"  // game
	VerbTyped route.Verb = "game-typed" // game
	VerbStart route.Verb = "game-start" // the reference of a position
	VerbLink  route.Verb = "game-link"  // game
	VerbAgain route.Verb = "game-again" // difficulty, technique; or also the variant and the size
)

// id returns the id of a control that keeps the pencil as it is.
func (v View) id(verb route.Verb, args ...string) string {
	args = append([]string{string(v.ID)}, args...)
	if v.pencil {
		args = append(args, withPencil)
	}
	return verb.ID(args...)
}

// controls puts the buttons that open the web board first.
func (v View) controls(say locale.Voice, p variant.Position, open []chat.Button) []chat.Row {
	switch {
	case v.Over() && v.Day != "":
		share := chat.Button{Label: say.Text(locale.ShareButton), ID: VerbShare.ID(store.GameBoard(v.ID).Args()...), Style: chat.Primary}
		return chat.ButtonRows(share, reply.LeaderboardButton(say))
	case v.Over() && v.Entry > 0:
		return chat.ButtonRows(reply.EntryButton(say, v.Entry))
	case v.Over():
		return chat.ButtonRows(chat.Button{
			Label: say.Text(locale.NewPuzzleButton), ID: v.againID(), Style: chat.Primary,
		})
	case !v.picked.Empty():
		return v.keypad(say, p, v.picked.First())
	}
	candidates := locale.CandidatesOnButton
	if v.Auto() {
		candidates = locale.CandidatesOffButton
	}
	undo := v.moveButton(say.Text(locale.UndoButton), game.Move{Action: game.Undo})
	undo.Disabled = !v.CanUndo()
	hint := chat.Button{Label: say.Text(locale.GameHintButton), ID: v.id(VerbHint)}
	auto := v.moveButton(say.Text(candidates), game.Move{Action: game.ToggleAuto})
	elsewhere := reply.OpenButtonsInPlay(say, p, VerbLink.ID(string(v.ID)))
	typing := chat.Button{Label: say.Text(locale.TypeMovesButton), ID: v.id(VerbForm)}
	if len(open) == 0 {
		typing.Style = chat.Primary
	}
	rows := v.cellSelects(say, p)
	switch {
	case v.stage != nil && v.stage.Next != "":
		typing.Style = chat.Quiet
		return slices.Concat(v.stageControls(say), rows, chat.ButtonRows(append(open, typing, undo)...))
	case len(open) > 0:
		last := slices.Insert(elsewhere, 0, typing, auto)
		return slices.Concat([]chat.Row{{Buttons: append(open, hint, undo)}}, rows, chat.ButtonRows(last...))
	}
	return slices.Concat(rows, chat.ButtonRows(typing, undo, hint), chat.ButtonRows(slices.Insert(elsewhere, 0, auto)...))
}

func (v View) againID() string {
	args := []string{string(v.Difficulty), string(v.Technique)}
	if kind := game.KindOf(v.Puzzle); kind.Wish("").Validate() == nil {
		args = append(args, string(kind.Variant), strconv.Itoa(kind.Size))
	}
	return VerbAgain.ID(args...)
}

// cellSelects has a select for each third of the rows, with the open cells first. A classic's always
// fit in 25 choices: it has two givens there, or two empty rows could be swapped.
func (v View) cellSelects(say locale.Voice, p variant.Position) (rows []chat.Row) {
	height := (p.Rows + 2) / 3
	for band := range 3 {
		var open, filled []chat.Choice
		for c := range p.Start().Open().All() {
			if c.Row()/height != band {
				continue
			}
			if d := p.Entries[c]; d != 0 {
				filled = append(filled, chat.Choice{Label: game.Place(c, d).String(), Value: c.String()})
			} else {
				open = append(open, chat.Choice{Label: c.String(), Value: c.String()})
			}
		}
		if choices := slices.Concat(open, filled); len(choices) > 0 {
			rows = append(rows, chat.Row{Select: &chat.Select{
				ID: v.id(VerbCell, strconv.Itoa(band)), Placeholder: say.PickCell(height*band+1, min(height*band+height, p.Rows)),
				Choices: v.pageOf(say, choices),
			}})
		}
	}
	return rows
}

// moreCells starts the value of the choice that turns a list of cells to the page whose number follows.
const moreCells = "page"

// pageOf cuts a list that is too long for a select into pages, each of which leads to the next.
func (v View) pageOf(say locale.Voice, choices []chat.Choice) []chat.Choice {
	if len(choices) <= chat.MaxChoices {
		return choices
	}
	pages := slices.Collect(slices.Chunk(choices, chat.MaxChoices-1))
	at := v.cellPage % len(pages)
	more := chat.Choice{Label: say.Text(locale.MoreCellsChoice), Value: moreCells + strconv.Itoa((at+1)%len(pages))}
	return append(pages[at], more)
}

// keypad lays the digits out as on a phone, with what the cell holds lit up.
func (v View) keypad(say locale.Voice, p variant.Position, cell variant.Cell) []chat.Row {
	var keys []chat.Button
	for d := range p.AllDigits().All() {
		move, lit := game.Place(cell, d), p.Entries[cell] == d
		if v.pencil {
			move.Action, lit = game.AddMarks, (p.Marks[cell] | p.Notes[cell]).Has(d)
			if lit {
				move.Action = game.RemoveMarks
			}
		}
		key := v.moveButton(d.String(), move)
		if lit {
			key.Style = chat.Primary
		}
		keys = append(keys, key)
	}
	tool := chat.Button{Label: say.Text(locale.PencilButton), ID: VerbView.ID(string(v.ID), cell.String(), withPencil)}
	if v.pencil {
		tool = chat.Button{Label: say.Text(locale.PenButton), ID: VerbView.ID(string(v.ID), cell.String())}
	}
	return append(reply.Keypad(keys), chat.Row{Buttons: []chat.Button{
		tool,
		v.moveButton(say.EraseCell(cell), game.Move{Action: game.Erase, Cell: cell}),
		{Label: say.Text(locale.OtherCellButton), ID: v.id(VerbView, "")},
	}})
}

func (v View) moveButton(label string, move game.Move) chat.Button {
	return chat.Button{Label: label, ID: v.id(VerbMove, move.String())}
}
