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
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/path"
	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// exercise is a drill that has been dealt. Its key, such as "x-wing.1234", deals it again.
type exercise struct {
	drill.Drill
	number uint32
}

func exerciseOf(key string) (*exercise, error) {
	id, digits, _ := strings.Cut(key, ".")
	t, known := technique.Lookup(technique.ID(id))
	number, err := strconv.ParseUint(digits, 10, 32)
	if !known || err != nil {
		return nil, game.Refusal(locale.Outdated)
	}
	return &exercise{drill.Deal(t, uint32(number)), uint32(number)}, nil
}

func keyOf(id technique.ID, number uint32) string {
	return string(id) + "." + strconv.FormatUint(uint64(number), 10)
}

func (e *exercise) key() string { return keyOf(e.Technique.ID, e.number) }

func (e *exercise) places() bool { return e.Technique.Level == technique.Singles }

// picture leaves out the candidates where they would give a single away.
func (e *exercise) picture() render.Picture {
	if e.places() {
		return render.Picture{Position: render.Uncluttered(&e.Board)}
	}
	return render.Picture{Position: e.Board.Position()}
}

// result is what comes of a try.
type result struct {
	right   bool
	words   string
	picture render.Picture
}

func (e *exercise) judge(ctx context.Context, say locale.Voice, goal path.Goal) (result, error) {
	j, err := e.Judge(ctx, goal.Candidates, goal.Placed)
	if err != nil {
		return result{}, err
	}
	if j.Miss == drill.NoMiss {
		return e.found(say, j.Step), nil
	}
	picture := e.picture()
	picture.Wrong = j.Wrong.Cell.Set()
	return result{words: explain.In(say).Missed(e.Technique.ID, j), picture: picture}, nil
}

func (e *exercise) found(say locale.Voice, step technique.Step) result {
	words := explain.In(say)
	return result{true, say.Text(locale.DrillRight) + " " + words.Step(&e.Board, step) + words.Legend(step), render.OfStep(&e.Board, step)}
}

var (
	threeDigits = regexp.MustCompile(`^\s*([1-9])[ ,]?([1-9])[ ,]?([1-9])\s*$`)
	equals      = regexp.MustCompile(`(?i)=|\bist?\b`)
)

// patternBudget is ample to check a pattern, in the units of technique.Budget.
const patternBudget = 5_000_000

// judgeText takes a candidate, with or without a sign, or the cells of the pattern.
func (e *exercise) judgeText(ctx context.Context, say locale.Voice, text string) (result, error) {
	text = threeDigits.ReplaceAllString(text, "r${1}c${2} ${3}")
	claimed, unread := claim.Parse(text)
	var asCandidates result
	if unread == nil && len(claimed.Candidates) > 0 {
		signless := claimed.Placed && !equals.MatchString(text)
		claimed.Placed = claimed.Placed && (e.places() || !signless)
		r, err := e.judge(ctx, say, claimed.Goal)
		if err != nil || r.right || !signless || len(claimed.Candidates) == 1 {
			return r, err
		}
		asCandidates = r
	}
	_, rest := claim.TechniqueIn(text)
	claimed, err := claim.Parse(say.Technique(e.Technique.ID) + " " + rest)
	if err != nil || e.places() || len(claimed.Pattern.Cells)+len(claimed.Pattern.Houses) < 2 {
		return asCandidates, e.unlessJudged(say, asCandidates)
	}
	v, err := claim.Judge(ctx, e.Board.Position(), claimed, patternBudget)
	if err == nil && len(v.Steps) == 1 {
		return e.found(say, v.Steps[0]), nil
	}
	picture := e.picture()
	picture.Focus, picture.Wrong = grid.CellsOf(claimed.Pattern.Cells...), v.Flaw.Cells
	return result{words: explain.In(say).Verdict(&v), picture: picture}, err
}

// unlessJudged refuses an answer that cannot be read, which is no miss.
func (e *exercise) unlessJudged(say locale.Voice, r result) error {
	if r.words != "" {
		return nil
	}
	return route.Refusal(say.Text(locale.DrillUnread) + " " + say.HowToAnswer(e.places()))
}

// try judges in a lane, and counts the outcome if it is the player's first at this drill.
func (t *Teacher) try(ctx context.Context, say locale.Voice, user chat.UserID, e *exercise, judge func(context.Context) (result, error)) (result, error) {
	r, err := work.Run(ctx, t.Lanes, work.Lookup, judge)
	if err != nil {
		return r, err
	}
	now := t.Now()
	skill, err := t.Store.ChangeSkill(ctx, user, e.Technique.ID, int64(e.number), func(s drill.Skill) drill.Skill {
		if r.right {
			return s.Solved(now)
		}
		return s.Missed(now)
	})
	if r.right && skill.Streak > 0 {
		r.words += "\n" + say.ComesBackIn(skill.Due.Sub(now))
	}
	return r, err
}
