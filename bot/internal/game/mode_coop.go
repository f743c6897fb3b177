package game

import (
	"slices"
	"strings"
	"time"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// Coop has everyone fill one board.
var Coop = &Mode{
	Name:   "coop",
	Format: Format{Rounds: 1, Length: 30 * time.Minute, Pause: 30 * time.Second, Difficulty: solver.Hard},
	Form:   &Form{Button: locale.NightMoveButton, Field: locale.NightMovesField},
	Shared: true,
	Answer: answerCoop, Hint: coopHint, Show: showCoop,
	prepare: withHardestCells,
	scoring: byDigits,
}

// answerCoop takes moves, and says what came of each.
func answerCoop(e *Entry, moves string) (string, error) {
	if played := e.repeated(); len(played) > 0 {
		return MovesInWords(e.Say, played), nil
	}
	if !e.Sent.Typed && !e.Round.Takes(e.Sent.At) { // It has a reply, so the round need not tell of it.
		return "", Refusal(locale.RoundMissed)
	}
	turn, _ := ParseMoves(spokenMove().ReplaceAllString(strings.ToLower(moves), "$1="), e.Round.Puzzle) // play reports a turn without moves.
	played := e.Round.play(e.Earlier, e.Sent, turn)
	for _, act := range played {
		if act.worthStoring(slices.Concat(e.Earlier, e.Added)) {
			e.Added = append(e.Added, act)
		}
	}
	if e.Round.Shared(slices.Concat(e.Earlier, e.Added)).ToFill().Empty() && !e.OthersAtWork {
		e.Round.Stop(e.Now)
	}
	return MovesInWords(e.Say, played), nil
}

// spokenMove is a move's cell and the words that people put before its digit.
var spokenMove = pattern(`\b([rz]\d\d? ?[cs]\d\d?) *(?:(?:is|ist|must be|has to be|muss)(?: an?| eine)? |[-=]+>|→|==) *`)

var moveInTalk = pattern(`\b[rz]\d\d? ?[cs]\d\d? *[=:] *\d`)

// MeantAsMove reports whether a message beside a shared board deserves to count or to get a word:
// it is moves and nothing else, or it names a cell's digit and is no question.
func MeantAsMove(text string, p *variant.Puzzle) bool {
	text = spokenMove().ReplaceAllString(strings.ToLower(text), "$1=")
	turn, _ := ParseMoves(text, p)
	return len(turn) > 0 || (moveInTalk().MatchString(text) && !strings.Contains(text, "?"))
}

// maxRefusals is how many of a player's typed moves in a round are told why they did not count.
const maxRefusals = 60

// worthStoring reports whether a co-op move adds to the earlier ones. A wrong digit costs its player
// once. A move that does not count is kept only if it was typed, as the round must then tell of it.
func (a Act) worthStoring(earlier []Act) bool {
	refusals := 0
	for _, e := range earlier {
		switch {
		case e.Player != a.Player:
		case e.Outcome == Wrong && a.Outcome == Wrong && e.Move == a.Move:
			return false
		case !e.counts():
			refusals++
		}
	}
	return a.counts() || (a.Typed && refusals < maxRefusals)
}

func (a Act) counts() bool { return a.Outcome == Right || a.Outcome == Wrong || a.Outcome == Hinted }

// Shared returns the co-op board after a round's acts, which in a night with teams are one team's.
func (r Round) Shared(acts []Act) variant.Position {
	var entries variant.Grid
	for _, a := range acts {
		if a.Outcome == Right {
			entries[a.Move.Cell] = a.Move.Digit
		}
	}
	return variant.Position{Puzzle: Uncovered(r.Puzzle, entries.Filled()), Entries: entries}
}

// play judges a co-op turn, given the round's acts so far. sent is the act that each move's is
// modelled on. A turn that could not be read has no moves.
func (r Round) play(acts []Act, sent Act, turn Turn) (played []Act) {
	note := func(outcome Outcome, move variant.Candidate) {
		sent.Outcome, sent.Move = outcome, move
		played = append(played, sent)
	}
	if !r.Takes(sent.At) {
		note(TooLate, variant.Candidate{})
		return played
	}
	seen := r.Shared(acts)
	board, unread := seen.Digits(), len(turn) == 0
	var repeated []variant.Candidate
	for _, m := range turn {
		switch move := (variant.Candidate{Cell: m.Cell, Digit: m.Digit()}); {
		case m.Action != Enter:
			unread = true
		case seen.Givens[m.Cell] == move.Digit:
			repeated = append(repeated, move)
		case board[m.Cell] != 0:
			note(Taken, move)
		case max(r.Solution[m.Cell], r.Puzzle.Givens[m.Cell]) == move.Digit:
			board[m.Cell] = move.Digit
			note(Right, move)
		default:
			note(Wrong, move)
		}
	}
	if unread {
		note(NoDigit, variant.Candidate{})
	} else if len(played) == 0 { // A whole row repeats givens, which is worth a word only if that is all it does.
		note(Taken, repeated[0])
	}
	return played
}

// MovesInWords says what came of the moves of one turn.
func MovesInWords(say locale.Voice, turn []Act) string {
	var parts []string
	for _, outcome := range []Outcome{Right, Wrong, Taken, NoDigit, TooLate} {
		var moves []variant.Candidate
		for _, a := range turn {
			if a.Outcome == outcome {
				moves = append(moves, a.Move)
			}
		}
		if len(moves) > 0 {
			parts = append(parts, say.MoveOutcome(string(outcome), moves))
		}
	}
	return strings.Join(parts, " · ")
}

// HintPayers returns who has paid for a shared board's hint, which stays the same until a digit is added.
func HintPayers(acts []Act) (payers []Player) {
	for _, a := range acts {
		switch a.Outcome {
		case Right:
			payers = nil
		case Hinted:
			payers = append(payers, a.Player)
		}
	}
	return payers
}

// coopHint charges once for a board.
func coopHint(e *Entry) (string, error) {
	switch {
	case !slices.Contains(HintPayers(e.Earlier), e.Sent.Player):
		e.chargeHint()
	case len(e.repeated()) == 0:
		return "", nil
	}
	return e.Say.Text(locale.CoopHintCost), nil
}

func showCoop(say locale.Voice, r Round, acts []Act, clock string) Display {
	p := r.Shared(acts)
	open := p.ToFill().Len()
	if open == 0 {
		return Display{Position: p, Lines: []string{say.Text(locale.CoopComplete) + " " + clock}}
	}
	return Display{Position: p, Lines: []string{say.Text(locale.CoopHow), say.CellsToGo(open, 0) + " " + clock}}
}
