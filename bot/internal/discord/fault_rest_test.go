package discord

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
	"example.com/sudokubot/internal/testing/discordtest"
)

type wrong = discordtest.RESTFault

func restFaults() []fault {
	const wait = 500 * time.Millisecond
	perWait := discordtest.RateLimit{Requests: 1, Per: wait}
	faults := []fault{
		{name: "429 on a route", does: postsOnce(wrong{Status: 429, RetryAfter: wait})},
		{name: "429 that is not JSON", does: postsOnce(wrong{Status: 429, RetryAfter: wait, HTML: true})},
		{name: "Global 429", does: conduct{"Pauses all posts, but not the answers to commands", pausesGlobally}},
		{name: "A channel's limit runs out", does: conduct{"Waits, and gets no 429", keepsToChannelLimit}, cfg: config{ChannelLimit: perWait}},
		{name: "A webhook's limit runs out", does: conduct{"Waits, and gets no 429", keepsToWebhookLimit}, cfg: config{WebhookLimit: perWait}},
		{name: "100 posts at once, with 50 a second allowed", does: conduct{"Paces them, and posts each once", keepsToGlobalLimit},
			cfg: config{GlobalLimit: discordtest.RateLimit{Requests: 50, Per: time.Second}}},
		{name: "500 twice", does: postsOnce(wrong{Status: 500, Times: 2})},
		{name: "502 as a web page, after the post was made", does: postsOnce(wrong{Status: 502, HTML: true, CarriedOut: true})},
		{name: "503", does: postsOnce(wrong{Status: 503})},
		{name: "504, after the post was made", does: postsOnce(wrong{Status: 504, CarriedOut: true})},
		{name: "Connection cut, after the post was made", does: postsOnce(wrong{CarriedOut: true})},
		{name: "429 on a first response", does: respondsOnce(wrong{Status: 429, RetryAfter: wait})},
		{name: "502, after a first response was taken (then 40060)", does: respondsOnce(wrong{Status: 502, CarriedOut: true})},
		{name: "503 seven times at start-up", does: conduct{"Keeps trying, and starts", startsLate}},
		{name: "503 for a long time, before a deferred reply and the reply to a message", does: conduct{"Keeps trying for 15 minutes, and answers each once", outlastsOutage}},
		{name: "50035 on registering the commands, for another field", does: conduct{"Logs the field, and keeps User Install", logsTheField}},
		{name: "429 on registering the commands", does: conduct{"Connects without waiting for it", connectsUnregistered}},
		{name: "User Install is off", does: registersForServers(0), cfg: config{DenyUserInstall: true}},
		{name: "User Install is refused (50035)", does: registersForServers(50035)},
		{name: "30034 on registering the commands", does: conduct{"Logs it, and runs with those from before", keepsOldCommands}},
		{name: "401: the bot's token is reset", does: conduct{"Stops, and says what to do", stopsWithoutToken}},
		{name: "10062: a first response is too late", does: givesUp("callback", 404, 10062)},
		{name: "40060: another copy has answered", does: givesUp("callback", 400, 40060)},
		{name: "10015: the webhook is unknown", does: givesUp("@original", 404, 10015)},
		{name: "50027: the interaction's token has expired", does: givesUp("@original", 401, 50027)},
		{name: "50035 on an answer", does: answersWith("Apologises in private", wrong{Status: 400, Code: 50035}, "sorry")},
		{name: "50006 on an answer", does: answersWith("Apologises in private", wrong{Status: 400, Code: 50006}, "sorry")},
		{name: "50013 on a picture", does: answersWith("Sends the text form", wrong{Status: 403, Code: 50013}, "plain")},
		{name: "40005 on a picture", does: answersWith("Sends the text form", wrong{Status: 413, Code: 40005}, "plain")},
		{name: "50045 on a picture", does: answersWith("Sends the text form", wrong{Status: 400, Code: 50045}, "plain")},
		{name: "No permission to attach files", does: conduct{"Sends the text form without trying", sendsTextWithoutTrying}},
		{name: "160002: no permission to read the history", does: conduct{"Posts without replying", postsWithoutReplying}},
		{name: "160004: the thread is there already", does: conduct{"Uses it", findsTheThread}},
		{name: "A user install in a group, and one forced to be private", does: conduct{"Answers in both", visits}},
		{name: "One user over the limit", does: conduct{"Tells that user to try again, and answers others", limitsUsers}},
	}
	const (
		gone     = "The channel or the message is gone (10003, 10008)"
		barred   = "The bot may not post there (50001, 50013), or write to that user (50007, 50278)"
		closed   = "The thread is archived or locked (50083, 160005)"
		blocked  = "AutoMod or the link filter blocks the post (200000, 200001, 240000)"
		unsuited = "The channel is a forum, or of another wrong type (40058, 50024)"
		tooMany  = "There are too many threads, edits of an old message, or follow-ups (160006, 30046, 40094)"
	)
	for _, f := range []struct {
		status, code    int
		meaning, family string
		want            error
	}{
		{404, 10003, "the channel is gone", gone, chat.ErrChannelGone},
		{404, 10008, "the message is gone", gone, chat.ErrMessageGone},
		{403, 50001, "no access", barred, chat.ErrForbidden},
		{403, 50013, "no permission to post", barred, chat.ErrForbidden},
		{403, 50007, "the user takes no direct messages", barred, chat.ErrForbidden},
		{403, 50278, "no server is shared with the user", barred, chat.ErrForbidden},
		{400, 50083, "the thread is archived", closed, chat.ErrForbidden},
		{403, 160005, "the thread is locked", closed, chat.ErrForbidden},
		{400, 200000, "AutoMod blocks the post", blocked, chat.ErrForbidden},
		{400, 200001, "AutoMod blocks the title", blocked, chat.ErrForbidden},
		{400, 240000, "a link is blocked", blocked, chat.ErrForbidden},
		{400, 40058, "the channel is a forum", unsuited, chat.ErrForbidden},
		{400, 50024, "the channel is of the wrong type", unsuited, chat.ErrForbidden},
		{400, 160006, "too many threads", tooMany, chat.ErrForbidden},
		{400, 30046, "too many edits of an old message", tooMany, nil},
		{400, 40094, "too many follow-ups", tooMany, nil},
	} {
		faults = append(faults, fault{
			name: fmt.Sprintf("%d: %s", f.code, f.meaning), family: f.family,
			does: reports(wrong{Status: f.status, Code: f.code}, f.want),
		})
	}
	return faults
}

func (r *rig) roomID() chat.ChannelID { return chat.ChannelID(r.room.ID.String()) }

func postsOnce(f wrong) conduct {
	return conduct{"Waits, tries again, and posts once", func(r *rig) {
		r.start()
		f.Path = "/messages"
		r.InjectREST(f)
		r.awaitReply(r.room, r.ada.Say("hello"))
		r.wantSaid(1)
		r.wantRefusals(0)
		r.wantNoLoss()
	}}
}

func respondsOnce(f wrong) conduct {
	return conduct{"Tries again, and answers once", func(r *rig) {
		r.start()
		f.Path = "/callback"
		r.InjectREST(f)
		r.hears()
		r.wantSaid(1)
		r.wantNoLoss()
	}}
}

// wantNoLoss checks that the faults have struck, and that the bot knows its reply has arrived.
func (r *rig) wantNoLoss() {
	r.Helper()
	if lost := r.logged("could not deliver"); lost || r.PendingREST() > 0 {
		r.Errorf("lost a reply: %v; faults that did not strike: %d", lost, r.PendingREST())
	}
}

func answersWith(words string, f wrong, want string) conduct {
	return conduct{words, func(r *rig) {
		r.start()
		f.Path = "/callback"
		r.InjectREST(f)
		if answer := r.wantAnswer(r.sent(r.ada.Slash("quick")), want); answer.Ephemeral() != (want == "sorry") {
			r.Errorf("answered %+v", answer)
		}
	}}
}

func givesUp(path string, status, code int) conduct {
	return conduct{"Logs it, does not try again, and goes on", func(r *rig) {
		r.start()
		r.InjectREST(wrong{Path: path, Status: status, Code: code, Times: 2})
		if path == "callback" {
			r.sent(r.ada.Slash("quick"))
		} else {
			r.deferred()
			close(r.release)
		}
		r.awaitLog("code " + strconv.Itoa(code))
		r.awaitReply(r.room, r.ada.Say("still here"))
		if r.PendingREST() != 1 {
			r.Error("the call was repeated")
		}
	}}
}

func reports(f wrong, want error) conduct {
	return conduct{"Fails the call at once, with its cause", func(r *rig) {
		f.Times = 2
		r.InjectREST(f)
		_, err := r.newClient().Post(r.ctx, r.roomID(), "key", chat.Reply{Text: "hi"})
		if !rest.HasCode(err, f.Code) || (want != nil && !errors.Is(err, want)) || r.PendingREST() != 1 {
			r.Errorf("got %v with %d faults to come, want %v after one call", err, r.PendingREST(), want)
		}
	}}
}

func pausesGlobally(r *rig) {
	r.start()
	r.InjectREST(wrong{Path: "/messages", Status: 429, Global: true, RetryAfter: time.Hour})
	r.ada.Say("held")
	r.until("the pause", func() bool { return r.client.api.Paused() > 0 })
	r.user.In(r.user.DM()).Say("held elsewhere")
	r.hears()
	r.wantSaid(1)
	r.wantRefusals(0)
}

func keepsToChannelLimit(r *rig) {
	r.start()
	for _, said := range []discordtest.Message{r.ada.Say("one"), r.ada.Say("two"), r.ada.Say("three")} {
		r.awaitReply(r.room, said)
	}
	r.wantRefusals(0)
}

func keepsToWebhookLimit(r *rig) {
	r.service.Handler = secretive{parrot{r.release}} // That takes three calls after the deferral.
	r.start()
	in := r.deferred()
	close(r.release)
	r.wantSaid(1)
	if left := in.Messages(); len(left) != 1 || !left[0].Ephemeral() {
		r.Errorf("left %+v", left)
	}
	r.wantRefusals(0)
}

func keepsToGlobalLimit(r *rig) {
	client := r.newClient()
	var posts sync.WaitGroup
	for range 100 {
		room := r.guild.AddChannel("daily")
		posts.Go(func() {
			_, err := client.Post(r.ctx, chat.ChannelID(room.ID.String()), "key", chat.Reply{Text: "hi"})
			if err != nil || len(room.Messages()) != 1 {
				r.Errorf("got %v and %d posts", err, len(room.Messages()))
			}
		})
	}
	posts.Wait()
	// A stall can bunch paced calls together. Unpaced, 50 are refused.
	if n := len(r.Refusals()); n >= 25 {
		r.Errorf("%d posts got a 429", n)
	}
}

func startsLate(r *rig) {
	r.InjectREST(wrong{Status: 503, Times: 7})
	r.start()
	r.hears()
}

func connectsUnregistered(r *rig) {
	r.InjectREST(wrong{Method: http.MethodPut, Status: 429, RetryAfter: time.Hour})
	r.launch()
	r.check(r.WaitReady(r.ctx))
	r.awaitReply(r.room, r.ada.Say("hello"))
}

func registersForServers(refusal int) conduct {
	return conduct{"Registers the commands for servers alone", func(r *rig) {
		if refusal != 0 {
			r.InjectREST(wrong{Method: http.MethodPut, Status: 400, Code: refusal})
		}
		r.start()
		r.hears()
		if _, err := r.user.In(r.AddGroupDM()).Slash("quick"); err == nil {
			r.Error("the command is offered to user installs")
		}
		r.wantRefusals(0)
	}}
}

func keepsOldCommands(r *rig) {
	r.start()
	r.wantSaid(0)
	r.InjectREST(wrong{Method: http.MethodPut, Status: 400, Code: 30034})
	r.start()
	r.awaitLog("code 30034")
	r.hears()
}

// Without the gateway, only a call can tell.
func stopsWithoutToken(r *rig) {
	r.startHTTP()
	r.RevokeToken()
	if _, err := r.client.Post(r.ctx, r.roomID(), "key", picture); !errors.Is(err, rest.ErrBadToken) {
		r.Errorf("the post gave %v", err)
	}
	r.wantStop("Reset Token")
}

func sendsTextWithoutTrying(r *rig) {
	r.room.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.AttachFiles)
	r.start()
	r.wantAnswer(r.sent(r.ada.Slash("quick")), "plain")
	r.wantRefusals(0)
}

func postsWithoutReplying(r *rig) {
	r.room.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.ReadMessageHistory)
	r.start()
	r.awaitReply(r.room, r.ada.Say("hello"))
	r.wantRefusals(1)
}

func findsTheThread(r *rig) {
	client, under := r.newClient(), chat.MessageID(r.ada.Say("night").ID.String())
	for range 2 {
		thread, err := client.StartThread(r.ctx, r.roomID(), under, "Night")
		if err != nil || string(thread) != r.room.Threads()[0].ID.String() {
			r.Errorf("got %q, %v", thread, err)
		}
	}
	r.wantRefusals(1)
}

func visits(r *rig) {
	r.start()
	r.guild.RemoveBot()
	r.guild.SetMember(r.user, discordtest.Member{NoExternalApps: true})
	inGroup := r.wantAnswer(r.sent(r.user.In(r.AddGroupDM()).Slash("quick")), "done")
	forced := r.wantAnswer(r.sent(r.ada.Slash("quick")), "done")
	if inGroup.Ephemeral() || !forced.Ephemeral() {
		r.Errorf("answered %+v and %+v", inGroup, forced)
	}
	r.wantRefusals(0)
}

func limitsUsers(r *rig) {
	r.service.UserLimit = 1
	r.start()
	r.hears()
	if refused := r.wantAnswer(r.sent(r.ada.Slash("quick")), "busy"); !refused.Ephemeral() {
		r.Error("everyone sees the refusal")
	}
	r.ada.Say("overheard, and over the limit")
	r.wantAnswer(r.sent(r.AddUser("bob").In(r.room).Slash("quick")), "done")
	r.wantSaid(3)
}
