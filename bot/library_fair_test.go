package bot

import (
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/locale"
)

// nearCopy is ownPuzzle with one more given.
var nearCopy = "534" + ownPuzzle[3:]

// talk replays lines in which PUZZLE and SOLUTION stand for those of the tests, and returns what they add.
func talk(s *stage, lines ...string) string {
	script := strings.NewReplacer("PUZZLE", ownPuzzle, "SOLUTION", ownSolution).Replace(strings.Join(lines, "\n"))
	first, _, _ := strings.Cut(script, "\n")
	all := s.replay(script + "\n")
	return all[strings.LastIndex(all, first+"\n"):]
}

func wantNo(t *testing.T, got, words string) {
	t.Helper()
	if strings.Contains(got, words) {
		t.Errorf("got %q, want no %q", got, words)
	}
}

func TestWhoKnowsAPuzzleIsNotRankedOnItsDaily(t *testing.T) {
	eachClub(t, func(t *testing.T, c club) {
		c.as("player", "play", "puzzle:"+nearCopy)
		c.as("sam", "library add", "puzzle:"+ownPuzzle, "testers:true")
		c.as("tester", "1:library-begin:1:test")
		c.as("sam", "1:library:1:delete")
		c.as("sam", "library add", "puzzle:"+nearCopy, "daily:true")
		c.as("ada", "1:library:2:approve")
		for user, server := range map[chat.UserID]chat.ServerID{"direct": "", "abroad": "other", "forgotten": ""} {
			req := c.request(chat.Slash, server, "solve", "puzzle:"+ownPuzzle)
			req.User = chat.User{ID: user}
			wantNo(t, c.send(c.app, req).Text, inEnglish(locale.QueuedSecret))
		}
		c.as("forgotten", "1:forget")
		c.as("ada", "settings daily")
		c.tick(2 * time.Hour)
		for _, user := range []chat.UserID{"player", "tester", "direct", "abroad", "forgotten"} {
			c.want(c.as(user, "1:daily-reveal:2027-01-08"), "not ranked")
			c.want(c.as(user, "daily", "grid:"+ownSolution), "not ranked")
		}
		c.as("vic", "1:daily-reveal:2027-01-08")
		c.as("vic", "1:daily-reveal:2027-01-08")
		c.want(c.as("vic", "daily", "grid:"+ownSolution), "10 points")
	})
}

func TestATesterIsNotRankedInANightOfTheSameGrid(t *testing.T) {
	s := newStage(t)
	talk(s, "ada> /library add testers:true puzzle:PUZZLE", "wait 1m", "bob> press Test it", "bob> press Start the test",
		"ada> /night create mode:race puzzle:"+nearCopy, "wait 1m")
	wantWords(t, talk(s, "bob> /answer answer:SOLUTION"), "You tested this puzzle")
	seen := talk(s, "eve> /answer answer:SOLUTION")
	wantWords(t, seen, "only for eve")
	wantNo(t, seen, "not ranked in this round")
}

func TestASetterDoesNotShowTheirQueuedPuzzle(t *testing.T) {
	s := newStage(t)
	talk(s, "ada> /play puzzle:PUZZLE", "ada> /library add daily:true puzzle:PUZZLE")
	wantWords(t, talk(s, "eve> press Hint"), inEnglish(locale.QueuedSecret))
	for _, command := range []string{"/solve", "/hint", "/play", "/play private:true", "/night create mode:race"} {
		wantWords(t, talk(s, "ada> "+command+" puzzle:PUZZLE"), inEnglish(locale.OwnQueuedSecret))
	}
	wantNo(t, talk(s, "ada> PUZZLE"), "bot>")
	wantWords(t, talk(s, "ada> /review puzzle:PUZZLE"), "one solution")
}

func TestNoSecretHasAnOpenCopy(t *testing.T) {
	eachClub(t, func(_ *testing.T, c club) {
		c.as("sam", "library add", "puzzle:"+ownPuzzle, "testers:true")
		c.want(c.as("tom", "library add", "puzzle:"+nearCopy), inEnglish(locale.LibraryDuplicate))
		c.as("sam", "1:library:1:delete")
		c.want(c.as("tom", "library add", "puzzle:"+nearCopy), "Saved")
		c.want(c.as("sam", "library add", "puzzle:"+ownPuzzle, "daily:true"), "#2 has the same solution")
	})
}

func TestADailyWithSeveralSolutionsNeedsItsRules(t *testing.T) {
	s := newStage(t)
	add := "ada> /library add daily:true answer:SOLUTION puzzle:" + strings.Repeat(".", 27) + ownPuzzle[27:]
	wantWords(t, talk(s, add), inEnglish(locale.DailyNeedsRules))
	wantWords(t, talk(s, add+" question:Mind the moon"), inEnglish(locale.EntrySavedOnTrust))
	wantWords(t, talk(s, "ada> /settings daily", "wait 1m", "bob> press Reveal"), "Mind the moon")
	swapped := ownSolution[9:18] + ownSolution[:9] + ownSolution[18:]
	wantWords(t, talk(s, "bob> /daily grid:"+swapped), inEnglish(locale.NotTheSmallSolution))
}

func TestAWithdrawnDailyKeepsItsBadges(t *testing.T) {
	eachClub(t, func(_ *testing.T, c club) {
		c.as("ada", "library add", "puzzle:"+ownPuzzle, "daily:true", "title:Dawn", "targets:5 Minuten und 9min")
		c.as("ada", "settings daily")
		c.tick(2 * time.Hour)
		c.want(c.as("vic", "daily"), "\n**Dawn** by")
		c.as("ada", "1:library:1:delete")
		c.want(c.as("vic", "daily"), "⚡ 5:00")
		c.as("vic", "1:daily-reveal:2027-01-08")
		c.want(c.as("vic", "daily", "grid:"+ownSolution), "⚡ "+inEnglish(locale.TargetMet))
	})
}

func TestANightFromTheQueueCreditsItsSetter(t *testing.T) {
	s := newStage(t)
	talk(s, "ada> /library add daily:true title:Dawn puzzle:PUZZLE")
	seen := talk(s, "ada> /night create mode:race queue:true", "wait 1m")
	wantWords(t, seen, inEnglish(locale.HostMayPlayQueue))
	wantWords(t, seen, "**Dawn** by <@ada>")
}

func TestATesterGoesOnAndASetterHearsOfADecline(t *testing.T) {
	s := newStage(t)
	talk(s, "ada> /library queue")
	wantWords(t, talk(s, "sam> /library add testers:true daily:true puzzle:PUZZLE"), inEnglish(locale.TestersOrDaily))
	talk(s, "sam> /library add testers:true title:123 puzzle:PUZZLE", "wait 1m")
	wantNo(t, talk(s, "bob> press Test it"), "Give feedback")
	talk(s, "bob> press Start the test", "sam> /library show puzzle:123", "sam> press Offer as a daily")
	wantWords(t, talk(s, "bob> /library show puzzle:1", "bob> press Go on with the test"), "51 cells to go")
	wantWords(t, talk(s, "ada> /library show puzzle:1", "ada> press Decline", "wait 1m"), "has declined **#1 123**")
}

func TestEveryoneIsNoReward(t *testing.T) {
	wantWords(t, talk(newStage(t), "ada> /settings roles streak:@everyone"), "I won't hand out")
}
