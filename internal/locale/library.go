package locale

import (
	"fmt"
	"strings"
	"time"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// What goes with /library.
const (
	AboutLibrary           Phrase = "library.about.library"
	AboutLibraryAdd        Phrase = "library.about.add"
	AboutLibraryList       Phrase = "library.about.list"
	AboutLibraryShow       Phrase = "library.about.show"
	AboutLibraryQueue      Phrase = "library.about.queue"
	AboutLibraryTitle      Phrase = "library.about.title"
	AboutLibraryTesters    Phrase = "library.about.testers"
	AboutLibraryDaily      Phrase = "library.about.daily"
	AboutLibraryTargets    Phrase = "library.about.targets"
	AboutLibraryReplace    Phrase = "library.about.replace"
	AboutLibraryRule       Phrase = "library.about.rule"
	AboutLibraryDifficulty Phrase = "library.about.difficulty"
	AboutLibrarySetter     Phrase = "library.about.setter"
	AboutLibraryUnsolved   Phrase = "library.about.unsolved"
	AboutLibraryWhich      Phrase = "library.about.which"
	AboutNightQueue        Phrase = "library.about.night"

	LibraryNeedsServer Phrase = "library.needs-server"
	LibraryNeedsPuzzle Phrase = "library.needs-puzzle"
	LibraryDuplicate   Phrase = "library.duplicate"
	NotTargets         Phrase = "library.not-targets"
	CannotReplace      Phrase = "library.cannot-replace"
	DailyNeedsBoard    Phrase = "library.needs-board"
	NoSuchEntry        Phrase = "library.no-such"
	NoEntries          Phrase = "library.none"
	EntryActionGone    Phrase = "library.not-now"
	QueueForHosts      Phrase = "library.hosts-only"
	QueuedSecret       Phrase = "library.secret"
	OwnQueuedSecret    Phrase = "library.own-secret"
	DailyNeedsRules    Phrase = "library.needs-rules"
	TestersOrDaily     Phrase = "library.testers-or-daily"
	EntrySavedOnTrust  Phrase = "library.saved-on-trust"
	HostMayPlayQueue   Phrase = "library.host-may-play"
	LiveOnBoard        Phrase = "library.live-on-board"
	TryReview          Phrase = "library.try-review"
	EntrySavedUnrated  Phrase = "library.saved-unrated"
	EntrySaved         Phrase = "library.saved"
	EntryPreviewCosts  Phrase = "library.preview-costs"
	EntryAnswerRight   Phrase = "library.right"
	EntryAnswerWrong   Phrase = "library.wrong"
	LibraryHeading     Phrase = "library.heading"
	OffersHeading      Phrase = "library.offers"
	FromTheQueue       Phrase = "library.from-queue"
	EarlierDraft       Phrase = "library.earlier-draft"

	NewestButton      Phrase = "library.newest"
	FurtherBackButton Phrase = "library.older"
	QueueButton       Phrase = "library.to-queue"
	ToEntryButton     Phrase = "library.to-entry"
	PickEntry         Phrase = "library.pick.entry"
	PickQueued        Phrase = "library.pick.queued"
	PickOffered       Phrase = "library.pick.offered"
	PickTester        Phrase = "library.pick.tester"
	PickDifficulty    Phrase = "library.pick.difficulty"
)

// OwnRules stands among the names of a puzzle's rules for those that were not understood.
const OwnRules = "other"

// EntryButton labels something that can be done with a puzzle.
func EntryButton(action string) Phrase { return Phrase("library.button." + action) }

// EntryState names the state of a puzzle that is not open, for a list.
func EntryState(state string) Phrase { return Phrase("library.state." + state) }

// EntryStatus explains the state of a puzzle that is neither open nor queued.
func EntryStatus(state string) Phrase { return Phrase("library.status." + state) }

// EntryName is a puzzle's number and title.
func (v Voice) EntryName(number int, title string) string {
	if title == "" {
		title = v.Say("library.untitled", nil)
	}
	return fmt.Sprintf("#%d %s", number, title)
}

// RuleTag names a kind of rule as people tag puzzles, which for most is the same in every language.
func (v Voice) RuleTag(name string) string {
	switch name {
	case "classic":
		return v.Text(KindName(name))
	case OwnRules:
		return v.Say("library.own-rules", nil)
	}
	return name
}

// PuzzleKind names a puzzle's size, its first few rules and its difficulty, as far as they are known.
func (v Voice) PuzzleKind(side int, rules []string, d solver.Difficulty) string {
	const mostRules = 3
	var tags []string
	for _, rule := range rules[:min(len(rules), mostRules)] {
		tags = append(tags, v.RuleTag(rule))
	}
	kind := strings.Join(tags, ", ")
	if len(rules) > mostRules {
		kind += ", …"
	}
	if side != 0 && side != 9 {
		kind = fmt.Sprintf("%dx%d %s", side, side, kind)
	}
	if d != "" {
		kind += " · " + v.Difficulty(d)
	}
	return kind
}

// TargetTimes names one or two target times. The second may be zero.
func (v Voice) TargetTimes(fastBadge string, fast time.Duration, goodBadge string, good time.Duration) string {
	times := fastBadge + " " + stopwatch(fast)
	if good > 0 {
		times += " · " + goodBadge + " " + stopwatch(good)
	}
	return v.Say("library.targets", Vars{"Times": times})
}

// SolverCount counts those who have solved a puzzle, with a tick if the reader has.
func (v Voice) SolverCount(n int, byReader bool) string {
	if byReader {
		return v.counted("library.solvers", n) + " ✅"
	}
	return v.counted("library.solvers", n)
}

// Solver names someone with their time, if it is known.
func (v Voice) Solver(who string, took time.Duration, hints int) string {
	if took <= 0 {
		return who
	}
	return who + " (" + strings.TrimSuffix(stopwatch(took)+", "+v.hintCount(hints), ", ") + ")"
}

// SolvedBy lists those who have solved a puzzle.
func (v Voice) SolvedBy(solvers []string) string {
	if len(solvers) == 0 {
		return v.Say("library.unsolved", nil)
	}
	return v.Say("library.solved-by", Vars{"Solvers": strings.Join(solvers, ", ")})
}

// MoreEntries ends a list that was cut short.
func (v Voice) MoreEntries(n int) string { return v.Say("anypuzzle.more-cells", Vars{"N": n}) }

// LibraryFull states the quotas of a server.
func (v Voice) LibraryFull(puzzles, megabytes int) string {
	return v.Say("library.full", Vars{"Puzzles": puzzles, "Megabytes": megabytes})
}

// OwnShareFull states the quotas of a setter.
func (v Voice) OwnShareFull(puzzles, megabytes int) string {
	return v.Say("library.share-full", Vars{"Puzzles": puzzles, "Megabytes": megabytes})
}

// TooManySecrets states how many puzzles of a setter may wait.
func (v Voice) TooManySecrets(most int) string {
	return v.Say("library.many-secrets", Vars{"Most": most})
}

// QueueFull states how long the queue may be.
func (v Voice) QueueFull(most int) string { return v.Say("library.queue-full", Vars{"Most": most}) }

// EnoughTesters states how many may test a draft.
func (v Voice) EnoughTesters(most int) string {
	return v.Say("library.enough-testers", Vars{"Most": most})
}

// QueueHeading heads the queue.
func (v Voice) QueueHeading(length int) string {
	if length == 0 {
		return v.Say("library.queue-empty", nil)
	}
	return v.Say("library.queue", Vars{"N": length})
}

// PlaceInQueue says where a puzzle waits.
func (v Voice) PlaceInQueue(place int) string { return v.Say("library.place", Vars{"Place": place}) }

// HowToReplace tells a setter how to change a draft.
func (v Voice) HowToReplace(number int) string {
	return v.Say("library.how-to-replace", Vars{"Number": number})
}

// CopyIsOpen refuses a daily that anyone can play already.
func (v Voice) CopyIsOpen(number int) string {
	return v.Say("library.copy-is-open", Vars{"Number": number})
}

// OfferDeclined tells a setter that their puzzle is a draft again.
func (v Voice) OfferDeclined(name, channel string, number int) string {
	return v.Say("library.declined", Vars{"Name": name, "Channel": channel, "Number": number})
}

// ReallyDeleteEntry asks before a puzzle is deleted.
func (v Voice) ReallyDeleteEntry(name string) string {
	return v.Say("library.really", Vars{"Name": name})
}

// EntryDeleted confirms that it is gone.
func (v Voice) EntryDeleted(number int) string {
	return v.Say("library.deleted", Vars{"Number": number})
}

// CallForTesters asks a channel to test a puzzle.
func (v Voice) CallForTesters(setter, name, kind string) string {
	return v.Say("library.call", Vars{"Setter": setter, "Name": name, "Kind": kind})
}

// TesterNotice says what a setter will see of a test.
func (v Voice) TesterNotice(setter string) string {
	return v.Say("library.notice", Vars{"Setter": setter})
}

// YourOpinion heads what a tester has to say.
func (v Voice) YourOpinion(name string) string { return v.Say("library.opinion", Vars{"Name": name}) }

// FoundIt gives a tester's difficulty.
func (v Voice) FoundIt(d solver.Difficulty) string {
	return v.Say("library.found-it", Vars{"Difficulty": v.Difficulty(d)})
}

// TestsHeading heads the list of a puzzle's testers.
func (v Voice) TestsHeading(name string) string { return v.Say("library.tests", Vars{"Name": name}) }

// TesterName labels a tester by their place in that list.
func (v Voice) TesterName(number int) string { return v.Say("library.tester", Vars{"Number": number}) }

// TestOutcome starts a tester's line.
func (v Voice) TestOutcome(number int, who string, solved bool, took time.Duration, hints int) string {
	outcome := v.Say("library.not-solved", nil)
	if solved && took > 0 {
		outcome = v.Say("library.solved-in", Vars{"Time": stopwatch(took)})
	} else if solved {
		outcome = v.Say("library.solved", nil)
	}
	return strings.TrimSuffix(fmt.Sprintf("%d. %s %s · %s", number, who, outcome, v.hintCount(hints)), " · ")
}

// LongestStall says how long a tester once went without a digit.
func (v Voice) LongestStall(d time.Duration) string {
	return v.Say("library.stall", Vars{"Time": stopwatch(d)})
}

// StallShown explains the picture of a stall. next are the cells that ended it.
func (v Voice) StallShown(next variant.Cells) string {
	if next.Empty() {
		return v.Say("library.stall-open", nil)
	}
	return v.Say("library.stall-ended", Vars{"Cell": next.First()})
}
