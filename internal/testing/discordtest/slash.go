package discordtest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Option is a value that a user gives to a slash command.
type Option struct {
	name    string
	kind    int
	value   any
	focused bool
	// resolve, if set, gives the value's ID and its entry in the table resolvedIn.
	resolve    func(*Interaction) (ID, any)
	resolvedIn string
}

// String fills in a string option.
func String(name, value string) Option { return Option{name: name, kind: optionString, value: value} }

// Int fills in an integer option.
func Int(name string, value int) Option { return Option{name: name, kind: optionInteger, value: value} }

// Bool fills in a boolean option.
func Bool(name string, value bool) Option {
	return Option{name: name, kind: optionBoolean, value: value}
}

// UserOption fills in a user option.
func UserOption(name string, u *User) Option {
	return resolved(name, optionUser, "users", func(*Interaction) (ID, any) { return u.ID, u.Author })
}

// ChannelOption fills in a channel option.
func ChannelOption(name string, ch *Channel) Option {
	option := resolved(name, optionChannel, "channels", func(*Interaction) (ID, any) {
		wire := ch.wire()
		wire["app_permissions"] = ch.permissions()
		return ch.ID, wire
	})
	option.value = ch
	return option
}

// RoleOption fills in a role option, with a role that anyone may mention.
func RoleOption(name string, role ID) Option { return roleOption(name, role, true) }

// QuietRoleOption fills in a role option, with a role that does not allow mentions.
func QuietRoleOption(name string, role ID) Option { return roleOption(name, role, false) }

func roleOption(name string, role ID, mentionable bool) Option {
	return resolved(name, optionRole, "roles", func(*Interaction) (ID, any) {
		return role, object{"id": role, "name": "role " + role.String(), "mentionable": mentionable}
	})
}

// FileOption fills in an attachment option.
func FileOption(name string, f File) Option {
	return resolved(name, optionAttachment, "attachments", func(in *Interaction) (ID, any) {
		file := in.srv.hostFile(in.channel, f)
		in.files = append(in.files, file)
		return file.ID, file
	})
}

func resolved(name string, kind int, table string, resolve func(*Interaction) (ID, any)) Option {
	return Option{name: name, kind: kind, resolvedIn: table, resolve: resolve}
}

// Slash runs a command, such as "solve" or "night create". It fails where
// Discord's client would not let the user send it.
func (a Actor) Slash(command string, options ...Option) (*Interaction, error) {
	return a.interact(kindCommand, func(in *Interaction) (object, error) { return in.slashData(command, options) })
}

// Autocomplete asks for choices while the user has typed this much of an option.
// They come with the interaction's Ack.
func (a Actor) Autocomplete(command, option, typed string, others ...Option) (*Interaction, error) {
	options := append(slices.Clone(others), Option{name: option, value: typed, focused: true})
	return a.interact(kindAutocomplete, func(in *Interaction) (object, error) { return in.slashData(command, options) })
}

// MessageMenu runs a command from a message's menu.
func (a Actor) MessageMenu(command string, target Message) (*Interaction, error) {
	return a.interact(kindCommand, func(in *Interaction) (object, error) {
		cmd, unusable := in.findCommand(commandMessage, command)
		m, unseen := a.see(target.ID)
		if err := errors.Join(unusable, unseen); err != nil {
			return nil, err
		}
		return object{
			"id": cmd.ID, "name": cmd.Name, "type": cmd.Type, "target_id": m.ID,
			"resolved": object{"messages": object{m.ID.String(): a.channel.render(m, true)}},
		}, nil
	})
}

func (in *Interaction) findCommand(kind int, name string) (Command, error) {
	ch := in.channel
	cmd, found := in.srv.command(ch.guildID(), kind, name)
	if !found {
		cmd, found = in.srv.command(0, kind, name)
	}
	switch needs := cmd.MemberPermissions; {
	case !found:
		return cmd, fmt.Errorf("command %q is not registered", name)
	case len(cmd.Contexts) > 0 && !slices.Contains(cmd.Contexts, ch.context()),
		!ch.hasBot() && !slices.Contains(cmd.IntegrationTypes, installUser):
		return cmd, fmt.Errorf("command %q is not offered here", name)
	case needs != nil && ch.guild != nil && !ch.guild.permissionsOf(in.user.ID).has(cmp.Or(*needs, Administrator)):
		return cmd, fmt.Errorf("command %q is hidden from %s", name, in.user.Username)
	}
	return cmd, nil
}

func (in *Interaction) slashData(command string, given []Option) (object, error) {
	path := strings.Split(strings.TrimPrefix(command, "/"), " ")
	cmd, err := in.findCommand(commandSlash, path[0])
	if err != nil {
		return nil, err
	}
	tables := map[string]object{}
	options, err := in.fill(cmd.Options, path[1:], given, tables)
	if err != nil {
		return nil, fmt.Errorf("command %q: %w", command, err)
	}
	data := object{"id": cmd.ID, "name": cmd.Name, "type": cmd.Type}
	if len(options) > 0 {
		data["options"] = options
	}
	if len(tables) > 0 {
		data["resolved"] = tables
	}
	return data, nil
}

func findOption(declared []CommandOption, name string) (CommandOption, bool) {
	i := slices.IndexFunc(declared, func(o CommandOption) bool { return o.Name == name })
	if i < 0 {
		return CommandOption{}, false
	}
	return declared[i], true
}

// fill descends along the path of subcommands and puts the values at its end.
func (in *Interaction) fill(declared []CommandOption, path []string, given []Option, tables map[string]object) ([]object, error) {
	if len(path) > 0 {
		sub, _ := findOption(declared, path[0])
		if !sub.nests() {
			return nil, fmt.Errorf("there is no subcommand %q", path[0])
		}
		inner, err := in.fill(sub.Options, path[1:], given, tables)
		return []object{{"name": sub.Name, "type": sub.Type, "options": orEmpty(inner)}}, err
	}
	for _, o := range declared {
		if o.nests() {
			return nil, errors.New("a subcommand is needed")
		}
		if o.Required && in.kind == kindCommand && !slices.ContainsFunc(given, func(g Option) bool { return g.name == o.Name }) {
			return nil, fmt.Errorf("option %q is required", o.Name)
		}
	}
	var options []object
	for _, g := range given {
		o, found := findOption(declared, g.name)
		if !found || !o.takes(g) {
			return nil, fmt.Errorf("no option %q takes that value", g.name)
		}
		options = append(options, in.optionWire(o, g, tables))
	}
	return options, nil
}

func (in *Interaction) optionWire(o CommandOption, g Option, tables map[string]object) object {
	wire := object{"name": o.Name, "type": o.Type, "value": g.value}
	if g.focused {
		wire["focused"] = true
	}
	if g.resolve != nil {
		if tables[g.resolvedIn] == nil {
			tables[g.resolvedIn] = object{}
		}
		id, entry := g.resolve(in)
		wire["value"], tables[g.resolvedIn][id.String()] = id, entry
	}
	return wire
}

func (o CommandOption) takes(g Option) bool {
	switch {
	case g.focused:
		return o.Autocomplete
	case g.kind != o.Type:
		return false
	case len(o.Choices) > 0:
		return slices.ContainsFunc(o.Choices, func(c Choice) bool { return c.Text() == fmt.Sprint(g.value) })
	}
	switch v := g.value.(type) {
	case string:
		return checkLength(o.Name, v, o.MinLength, cmp.Or(o.MaxLength, 6000)) == nil
	case *Channel:
		return len(o.ChannelTypes) == 0 || slices.Contains(o.ChannelTypes, v.kind)
	case int:
		return (o.MinValue == nil || float64(v) >= *o.MinValue) && (o.MaxValue == nil || float64(v) <= *o.MaxValue)
	}
	return true
}
