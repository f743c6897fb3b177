package daily

import (
	"context"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
)

const verbDailyPast route.Verb = "daily-past" // the number of the daily to go on before

// pastDailies offers those that have closed, the latest first.
func (c *commands) pastDailies(ctx context.Context, req *route.Call) (chat.Reply, error) {
	say := req.Say
	before, _ := strconv.Atoi(req.Args.At(0))
	past, err := c.Store.PastDailies(ctx, req.Server, before, chat.MaxChoices, req.At)
	if err != nil || len(past) == 0 {
		return chat.Reply{Text: say.Text(locale.NoPastDailies)}, err
	}
	pick := &chat.Select{ID: verbDailyReveal.ID(), Placeholder: say.Text(locale.PickPastDaily)}
	for _, d := range past {
		label := chat.Clip(say.PastDaily(d.Number, d.Day.Date(), kindOf(say, d)), chat.MaxChoiceLabel)
		pick.Choices = append(pick.Choices, chat.Choice{Label: label, Value: string(d.Day)})
	}
	message := chat.Reply{Text: say.Text(locale.PastDailies), Rows: []chat.Row{{Select: pick}}}
	if oldest := past[len(past)-1].Number; oldest > 1 {
		older := chat.Button{Label: say.Text(locale.FurtherBackButton), ID: verbDailyPast.ID(strconv.Itoa(oldest))}
		message.Rows = append(message.Rows, chat.ButtonRows(older)...)
	}
	return message, nil
}
