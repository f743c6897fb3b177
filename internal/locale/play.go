package locale

import (
	"fmt"
	"strings"
	"time"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// What goes with a game.
const (
	AboutPlay             Phrase = "play.about"
	AboutDifficultyOption Phrase = "play.about-difficulty"
	AboutTechniqueOption  Phrase = "play.about-technique"
	AboutOwnPuzzleOption  Phrase = "play.about-puzzle"
	OwnOrDealt            Phrase = "play.own-or-dealt"
	NoSuchTechnique       Phrase = "play.no-technique"
	NoSuchPuzzle          Phrase = "play.no-puzzle"
	NothingToPlay         Phrase = "play.full"
	Resumed               Phrase = "play.resumed"
	OwnCopy               Phrase = "play.copy"
	GameGone              Phrase = "play.gone"
	LogFull               Phrase = "play.log-full"
	HintBySearch          Phrase = "play.hint-search"
	MovesLabel            Phrase = "play.moves-label"
	MovesExample          Phrase = "play.moves-example"
	TypeMovesButton       Phrase = "play.button.type"
	UndoButton            Phrase = "play.button.undo"
	GameHintButton        Phrase = "play.button.hint"
	CandidatesOnButton    Phrase = "play.button.candidates-on"
	CandidatesOffButton   Phrase = "play.button.candidates-off"
	PencilButton          Phrase = "play.button.pencil"
	PenButton             Phrase = "play.button.pen"
	MoreCellsChoice       Phrase = "play.more-cells"
	OtherCellButton       Phrase = "play.button.back"
	NewPuzzleButton       Phrase = "play.button.new"
)

// stopwatch writes a time as "4:05" or "1:04:05".
func stopwatch(d time.Duration) string {
	s := int(d.Seconds())
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
}

// counted is as in "2 hints", and empty for none.
func (v Voice) counted(key string, n int) string {
	if n == 0 {
		return ""
	}
	return v.Say(key, Vars{"N": n})
}

func (v Voice) hintCount(n int) string { return v.counted("play.hints", n) }

// CellsToGo says how far a game has come.
func (v Voice) CellsToGo(open, hints int) string {
	return v.Say("play.to-go", Vars{"N": open, "Hints": v.hintCount(hints)})
}

// TooEasyForTechnique names the least difficulty that goes with the technique asked for.
func (v Voice) TooEasyForTechnique(least solver.Difficulty) string {
	return v.Say("play.too-easy", Vars{"Difficulty": v.Difficulty(least)})
}

// GameSolved congratulates.
func (v Voice) GameSolved(took time.Duration, hints int) string {
	return v.Say("play.solved", Vars{"Time": stopwatch(took), "Hints": v.hintCount(hints)})
}

// PickCell labels the select for some rows.
func (v Voice) PickCell(from, to int) string { return v.Say("play.pick", Vars{"From": from, "To": to}) }

// EraseCell labels the button that empties a cell.
func (v Voice) EraseCell(c variant.Cell) string { return v.Say("play.button.erase", Vars{"Cell": c}) }

// EntriesClash names the entries that break the rules.
func (v Voice) EntriesClash(cells variant.Cells) string { return v.AboutCells("play.clash", cells) }

// GivensStay refuses to change givens.
func (v Voice) GivensStay(cells variant.Cells) string { return v.AboutCells("play.given", cells) }

// AboutCells is Say for a sentence that lists cells.
func (v Voice) AboutCells(key string, cells variant.Cells) string {
	return v.Say(key, Vars{"N": cells.Len(), "Cells": v.List(strings.Split(cells.String(), ", "))})
}

// DigitIs gives a cell's digit away.
func (v Voice) DigitIs(c variant.Candidate) string {
	return v.Say("play.digit-is", Vars{"Cell": c.Cell, "Digit": c.Digit})
}

// NotAMove quotes what could not be read, already escaped, and shows how moves are written.
func (v Voice) NotAMove(word string) string { return v.Say("play.not-a-move", Vars{"Word": word}) }

// TooManyMoves states the limit.
func (v Voice) TooManyMoves(most int) string { return v.Say("play.too-many", Vars{"Most": most}) }

// NothingEntered hands back refused moves, already escaped.
func (v Voice) NothingEntered(typed string) string {
	return v.Say("play.nothing-entered", Vars{"Typed": typed})
}
