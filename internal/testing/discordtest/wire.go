package discordtest

import (
	"bytes"
	"strconv"
	"time"
)

const epochMillis = 1420070400000

// ID is a snowflake. It is written as a string and read from a string or a number.
type ID uint64

func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// Time is the moment at which the ID was made.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id>>22) + epochMillis).UTC() }

// MarshalText writes the ID in decimal.
func (id ID) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(id), 10), nil }

// UnmarshalJSON takes null and the empty string for no ID.
func (id *ID) UnmarshalJSON(data []byte) error {
	text := string(bytes.Trim(data, `"`))
	if text == "" || text == "null" {
		return nil
	}
	n, err := strconv.ParseUint(text, 10, 64)
	*id = ID(n)
	return err
}

// parseID gives 0, which names nothing, for text that is no ID.
func parseID(text string) ID {
	n, _ := strconv.ParseUint(text, 10, 64)
	return ID(n)
}

// object is a JSON object that the stand-in only writes.
type object = map[string]any

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that matter to the bot.
const (
	Administrator         Permissions = 1 << 3
	ManageGuild           Permissions = 1 << 5
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	ManageMessages        Permissions = 1 << 13
	EmbedLinks            Permissions = 1 << 14
	AttachFiles           Permissions = 1 << 15
	ReadMessageHistory    Permissions = 1 << 16
	MentionEveryone       Permissions = 1 << 17
	ManageRoles           Permissions = 1 << 28
	ManageEvents          Permissions = 1 << 33
	CreatePublicThreads   Permissions = 1 << 35
	CreatePrivateThreads  Permissions = 1 << 36
	SendMessagesInThreads Permissions = 1 << 38
	CreateEvents          Permissions = 1 << 44

	// DefaultPermissions is what the bot and members have until told otherwise.
	DefaultPermissions = ViewChannel | SendMessages | EmbedLinks | AttachFiles |
		ReadMessageHistory | CreatePublicThreads | SendMessagesInThreads
)

// MarshalText writes the bits in decimal.
func (p Permissions) MarshalText() ([]byte, error) { return ID(p).MarshalText() }

// UnmarshalJSON reads the bits from a string or a number.
func (p *Permissions) UnmarshalJSON(data []byte) error { return (*ID)(p).UnmarshalJSON(data) }

func (p Permissions) has(want Permissions) bool { return p&want == want || p&Administrator != 0 }

// Author is a user as Discord describes one.
type Author struct {
	ID            ID        `json:"id"`
	Username      string    `json:"username"`
	Bot           bool      `json:"bot,omitempty"`
	Discriminator string    `json:"discriminator"`
	GlobalName    *string   `json:"global_name"`
	Avatar        *string   `json:"avatar"`
	PrimaryGuild  *struct{} `json:"primary_guild"`
	Flags         int       `json:"flags"`
	PublicFlags   int       `json:"public_flags"`
}

func newAuthor(id ID, name string, bot bool) Author {
	return Author{ID: id, Username: name, Bot: bot, Discriminator: "0"}
}

// Mention is the markup that mentions the user.
func (a Author) Mention() string { return "<@" + a.ID.String() + ">" }

// orEmpty makes a nil list encode as [], as Discord's do.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
