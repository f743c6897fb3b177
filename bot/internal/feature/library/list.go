package library

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
)

const (
	pageLength = 8
	// titleInList is how much of a title a list shows.
	titleInList = 32
)

// suggestedRules are names of rules, the commonest first. Any other name of a rule is found too.
var suggestedRules = strings.Fields(`classic killer kropki arrow thermo whisper renban even-odd xv little-killer
	region-sum anti-knight diagonal jigsaw sandwich palindrome quadruple anti-king non-consecutive between
	entropic modular disjoint min-max ` + locale.OwnRules + ` windoku extra-region x-sum skyscraper zipper nabner
	parity lockout double-arrow slow-thermo clone indexing`)

var ruleName = regexp.MustCompile(`^[a-z-]{0,20}$`)

func suggestRules(req *route.Call) (choices []chat.Choice) {
	typed := strings.ToLower(req.Options["rule"])
	for _, rule := range suggestedRules {
		if label := req.Say.RuleTag(rule); strings.Contains(rule+" "+strings.ToLower(label), typed) {
			choices = append(choices, chat.Choice{Label: label, Value: rule})
		}
	}
	return choices
}

// browseOf reads a command's options, or the id of the button to a further page.
func browseOf(req *route.Call) store.Browse {
	args := req.Args
	if req.Kind == chat.Slash {
		rule := strings.Join(strings.Fields(strings.ToLower(req.Options["rule"])), "-")
		named := func(tag string) bool { return strings.EqualFold(req.Say.RuleTag(tag), req.Options["rule"]) }
		if i := slices.IndexFunc(suggestedRules, named); i >= 0 {
			rule = suggestedRules[i]
		}
		args = route.Args{"", rule, req.Options["difficulty"], req.Options["setter"], req.Options["unsolved"]}
	}
	before, _ := strconv.Atoi(args.At(0))
	return store.Browse{
		Server: req.Server, Reader: req.User.ID, Before: before, Rule: args.At(1),
		Difficulty: solver.Difficulty(args.At(2)), Setter: chat.UserID(args.At(3)), Unsolved: args.At(4) == "true",
	}
}

func pageID(b store.Browse, before int) string {
	unsolved := strconv.FormatBool(b.Unsolved)
	return verbList.ID(strconv.Itoa(before), b.Rule, string(b.Difficulty), string(b.Setter), unsolved)
}

// list is /library list.
func (c *commands) list(ctx context.Context, req *route.Call) (chat.Reply, error) {
	say, b := req.Say, browseOf(req)
	if !ruleName.MatchString(b.Rule) {
		return chat.Reply{Text: say.Text(locale.NoEntries)}, nil
	}
	page, err := c.Store.Browse(ctx, b, pageLength+1)
	if err != nil || len(page) == 0 {
		return chat.Reply{Text: say.Text(locale.NoEntries)}, err
	}
	var turns []chat.Button
	if b.Before > 0 {
		turns = append(turns, chat.Button{Label: say.Text(locale.NewestButton), ID: pageID(b, 0)})
	}
	if len(page) > pageLength {
		page = page[:pageLength]
		next := pageID(b, page[pageLength-1].Number)
		turns = append(turns, chat.Button{Label: say.Text(locale.FurtherBackButton), ID: next})
	}
	lines := []string{say.Text(locale.LibraryHeading)}
	pick := &chat.Select{ID: reply.VerbEntry.ID(), Placeholder: say.Text(locale.PickEntry)}
	for _, l := range page {
		solvers := say.SolverCount(l.Solvers, l.Solved)
		if l.State != store.EntryOpen {
			solvers = say.Text(locale.EntryState(string(l.State)))
		}
		lines = append(lines, reply.Joined(" · ", cardLine(say, l.Card), solvers))
		pick.Choices = append(pick.Choices, choiceOf(say, l.Card, strconv.Itoa(l.Number)))
	}
	rows := append([]chat.Row{{Select: pick}}, chat.ButtonRows(turns...)...)
	return chat.Reply{Text: chat.Clip(joinLines(lines...), chat.MaxText), Rows: rows}, nil
}

func cardLine(say locale.Voice, c store.Card) string {
	c.Title = chat.Clip(c.Title, titleInList)
	return reply.Credit(say, c) + " · " + kindOf(say, c)
}

func kindOf(say locale.Voice, c store.Card) string {
	return say.PuzzleKind(c.Side, c.RuleNames(), c.Difficulty)
}
