package locale

import (
	"strings"

	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// What is said in a conversation.
const (
	Welcome       Phrase = "talk.welcome"
	Hello         Phrase = "talk.hello"
	GoAhead       Phrase = "talk.go-ahead"
	Unsure        Phrase = "talk.unsure"
	ReplyWithheld Phrase = "talk.withheld"
	WasPrivate    Phrase = "talk.was-private"
	OnlyVisiting  Phrase = "talk.only-visiting"
	Switched      Phrase = "talk.switched"
	RightGuess    Phrase = "talk.right"
	NothingBefore Phrase = "talk.nothing-before"
	OnlyDigitLeft Phrase = "talk.only-digit-left"
	ProgressLaid  Phrase = "talk.laid"
	PlayOnButton  Phrase = "talk.board-button"
	OnlyAsSent    Phrase = "talk.only-as-sent"
	NoSuchHouse   Phrase = "talk.no-such-house"
	NothingOpen   Phrase = "talk.nothing-open"
	WhichCage     Phrase = "talk.cage.which"
)

// WhichCell asks where a digit was put.
func (v Voice) WhichCell(digit int) string { return v.Say("talk.which-cell", Vars{"Digit": digit}) }

// OtherDigit answers a wrong guess at a hint's digit.
func (v Voice) OtherDigit(digit int) string { return v.Say("talk.other-digit", Vars{"Digit": digit}) }

// IdeaOf names a technique, and says what it looks for.
func (v Voice) IdeaOf(id technique.ID) string {
	return v.Say("talk.idea", Vars{"Technique": v.TechniqueTitle(id), "About": v.TechniqueAbout(id)})
}

// Noted repeats moves as they were understood.
func (v Voice) Noted(moves []notation.Move) string {
	var written []string
	for _, m := range moves {
		written = append(written, m.String())
	}
	return v.Say("talk.noted", Vars{"Moves": strings.Join(written, " · ")})
}

// PlacedThere says where a house has a digit that was asked for.
func (v Voice) PlacedThere(digit variant.Digit, cell variant.Cell) string {
	return v.Say("talk.placed-there", Vars{"Digit": digit, "Cell": cell})
}

// CandidatesOf lists what a cell can still hold.
func (v Voice) CandidatesOf(cell variant.Cell, digits variant.Digits) string {
	return v.Say("talk.candidates", Vars{"Cell": cell, "Digits": strings.Join(strings.Split(digits.String(), ""), ", ")})
}

// StepsAway is OnTheWayTo for a cell that must not be named.
func (v Voice) StepsAway(steps int) string { return v.Say("talk.on-the-way", Vars{"N": steps}) }

// Misfit says why a player's progress does not fit a puzzle.
func (v Voice) Misfit(err *notation.ProgressError) string {
	return v.Say("talk.misfit."+string(err.Misfit), Vars{"Cell": err.Cell})
}

// Combinations lists the sets of digits for a cage, or as many as anyone would read.
func (v Voice) Combinations(sum, size int, highest variant.Digit, sets []variant.Digits) string {
	const most = 40
	values := Vars{"Sum": sum, "Size": size, "Highest": int(highest)}
	if len(sets) == 0 {
		return v.Say("talk.cage.none", values)
	}
	var written []string
	for _, digits := range sets[:min(len(sets), most)] {
		written = append(written, "`"+digits.String()+"`")
	}
	if len(sets) > most {
		written = append(written, v.Say("talk.cage.more", Vars{"Count": len(sets)}))
	}
	values["Combinations"] = strings.Join(written, " ")
	return v.Say("talk.cage.all", values)
}
