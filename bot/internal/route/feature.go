package route

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/schedule"
)

// Feature is what one package adds to the bot.
type Feature struct {
	Commands []chat.Command
	// Named routes by a command's full name, such as "night create".
	Named map[string]Route
	// Controls routes buttons, selects and forms by the verb in their id.
	Controls map[Verb]Route
	// Listen is offered each posted message that no earlier feature took.
	Listen func(context.Context, *Call) (reply chat.Reply, taken bool, err error)
	// Membership is told when the bot is added to a server, or removed from one.
	Membership Handler
	// Jobs do the rows of the outbox, by their kind, and Chores run every hour.
	Jobs   map[schedule.JobKind]schedule.Work
	Chores map[schedule.JobKind]schedule.Chore
}

// Route is how one kind of request is answered.
type Route struct {
	Deliver func(*Call) chat.Delivery
	Run     Handler
	// Suggest completes an option that is being typed.
	Suggest func(*Call) []chat.Choice
}

// Privately delivers to the requester alone.
func Privately(*Call) chat.Delivery { return chat.Private }

// AsAsked follows the option "private".
func AsAsked(req *Call) chat.Delivery {
	if req.Flag("private") {
		return chat.Private
	}
	return chat.Public
}

// InPlaceIfPrivate changes a message only if nobody else sees it.
func InPlaceIfPrivate(req *Call) chat.Delivery {
	if req.Message.Private {
		return chat.InPlace
	}
	return chat.Private
}
