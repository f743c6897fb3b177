package referee

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
)

// Branch is an assumption, and then what follows from it: "r1c2=5 → r1c7≠5 & r1c7≠8 → r1c7=3".
type Branch []Fact

// Fact says that a candidate is true (on) or false.
type Fact struct {
	variant.Candidate
	On bool `json:",omitempty"`
	// Follows is set after an arrow, and not where the branch only goes back to the fact.
	Follows bool `json:",omitempty"`
	// Note is the number of the footnote by which it follows, if it has one.
	Note int `json:",omitempty"`
}

const aFact = `[rz](\d{1,2})[cs](\d{1,2})\s*([=≠])\s*([1-9a-g])\b`

var (
	factNext  = lazy(`([→&;]?)\s*(?:\[(\d{1,4})\]\s*)?` + aFact)
	arrowPart = lazy(aFact + `(?:\s*(?:[&;]|→(?:\s*\[\d{1,4}\])?)\s*` + aFact + `)*|\[(\d{1,4})\]`)
	hasArrow  = lazy(aFact + `\s*→\s*(?:\[\d{1,4}\]\s*)?` + aFact)
)

// cutBranches takes a forcing chain and its footnotes out of a text, and reports whether it was read whole.
func (a *Argument) cutBranches(text string) (rest string, whole bool) {
	if !hasArrow().MatchString(text) {
		return text, true
	}
	note, done := 0, 0
	for _, at := range arrowPart().FindAllStringIndex(text, -1) {
		gap, part := text[done:at[0]], text[at[0]:at[1]]
		done, rest = at[1], rest+withoutHeading(gap, note)
		concludes := strings.Contains(gap, "⇒") || note == 0 && strings.TrimSpace(gap) != ""
		if number, err := strconv.Atoi(strings.Trim(part, "[]")); err == nil {
			note = number
		} else if !strings.Contains(part, "→") && (concludes || strings.Contains(part, "≠") && note == 0) {
			rest += part
		} else if !a.addBranches(note, part) {
			return text, false
		}
	}
	rest += withoutHeading(text[done:], note)
	return rest, len(a.Branches) > 0 && !strings.ContainsAny(rest, "→&")
}

// withoutHeading drops the words that say what kind of argument a footnote is.
func withoutHeading(text string, note int) string {
	if note == 0 {
		return text
	}
	if end := strings.IndexAny(text, "\n⇒"); end >= 0 {
		return text[end:]
	}
	return " "
}

// addBranches starts another branch at a semicolon that does not go back to an earlier fact.
func (a *Argument) addBranches(note int, text string) bool {
	var branches []Branch
	for _, m := range factNext().FindAllStringSubmatch(text, -1) {
		cell, err := variant.ParseCell("r" + m[3] + "c" + m[4])
		if err != nil {
			return false
		}
		digit, _ := variant.ParseDigit(rune(m[6][0]))
		fact := Fact{Candidate: variant.Candidate{Cell: cell, Digit: digit}, On: m[5] == "=", Follows: m[1] == "→"}
		fact.Note, _ = strconv.Atoi(m[2]) // It stays zero without a footnote.
		last := len(branches) - 1
		if last < 0 || m[1] == ";" && !slices.ContainsFunc(branches[last], fact.says) {
			branches = append(branches, Branch{fact})
		} else {
			branches[last] = append(branches[last], fact)
		}
	}
	if note == 0 {
		a.Branches = append(a.Branches, branches...)
		return true
	}
	if a.Notes == nil {
		a.Notes = map[int][]Branch{}
	}
	a.Notes[note] = append(a.Notes[note], branches...)
	return true
}

func (f Fact) says(other Fact) bool { return f.Candidate == other.Candidate && f.On == other.On }

func (f Fact) opposite() Fact { return Fact{Candidate: f.Candidate, On: !f.On} }

func (f Fact) node() Node { return Node{Cells: f.Cell.Set(), Digits: f.Digit.Set()} }

// String writes the fact as "r4c7=5" or "r4c7≠5".
func (f Fact) String() string {
	if f.On {
		return f.Candidate.String()
	}
	return f.Cell.String() + "≠" + f.Digit.String()
}
