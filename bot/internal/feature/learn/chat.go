package learn

import (
	"context"
	"hash/crc32"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
)

// The argument of these verbs is the key of an exercise.
const (
	verbAnswer route.Verb = "drill-answer" // opens the form, and takes it back
	verbNudge  route.Verb = "drill-nudge"
	verbGiveUp route.Verb = "drill-show" // also has the time at which the drill was shown
)

const answerField = "answer"

// stillTrying is how long Show me means giving up. Later it is a look at an old message, and no miss.
const stillTrying = time.Hour

func (t *Teacher) practise(ctx context.Context, req *route.Call) (chat.Reply, error) {
	e, err := exerciseOf(keyOf(technique.ID(req.Args.At(0)), crc32.ChecksumIEEE([]byte(req.ID))))
	if err != nil {
		return chat.Reply{}, err
	}
	return t.open(ctx, req.Say, e, coach.Stage{Scene: e.Question(req.Say).Scene}), nil
}

// open shows a drill that is still to be solved, with some words below its question.
func (t *Teacher) open(ctx context.Context, say locale.Voice, e *exercise, stage coach.Stage) chat.Reply {
	stage.Words = strings.TrimSpace(e.Question(say).Words + "\n" + stage.Words)
	message := reply.Illustrated(ctx, t.Lanes, say, stage)
	message.Rows = chat.ButtonRows(append([]chat.Button{
		{Label: say.Text(locale.DrillAnswerButton), ID: verbAnswer.ID(e.key()), Style: chat.Primary},
		{Label: say.Text(locale.DrillNudgeButton), ID: verbNudge.ID(e.key())},
		{Label: say.Text(locale.DrillShowButton), ID: verbGiveUp.ID(e.key(), strconv.FormatInt(t.Now().Unix(), 10))},
	}, t.Boards.OpenButtons(say, store.DrillBoard(e.key()))...)...)
	return message
}

func (t *Teacher) closed(ctx context.Context, say locale.Voice, e *exercise, r result) chat.Reply {
	message, id := reply.Illustrated(ctx, t.Lanes, say, r.Stage), string(e.Topic.ID)
	message.Rows = chat.ButtonRows(
		chat.Button{Label: say.Text(locale.AnotherDrillButton), ID: verbPractise.ID(id), Style: chat.Primary},
		chat.Button{Label: say.Text(locale.LessonButton), ID: verbLesson.ID(id)},
		chat.Button{Label: say.Text(locale.WhatNextButton), ID: verbLesson.ID("")},
	)
	return message
}

func (t *Teacher) answer(ctx context.Context, req *route.Call) (chat.Reply, error) {
	e, err := exerciseOf(req.Args.At(0))
	if err != nil {
		return chat.Reply{}, err
	}
	if req.Kind == chat.Press {
		label, example := req.Say.DrillField(e.answerForm())
		return chat.Reply{Form: &chat.Form{
			ID: req.Name, Title: req.Say.Technique(e.Topic.ID), Fields: []chat.Field{{Name: answerField, Label: label, Placeholder: example}},
		}}, nil
	}
	r, err := t.try(ctx, req.Say, req.User.ID, e, func(ctx context.Context) (result, error) {
		return e.judgeText(ctx, req.Say, req.Options[answerField])
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case r.right:
		return t.closed(ctx, req.Say, e, r), nil
	}
	return t.open(ctx, req.Say, e, r.Stage), nil
}

func (t *Teacher) nudge(ctx context.Context, req *route.Call) (chat.Reply, error) {
	e, err := exerciseOf(req.Args.At(0))
	if err != nil {
		return chat.Reply{}, err
	}
	step, err := work.Run(ctx, t.Lanes, work.Lookup, e.Simplest)
	if err != nil {
		return chat.Reply{}, err
	}
	return t.open(ctx, req.Say, e, e.Nudge(req.Say, step)), nil
}

func (t *Teacher) giveUp(ctx context.Context, req *route.Call) (chat.Reply, error) {
	e, err := exerciseOf(req.Args.At(0))
	if err != nil {
		return chat.Reply{}, err
	}
	solution := func(ctx context.Context) (result, error) { return e.giveAway(ctx, req.Say) }
	var r result
	if shown, _ := strconv.ParseInt(req.Args.At(1), 10, 64); t.Now().Sub(time.Unix(shown, 0)) > stillTrying {
		r, err = work.Run(ctx, t.Lanes, work.Lookup, solution)
	} else {
		r, err = t.try(ctx, req.Say, req.User.ID, e, solution)
	}
	return t.closed(ctx, req.Say, e, r), err
}
