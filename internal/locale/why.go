package locale

import (
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// The command /why.
const (
	AboutWhy           Phrase = "why.about"
	AboutClaimOption   Phrase = "why.option"
	WhyNotButton       Phrase = "why.why-not-button"
	EasierButton       Phrase = "why.easier-button"
	ShorterButton      Phrase = "why.shorter-button"
	NoPatternsHere     Phrase = "why.no-patterns"
	ClaimOutside       Phrase = "why.outside"
	ClaimUndecided     Phrase = "why.undecided"
	FromTheStartButton Phrase = "why.start-button"
)

// What /hint can be asked to seek.
const (
	AboutSeekTechnique   Phrase = "seek.option.technique"
	AboutSeekCell        Phrase = "seek.option.cell"
	AboutSeekAll         Phrase = "seek.option.all"
	AboutSeekCandidates  Phrase = "seek.option.candidates"
	NotACell             Phrase = "seek.not-a-cell"
	NotATechnique        Phrase = "seek.not-a-technique"
	GoThereButton        Phrase = "seek.go-button"
	EasiestHintButton    Phrase = "seek.easiest-button"
	ShowCandidatesButton Phrase = "seek.show-button"
	HideCandidatesButton Phrase = "seek.hide-button"
)

// OutsideTheGrid says that a puzzle has no such cell.
func (v Voice) OutsideTheGrid(c variant.Cell) string { return v.Say("seek.outside", Vars{"Cell": c}) }

// HasItsDigit says that a cell is not open.
func (v Voice) HasItsDigit(c variant.Cell) string { return v.Say("seek.filled", Vars{"Cell": c}) }

// NoWayTo says that logic does not reach a cell, which may be because solutions differ there.
func (v Voice) NoWayTo(c variant.Cell, differs bool) string {
	if differs {
		return v.Say("seek.differs", Vars{"Cell": c})
	}
	return v.Say("seek.no-way", Vars{"Cell": c})
}

// OnTheWayTo says how many steps away a cell's digit is.
func (v Voice) OnTheWayTo(c variant.Cell, steps int) string {
	return v.Say("seek.on-the-way", Vars{"Cell": c, "N": steps})
}

// NoFishOfSize says that a technique for fish of all sizes has found none of one size.
func (v Voice) NoFishOfSize(id technique.ID, size int) string {
	return v.Say("seek.no-fish", Vars{"Technique": v.Technique(id), "Size": size})
}

// NotOnOffer says that a technique does nothing here, and after how many steps it does, if above zero.
func (v Voice) NotOnOffer(id technique.ID, ahead int) string {
	text := v.Say("seek.none", Vars{"Technique": v.TechniqueTitle(id)})
	if ahead > 0 {
		return text + " " + v.Say("seek.ahead", Vars{"N": ahead})
	}
	return text
}
