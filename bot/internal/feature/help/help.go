// Package help is /help.
package help

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
)

// New returns the feature.
func New() route.Feature {
	return route.Feature{
		Commands: []chat.Command{{Name: "help", Description: locale.Translations(locale.AboutHelp), Reach: chat.Anywhere}},
		Named:    map[string]route.Route{"help": {Deliver: route.Privately, Run: help}},
	}
}

func help(_ context.Context, req *route.Call) (chat.Reply, error) {
	return chat.Reply{Text: req.Say.Text(locale.Help)}, nil
}
