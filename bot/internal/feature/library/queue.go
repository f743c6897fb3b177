package library

import (
	"context"
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// showQueue is /library queue.
func (c *commands) showQueue(ctx context.Context, req *route.Call) (chat.Reply, error) {
	if !c.Settings.IsHost(ctx, req.Request) {
		return chat.Reply{}, req.Refuse(locale.QueueForHosts)
	}
	say := req.Say
	queue, err := c.Store.Cards(ctx, req.Server, store.EntryQueued, 2*chat.MaxChoices)
	if err != nil {
		return chat.Reply{}, err
	}
	offers, err := c.Store.Cards(ctx, req.Server, store.EntryOffered, chat.MaxChoices)
	if err != nil {
		return chat.Reply{}, err
	}
	plan, err := c.Store.DailyPlan(ctx, req.Server)
	text := joinLines(say.QueueHeading(len(queue)), cardLines(say, queue))
	if len(offers) > 0 {
		text = joinLines(text, say.Text(locale.OffersHeading), cardLines(say, offers))
	}
	if !plan.Active {
		text = joinLines(text, say.Text(locale.NoDaily))
	}
	rows := slices.Concat(picks(say, locale.PickQueued, queue), picks(say, locale.PickOffered, offers))
	return chat.Reply{Text: chat.Clip(text, chat.MaxText), Rows: rows}, err
}

// cardLines names the first few. The selects have them all.
func cardLines(say locale.Voice, cards []store.Card) string {
	const mostLines = 5
	var lines []string
	for i, card := range cards[:min(len(cards), mostLines)] {
		lines = append(lines, strconv.Itoa(i+1)+". "+cardLine(say, card))
	}
	if len(cards) > mostLines {
		lines = append(lines, say.MoreEntries(len(cards)-mostLines))
	}
	return joinLines(lines...)
}

func picks(say locale.Voice, placeholder locale.Phrase, cards []store.Card) (rows []chat.Row) {
	for some := range slices.Chunk(cards, chat.MaxChoices) {
		// The second argument only keeps the ids apart.
		id := reply.VerbEntry.ID("", strconv.Itoa(some[0].Number))
		pick := &chat.Select{ID: id, Placeholder: say.Text(placeholder)}
		for _, card := range some {
			pick.Choices = append(pick.Choices, choiceOf(say, card, strconv.Itoa(card.Number)))
		}
		rows = append(rows, chat.Row{Select: pick})
	}
	return rows
}
