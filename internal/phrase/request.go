package phrase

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

// Request is a message without its puzzle.
type Request struct {
	Wish    Wish
	clauses []clause
}

// wishes are tried from the top, and the first that fits holds.
//
// A solution cannot be unseen, so the wish is Solve only where that is asked for and every other
// word is known to be harmless. In doubt, the wish is one that gives less away.
var wishes = []struct {
	wish Wish
	fits func(Request) bool
}{
	{Bare, Request.isBare},
	{Check, func(r Request) bool { return r.startsWith(checkVerbs) }},
	{Unclear, func(r Request) bool { return r.has(contestWords) && !r.asksFor(hintWords) }},
	{Hint, func(r Request) bool { return r.asksFor(hintWords) }},
	{Solve, func(r Request) bool { return r.startsWith(solveVerbs) && r.asksToSolve() }},
	{Check, func(r Request) bool { return r.asksFor(checkVerbs) }},
	{Rate, func(r Request) bool { return r.asksFor(rateWords) }},
	{Rules, Request.asksForRules},
	{Explain, func(r Request) bool { return r.asksFor(explainWords) && r.wantsAll(wayWords) }},
	{Solve, Request.asksToSolve},
	{Rate, Request.asksIfSolvable},
	{Check, Request.hasDoubts},
	{Hint, func(r Request) bool { return r.has(stuckWords) && !r.hasOrder() }},
	{Hint, func(r Request) bool { return r.has(partWords) || r.refusesSpoilers() || r.takesOrderBack() }},
	{Unclear, Request.hasOrder},
	{Hint, func(r Request) bool { return r.has(solveVerbs, explainWords) }},
}

// Read reads a whole message, puzzle and all.
func Read(message string) Request {
	r := Request{Wish: Unclear, clauses: clausesOf(message)}
	for _, w := range wishes {
		if w.fits(r) {
			r.Wish = w.wish
			break
		}
	}
	return r
}

// IsAboutOwnPuzzle reports whether the words speak of a puzzle that the player has.
func (r Request) IsAboutOwnPuzzle() bool { return r.has(ownPuzzleWords) }

// AsksInGeneral reports whether the words ask what something is, and not about the position that is shown.
func (r Request) AsksInGeneral() bool { return r.has(lessonWords) && !r.has(hereWords) }

func (r Request) anyClause(fits func(clause) bool) bool { return slices.ContainsFunc(r.clauses, fits) }

func (r Request) has(lists ...list) bool {
	return r.anyClause(func(c clause) bool { return c.has(lists...) })
}

func (r Request) isBare() bool {
	all := slices.Concat(r.clauses...)
	labels := slices.DeleteFunc(slices.Clone(all), formWords.has)
	isLabel := func(word string) bool { return word == aNumber || labelWords.has(word) }
	onlyLabels := len(labels) >= 9 && len(slices.DeleteFunc(labels, isLabel)) == 0
	return all.only(formWords, titleWords) || onlyLabels
}

func (r Request) startsWith(l list) bool {
	return len(r.clauses) > 0 && r.clauses[0].find(l) == 0 && !r.clauses[0].declines(0)
}

// asksFor reports whether a word is there and not declined, as in "no hints".
func (r Request) asksFor(l list) bool {
	return r.anyClause(func(c clause) bool {
		at := c.find(l)
		return at >= 0 && !c.declines(at)
	})
}

func (r Request) asksIfSolvable() bool {
	asks := r.has(solveVerbs) && r.has(whetherWords) || r.has(solvableWords)
	return asks && !r.has(stuckWords)
}

func (r Request) hasDoubts() bool {
	return r.has(doubtWords, ownSolution) || r.has(lookVerbs) && r.anyClause(clause.saysFine)
}

func (r Request) refusesSpoilers() bool {
	return r.has(spoilerWords) || r.anyClause(clause.refusesSpoilers)
}

func (r Request) asksForRules() bool {
	return r.anyClause(func(c clause) bool {
		aboutRules := c.has(ruleWords) && !c.has(solveVerbs, doubtWords, ruleOutWords)
		nothingElse := len(r.clauses) == 1 && c.only(ruleWords, politeWords)
		return aboutRules && (c.has(explainWords, ruleQuestions) || nothingElse)
	})
}

func (r Request) hasOrder() bool { return r.anyClause(clause.ordersSolving) }

func (r Request) takesOrderBack() bool {
	return r.hasOrder() && r.clauses[len(r.clauses)-1].only(refusals)
}

func (r Request) asksToSolve() bool {
	// "Can anyone solve this without guessing?" asks about the puzzle.
	wonders := r.has(anyoneWords) && r.has(logicWords)
	return r.hasOrder() && !wonders && !r.anyClause(clause.solvesAlone) && r.wantsAll()
}

// harmless words cannot limit an order to solve.
var harmless = []list{
	politeWords, wantWords, solveVerbs, solutionNouns, explainWords, anyoneWords,
	formWords, titleWords, puzzleWords, logicWords, asides,
}

// wantsAll reports whether every word is known to ask for no less than the whole.
func (r Request) wantsAll(also ...list) bool {
	known := slices.Concat(also, harmless)
	return !r.anyClause(func(c clause) bool { return c.wantsOne() || !c.only(known...) })
}
