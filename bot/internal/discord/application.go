package discord

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// application is the bot's entry in the Developer Portal.
type application struct {
	discordgo.Application
	Endpoint     string                  `json:"interactions_endpoint_url"`
	Bot          discordgo.User          `json:"bot"`
	InstallTypes map[installType]install `json:"integration_types_config"`
}

// install is what the portal's Default Install Settings say of one type.
type install struct {
	Params *struct {
		Scopes []string `json:"scopes"`
	} `json:"oauth2_install_params"`
}

// addsNoBot reports whether Discord's own Add App button installs the commands without the bot.
func (a application) addsNoBot() bool {
	params := a.InstallTypes[serverInstall].Params
	return params != nil && !slices.Contains(params.Scopes, "bot")
}

// installType says who added the application.
type installType int

const (
	serverInstall installType = 0
	userInstall   installType = 1
)

const (
	flagMessageContentReviewed = 1 << 18
	flagMessageContentToggled  = 1 << 19
)

func (a application) readsMessages() bool {
	return a.Flags&(flagMessageContentReviewed|flagMessageContentToggled) != 0
}

// installsOnUsers goes by the portal's default, which is on, where Discord does not say.
func (a application) installsOnUsers() bool {
	_, ok := a.InstallTypes[userInstall]
	return ok || a.InstallTypes == nil
}

// botID is the id of the bot's user, which only old applications have apart from their own.
func (a application) botID() string {
	if a.Bot.ID != "" {
		return a.Bot.ID
	}
	return a.ID
}

const authorizeURL = "https://discord.com/oauth2/authorize?client_id="

func (a application) inviteURL() string {
	return fmt.Sprintf("%s%s&scope=bot&permissions=%d", authorizeURL, a.ID, invitePermissions())
}

func (a application) userInstallURL() string {
	return fmt.Sprintf("%s%s&scope=applications.commands&integration_type=%d", authorizeURL, a.ID, userInstall)
}
