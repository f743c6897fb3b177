// Package phrase reads what people's words ask for, and when a night starts.
//
// Each language has its word lists in one file, such as english.go. A message is read with the
// words of all languages together, as people mix them.
package phrase

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// To add a language, copy english.go and english_talk.go, and name the copies here.
var languages = []*language{&english, &englishTalk, &german, &germanTalk, &anyLanguage}

// A language has the entries of each list, with commas between them. A list may be empty.
type language [listCount]string

var anyLanguage = language{
	formWords: `int, char, var, let, const, null, none, nil,
		a, b, c, d, e, f, g, h, i, j, abc, def, ghi`,
	partWords:     aCell,
	placingWords:  aCell,
	asides:        `🙏, 🙂, 😊, 😀, 😃, 😄, 😁, 😅, 😂, 😉, 😭, 😢, 😩, 😫, 🥺, 🤯, 😬, 🤔, 👍, 👇`,
	clockRewrites: `@ >, - >`,
}

// A list names the words that have one meaning. An entry of the form "a > b" says that a is read as b.
type list int

// The lists for requests are in lower case, without apostrophes, and after their spellings: "dont",
// "losung". An entry that ends in "*" stands for all words that begin so, and one with spaces for
// its words in a row.
const (
	spellings     list = iota // are replaced before all else
	numberEndings             // make a word of a digit: "the 7s"
	joiningWords              // end a clause

	formWords  // belong to the ways of writing a puzzle
	titleWords // name a puzzle by its number
	labelWords // belong to a form if there are nine of them; fewer point at a place

	solveVerbs
	solutionNouns
	hintWords
	checkVerbs
	explainWords
	rateWords
	ruleWords

	doubtWords     // ask whether something is wrong
	lookVerbs      // ask so too, together with fineWords: "does this look ok?"
	fineWords      // see lookVerbs
	whetherWords   // beside solveVerbs, ask whether a puzzle can be solved, and not for its solution
	solvableWords  // ask so by themselves
	ruleQuestions  // beside ruleWords, ask for the rules
	ruleOutWords   // make a verb of ruleWords: "rule out"
	ownSolution    // speak of a solution that the player has
	stuckWords     // ask for a way forward
	partWords      // ask for less than the whole
	oneWords       // ask for one digit, unless pointingWords come first: "solve one", "solve this one"
	pointingWords  // see oneWords
	lessonWords    // ask what a technique is
	ownPuzzleWords // speak of the player's puzzle
	hereWords      // speak of the position that is shown

	seekWords      // ask for a step, and so are no claim
	whyWords       // ask for the reason of a claim
	mistakeWords   // ask for a check, whatever cells they name
	uniqueWords    // ask for what a rating tells besides its figure
	everyWords     // ask for all the steps of a technique or, with stepNouns, for all on offer
	stepNouns      // see everyWords
	candidateWords // with showWords, ask for the candidates on the board
	showWords      // see candidateWords
	helpWords      // without a puzzle, ask what the bot can do

	spoilerWords // always want something kept back
	contestWords // set a puzzle for others
	refusals     // come before what is not wanted
	lateRefusals // come after it: "löse es nicht"
	plainNo      // are refusals that may also be just an answer
	unableWords  // make "no" a complaint and not a refusal: "I have no clue"
	failedWords  // say that the player cannot do it
	ratherWords  // may stand beside a refusal: "I'd rather not"
	tellWords    // are what a refusal forbids when it wants no spoilers

	learnWords      // make the player the one who solves
	ownVerbMarks    // do so before the verb: "me to solve"
	ownVerbSubjects // do so just after the verb: "löse ich"
	politeWords
	wantWords
	askingForWords // make a wish of "the solution"
	firstPerson
	secondPerson
	anyoneWords

	// These may stand beside an order to solve. A word belongs here only if it cannot limit the order.

	puzzleWords // say which puzzle is meant
	logicWords  // ask for no guessing
	asides      // are thanks and sighs
	wayWords    // may stand beside a wish for the walkthrough only

	// The lists for follow-ups are written as those for requests.

	fillers // say nothing by themselves
	thanksWords
	agreeWords // take note of what was said
	yesWords   // by themselves, accept what was offered
	greetings
	lookingBack     // speak of help that has worked, in words that would otherwise ask for some
	howWords        // ask for a reason, also before lookingBack: "how does that make sense?"
	notVerbs        // deny, but refuse nothing
	graspVerbs      // make a refusal a complaint: "I don't see why"
	startWords      // ask for the break-in
	reasonWords     // ask for the reason of what was shown
	puzzledWords    // do so by themselves: "huh?"
	wholeWords      // ask for more than one step
	wholeSolution   // are the solutionNouns that never mean one digit
	whereWords      // ask for a place
	wrongWords      // are the doubtWords that are never anything else
	progressWords   // ask for a check, as doubtWords do
	difficultyWords // ask for the rating
	backWords
	undoWords
	lastMoveWords
	returnWords // have a backWord, but speak of the player: "I'm back"
	againWords
	marksWords      // ask for the candidates
	aboutWords      // turn to a digit: "what about 7?"
	otherWayWords   // ask for another step than the one shown
	nameWords       // ask which technique it is
	tellMeWords     // ask for the end of a hint
	digitNouns      // after a refusal, ask to keep the digit back: "without the number"
	nudgeWords      // beside tellMeWords, ask only where to look: "which digit should I look at?"
	boardWords      // ask to see the position
	onwardWords     // ask for more
	thenWords       // do so with one of the joiningWords
	stuckAgainWords // do so too, and a refusal is a part of them
	doneWords       // say that a hint has been followed
	gentleWords     // ask for little
	tooMuchWords    // say that a hint gave too much away
	inVainWords     // complain, as a refusal does
	ownTaskWords    // in a question, ask what the player is to do
	insightWords    // begin a remark that something has become clear
	requestWords    // keep thanks from being all that is said
	countedWords    // follow a number that is no digit: "two cells"
	lastWords       // name the last row or column
	firstWords      // name the first
	ruleAskWords    // ask for the rule of any clue beside them
	knownWords      // say that a hint told nothing new
	thankYou        // are the thanksWords that are never anything else
	spoilVerb       // at the start, asks to be told
	holdWords       // ask for time
	leaveWords      // do so whatever else is said: "I'll try again tomorrow"
	ownWayWords     // ask what to do, and not for the digit

	otherTopics    // make a clause one about something else than this position
	needWords      // keep it on the topic
	subjectWords   // begin a remark
	wishWords      // make a request of it
	declineWords   // say what is not wanted
	objectionWords // doubt what the bot has said
	adviceWords    // ask whether or how to use something, and not to see it
	checkedWords   // have a checkVerb, but tell what the player has done
	inferWords     // have one of the meaningWords, but draw a conclusion

	putWords     // report a digit
	haveWords    // do so beside a cell or thereWords
	struckWords  // report a removal
	erasedWords  // are the struckWords that empty a cell, if no digit is named
	emptyWords   // say that a cell has no digit
	misreadWords // blame the reading of a picture
	removeWords  // speak of one
	askingWords  // before any of these, make a question of the report
	tellingWords // may stand before the verb of a player's news
	supposeWords
	pencilWords  // make a mark of a digit
	placingWords // may stand in "the 5 goes in r1c1"
	believeWords // make a claim of "r1c1 is 5"
	thereWords   // point at the cell that was spoken of
	guessWords   // offer a digit for it

	rowWords
	columnWords
	boxWords
	cellWords
	topWords
	bottomWords
	leftWords
	rightWords
	middleWords
	numberRewrites

	combinationWords // ask for those of a cage
	cageWords        // do so with fitWords
	includingWords   // stand before a digit that a cage must have
	excludingWords   // and before one that it must not have
	fitWords         // see cageWords
	sumNouns
	sumWords  // do so with two numbers
	sizeWords // may stand in "17 in 3 cells"

	meaningWords     // ask what any term beside them means
	generalQuestions // ask about a term, and not about the puzzle
	definitionWords  // may stand in a question for a term
	wordEndings      // may follow a word of a term

	// The lists for starting times are in lower case, and keep their own spelling.

	nowWords
	inWords // come before a span of time
	secondWords
	minuteWords
	hourWords
	dayWords
	spanRewrites // are spans without a number

	atWords         // come before a time of day
	clockWords      // may follow any time of day: "20:30 Uhr"
	fullHourWords   // follow a full hour: "8 o'clock"
	halfBeforeWords // "halb 9" is 8:30
	clockRewrites   // replace whole words
	zoneWords       // may follow a zone's name: "Eastern Standard Time"

	dayPartRewrites // split words such as "tonight" into a day and a part of it
	morningForms    // are regular expressions, whose group "day" is left in the text
	afternoonForms  // as morningForms
	eveningForms    // as morningForms

	todayWords
	tomorrowWords
	inTwoDaysWords
	onWords        // may come before a day
	nextWords      // before a weekday, rule out today
	thisWords      // before a weekday, change nothing
	weekdays       // are all seven, from Sunday on
	months         // are all twelve
	ordinalEndings // "8th"
	dateFillers    // "8th of April"

	listCount
)

var allEntries = sync.OnceValue(func() *[listCount][]string {
	var all [listCount][]string
	for _, words := range languages {
		for l, text := range words {
			all[l] = append(all[l], splitEntries(text)...)
		}
	}
	return &all
})

func splitEntries(text string) (entries []string) {
	for entry := range strings.SplitSeq(text, ",") {
		if entry = strings.TrimSpace(entry); entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// entries returns the list in all languages, one after another.
func (l list) entries() []string { return allEntries()[l] }

func (l list) has(word string) bool { return slices.Contains(l.entries(), word) }

// rewrite makes the list's rewrites in a text, where they have a margin on both sides.
func (l list) rewrite(text, margin string) string {
	var pairs []string
	for _, entry := range l.entries() {
		from, to, _ := strings.Cut(entry, ">")
		pairs = append(pairs, margin+strings.TrimSpace(from)+margin, margin+strings.TrimSpace(to)+margin)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// pattern compiles an expression when it is first used, so that the program starts quickly.
// Each "%s" in it stands for any entry of the next list.
func pattern(expr string, lists ...list) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		for _, l := range lists {
			longestFirst := func(a, b string) int { return cmp.Compare(len(b), len(a)) }
			entries := slices.SortedStableFunc(slices.Values(l.entries()), longestFirst)
			expr = strings.Replace(expr, "%s", "(?:"+strings.Join(entries, "|")+")", 1)
		}
		return regexp.MustCompile(expr)
	})
}
