package reply

import (
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/internal/locale"
)

// ZoneOption takes a time zone.
func ZoneOption(about locale.Phrase) chat.Option {
	return chat.Option{Name: "zone", Description: locale.Translations(about), Suggests: true}
}

// SuggestZones completes a time zone.
func SuggestZones(req *route.Call) (choices []chat.Choice) {
	for _, name := range calendar.ZonesLike(req.Options["zone"]) {
		choices = append(choices, chat.Choice{Label: name, Value: name})
	}
	return choices
}

// ChosenZone returns the time zone that a request names, if it names one.
func ChosenZone(req *route.Call, otherwise *time.Location) (*time.Location, error) {
	if req.Options["zone"] == "" {
		return otherwise, nil
	}
	zone, known := calendar.FindZone(req.Options["zone"])
	if !known {
		return nil, req.Refuse(locale.NotAZone)
	}
	return zone, nil
}
