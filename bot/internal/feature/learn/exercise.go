package learn

import (
	"context"
	"regexp"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant/logic"
)

// exercise is a drill that has been dealt. Its key, such as "x-wing.1234", deals it again.
type exercise struct {
	*coach.Exercise
	number uint32
}

func exerciseOf(key string) (*exercise, error) {
	id, digits, _ := strings.Cut(key, ".")
	t, known := drill.Lookup(technique.ID(id))
	number, err := strconv.ParseUint(digits, 10, 32)
	if !known || err != nil {
		return nil, game.Refusal(locale.Outdated)
	}
	return &exercise{coach.ExerciseOf(drill.Deal(t, uint32(number))), uint32(number)}, nil
}

func keyOf(id technique.ID, number uint32) string {
	return string(id) + "." + strconv.FormatUint(uint64(number), 10)
}

func (e *exercise) key() string { return keyOf(e.Topic.ID, e.number) }

// result is what comes of a try.
type result struct {
	right bool
	coach.Stage
}

func (e *exercise) judge(ctx context.Context, say locale.Voice, goal logic.Goal) (result, error) {
	try, err := e.Judge(ctx, goal)
	switch {
	case err != nil:
		return result{}, err
	case try.Miss == drill.NoMiss:
		return result{true, e.Praise(say, try.Step)}, nil
	}
	return result{false, e.Correction(say, try)}, nil
}

func (e *exercise) giveAway(ctx context.Context, say locale.Voice) (result, error) {
	step, err := e.Simplest(ctx)
	if err != nil {
		return result{}, err
	}
	return result{Stage: e.Answer(say, step)}, nil
}

var (
	threeDigits = regexp.MustCompile(`^\s*([1-9])[ ,]?([1-9])[ ,]?([1-9])\s*$`)
	equals      = regexp.MustCompile(`(?i)=|\bist?\b`)
)

// judgeText takes a candidate, with or without a sign, or the cells of the pattern.
func (e *exercise) judgeText(ctx context.Context, say locale.Voice, text string) (result, error) {
	text = threeDigits.ReplaceAllString(text, "r${1}c${2} ${3}")
	claimed, unread := claim.Parse(text)
	var asCandidates result
	if unread == nil && len(claimed.Candidates) > 0 {
		signless := claimed.Placed && !equals.MatchString(text)
		claimed.Placed = claimed.Placed && (e.Topic.Places() || !signless)
		r, err := e.judge(ctx, say, claimed.In(e.Size))
		if err != nil || r.right || !signless || len(claimed.Candidates) == 1 {
			return r, err
		}
		asCandidates = r
	}
	_, rest := claim.TechniqueIn(text)
	claimed, err := claim.Parse(say.Technique(e.Topic.ID) + " " + rest)
	hasNoPattern := e.Topic.Places() || e.Topic.IsOfVariants()
	if err != nil || hasNoPattern || len(claimed.Pattern.Cells)+len(claimed.Pattern.Houses) < 2 {
		return asCandidates, e.unlessJudged(say, asCandidates)
	}
	right, stage, err := e.JudgePattern(ctx, say, claimed)
	return result{right, stage}, err
}

func (e *exercise) answerForm() locale.AnswerForm {
	switch {
	case e.Topic.Places():
		return locale.AnswerByDigit
	case e.Topic.IsOfVariants():
		return locale.AnswerByCandidate
	}
	return locale.AnswerByPattern
}

// unlessJudged refuses an answer that cannot be read, which is no miss.
func (e *exercise) unlessJudged(say locale.Voice, r result) error {
	if r.Words != "" {
		return nil
	}
	return route.Refusal(say.Text(locale.DrillUnread) + " " + say.HowToAnswer(e.answerForm()))
}

// try judges in a lane, and counts the outcome if it is the player's first at this drill.
func (t *Teacher) try(ctx context.Context, say locale.Voice, user chat.UserID, e *exercise, judge func(context.Context) (result, error)) (result, error) {
	r, err := work.Run(ctx, t.Lanes, work.Lookup, judge)
	if err != nil {
		return r, err
	}
	now := t.Now()
	skill, err := t.Store.ChangeSkill(ctx, user, e.Topic.ID, int64(e.number), func(s drill.Skill) drill.Skill {
		if r.right {
			return s.Solved(now)
		}
		return s.Missed(now)
	})
	if r.right && skill.Streak > 0 {
		r.Words += "\n" + say.ComesBackIn(skill.Due.Sub(now))
	}
	return r, err
}
