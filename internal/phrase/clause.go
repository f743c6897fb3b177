package phrase

import (
	"slices"
	"strings"
)

// A clause is the words of a part of a sentence, written as the lists have them.
type clause []string

// find returns the place of the first word that is in a list, or -1.
func (c clause) find(l list) int {
	for i := range c {
		if slices.ContainsFunc(l.entries(), c[i:].beginsWith) {
			return i
		}
	}
	return -1
}

// has reports whether the clause has a word of any of the lists.
func (c clause) has(lists ...list) bool {
	return slices.ContainsFunc(lists, func(l list) bool { return c.find(l) >= 0 })
}

func (c clause) beginsWith(entry string) bool {
	if len(c) == 0 {
		return false
	}
	first, rest, more := strings.Cut(entry, " ")
	stem, open := strings.CutSuffix(first, "*")
	fits := c[0] == stem || open && strings.HasPrefix(c[0], stem)
	return fits && (!more || c[1:].beginsWith(rest))
}

// only reports whether the clause is made of the entries of some lists.
func (c clause) only(lists ...list) bool {
	reached := make([]bool, len(c)+1)
	reached[0] = true
	for i := range c {
		if !reached[i] {
			continue
		}
		for _, l := range lists {
			for _, entry := range l.entries() {
				if c[i:].beginsWith(entry) {
					reached[i+1+strings.Count(entry, " ")] = true
				}
			}
		}
	}
	return reached[len(c)]
}

// ordersSolving reports whether the clause tells the bot to solve, or asks for the solution.
func (c clause) ordersSolving() bool {
	at := c.find(solveVerbs)
	if at < 0 {
		return c.asksForSolution()
	}
	before, after := c[:at], c[at+1:]
	refused := before.has(refusals, failedWords) || after.has(lateRefusals)
	playerSolves := after.find(ownVerbSubjects) == 0 || c.has(learnWords)
	switch {
	case refused, playerSolves:
		return false
	case before.only(politeWords):
		return !before.has(ownVerbMarks)
	}
	you := before.find(secondPerson)
	return you >= 0 && before[:you].only(politeWords, wantWords) && !before[you:].has(firstPerson)
}

// asksForSolution tells "what is the solution?" from "is this the solution?" and "I have the solution".
func (c clause) asksForSolution() bool {
	if !c.has(solutionNouns) || !c.only(solutionNouns, politeWords, wantWords) || c.has(ownSolution) {
		return false
	}
	if c.only(solutionNouns, politeWords) {
		return !c[c.find(solutionNouns):].has(fineWords)
	}
	handing := c.find(tellWords)
	if handing >= 0 {
		return c[:handing].has(secondPerson) || !c[:handing].has(firstPerson)
	}
	return c.has(askingForWords)
}

// declines reports whether a refusal stands just before a word, or after one that opens the clause.
func (c clause) declines(at int) bool {
	const reach = 3
	refusedBefore := c[max(0, at-reach):at].has(refusals) && !c.has(unableWords)
	refusedAfter := at == 0 && c[1:].has(lateRefusals)
	return refusedBefore || refusedAfter
}

// refusesSpoilers reports whether the clause says no to being told, or to the solution.
func (c clause) refusesSpoilers() bool {
	if !c.has(refusals) {
		return false
	}
	ratherNot := c.only(refusals, politeWords, ratherWords) && !c.only(plainNo)
	forbidsSolving := c.has(solveVerbs) && !c.has(firstPerson) && !c.ordersSolving()
	return c.has(tellWords, solutionNouns) || ratherNot || forbidsSolving
}

// solvesAlone reports whether the clause speaks of solving, but neither orders it nor gives up.
func (c clause) solvesAlone() bool {
	return c.has(solveVerbs) && !c.ordersSolving() && !c.has(failedWords)
}

// saysFine is true of "does it look right", but not of "look at the bottom right box".
func (c clause) saysFine() bool {
	for i := range c {
		isPlace := c[max(0, i-1):i].has(topWords, bottomWords) || c[i+1:].find(boxWords) == 0 ||
			c[i+1:].find(columnWords) == 0
		if c[i:].find(fineWords) == 0 && !isPlace {
			return true
		}
	}
	return false
}

// wantsOne is true of "solve one", but not of "solve this one".
func (c clause) wantsOne() bool {
	one := c.find(oneWords)
	return one >= 0 && !c[:one].has(pointingWords)
}
