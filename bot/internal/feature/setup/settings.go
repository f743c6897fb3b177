// Package setup is /settings.
package setup

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/settings"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

const (
	ownLanguage      = "auto"
	maxChannelsShown = 12
)

// Needs are all that the feature depends on.
type Needs struct {
	Store    *store.Store
	Now      func() time.Time
	Roles    chat.Roles
	Settings *settings.Cache
	// ShortLinks names the sites whose short links are read.
	ShortLinks []string
}

type commands struct{ Needs }

// New returns the feature.
func New(needs Needs) route.Feature {
	c := &commands{Needs: needs}
	about := locale.Translations
	channelOptions := []chat.Option{
		choiceOption("posted", locale.AboutPostedOption, postedModes...),
		choiceOption("pictures", locale.AboutPicturesOption, store.PicturesRead, store.PicturesIgnored),
		variantsOption(),
		{Name: "reset", Description: about(locale.AboutResetOption), Type: chat.FlagOption},
	}
	daily := c.changeSettings(c.setDaily)
	daily.Suggest = reply.SuggestZones
	return route.Feature{
		Commands: []chat.Command{{
			Name: "settings", Description: about(locale.AboutSettings), Reach: chat.InServers, ForManagers: true,
			Subcommands: []chat.Command{
				{Name: "show", Description: about(locale.AboutSettingsShow)},
				{Name: "setup", Description: about(locale.AboutSettingsTour)},
				dailySettingsCommand(),
				rolesCommand(),
				{Name: "language", Description: about(locale.AboutSettingsLanguage), Options: []chat.Option{languageOption()}},
				{Name: "hosts", Description: about(locale.AboutSettingsHosts), Options: []chat.Option{
					{Name: "role", Description: about(locale.AboutRoleOption), Type: chat.RoleOption},
				}},
				{Name: "ping", Description: about(locale.AboutSettingsPing), Options: []chat.Option{
					{Name: "role", Description: about(locale.AboutRoleOption), Type: chat.RoleOption},
				}},
				{Name: "channel", Description: about(locale.AboutSettingsChannel), Options: append(slices.Clip(channelOptions), channelOption())},
				{Name: "all-channels", Description: about(locale.AboutSettingsAllChannels), Options: channelOptions},
			},
		}},
		Membership: c.noteMembership,
		Controls:   c.tour(),
		Jobs:       map[schedule.JobKind]schedule.Work{greetingKind: greet, store.RolesKind: c.giveRoles},
		Named: map[string]route.Route{
			"settings show":  c.changeSettings(func(context.Context, *route.Call) error { return nil }),
			"settings daily": daily,
			"settings setup": {Deliver: route.Privately, Run: managersOnly(askChannel)},
			"settings roles": c.changeSettings(c.setRoles),
			"settings language": c.changeSettings(func(ctx context.Context, req *route.Call) error {
				return c.Store.SetLanguage(ctx, req.Server, strings.TrimPrefix(req.Options["language"], ownLanguage))
			}),
			"settings hosts": c.changeSettings(func(ctx context.Context, req *route.Call) error {
				return c.Store.SetHostRole(ctx, req.Server, chat.RoleID(req.Options["role"]))
			}),
			"settings ping": c.changeSettings(c.setPing),
			"settings channel": c.changeSettings(func(ctx context.Context, req *route.Call) error {
				return c.setChannel(ctx, req, cmp.Or(chat.ChannelID(req.Options["channel"]), req.Channel))
			}),
			"settings all-channels": c.changeSettings(func(ctx context.Context, req *route.Call) error { return c.setChannel(ctx, req, "") }),
		},
	}
}

func choiceOption[T ~string](name string, about locale.Phrase, values ...T) chat.Option {
	o := chat.Option{Name: name, Description: locale.Translations(about)}
	for _, v := range values {
		o.Choices = append(o.Choices, chat.OptionChoice{Value: string(v), Label: locale.Translations(locale.SettingChoice(string(v)))})
	}
	return o
}

func variantsOption() chat.Option {
	o := chat.Option{Name: "variants", Description: locale.Translations(locale.AboutVariantsOption)}
	for _, mode := range []store.VariantMode{store.VariantsAnswered, store.VariantsIgnored} {
		o.Choices = append(o.Choices, chat.OptionChoice{Value: string(mode), Label: locale.Translations(locale.PostedVariants(string(mode)))})
	}
	return o
}

func channelOption() chat.Option {
	return chat.Option{Name: "channel", Description: locale.Translations(locale.AboutChannelOption), Type: chat.ChannelOption}
}

func languageOption() chat.Option {
	o := choiceOption("language", locale.AboutLanguageOption, ownLanguage)
	o.Required = true
	for _, language := range locale.Languages() {
		name := locale.For(string(language)).Text(locale.LanguageName)
		o.Choices = append(o.Choices, chat.OptionChoice{Value: string(language), Label: reply.Translated(func(locale.Voice) string { return name })})
	}
	return o
}

// managersOnly checks the right itself, since a server can offer the command to anyone.
func managersOnly(run route.Handler) route.Handler {
	return func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		if req.Server == "" || req.Visiting || !req.User.ManagesServer {
			return chat.Reply{}, req.Refuse(locale.ManagersOnly)
		}
		return run(ctx, req)
	}
}

// changeSettings answers with all the settings as they then are.
func (c *commands) changeSettings(change func(context.Context, *route.Call) error) route.Route {
	return route.Route{Deliver: route.Privately, Run: managersOnly(func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		if err := change(ctx, req); err != nil {
			return chat.Reply{}, err
		}
		settings, err := c.Store.Settings(ctx, req.Server)
		if err != nil {
			return chat.Reply{}, err
		}
		c.Settings.Keep(req.Server, settings)
		roles, err := c.describeRoles(ctx, req)
		if err != nil {
			return chat.Reply{}, err
		}
		daily, err := c.describeDaily(ctx, req)
		if req.Name == "settings show" {
			daily += "\n" + req.Say.ShortLinkSetting(c.ShortLinks)
		}
		lines := slices.Concat(describeLacks(req), []string{daily}, roles, describeSettings(req.Say, settings))
		return chat.Reply{Text: chat.Clip(strings.Join(lines, "\n"), chat.MaxText)}, err
	})}
}

func describeLacks(req *route.Call) []string {
	var names []string
	for _, p := range req.Lacks {
		names = append(names, req.Say.Text(locale.Permission(string(p))))
	}
	if names == nil {
		return nil
	}
	return []string{req.Say.LacksPermissions(strings.Join(names, ", "))}
}

func (c *commands) setPing(ctx context.Context, req *route.Call) error {
	role, err := reply.ChosenPing(req, "role", req.Channel)
	if err != nil {
		return err
	}
	return c.Store.SetPingRole(ctx, req.Server, role)
}

func (c *commands) setChannel(ctx context.Context, req *route.Call, channel chat.ChannelID) error {
	if req.Flag("reset") {
		if err := c.Store.ResetChannel(ctx, req.Server, channel); err != nil {
			return err
		}
	}
	change := store.ChannelSettings{
		Posted: store.PostedMode(req.Options["posted"]), Pictures: store.PictureMode(req.Options["pictures"]),
		Variants: store.VariantMode(req.Options["variants"]),
	}
	if change == (store.ChannelSettings{}) {
		return nil
	}
	return c.Store.SetChannel(ctx, req.Server, channel, change)
}

func describeSettings(say locale.Voice, s store.Settings) []string {
	language, role := say.Text(locale.SettingChoice(ownLanguage)), ""
	if s.Language != "" {
		language = locale.For(s.Language).Text(locale.LanguageName)
	}
	if s.HostRole != "" {
		role = s.HostRole.Mention()
	}
	describe := func(name string, id chat.ChannelID) string {
		in := s.In(id, "")
		text := say.ChannelSetting(name, locale.SettingChoice(string(in.Posted)), locale.SettingChoice(string(in.Pictures)))
		if in.Variants == store.VariantsAnswered {
			text += " · " + say.Text(locale.PostedVariants(string(in.Variants)))
		}
		return text
	}
	lines := []string{say.GeneralSettings(language, role), describe(say.Text(locale.AllChannels), "")}
	if s.PingRole != "" {
		lines = slices.Insert(lines, 0, say.PingSetting(s.PingRole.Mention()))
	}
	channels := slices.DeleteFunc(slices.Sorted(maps.Keys(s.Channels)), func(id chat.ChannelID) bool { return id == "" })
	for i, id := range channels {
		if i == maxChannelsShown {
			return append(lines, say.MoreChannels(len(channels)-i))
		}
		lines = append(lines, describe(id.Mention(), id))
	}
	return lines
}
