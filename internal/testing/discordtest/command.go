package discordtest

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	commandSlash   = 1
	commandUser    = 2
	commandMessage = 3

	contextGuild   = 0
	contextBotDM   = 1
	contextOtherDM = 2
	installUser    = 1

	optionSubcommand = 1
	optionGroup      = 2
	optionString     = 3
	optionInteger    = 4
	optionBoolean    = 5
	optionUser       = 6
	optionChannel    = 7
	optionRole       = 8
	optionNumber     = 10
	optionAttachment = 11
)

// Naming is what commands and their options have in common.
type Naming struct {
	Name                     string            `json:"name"`
	Description              string            `json:"description"`
	NameLocalizations        map[string]string `json:"name_localizations,omitempty"`
	DescriptionLocalizations map[string]string `json:"description_localizations,omitempty"`
}

// Command is a registered command.
type Command struct {
	Naming
	ID                ID              `json:"id"`
	ApplicationID     ID              `json:"application_id"`
	Type              int             `json:"type"`
	Options           []CommandOption `json:"options,omitempty"`
	MemberPermissions *Permissions    `json:"default_member_permissions"`
	Contexts          []int           `json:"contexts,omitempty"`
	IntegrationTypes  []int           `json:"integration_types,omitempty"`
	Handler           int             `json:"handler,omitempty"`
}

// CommandOption is a command's option, subcommand or group.
type CommandOption struct {
	Naming
	Type         int             `json:"type"`
	Required     bool            `json:"required,omitempty"`
	Autocomplete bool            `json:"autocomplete,omitempty"`
	Choices      []Choice        `json:"choices,omitempty"`
	Options      []CommandOption `json:"options,omitempty"`
	ChannelTypes []int           `json:"channel_types,omitempty"`
	MinLength    int             `json:"min_length,omitempty"`
	MaxLength    int             `json:"max_length,omitempty"`
	MinValue     *float64        `json:"min_value,omitempty"`
	MaxValue     *float64        `json:"max_value,omitempty"`
}

// Choice is a value on offer, fixed or from autocomplete.
type Choice struct {
	Name              string            `json:"name"`
	NameLocalizations map[string]string `json:"name_localizations,omitempty"`
	Value             json.RawMessage   `json:"value"`
}

// Text is the choice's value: a string without its quotes, a number in digits.
func (c Choice) Text() string {
	var text string
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

// Commands lists the global commands.
func (s *Server) Commands() []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.commands[0])
}

// WaitCommands waits until the bot has registered commands, globally or in a guild.
func (s *Server) WaitCommands(ctx context.Context) error {
	return s.await(ctx, &s.changed, "commands", func() bool { return len(s.commands) > 0 })
}

func (s *Server) scopeOf(c *call) (ID, *denial) {
	guild := c.id("guild_id")
	if c.id("application_id") != s.bot.ID || c.route.path == guildCommandsPath && s.guilds[guild] == nil {
		return 0, missingAccess
	}
	return guild, nil
}

func (s *Server) getCommands(c *call) (any, *denial) {
	scope, d := s.scopeOf(c)
	if scope == 0 && s.entryPoint != nil && len(s.commands[scope]) == 0 {
		return []Command{*s.entryPoint}, d
	}
	return orEmpty(s.commands[scope]), d
}

func (s *Server) putCommands(c *call) (any, *denial) {
	var commands []Command
	scope, denied := s.scopeOf(c)
	if d := cmp.Or(denied, decode(c.body, &commands)); d != nil {
		return nil, d
	}
	for i := range commands {
		cmd := &commands[i]
		cmd.ID, cmd.ApplicationID, cmd.Type = s.newID(), s.bot.ID, cmp.Or(cmd.Type, commandSlash)
		if old, found := s.command(scope, cmd.Type, cmd.Name); found {
			cmd.ID = old.ID
		}
		if s.cfg.DenyUserInstall && slices.Contains(cmd.IntegrationTypes, installUser) {
			return nil, invalid(cmd.Name+".integration_types", "the application cannot be installed on users")
		}
	}
	if d := cmp.Or(checkCommands(commands), s.checkEntryPoint(scope, commands)); d != nil {
		return nil, d
	}
	s.commands[scope] = commands
	s.changed.notify()
	return orEmpty(commands), nil
}

func (s *Server) command(scope ID, kind int, name string) (Command, bool) {
	for _, c := range s.commands[scope] {
		if c.Type == kind && c.Name == name {
			return c, true
		}
	}
	return Command{}, false
}

var (
	slashName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)
	locales   = strings.Fields("id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko")
)

func checkCommands(commands []Command) *denial {
	room := map[int]int{commandSlash: 100, commandUser: 15, commandMessage: 15, commandEntryPoint: 1}
	names := map[int]keySet{commandSlash: {}, commandUser: {}, commandMessage: {}, commandEntryPoint: {}}
	return checkEach(commands, func(c Command) *denial {
		if room[c.Type]--; room[c.Type] < 0 {
			return invalid(c.Name, "there is no room for a command of type %d", c.Type)
		}
		return within(c.Name, cmp.Or(names[c.Type].add("name", c.Name), c.check()))
	})
}

// within puts the name of a command or an option before the field at fault.
func within(name string, d *denial) *denial {
	if d == nil {
		return nil
	}
	return invalid(name+"."+d.field, "%s", d.message)
}

func (c Command) check() *denial {
	if c.Type == commandEntryPoint && c.Handler == 0 {
		return invalid("handler", "is required")
	}
	if c.Type != commandSlash && c.Type != commandEntryPoint {
		return cmp.Or(checkLocalized("name", c.Name, c.NameLocalizations, lengthUpTo(32)),
			checkLength("description", c.Description, 0, 0), checkCount("options", len(c.Options), 0, 0))
	}
	if size := (CommandOption{Naming: c.Naming, Options: c.Options}).size(); size > 8000 {
		return invalid("options", "the command has %d characters in all, 8000 are allowed", size)
	}
	return cmp.Or(c.checkNames(), checkOptions(c.Options, 0))
}

func (n Naming) checkNames() *denial {
	return cmp.Or(
		checkLocalized("name", n.Name, n.NameLocalizations, func(field, name string) *denial {
			if !slashName.MatchString(name) || name != strings.ToLower(name) {
				return invalid(field, "%q is not 1 to 32 lower-case letters, digits, - or _", name)
			}
			return nil
		}),
		checkLocalized("description", n.Description, n.DescriptionLocalizations, lengthUpTo(100)))
}

func lengthUpTo(most int) func(field, text string) *denial {
	return func(field, text string) *denial { return checkLength(field, text, 1, most) }
}

func checkLocalized(field, text string, translations map[string]string, check func(field, text string) *denial) *denial {
	return cmp.Or(check(field, text), checkEach(slices.Sorted(maps.Keys(translations)), func(locale string) *denial {
		if !slices.Contains(locales, locale) {
			return invalid(field+"_localizations", "%q is no locale of Discord's", locale)
		}
		return check(field+"_localizations."+locale, translations[locale])
	}))
}

// size counts as Discord does: the longest translation of each text.
func (o CommandOption) size() int {
	n := longest(o.Name, o.NameLocalizations) + longest(o.Description, o.DescriptionLocalizations)
	for _, c := range o.Choices {
		n += longest(c.Name, c.NameLocalizations) + utf8.RuneCountInString(c.Text())
	}
	for _, inner := range o.Options {
		n += inner.size()
	}
	return n
}

func longest(text string, translations map[string]string) int {
	n := utf8.RuneCountInString(text)
	for _, t := range translations {
		n = max(n, utf8.RuneCountInString(t))
	}
	return n
}

func (o CommandOption) nests() bool { return o.Type == optionSubcommand || o.Type == optionGroup }

// checkOptions checks one level. parent is the type of the option that holds it, or 0.
func checkOptions(options []CommandOption, parent int) *denial {
	names, optionalSeen := keySet{}, false
	return cmp.Or(checkCount("options", len(options), 0, 25), checkEach(options, func(o CommandOption) *denial {
		switch {
		case o.nests() != options[0].nests():
			return invalid(o.Name, "subcommands cannot stand beside plain options")
		case parent == optionGroup && o.Type != optionSubcommand, parent == optionSubcommand && o.nests(), parent > optionGroup:
			return invalid(o.Name, "an option of type %d cannot hold one of type %d", parent, o.Type)
		case o.Required && optionalSeen:
			return invalid(o.Name, "required options must come first")
		}
		optionalSeen = optionalSeen || !o.Required
		return within(o.Name, cmp.Or(names.add("name", o.Name), o.check()))
	}))
}

func (o CommandOption) check() *denial {
	offers := o.Type == optionString || o.Type == optionInteger || o.Type == optionNumber
	switch {
	case o.Type < optionSubcommand || o.Type > optionAttachment:
		return invalid("type", "%d is no type of option", o.Type)
	case o.Autocomplete && len(o.Choices) > 0:
		return invalid("autocomplete", "cannot go with choices")
	case !offers && (o.Autocomplete || len(o.Choices) > 0):
		return invalid("choices", "only strings and numbers can offer values")
	case max(o.MinLength, o.MaxLength) > 6000:
		return invalid("max_length", "must be 6000 or less")
	}
	return cmp.Or(o.checkNames(), checkChoices(o.Choices), checkOptions(o.Options, o.Type))
}

func checkChoices(choices []Choice) *denial {
	return cmp.Or(checkCount("choices", len(choices), 0, 25), checkEach(choices, func(c Choice) *denial {
		return cmp.Or(checkLocalized("choices.name", c.Name, c.NameLocalizations, lengthUpTo(100)),
			checkLength("choices.value", c.Text(), 0, 100))
	}))
}
