package game

import (
	"hash/fnv"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
)

// What a race adds to a player's time.
const (
	WrongPenalty = 30 * time.Second
	HintPenalty  = time.Minute
)

// Race has everyone solve the same puzzle alone.
var Race = &Mode{
	Name:       "race",
	Format:     Format{Rounds: 1, Length: 20 * time.Minute, Pause: 30 * time.Second, Difficulty: solver.Medium},
	Form:       &Form{Button: locale.NightAnswerButton, Field: locale.NightAnswerField},
	TakesGrids: true,
	Answer:     answerRace, Hint: raceHint, Show: showRace,
	prepare: withHardestCells,
	scoring: byTime(WrongPenalty, HintPenalty),
}

// answerRace takes the digits of a key or of a full grid.
func answerRace(e *Entry, digits string) (string, error) {
	act := e.Sent
	act.Outcome = Right
	if !e.Round.Accepts(digits) {
		act.Outcome, act.Fingerprint = Wrong, fingerprint(digits)
	}
	inTime := e.Round.Takes(act.At)
	if inTime && act.adds(e.Earlier) {
		e.Added = append(e.Added, act)
	}
	own := e.standing()
	switch solved := own.Right > 0; {
	case solved && act.Outcome == Right:
		return e.Say.AnswerRight(own.Took), nil
	case !inTime:
		return "", Refusal(locale.RoundMissed)
	case solved:
		return e.Say.Text(locale.SolvedAlready), nil
	}
	return e.Say.AnswerWrong(WrongPenalty), nil
}

func fingerprint(answer string) string {
	hash := fnv.New32a()
	hash.Write([]byte(answer))
	return strconv.FormatUint(uint64(hash.Sum32()), 36)
}

// adds reports whether a race's answer changes anything, given the player's acts in its round. A
// second right answer does only if it was sent before the first.
func (a Act) adds(earlier []Act) bool {
	return !slices.ContainsFunc(earlier, func(e Act) bool {
		return (e.Outcome == Right && !e.At.After(a.At)) || (a.Outcome == Wrong && e.Fingerprint == a.Fingerprint)
	})
}

func showRace(say locale.Voice, r Round, _ []Act, _ string) Display {
	how, hint := say.RaceHow(r.KeyRows, 2*r.Puzzle.Columns), HintPenalty
	if r.Key != "" {
		how = say.KeyHow(utf8.RuneCountInString(r.Key))
	}
	if r.Hard.Empty() {
		hint = 0
	}
	return Display{Position: Board{Puzzle: r.Puzzle}.Position(), Lines: []string{how, say.RaceCosts(WrongPenalty, hint)}}
}
