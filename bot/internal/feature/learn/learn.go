// Package learn is /learn: a lesson and drills for each technique and common rule, and what to practise next.
package learn

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver/technique"
)

const (
	verbLesson   route.Verb = "lesson"   // its argument is a technique, or nothing for the one to practise next
	verbPractise route.Verb = "practise" // its argument is a technique
)

// Needs are all that the feature depends on.
type Needs struct {
	Lanes  *work.Lanes
	Store  *store.Store
	Boards *chatboard.Boards
	Now    func() time.Time
}

// Teacher is the feature's side that games and the web board use.
type Teacher struct{ Needs }

// New returns the feature.
func New(needs Needs) (route.Feature, *Teacher) {
	t := &Teacher{needs}
	control := func(run route.Handler) route.Route { return route.Route{Deliver: route.InPlaceIfPrivate, Run: run} }
	return route.Feature{
		Commands: []chat.Command{{
			Name: "learn", Description: locale.Translations(locale.AboutLearn), Reach: chat.Anywhere,
			Options: []chat.Option{{Name: "technique", Description: locale.Translations(locale.AboutLearnOption), Suggests: true}},
		}},
		Named: map[string]route.Route{"learn": {Deliver: route.Privately, Run: t.learn, Suggest: reply.SuggestTechniques(topics())}},
		Controls: map[route.Verb]route.Route{
			verbLesson: control(func(ctx context.Context, req *route.Call) (chat.Reply, error) {
				return t.teach(ctx, req, technique.ID(req.Args.At(0)))
			}),
			verbPractise: control(t.practise), verbAnswer: control(t.answer), verbNudge: control(t.nudge), verbGiveUp: control(t.giveUp),
		},
		Listen: t.asked,
	}, t
}

func topics() (ids []technique.ID) {
	for _, topic := range drill.Topics() {
		ids = append(ids, topic.ID)
	}
	return ids
}

// Hinted notes that a player needed a hint for a technique in a game.
func (t *Teacher) Hinted(ctx context.Context, by store.Actor, id technique.ID) error {
	if _, taught := drill.Lookup(id); !taught {
		return nil
	}
	_, err := t.Store.ChangeSkill(ctx, by.User.ID, id, store.NoDrill, func(s drill.Skill) drill.Skill { return s.Hinted(t.Now()) })
	return err
}

func (t *Teacher) learn(ctx context.Context, req *route.Call) (chat.Reply, error) {
	// A rule has other names in the glossary, such as "cage" and "green line".
	if id, known := topicNamed(req.Say, req.Options["technique"]); known {
		return t.teach(ctx, req, id)
	}
	id, err := reply.ChosenTechnique(req, topics())
	if err != nil {
		return chat.Reply{}, err
	}
	return t.teach(ctx, req, id)
}

func topicNamed(say locale.Voice, text string) (technique.ID, bool) {
	isMeant := func(name string) bool { return strings.EqualFold(name, text) || strings.EqualFold(name+"s", text) }
	for _, topic := range drill.Topics() {
		for _, rule := range topic.Rules {
			if slices.ContainsFunc(say.NamesOf(locale.Term(rule)), isMeant) {
				return topic.ID, true
			}
		}
	}
	return "", false
}

// asked takes a mention that names a technique and is about no puzzle, such as "what is a W-Wing?".
func (t *Teacher) asked(ctx context.Context, req *route.Call) (chat.Reply, bool, error) {
	m := &req.Message
	if req.IsOverheard() || len(m.Text) > claim.Longest {
		return chat.Reply{}, false, nil
	}
	id, _ := claim.TechniqueIn(m.Text)
	asked := phrase.Read(m.Text)
	aboutPuzzle := len(m.Attachments) > 0 || m.RepliesTo != nil || !phrase.IsAllWords(m.Text) || asked.IsAboutOwnPuzzle()
	if id == "" || len(claim.CellsIn(m.Text)) > 0 || aboutPuzzle && !asked.AsksInGeneral() {
		return chat.Reply{}, false, nil
	}
	message, err := t.teach(ctx, req, id)
	return message, true, err
}

// teach gives the lesson on a technique, or without one on what the player should practise next.
func (t *Teacher) teach(ctx context.Context, req *route.Call, id technique.ID) (chat.Reply, error) {
	words, proposal := explain.In(req.Say), ""
	if id == "" {
		skills, err := t.Store.Skills(ctx, req.User.ID)
		if err != nil {
			return chat.Reply{}, err
		}
		next, why := drill.Propose(skills, t.Now())
		id, proposal = next.Technique, words.Proposal(next, why)
	}
	taught, known := drill.Lookup(id)
	if !known {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	example := coach.ExerciseOf(drill.Example(taught))
	step, err := work.Run(ctx, t.Lanes, work.Lookup, example.Simplest)
	if err != nil {
		return chat.Reply{}, err
	}
	message := reply.Illustrated(ctx, t.Lanes, req.Say, example.Lesson(req.Say, step))
	message.Rows = chat.ButtonRows(chat.Button{Label: req.Say.Text(locale.PractiseButton), ID: verbPractise.ID(string(id)), Style: chat.Primary})
	return reply.WithNote(message, proposal), nil
}
