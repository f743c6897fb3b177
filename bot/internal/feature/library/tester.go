package library

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
)

// callKind posts the call for testers. A public reply would not do, as Discord shows the command's options with it.
const callKind schedule.JobKind = "library-call"

// callJob is the same for all drafts of a puzzle, so that a channel is called once.
func callJob(req *route.Call, c store.Card) schedule.Job {
	language := locale.For(cmp.Or(req.ServerLocale, req.Locale)).Language()
	key := strings.Join([]string{strconv.Itoa(c.Number), string(req.Channel), string(language)}, "/")
	return schedule.Job{Kind: callKind, Server: c.Server, Key: key}
}

func (c *commands) postCall(ctx context.Context, job schedule.Job, send chat.Sender) (next time.Time, err error) {
	args := route.Args(strings.Split(job.Key, "/"))
	number, _ := strconv.Atoi(args.At(0))
	card, err := c.Store.Card(ctx, store.EntryID{Server: job.Server, Number: number})
	if err != nil || card.State != store.EntryTesting {
		return next, err
	}
	settings, err := c.Store.Settings(ctx, job.Server)
	if err != nil {
		return next, err
	}
	say := locale.For(cmp.Or(settings.Language, args.At(2)))
	_, err = send.Post(ctx, chat.ChannelID(args.At(1)), "library-call:"+job.Key, chat.Reply{
		Text: say.CallForTesters(card.Setter.Mention(), titleOf(say, card), kindOf(say, card)),
		Rows: chat.ButtonRows(button(say, number, actAsk, chat.Primary)),
	})
	return next, err
}

// askTester says what the setter will see, before anything is shown or recorded.
func (c *commands) askTester(_ context.Context, v *view) (chat.Reply, error) {
	say := v.req.Say
	start := button(say, v.Number, actTest, chat.Primary)
	notice := joinLines(v.heading(), say.TesterNotice(v.Setter.Mention()))
	return chat.Reply{Text: notice, Rows: chat.ButtonRows(start)}, nil
}

func (c *commands) enrol(ctx context.Context, tx *store.Store, v *view) error {
	if v.own().Version == v.Version {
		return nil
	}
	ofThisDraft := slices.DeleteFunc(v.testers(), func(in store.EntryInsider) bool { return in.Version != v.Version })
	if len(ofThisDraft) >= mostTesters {
		return route.Refusal(v.req.Say.EnoughTesters(mostTesters))
	}
	test := store.EntryInsider{User: v.req.User.ID, Version: v.Version}
	if v.OnBoard() {
		test.Game = play.EntryGameID(v.Card, v.req.Actor())
	}
	if err := tx.NoteKnown(ctx, v.req.Actor(), v.PuzzleKey(), game.Tested); err != nil {
		return err
	}
	return tx.SaveTest(ctx, v.EntryID, test)
}

// askOpinion shows what a tester has said so far, with the controls to change it.
func (c *commands) askOpinion(ctx context.Context, v *view) (_ chat.Reply, err error) {
	v.insiders, err = c.Store.EntryInsiders(ctx, v.EntryID)
	say, own := v.req.Say, v.own()
	votes := &chat.Select{ID: controlID(v.Number, actVote), Placeholder: say.Text(locale.PickDifficulty)}
	for _, d := range solver.Difficulties() {
		choice := chat.Choice{Label: say.Difficulty(d), Value: string(d), Selected: d == own.Difficulty}
		votes.Choices = append(votes.Choices, choice)
	}
	return chat.Reply{
		Text: joinLines(say.YourOpinion(titleOf(say, v.Card)), voteOf(say, own), commentOf(own, mostComment)),
		Rows: append([]chat.Row{{Select: votes}}, chat.ButtonRows(button(say, v.Number, actComment, chat.Quiet))...),
	}, err
}

func (c *commands) vote(ctx context.Context, tx *store.Store, v *view) error {
	own := v.own()
	own.Difficulty = solver.Difficulty(route.Args(v.req.Chosen).At(0))
	if !slices.Contains(solver.Difficulties(), own.Difficulty) {
		return v.req.Refuse(locale.Outdated)
	}
	return tx.SaveTest(ctx, v.EntryID, own)
}

// comment opens the form, and takes what is sent with it.
func (c *commands) comment(ctx context.Context, v *view) (chat.Reply, error) {
	own := v.own()
	if v.req.Kind != chat.Submit {
		return v.form(actComment, chat.Field{Name: "comment", Value: own.Comment, Optional: true}), nil
	}
	text, err := reply.ShortText(v.req, "comment", mostComment)
	if own.Comment = oneLine(text); err == nil {
		err = c.Store.SaveTest(ctx, v.EntryID, own)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.askOpinion(ctx, v)
}

func voteOf(say locale.Voice, in store.EntryInsider) string {
	if in.Difficulty == "" {
		return ""
	}
	return say.FoundIt(in.Difficulty)
}

func commentOf(in store.EntryInsider, most int) string {
	if in.Comment == "" {
		return ""
	}
	return "> " + chat.Escape(chat.Clip(in.Comment, most))
}
