package route

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

// Router answers chat requests. It keeps nothing between them.
type Router struct {
	Log      *slog.Logger
	Features []Feature
	// Language returns the language that a server has chosen, if it has.
	Language func(context.Context, chat.Request) string
}

// Commands lists what the bot offers.
func (r *Router) Commands() (all []chat.Command) {
	for _, f := range r.Features {
		all = append(all, f.Commands...)
	}
	return all
}

// Jobs returns what the features do unasked, for the scheduler to run.
func (r *Router) Jobs() (map[schedule.JobKind]schedule.Work, map[schedule.JobKind]schedule.Chore) {
	jobs, chores := map[schedule.JobKind]schedule.Work{}, map[schedule.JobKind]schedule.Chore{}
	for _, f := range r.Features {
		maps.Copy(jobs, f.Jobs)
		maps.Copy(chores, f.Chores)
	}
	return jobs, chores
}

// Plan says how a request will be answered.
func (r *Router) Plan(request chat.Request) (chat.Plan, bool) {
	m := &request.Message
	namesBot := m.MentionsBot || m.RepliesTo != nil && m.RepliesTo.FromBot
	if request.Kind == chat.Posted && m.Text == "" && len(m.Attachments) == 0 && !namesBot {
		return chat.Plan{}, false
	}
	req := &Call{Request: request, Say: locale.For(request.Locale)}
	found := r.find(req)
	delivery := found.Deliver(req)
	req.AnsweredPrivately = delivery == chat.Private || delivery == chat.InPlace && req.Message.Private
	return chat.Plan{Delivery: delivery, Run: func(ctx context.Context) chat.Reply {
		if req.Kind != chat.Typing {
			return r.answer(work.ForCaller(ctx, req.caller()), req, found.Run)
		}
		if found.Suggest == nil {
			return chat.Reply{}
		}
		choices := found.Suggest(req)
		return chat.Reply{Suggestions: choices[:min(len(choices), chat.MaxChoices)]}
	}}, true
}

// find returns the route of a request, and fills in its arguments.
func (r *Router) find(req *Call) Route {
	var verb Verb
	switch req.Kind {
	case chat.Posted:
		return Route{Deliver: func(*Call) chat.Delivery { return chat.Public }, Run: r.listen}
	case chat.Press, chat.Submit:
		verb, req.Args = ParseControlID(req.Name)
	}
	for _, f := range r.Features {
		if f.Membership != nil && (req.Kind == chat.Added || req.Kind == chat.Removed || req.Kind == chat.Listed) {
			return Route{Deliver: Privately, Run: f.Membership}
		}
		if found, ok := f.Controls[verb]; ok {
			return found
		}
		if found, ok := f.Named[req.Name]; ok && req.Args == nil {
			return found
		}
	}
	return Route{Deliver: Privately, Run: func(context.Context, *Call) (chat.Reply, error) {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}}
}

// listen answers in the server's language, as a posted message says nothing of its author's.
func (r *Router) listen(ctx context.Context, req *Call) (chat.Reply, error) {
	req.Say = locale.For(cmp.Or(r.Language(ctx, req.Request), req.Locale))
	if req.Message.Withheld {
		return chat.Reply{}, req.Refuse(locale.RoleMentioned)
	}
	for _, f := range r.Features {
		if f.Listen == nil {
			continue
		}
		if reply, taken, err := f.Listen(ctx, req); taken || err != nil {
			return reply, err
		}
	}
	return chat.Reply{}, nil
}

// answer runs a handler, and turns whatever goes wrong into a reply.
func (r *Router) answer(ctx context.Context, req *Call, run Handler) chat.Reply {
	reply, err := run(ctx, req)
	if err == nil {
		err = reply.Check()
	}
	if err == nil {
		return reply
	}
	why, refused := errors.AsType[Refused](err)
	switch {
	case refused:
	case errors.Is(err, store.ErrUnavailable):
		r.Log.Warn("a command needed the database", "request", req.ID, "error", err)
		why = Refusal(req.Say.Text(locale.Unavailable))
	case errors.Is(err, work.ErrBusy) || ctx.Err() != nil:
		why = Refusal(req.Say.Text(locale.Busy))
	default:
		r.Log.Error("a command failed", "request", req.ID, "error", err)
		why = Refusal(req.Say.Text(locale.Fault))
	}
	return chat.Reply{Text: chat.Clip(why.In(req.Say), chat.MaxText), Private: true}
}
