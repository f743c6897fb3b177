package discord

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/discord/gateway"
	"example.com/sudokubot/bot/internal/discord/rest"
)

// Checkup is how the application stands with Discord.
type Checkup struct {
	Name                       string
	ReadsMessages, UserInstall bool
	InviteURL, UserInstallURL  string
	Shards, SignInsLeft        int
	// Activity is set if Activities are enabled.
	Activity      bool
	SignInsScarce bool
	// Advice names each setting in the Developer Portal that keeps a part of the bot from working.
	Advice []string
}

// Check asks Discord about the application, for a process that takes requests in the given ways.
// It changes nothing, and starts no gateway session.
func (c *Client) Check(ctx context.Context, byGateway, byHTTP bool) (Checkup, error) {
	defer c.network.CloseIdleConnections()
	app, err := c.application(ctx)
	if err != nil {
		return Checkup{}, err
	}
	info, err := c.gateway.Info(ctx)
	if err != nil {
		return Checkup{}, err
	}
	limit := info.SessionStartLimit
	return Checkup{
		Name: app.Name, ReadsMessages: app.readsMessages(), UserInstall: app.installsOnUsers(),
		InviteURL: app.inviteURL(), UserInstallURL: app.userInstallURL(),
		Shards: info.Shards, SignInsScarce: gateway.Scarce(limit), SignInsLeft: limit.Remaining,
		Activity: app.hasActivity(), Advice: app.advice(byGateway, byHTTP),
	}, nil
}

func (c *Client) application(ctx context.Context) (app application, err error) {
	if err := c.api.Do(ctx, rest.Get(discordgo.EndpointApplication("@me")), &app); err != nil {
		return app, fmt.Errorf("sign in to Discord: %w", err)
	}
	return app, nil
}

func (a application) advice(byGateway, byHTTP bool) (advice []string) {
	if byGateway && !a.readsMessages() {
		advice = append(advice, gateway.AdviceMessageContent)
	}
	if a.addsNoBot() {
		advice = append(advice, "the Add App button installs no bot user, so dailies, nights and messages do not work where it was used. "+
			"Add the scope \"bot\" under Installation > Default Install Settings > Guild Install at "+rest.PortalURL)
	}
	const where = "General Information > Interactions Endpoint URL at " + rest.PortalURL
	switch {
	case a.Endpoint != "" && !byHTTP:
		advice = append(advice, "Discord sends commands to an HTTP endpoint, so this process gets none. "+
			"Unless other processes serve it, set interactions.addr or clear "+where)
	case a.Endpoint == "" && byHTTP:
		advice = append(advice, "Discord does not send commands to interactions.addr yet. "+
			"While the bot runs, enter its public address, https://…/interactions, under "+where)
	}
	return advice
}
