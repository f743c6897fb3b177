package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

// command and commandOption add the fields that the library lacks.
type command struct {
	discordgo.ApplicationCommand
	Options      []commandOption      `json:"options,omitempty"`
	Contexts     []interactionContext `json:"contexts"`
	InstallTypes []installType        `json:"integration_types"`
	Handler      int                  `json:"handler,omitempty"` // of an Entry Point command, which Discord made
}

type commandOption struct {
	discordgo.ApplicationCommandOption
	Options   []commandOption `json:"options,omitempty"`
	FileTypes []string        `json:"file_types,omitempty"`
}

// register replaces all of the bot's commands. Discord does not count unchanged ones against the
// daily limit, so this is done at every start. If it fails, those from before still work.
func (c *Client) register(ctx context.Context, app application, commands []chat.Command) {
	ctx = rest.Persistently(ctx, c.log)
	keepEntryPoint := app.hasActivity()
	put := func(installsOnUsers bool) error {
		body := make([]command, len(commands))
		for i, cmd := range commands {
			body[i] = encodeCommand(cmd, installsOnUsers)
		}
		if keepEntryPoint {
			kept, err := c.entryPoints(ctx, app)
			if err != nil {
				return err
			}
			body = append(body, kept...)
		}
		all := discordgo.EndpointApplicationGlobalCommands(app.ID)
		return c.api.Do(ctx, rest.Call{Method: http.MethodPut, URL: all, Body: body}, nil)
	}
	err := put(app.installsOnUsers())
	if rest.HasCode(err, errCodeEntryPointMissing) { // It outlasts Activities being switched off.
		keepEntryPoint = true
		err = put(app.installsOnUsers())
	}
	if app.installsOnUsers() && mayBeUserInstall(err) {
		c.log.Warn("Discord refused the commands, trying again without User Install", "error", err)
		err = put(false)
	}
	if err == nil {
		c.log.Info("commands registered")
	} else if ctx.Err() == nil {
		c.log.Error("could not register the commands", "error", err)
	}
}

// mayBeUserInstall reports whether a refusal names the fields that User Install sets, or names none.
func mayBeUserInstall(err error) bool {
	faults := string(rest.Refusal(err).Faults)
	namesNone := faults == "" || strings.HasPrefix(strings.TrimLeft(faults, "{ "), `"_errors"`)
	return rest.HasCode(err, discordgo.ErrCodeInvalidFormBody) &&
		(namesNone || strings.Contains(faults, `"integration_types"`) || strings.Contains(faults, `"contexts"`))
}

func encodeCommand(cmd chat.Command, installsOnUsers bool) command {
	out := command{Contexts: []interactionContext{inServer}, InstallTypes: []installType{serverInstall}}
	out.Type, out.Name = discordgo.MessageApplicationCommand, cmd.Name
	if !cmd.InMenu {
		out.Type, out.Options = discordgo.ChatApplicationCommand, encodeOptions(cmd)
		english, others := splitEnglish(cmd.Description)
		out.Description, out.DescriptionLocalizations = english, &others
	}
	if cmd.Reach != chat.InServers {
		out.Contexts = append(out.Contexts, inBotDM)
	}
	// Discord refuses the whole list if it names a kind of install that the portal has off.
	if cmd.Reach == chat.Anywhere && installsOnUsers {
		out.Contexts = append(out.Contexts, inOtherDM)
		out.InstallTypes = append(out.InstallTypes, userInstall)
	}
	if cmd.ForManagers {
		out.DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
	}
	return out
}

func encodeOptions(cmd chat.Command) []commandOption {
	var options []commandOption
	for _, sub := range cmd.Subcommands {
		option := commandOption{Options: encodeOptions(sub)}
		option.Type, option.Name = discordgo.ApplicationCommandOptionSubCommand, sub.Name
		if len(sub.Subcommands) > 0 {
			option.Type = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		option.Description, option.DescriptionLocalizations = splitEnglish(sub.Description)
		options = append(options, option)
	}
	for _, o := range cmd.Options {
		options = append(options, encodeOption(o))
	}
	return options
}

var optionTypes = map[chat.OptionType]discordgo.ApplicationCommandOptionType{
	chat.TextOption:    discordgo.ApplicationCommandOptionString,
	chat.NumberOption:  discordgo.ApplicationCommandOptionInteger,
	chat.FlagOption:    discordgo.ApplicationCommandOptionBoolean,
	chat.UserOption:    discordgo.ApplicationCommandOptionUser,
	chat.ChannelOption: discordgo.ApplicationCommandOptionChannel,
	chat.RoleOption:    discordgo.ApplicationCommandOptionRole,
	chat.FileOption:    discordgo.ApplicationCommandOptionAttachment,
	chat.ImageOption:   discordgo.ApplicationCommandOptionAttachment,
}

func encodeOption(o chat.Option) commandOption {
	var out commandOption
	out.Type, out.Name = optionTypes[o.Type], o.Name
	out.Required, out.Autocomplete = o.Required, o.Suggests
	out.Description, out.DescriptionLocalizations = splitEnglish(o.Description)
	if o.Min != 0 || o.Max != 0 {
		out.MinValue, out.MaxValue = new(float64(o.Min)), float64(o.Max)
	}
	if o.ForPosts {
		out.ChannelTypes = takesPosts
	}
	if o.Type == chat.ImageOption {
		out.FileTypes = []string{"image"}
	}
	for _, c := range o.Choices {
		choice := &discordgo.ApplicationCommandOptionChoice{Value: c.Value}
		if o.Type == chat.NumberOption {
			choice.Value = json.Number(c.Value)
		}
		choice.Name, choice.NameLocalizations = splitEnglish(c.Label)
		out.Choices = append(out.Choices, choice)
	}
	return out
}

// splitEnglish parts the default text from its translations.
func splitEnglish(text chat.Translated) (string, map[discordgo.Locale]string) {
	others := map[discordgo.Locale]string{}
	for language, words := range text {
		if language != "en" {
			others[discordgo.Locale(language)] = words
		}
	}
	return text["en"], others
}
