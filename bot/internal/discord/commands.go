package discord

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

type command struct {
	Type         discordgo.ApplicationCommandType `json:"type"`
	Name         string                           `json:"name"`
	Description  string                           `json:"description,omitempty"`
	Descriptions chat.Translated                  `json:"description_localizations,omitempty"`
	Options      []commandOption                  `json:"options,omitempty"`
	Contexts     []interactionContext             `json:"contexts"`
	InstallTypes []installType                    `json:"integration_types"`
	Permissions  permissions                      `json:"default_member_permissions,omitempty"`
	// Names and Handler are those of an Entry Point command, which Discord made.
	Names   chat.Translated `json:"name_localizations,omitempty"`
	Handler int             `json:"handler,omitempty"`
}

type commandOption struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Descriptions chat.Translated                        `json:"description_localizations,omitempty"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Choices      []commandChoice                        `json:"choices,omitempty"`
	Min          *int                                   `json:"min_value,omitempty"`
	Max          *int                                   `json:"max_value,omitempty"`
	ChannelTypes []discordgo.ChannelType                `json:"channel_types,omitempty"`
	FileTypes    []string                               `json:"file_types,omitempty"`
	Options      []commandOption                        `json:"options,omitempty"`
}

type commandChoice struct {
	Name  string          `json:"name"`
	Names chat.Translated `json:"name_localizations,omitempty"`
	Value any             `json:"value"` // a string or a json.Number, as the option's type demands
}

// register replaces all of the bot's commands. Discord does not count unchanged ones against the
// daily limit, so this is done at every start. If it fails, those from before still work.
func (c *Client) register(ctx context.Context, app application, commands []chat.Command) {
	keepEntryPoint := app.hasActivity()
	put := func(installsOnUsers bool) error {
		body := make([]command, len(commands))
		for i, cmd := range commands {
			body[i] = encodeCommand(cmd, installsOnUsers)
		}
		return c.persist(ctx, func() (err error) {
			var kept []command
			if keepEntryPoint {
				kept, err = c.entryPoints(ctx, app)
				if err != nil {
					return err
				}
			}
			return c.api.Do(ctx, rest.Call{Method: http.MethodPut, Path: "/applications/" + app.ID + "/commands", Body: slices.Concat(body, kept)}, nil)
		})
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
	fields := strings.Join(rest.Fields(err), " ")
	return rest.HasCode(err, discordgo.ErrCodeInvalidFormBody) &&
		(fields == "" || strings.Contains(fields, "integration_types") || strings.Contains(fields, "contexts"))
}

func encodeCommand(cmd chat.Command, installsOnUsers bool) command {
	out := command{
		Type:         discordgo.MessageApplicationCommand,
		Name:         cmd.Name,
		Contexts:     []interactionContext{inServer},
		InstallTypes: []installType{serverInstall},
	}
	if !cmd.InMenu {
		out.Type, out.Options = discordgo.ChatApplicationCommand, encodeOptions(cmd)
		out.Description, out.Descriptions = splitEnglish(cmd.Description)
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
		out.Permissions = permissions(strconv.Itoa(discordgo.PermissionManageServer))
	}
	return out
}

func encodeOptions(cmd chat.Command) []commandOption {
	var options []commandOption
	for _, sub := range cmd.Subcommands {
		option := commandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.Name, Options: encodeOptions(sub)}
		if len(sub.Subcommands) > 0 {
			option.Type = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		option.Description, option.Descriptions = splitEnglish(sub.Description)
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
	out := commandOption{Type: optionTypes[o.Type], Name: o.Name, Required: o.Required, Autocomplete: o.Suggests}
	out.Description, out.Descriptions = splitEnglish(o.Description)
	if o.Min != 0 || o.Max != 0 {
		out.Min, out.Max = &o.Min, &o.Max
	}
	if o.ForPosts {
		out.ChannelTypes = takesPosts
	}
	if o.Type == chat.ImageOption {
		out.FileTypes = []string{"image"}
	}
	for _, c := range o.Choices {
		choice := commandChoice{Value: c.Value}
		if o.Type == chat.NumberOption {
			choice.Value = json.Number(c.Value)
		}
		choice.Name, choice.Names = splitEnglish(c.Label)
		out.Choices = append(out.Choices, choice)
	}
	return out
}

// splitEnglish parts the default text from its translations.
func splitEnglish(text chat.Translated) (string, chat.Translated) {
	others := maps.Clone(text)
	delete(others, "en")
	return text["en"], others
}
