package phrase

import (
	"slices"
	"strings"
)

// Action is what a message asks for when a puzzle is being talked about.
type Action string

// The actions. Most are what a button does.
const (
	Unsure   Action = "unsure"
	Thank    Action = "thank"
	Greet    Action = "greet"
	Hold     Action = "hold"  // the player wants to go on alone
	Next     Action = "next"  // press the button that leads on
	NextHint Action = "hint"  // the same in a hint, and a hint anywhere else
	Nudge    Action = "nudge" // as NextHint, but never as far as the digit
	Skip     Action = "skip"  // the player has done what the hint was about, and wants the next
	Back     Action = "back"
	Again    Action = "again"
	Start    Action = "start" // where to begin
	Name     Action = "name"  // which technique it is
	Reason   Action = "reason"
	Tell     Action = "tell"   // show the hint's digit
	Others   Action = "others" // list the other steps on offer
	Marks    Action = "marks"  // show the candidates
	Board    Action = "board"
	Locate   Action = "locate"    // show where the mistake is
	Put      Action = "put"       // the player has entered digits
	Strike   Action = "strike"    // the player has removed candidates
	Erase    Action = "erase"     // the player has emptied cells
	Guess    Action = "guess"     // a digit for the cell that was spoken of
	Look     Action = "look"      // a hint for a house, a digit, or both
	AsWished Action = "as-wished" // the words mean what they would beside a puzzle
)

// FollowUp is a message that may go on from an earlier one.
type FollowUp struct {
	Request
	// Beside is how the same words are read beside a new puzzle.
	Beside Request
	Action Action
	Named
	// IsQuestion is set by a question mark.
	IsQuestion bool
	hasHeart   bool
	// relatesCells is set by a sum or a comparison, such as "r1c1+r1c2=6".
	relatesCells bool
	// words are all of them, numbers too.
	words clause
}

// actions are tried from the top, and the first that fits holds. What gives most away asks most of the words.
var actions = []struct {
	action Action
	fits   func(FollowUp) bool
}{
	{Thank, FollowUp.onlyThanks},
	{Hold, FollowUp.onlyDeclines},
	{Strike, func(f FollowUp) bool { return f.reports(struckWords) && len(f.Cells) > 0 }},
	{Erase, func(f FollowUp) bool { return len(f.Cells) > 0 && len(f.Digits) == 0 && f.tellsOf(erasedWords) }},
	{Erase, FollowUp.callsEmpty},
	{Put, FollowUp.reportsDigit},
	// News that is no clear move is no claim either, whose reason would give digits away.
	{Unsure, func(f FollowUp) bool { return len(f.Cells) > 0 && f.has(putWords) && !f.IsQuestion && !f.AsksWhy() }},
	{AsWished, func(f FollowUp) bool { return len(f.Cells) > 0 && len(f.Digits) > 0 }},
	{Guess, FollowUp.guesses},
	{Thank, func(f FollowUp) bool { return f.saysOnly(thanksWords, agreeWords) && !f.IsQuestion }},
	{Greet, func(f FollowUp) bool { return f.saysOnly(greetings) }},
	{Hold, func(f FollowUp) bool { return f.has(leaveWords) && !f.IsQuestion && !f.has(needWords, wishWords) }},
	{Reason, FollowUp.disputes},
	{Start, func(f FollowUp) bool { return f.seeksStart() && !f.namesPlace() && !f.has(mistakeWords, wrongWords) }},
	{AsWished, FollowUp.AsksIfUnique},
	{Reason, func(f FollowUp) bool { return f.asks(reasonWords) && !f.has(wholeWords) && !f.namesRules() }},
	{Look, FollowUp.asksWhereDigitGoes},
	{Locate, func(f FollowUp) bool { return f.doubts() && f.has(whereWords) }},
	{AsWished, func(f FollowUp) bool { return f.doubts() || f.Wish == Rules || f.has(difficultyWords) }},
	{Back, func(f FollowUp) bool { return f.requestsPlainly(backWords) && !f.has(returnWords) }},
	{Back, func(f FollowUp) bool { return f.affirms(tooMuchWords) }},
	{Unsure, func(f FollowUp) bool { return f.has(marksWords) && f.has(adviceWords) && !f.namesPlace() }},
	{Marks, func(f FollowUp) bool { return f.requests(marksWords) || len(f.Cells) > 0 && f.has(fitWords) }},
	{AsWished, func(f FollowUp) bool { return len(f.Cells) > 0 && !f.has(doneWords, thanksWords) }},
	{Look, FollowUp.looksElsewhere},
	{Skip, func(f FollowUp) bool { return f.affirms(knownWords) }},
	{Others, func(f FollowUp) bool { return f.requestsPlainly(otherWayWords) || f.AsksForAllSteps() }},
	{Name, func(f FollowUp) bool { return f.requests(nameWords) }},
	{AsWished, FollowUp.WantsTheWhole},
	{Tell, FollowUp.wantsTheDigit},
	{Board, func(f FollowUp) bool { return f.requestsPlainly(boardWords) }},
	{Again, func(f FollowUp) bool { return f.requestsPlainly(againWords) && !f.has(stuckAgainWords) }},
	{Skip, func(f FollowUp) bool { return f.affirms(doneWords) && f.goesOn() }},
	{Nudge, func(f FollowUp) bool { return f.holdsBack() && f.goesOn() || f.has(ownWayWords) }},
	{Unsure, func(f FollowUp) bool { return f.AsksMeaning() }},
	{Nudge, func(f FollowUp) bool { return f.holdsBack() && f.startsWith(howWords) }},
	{Hold, func(f FollowUp) bool { return (f.has(holdWords) || f.holdsBack()) && !f.has(stuckAgainWords) }},
	{Unsure, func(f FollowUp) bool { return len(f.Digits) > 1 && !f.has(needWords) }},
	// A wish for more that has a condition or thanks in it may be meant otherwise.
	{Nudge, func(f FollowUp) bool {
		isHedged := f.has(excludingWords) || f.SaysThankYou() && !f.IsQuestion && !f.has(wishWords)
		return isHedged && f.goesOn() && !f.has(stuckAgainWords)
	}},
	{NextHint, func(f FollowUp) bool { return f.asksFor(hintWords) || f.has(stuckAgainWords) }},
	{Next, FollowUp.goesOn},
	{Thank, func(f FollowUp) bool { return f.affirms(thanksWords) || f.affirms(doneWords) }},
	{Reason, func(f FollowUp) bool { return f.saysOnly(puzzledWords) }},
	{Next, func(f FollowUp) bool { return f.saysOnly(whereWords, agreeWords) }},
	{AsWished, func(f FollowUp) bool { return f.Wish == Rate }},
	// These go by the shape of a sentence alone, so none of them gives a digit.
	{Unsure, func(f FollowUp) bool { return !f.isFamiliar() || len(f.Digits) > 0 }},
	{Reason, func(f FollowUp) bool { return f.IsQuestion && f.startsWith(howWords) && !f.has(solveVerbs) }},
	{Nudge, func(f FollowUp) bool { return f.has(refusals, inVainWords) && len(f.words) > 1 && !f.has(solveVerbs) }},
	{Nudge, func(f FollowUp) bool { return f.has(puzzledWords) && f.has(ownTaskWords) }},
	{Thank, func(f FollowUp) bool { return !f.IsQuestion && f.startsWith(insightWords) }},
}

// ReadFollowUp reads a message that is addressed to the bot.
func ReadFollowUp(message string) FollowUp {
	said := Beside(message)
	if said == "" { // Beside takes "?" or "8" for a part of a grid.
		said = message
	}
	said = plain(said[:min(len(said), longestFollowUp)])
	f := FollowUp{Request: Read(message), Named: namedIn(said), words: wordsOf(said)}
	f.IsQuestion = strings.Contains(said, "?")
	f.hasHeart = strings.ContainsAny(said, "❤♥✅")
	f.relatesCells = cellRelation().MatchString(said)
	for i, w := range f.words {
		if cellName().MatchString(w) {
			f.words[i] = aCell
		}
	}
	f.Beside, f.clauses = f.Request, nil
	for _, c := range f.Beside.clauses {
		if !c.strays() {
			f.clauses = append(f.clauses, c.settled())
		}
	}
	if f.Action = Unsure; len(f.clauses) > 0 || len(f.Beside.clauses) == 0 {
		f.Action = f.action()
	}
	return f
}

const longestFollowUp = 600

var cellRelation = pattern(`[cs]\d+ ?\+ ?[rz]\d|\d ?(?:[<>]=?|=<|[≤≥]) ?[rz]?\d`)

func (f FollowUp) action() Action {
	switch {
	case len(f.clauses) > 0 || len(f.Digits) > 0:
	case f.words.has(joiningWords):
		return Next
	case f.IsQuestion:
		return Reason
	case f.hasHeart:
		return Thank
	}
	for _, a := range actions {
		if a.fits(f) {
			return a.action
		}
	}
	return Unsure
}

// The words that settled puts in the place of longer sayings.
const (
	thanked = "thanks"
	puzzled = "confused"
)

// settled rewrites what only looks back, such as "for the hint" or "I see why", so that its words ask for nothing.
func (c clause) settled() (words clause) {
	for i := 0; i < len(c); {
		length := 0
		for _, entry := range lookingBack.entries() {
			if c[i:].beginsWith(entry) {
				length = max(length, 1+strings.Count(entry, " "))
			}
		}
		switch {
		case length == 0:
			words, length = append(words, c[i]), 1
		case c[max(0, i-2):i].has(refusals, notVerbs, howWords) || c[i+length:].has(lateRefusals):
			words = append(words, puzzled)
		default:
			words = append(words, thanked)
		}
		i += length
	}
	return words
}

// asks is asksFor, but takes "I don't see why" for no refusal.
func (f FollowUp) asks(l list) bool {
	return f.asksFor(l) || f.anyClause(func(c clause) bool { return c.has(l) && c.has(graspVerbs) })
}

func (f FollowUp) affirms(l list) bool {
	return f.anyClause(func(c clause) bool { return c.has(l) && !c.has(refusals, failedWords) })
}

// saysOnly reports whether there are words of some lists, and else only such as say nothing.
func (f FollowUp) saysOnly(lists ...list) bool {
	return f.has(lists...) && slices.Concat(f.clauses...).only(append(lists, fillers)...)
}

// onlyThanks is true of thanks with any remark that neither asks for something nor tells a cell's digit.
func (f FollowUp) onlyThanks() bool {
	asks := f.IsQuestion || f.requests(requestWords) || f.has(reasonWords, checkVerbs, puzzledWords, whereWords)
	asks = asks || f.has(thereWords) && len(f.Digits) > 0
	return f.words.has(thankYou) && !asks && !f.has(refusals, wrongWords, mistakeWords) && len(f.Cells) == 0
}

func (f FollowUp) seeksStart() bool {
	return f.anyClause(func(c clause) bool { return c.has(startWords) && (f.IsQuestion || !c.onlyTells()) })
}

func (f FollowUp) namesRules() bool { return f.has(ruleWords) && !f.has(ruleOutWords) }

func (f FollowUp) namesPlace() bool { return len(f.Cells) > 0 || f.House != House{} }

func (f FollowUp) doubts() bool {
	declined := f.has(checkVerbs) && !f.asksFor(checkVerbs) || f.has(checkedWords) && !f.has(doubtWords)
	agrees := f.startsWith(agreeWords) && (!f.IsQuestion || f.goesOn() && len(f.clauses) > 1) &&
		!slices.Concat(f.clauses[1:]...).has(doubtWords)
	looksOn := !f.has(doubtWords, ownSolution) && !f.anyClause(func(c clause) bool { // "ok, I'm looking at box 2"
		return c.has(lookVerbs) && c[c.find(lookVerbs):].saysFine()
	})
	return !declined && (f.has(checkVerbs, progressWords) || f.hasDoubts() && !agrees && !looksOn)
}

func (f FollowUp) goesOn() bool {
	asksWhatThen := f.words.has(thenWords) && (f.IsQuestion || f.words[max(0, len(f.words)-3):].has(thenWords))
	asksForMore := f.requests(onwardWords) || f.asksFor(hintWords) || f.has(ownWayWords)
	return asksWhatThen || asksForMore || f.has(stuckAgainWords) || f.saysOnly(yesWords)
}

func (f FollowUp) holdsBack() bool {
	return f.has(spoilerWords, gentleWords) && !f.startsWith(spoilVerb) || f.anyClause(func(c clause) bool {
		isSecret := c.has(tellWords, solutionNouns) || c.has(digitNouns) && len(f.Digits) == 0
		return isSecret && c.has(refusals) && !c.has(graspVerbs, unableWords)
	})
}

func (f FollowUp) wantsTheDigit() bool {
	// The clauses have "the number" also for "the 4".
	asks := f.asksFor(tellMeWords) && f.requests(tellMeWords) && len(f.numbers) == 0 || f.startsWith(spoilVerb)
	// "I can't see the digit" does not ask for it.
	sees := f.anyClause(func(c clause) bool { return c.has(tellMeWords) && c.has(graspVerbs) })
	return asks && !sees && !f.holdsBack() && !f.has(nudgeWords, knownWords)
}

// WantsTheWhole is true only of words that cannot mean the one digit that a hint is about.
func (f FollowUp) WantsTheWhole() bool {
	solves := f.Wish == Solve && f.has(solveVerbs, wholeWords, wholeSolution)
	return (solves || f.Wish == Explain && f.has(wholeWords)) && !f.holdsBack()
}

// reports tells "I put a 5 there" from "can I put a 5 there?".
func (f FollowUp) reports(verbs list) bool { return len(f.Digits) > 0 && f.tellsOf(verbs) }

func (f FollowUp) tellsOf(verbs list) bool {
	return f.anyClause(func(c clause) bool {
		return c.has(verbs) && !c[:c.find(verbs)].has(askingWords) && !c.has(refusals, failedWords) &&
			c[:c.find(verbs)].only(tellingWords, placingWords, fillers, haveWords, agreeWords, thanksWords, labelWords)
	})
}

// callsEmpty tells "r4c7 is empty, you misread it" from "r4c7 is empty, what goes there?".
func (f FollowUp) callsEmpty() bool {
	states := func(c clause) bool {
		return c.has(emptyWords) && !c[:c.find(emptyWords)].has(askingWords, refusals, removeWords)
	}
	asks := f.IsQuestion || f.anyClause(func(c clause) bool { return c.has(askingWords, hintWords) && !states(c) })
	return len(f.Cells) > 0 && len(f.Digits) == 0 && f.anyClause(states) && (!asks || f.has(misreadWords))
}

func (f FollowUp) reportsDigit() bool {
	if len(f.Cells) == 1 && len(f.Digits) > 1 {
		return false // They are its candidates, or one replaces the other.
	}
	if f.relatesCells || f.Supposes() || f.has(pencilWords) {
		return false
	}
	if f.anyClause(func(c clause) bool { return c.has(putWords) && c[:c.find(putWords)].has(removeWords, backWords) }) {
		return false // "Remove the 5 that I put there."
	}
	points := len(f.Cells) > 0 || f.has(thereWords) && len(f.Digits) == 1
	states := len(f.Cells) > 0 && len(f.Digits) > 0 && !f.Denies() && (!f.IsQuestion || f.WantsMore()) &&
		len(f.clauses) > 0 && !f.clauses[0].has(askingWords, believeWords) && !f.AsksWhy()
	has := points && f.reports(haveWords) && f.onlyPlaces()
	return f.reports(putWords) || has || states && f.onlyPlaces() && !f.has(struckWords, removeWords)
}

// onlyPlaces tells "r1c3 is 5" from "r1c3 sees a 5": no word beside a cell may say anything else of it.
func (f FollowUp) onlyPlaces() bool {
	return !f.anyClause(func(c clause) bool {
		isAboutCell := slices.Contains(c, aCell) || c.has(haveWords)
		return isAboutCell && !c.only(placingWords, fillers, haveWords, agreeWords, thanksWords, thereWords, labelWords)
	})
}

func (f FollowUp) guesses() bool {
	turnsToDigit := f.words.find(joiningWords) == 0 && len(f.words) < 4 // "and the 5?"
	if len(f.Digits) != 1 || turnsToDigit || f.namesPlace() || f.Several || f.has(whereWords) {
		return false
	}
	isShort := len(f.words) < 3 && !f.has(aboutWords, onwardWords)
	return f.has(thereWords, guessWords, whyWords) || isShort ||
		slices.Concat(f.clauses...).only(fillers, agreeWords, refusals)
}

// asksWhereDigitGoes comes before the doubts, as "wo passt die 3?" has one of their words.
func (f FollowUp) asksWhereDigitGoes() bool {
	return len(f.Digits) == 1 && len(f.Cells) == 0 && f.startsWith(whereWords) && !f.has(wrongWords, mistakeWords)
}

func (f FollowUp) looksElsewhere() bool {
	if f.House != (House{}) {
		inVain := f.anyClause(func(c clause) bool { return c.has(graspVerbs) && c.has(refusals, failedWords) })
		inVain = inVain || f.has(inVainWords) || f.has(nudgeWords) && f.has(ownTaskWords) && len(f.clauses) > 1
		isRemark := !f.IsQuestion && len(f.words) > 3 && !f.anyClause(func(c clause) bool { return !c.onlyTells() })
		return len(f.Digits) == 1 || len(f.Digits) == 0 && !inVain && !isRemark && !f.has(doneWords, thanksWords)
	}
	return len(f.Digits) == 1 && (f.Several || f.has(whereWords, aboutWords) || f.words.find(joiningWords) == 0)
}

// OffersDigit reports whether the words ask if a cell could hold some digit.
func (f FollowUp) OffersDigit() bool { return len(f.Digits) == 1 && f.IsQuestion && f.has(guessWords) }

// Denies reports whether the words say that a digit is not somewhere.
func (f FollowUp) Denies() bool { return f.has(refusals, failedWords, removeWords) }

// WantsMore reports whether the words, whatever else they say, ask how to go on.
func (f FollowUp) WantsMore() bool { return f.goesOn() && !f.doubts() }

// OnlyGoesOn reports whether all the words ask for more, so that none can be a wish to keep the digit back.
func (f FollowUp) OnlyGoesOn() bool {
	return !slices.ContainsFunc(f.Beside.clauses, func(c clause) bool {
		return !c.only(onwardWords, hintWords, stuckAgainWords, thenWords, stepNouns, yesWords, agreeWords, whereWords,
			fillers, politeWords, wantWords, inVainWords, tellMeWords, spoilVerb, wishWords, thereWords)
	})
}

// Reports reports whether the words say that the player has entered or removed something.
func (f FollowUp) Reports() bool {
	return f.reports(putWords) || f.reports(haveWords) || f.reports(struckWords)
}

// Leaning is the Wish, or the one that only the words of follow-ups tell.
func (f FollowUp) Leaning() Wish {
	switch {
	case f.has(difficultyWords):
		return Rate
	case f.doubts() && !f.AsksIfUnique():
		return Check
	}
	return f.Wish
}

// IsOnlyHelp reports whether the message is the one word that asks any bot what it can do.
func (f FollowUp) IsOnlyHelp() bool {
	return f.words.only(helpWords) && len(f.words) == 1 && !f.IsQuestion
}

// AsksToUndo reports whether the words are only a request to take back the last move.
func (f FollowUp) AsksToUndo() bool {
	return f.has(undoWords) && f.saysOnly(undoWords, lastMoveWords, politeWords) &&
		!f.IsQuestion && !f.has(refusals) && len(f.Cells)+len(f.Digits) == 0
}

// OnlyAgrees is true of "ah yes", which may mean that the player sees it now.
func (f FollowUp) OnlyAgrees() bool { return f.saysOnly(yesWords, agreeWords) }

// SaysThankYou reports whether the words are thanks, and not mere praise or agreement.
func (f FollowUp) SaysThankYou() bool { return f.words.has(thankYou) }

// Supposes reports whether a part of the message begins with a word such as "if".
func (f FollowUp) Supposes() bool {
	return f.anyClause(func(c clause) bool { return c.has(supposeWords) && c[:c.find(supposeWords)].only(fillers) })
}
