package locale

import (
	"cmp"
	"slices"
	"strings"

	"example.com/sudokubot/solver/scene"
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
	NotInGame        Phrase = "lookup.not-in-game"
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
func (v Voice) PuzzleChoice(number int, p variant.Position) string {
	start := p.Digits().Line(p.Size)[:min(2, p.Rows)*p.Columns]
	return v.Say("lookup.choice", Vars{"Number": number, "Start": start, "N": p.Digits().Filled().Len()})
}

// AlsoUnreadable reports a bad puzzle that stood beside good ones.
func (v Voice) AlsoUnreadable(why string) string {
	return v.Say("lookup.also-unreadable", Vars{"Why": why})
}

// FileTooLarge refuses a file of more than limit bytes.
func (v Voice) FileTooLarge(limit int64) string {
	return v.Say("lookup.too-large", Vars{"Megabytes": limit >> 20})
}

// AltText reads a board aloud, without the givens that lie under fog. It names the technique of any
// step that is drawn on it.
func (v Voice) AltText(s scene.Scene, drawn technique.ID) string {
	digits := slices.Clone(s.Givens)
	for _, d := range s.Drawings {
		for _, hidden := range d.Fog {
			digits[hidden] = 0
		}
	}
	var rows strings.Builder
	for c, given := range digits {
		if c > 0 && c%s.Size.Columns == 0 {
			rows.WriteString(" / ")
		}
		rows.WriteString(cmp.Or(given, s.Entries[c]).String())
	}
	if drawn == "" {
		return v.Say("lookup.alt.board", Vars{"Rows": rows.String()})
	}
	return v.Say("lookup.alt.step", Vars{"Rows": rows.String(), "Technique": v.Technique(drawn)})
}
