package claim

import (
	"example.com/sudokubot/internal/coach/referee"
)

// withConclusion adds to a chain what the words beside it conclude, if they name a cell.
func withConclusion(a referee.Argument, words string) (Claim, error) {
	if len(words) > Longest {
		return Claim{}, ErrTooLong
	}
	_, _, rest := nameIn(words)
	ts := split(rest).withCells()
	if !ts.has(aCell) {
		return Claim{Argument: a}, nil
	}
	goal, err := goalIn(ts, 0)
	for _, at := range goal.Candidates {
		term := referee.Term{Digits: at.Digit.Set(), Places: []referee.Place{referee.PlaceOf(at.Cell)}}
		if goal.Placed {
			a.Places = append(a.Places, term)
		} else {
			a.Removes = append(a.Removes, term)
		}
	}
	return Claim{Argument: a}, err
}
