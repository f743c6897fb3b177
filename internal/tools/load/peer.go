package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/bwmarrin/discordgo"
)

const (
	// peerVariable makes this program the bare bot, and names its answer.
	peerVariable  = "LOAD_PEER"
	tokenVariable = "SUDOKUBOT_DISCORD_TOKEN"
	apiVariable   = "SUDOKUBOT_DISCORD_API_URL"
	peerAnswer    = "pong"
)

// peerAnswers are a word, and a reply of the size and shape that a solved puzzle gets. Discord sends
// each answer back as an event, which the library decodes, so a larger one costs more than its sending.
var peerAnswers = map[string]*discordgo.InteractionResponseData{
	"word": {Content: peerAnswer},
	"grid": {
		Content: peerAnswer + strings.Repeat("\n1 | 5 3 4 | 6 7 8 | 9 1 2 |", 17),
		Components: []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{
			discordgo.Button{Label: "Hint", CustomID: strings.Repeat("h", 60)},
			discordgo.Button{Label: "Check", CustomID: strings.Repeat("c", 60)},
			discordgo.Button{Label: "Walkthrough", CustomID: strings.Repeat("w", 60)},
			discordgo.Button{Label: "Open", Style: discordgo.LinkButton, URL: "https://example.com/" + strings.Repeat("l", 330)},
		}}},
	},
}

// toStandIn sends each of the library's requests to the stand-in, whatever host it names.
type toStandIn struct {
	host string
	pool http.Transport
}

func (t *toStandIn) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host, req.Host = "http", t.host, t.host
	return t.pool.RoundTrip(req)
}

// runPeer is the least that a bot on discordgo can do. It has the library's defaults, but as many
// idle connections as the bot, so that it does not lose time on opening them.
func runPeer(ctx context.Context) error {
	api, err := url.Parse(os.Getenv(apiVariable))
	if err != nil || api.Hostname() != "127.0.0.1" {
		return errors.New("the peer talks only to a stand-in on loopback")
	}
	session, err := discordgo.New("Bot " + os.Getenv(tokenVariable))
	if err != nil {
		return err
	}
	session.Client.Transport = &toStandIn{host: api.Host, pool: http.Transport{MaxIdleConnsPerHost: inFlight}}
	answer := peerAnswers[os.Getenv(peerVariable)]
	session.AddHandler(func(s *discordgo.Session, in *discordgo.InteractionCreate) {
		_ = s.InteractionRespond(in.Interaction, &discordgo.InteractionResponse{ // The stand-in counts what is lost.
			Type: discordgo.InteractionResponseChannelMessageWithSource,
			Data: answer,
		})
	})
	if err := session.Open(); err != nil {
		return err
	}
	fmt.Println("connected to Discord")
	_, err = session.ApplicationCommandBulkOverwrite(session.State.User.ID, "", []*discordgo.ApplicationCommand{{
		Name: "solve", Description: "Answers with a constant",
		Options: []*discordgo.ApplicationCommandOption{{Type: discordgo.ApplicationCommandOptionString, Name: "puzzle", Description: "Ignored"}},
	}})
	if err == nil {
		<-ctx.Done()
	}
	return err
}
