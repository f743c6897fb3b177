package chat

// Translated is a text in every language that the bot speaks, keyed by base language tag.
// The entry "en" is always there.
type Translated map[string]string

// Command describes a command, so that the chat service can offer it.
type Command struct {
	Name        string
	Description Translated
	Options     []Option
	Subcommands []Command
	// InMenu puts it in the menu of a message instead of behind a slash.
	InMenu bool
	Reach  Reach
	// ForManagers hides it from members who do not manage the server.
	ForManagers bool
}

// Reach says where a command is offered.
type Reach uint8

// The places in which a command can be offered.
const (
	WithBot   Reach = iota // servers that added the bot, and direct messages with it
	InServers              // only servers that added the bot
	Anywhere               // also wherever a person goes who installed the app
)

// OptionType is the kind of value that an option takes.
type OptionType uint8

// The types of option. Users, channels and roles arrive as their ids.
const (
	TextOption OptionType = iota
	NumberOption
	FlagOption
	UserOption
	ChannelOption
	RoleOption
	FileOption
	ImageOption
)

// Option describes one argument of a command.
type Option struct {
	Name        string
	Description Translated
	Type        OptionType
	Required    bool
	Choices     []OptionChoice
	// Suggests asks for Typing requests while the option is filled in.
	Suggests bool
	// ForPosts keeps a ChannelOption to the channels that hold messages.
	ForPosts bool
	// Min and Max bound a NumberOption, unless both are zero.
	Min, Max int
}

// OptionChoice is one of the fixed values of an option.
type OptionChoice struct {
	Value string
	Label Translated
}
