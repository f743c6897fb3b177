package locale

import (
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// What the commands that take a puzzle have in common.
const (
	AboutImageOption Phrase = "lookup.option.image"
	AboutFileOption  Phrase = "lookup.option.file"
	Expired          Phrase = "lookup.expired"
	ChoosePuzzle     Phrase = "lookup.choose"
	OnePuzzleOnly    Phrase = "lookup.one-only"
	DownloadFailed   Phrase = "lookup.download-failed"
	SeeHelp          Phrase = "lookup.see-help"
	Unheard          Phrase = "lookup.unheard"
	GameIsOpen       Phrase = "lookup.game-is-open"
	ClassicRules     Phrase = "lookup.classic-rules"
	TextWithheld     Phrase = "lookup.withheld"
	OpenButton       Phrase = "lookup.open"
)

// SeveralPuzzles asks which of n puzzles is meant, of which a list shows no more than most.
func (v Voice) SeveralPuzzles(n, most int) string {
	if n > most {
		return v.Say("lookup.too-many", Vars{"Count": n, "Most": most})
	}
	return v.Say("lookup.several", Vars{"Count": n})
}

// PuzzleChoice labels a puzzle in a list.
func (v Voice) PuzzleChoice(number int, g grid.Grid) string {
	return v.Say("lookup.choice", Vars{"Number": number, "Start": g.String()[:18], "N": g.Filled().Len()})
}

// AlsoUnreadable reports a bad puzzle that stood beside good ones.
func (v Voice) AlsoUnreadable(why string) string {
	return v.Say("lookup.also-unreadable", Vars{"Why": why})
}

// FileTooLarge refuses a file of more than limit bytes.
func (v Voice) FileTooLarge(limit int64) string {
	return v.Say("lookup.too-large", Vars{"Megabytes": limit >> 20})
}

// BoardAltText reads a board of any size aloud, without the givens that lie under fog.
func (v Voice) BoardAltText(p variant.Position) string {
	digits := p.Digits()
	for _, d := range p.Drawings {
		for _, hidden := range d.Fog {
			c := variant.CellAt(int(hidden)/p.Columns, int(hidden)%p.Columns)
			digits[c] = p.Entries[c]
		}
	}
	var rows []string
	for line := digits.Line(p.Size); line != ""; line = line[p.Columns:] {
		rows = append(rows, line[:p.Columns])
	}
	return v.Say("lookup.alt.board", Vars{"Rows": strings.Join(rows, " / ")})
}

// AltText describes the picture of a position, and of a step on it if there is one.
func (v Voice) AltText(p grid.Position, step *technique.Step) string {
	line := p.Digits().String()
	var rows []string
	for row := range 9 {
		rows = append(rows, line[row*9:row*9+9])
	}
	if step == nil {
		return v.Say("lookup.alt.board", Vars{"Rows": strings.Join(rows, " / ")})
	}
	return v.Say("lookup.alt.step", Vars{"Rows": strings.Join(rows, " / "), "Technique": v.Technique(step.Technique)})
}
