package chat

// Visitor is someone who has opened the bot's page inside the chat service, which vouches for them.
type Visitor struct {
	User    User
	Server  ServerID
	Channel ChannelID
	Locale  string
	// AccessToken is the visitor's own, for their page to finish signing in. It is not kept.
	AccessToken string
}
