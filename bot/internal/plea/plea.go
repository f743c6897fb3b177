// Package plea hears what the words beside a puzzle ask for, in English and German.
//
// A solution cannot be unseen, so it is heard only where it is asked for and every other word is
// known to be harmless. Everything else errs on the side of giving less away.
package plea

import "slices"

// Wish is what a message asks for. All but Bare, Unclear and Rules are the names of commands.
type Wish string

// The wishes.
const (
	Bare    Wish = "bare"    // there are no words, but for those of a puzzle's form
	Unclear Wish = "unclear" // the words ask for nothing that is known
	Rules   Wish = "rules"
	Solve   Wish = "solve"
	Hint    Wish = "hint"
	Check   Wish = "check"
	Explain Wish = "explain"
	Rate    Wish = "rate"
)

// Plea is a message without its puzzle.
type Plea struct {
	Wish    Wish
	clauses []clause
}

// questions are tried from the top, and the first that is heard holds. A new question is a row
// here, whose Wish is the name of its command.
var questions = []struct {
	wish  Wish
	heard func(Plea) bool
}{
	{Bare, Plea.isBare},
	{Check, func(p Plea) bool { return p.startsWith(checkVerbs) }},
	{Hint, func(p Plea) bool { return p.asksFor(hintWords) }},
	{Solve, func(p Plea) bool { return p.startsWith(solveVerbs) && p.asksToSolve() }},
	{Check, func(p Plea) bool { return p.asksFor(checkVerbs) }},
	{Rate, func(p Plea) bool { return p.asksFor(rateWords) }},
	{Rules, Plea.asksForRules},
	{Explain, func(p Plea) bool { return p.asksFor(explainWords) && p.wantsAll(wayWords) }},
	{Solve, Plea.asksToSolve},
	{Rate, func(p Plea) bool {
		return (p.has(solveVerbs) && p.has(whetherWords) || p.Says("be solved")) && !p.has(stuckWords)
	}},
	{Check, func(p Plea) bool {
		return p.has(doubtWords) || p.has(ownSolution) || p.has(lookVerbs) && p.has(fineWords)
	}},
	{Hint, func(p Plea) bool {
		return p.has(stuckWords) && !p.hasOrder() || p.has(partWords) || p.shunsSpoilers() || p.takesBack()
	}},
	{Unclear, Plea.hasOrder},
	{Hint, func(p Plea) bool { return p.has(solveVerbs) || p.has(explainWords) }},
}

// Hear reads a whole message, puzzle and all.
func Hear(message string) Plea {
	p := Plea{Wish: Unclear, clauses: clausesOf(message)}
	for _, q := range questions {
		if q.heard(p) {
			p.Wish = q.wish
			break
		}
	}
	return p
}

// Says reports whether the message has one of some words, which are in lower case.
func (p Plea) Says(words ...string) bool { return p.has(words) }

// WantsLess reports whether the words speak against showing the solution openly.
func (p Plea) WantsLess() bool {
	return p.Wish == Hint || p.Wish == Check || p.Wish != Solve && (p.has(solveVerbs) || p.has(privateWords))
}

func (p Plea) has(v vocabulary) bool {
	return slices.ContainsFunc(p.clauses, func(c clause) bool { return c.find(v) >= 0 })
}

func (p Plea) isBare() bool {
	all := slices.Concat(p.clauses...)
	labels := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return slices.Contains(formWords, word) })
	return all.only(formWords, titleWords) || len(labels) >= 9 && labels.only(labelWords, vocabulary{aNumber})
}

func (p Plea) startsWith(v vocabulary) bool {
	return len(p.clauses) > 0 && p.clauses[0].find(v) == 0 && !p.clauses[0].declines(0)
}

// asksFor reports whether a word is there and not declined, as in "no hints".
func (p Plea) asksFor(v vocabulary) bool {
	return slices.ContainsFunc(p.clauses, func(c clause) bool {
		at := c.find(v)
		return at >= 0 && !c.declines(at)
	})
}

// shunsSpoilers reports whether any part of the message wants something kept back.
func (p Plea) shunsSpoilers() bool {
	return p.has(spoilerWords) || slices.ContainsFunc(p.clauses, func(c clause) bool {
		return c.find(refusals) >= 0 && (c.find(tellWords) >= 0 || c.find(solutionNouns) >= 0 || c.only(refusals, politeWords, ratherWords) && !c.only(vocabulary{"no", "nein"}) ||
			c.find(solveVerbs) >= 0 && c.find(firstPerson) < 0 && !c.ordersSolving())
	})
}

func (p Plea) asksForRules() bool {
	return slices.ContainsFunc(p.clauses, func(c clause) bool {
		return c.find(ruleWords) >= 0 && c.find(solveVerbs) < 0 && c.find(doubtWords) < 0 && c.find(vocabulary{"out"}) < 0 &&
			(c.find(explainWords) >= 0 || c.find(ruleQuestions) >= 0 || len(p.clauses) == 1 && c.only(ruleWords, politeWords))
	})
}

func (p Plea) takesBack() bool { return p.hasOrder() && p.clauses[len(p.clauses)-1].only(refusals) }

func (p Plea) hasOrder() bool { return slices.ContainsFunc(p.clauses, clause.ordersSolving) }

func (p Plea) asksToSolve() bool {
	// "Can anyone solve this without guessing?" asks about the puzzle.
	wonders := p.has(anyoneWords) && p.has(logicWords)
	ownWork := slices.ContainsFunc(p.clauses, func(c clause) bool {
		return c.find(solveVerbs) >= 0 && !c.ordersSolving() && c.find(failedWords) < 0
	})
	return p.hasOrder() && !wonders && !ownWork && p.wantsAll()
}

// wantsAll reports whether every word is known to ask for no less than the whole.
func (p Plea) wantsAll(also ...vocabulary) bool {
	harmless := slices.Concat(also, []vocabulary{politeWords, wantWords, solveVerbs, solutionNouns, explainWords, anyoneWords, formWords, titleWords, puzzleWords, logicWords, asides})
	return !slices.ContainsFunc(p.clauses, func(c clause) bool {
		one := c.find(vocabulary{"one"})
		counts := one >= 0 && c[:one].find(pointingWords) < 0 // "solve one", but not "solve this one"
		return counts || !c.only(harmless...)
	})
}

// ordersSolving reports whether the clause tells the bot to solve, or asks for the solution.
func (c clause) ordersSolving() bool {
	at := c.find(solveVerbs)
	if at < 0 {
		return c.find(solutionNouns) >= 0 && c.only(solutionNouns, politeWords, wantWords) && c.find(ownSolution) < 0
	}
	before, after := c[:at], c[at+1:]
	switch {
	case before.find(refusals) >= 0 || before.find(failedWords) >= 0 || after.find(lateRefusals) >= 0 || after.find(vocabulary{"ich", "man"}) == 0 || c.find(learnWords) >= 0:
		return false
	case before.only(politeWords):
		return before.find(vocabulary{"me", "to"}) < 0
	}
	you := before.find(secondPerson)
	return you >= 0 && before[:you].only(politeWords, wantWords) && before[you:].find(firstPerson) < 0
}

// declines reports whether a refusal stands just before a word, or in German after it.
func (c clause) declines(at int) bool {
	const reach = 3
	return c[max(0, at-reach):at].find(refusals) >= 0 && c.find(unableWords) < 0 || c[at+1:].find(lateRefusals) >= 0 && at == 0
}
