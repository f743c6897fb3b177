package discordtest

import (
	"regexp"
	"slices"
	"strings"
)

var (
	userMention = regexp.MustCompile(`<@!?(\d+)>`)
	roleMention = regexp.MustCompile(`<@&(\d+)>`)
)

const (
	parseUsers    = "users"
	parseRoles    = "roles"
	parseEveryone = "everyone"
)

type allowedMentions struct {
	Parse       []string `json:"parse"`
	Users       []ID     `json:"users"`
	Roles       []ID     `json:"roles"`
	RepliedUser bool     `json:"replied_user"`
}

// What a message pings when it does not say.
var (
	pingAll   = &allowedMentions{Parse: []string{parseUsers, parseRoles, parseEveryone}, RepliedUser: true}
	pingUsers = &allowedMentions{Parse: []string{parseUsers}}
)

func (a *allowedMentions) parses(kind string) bool { return slices.Contains(a.Parse, kind) }

func (a *allowedMentions) check() *denial {
	const field = "allowed_mentions"
	switch {
	case slices.ContainsFunc(a.Parse, func(kind string) bool { return !pingAll.parses(kind) }):
		return invalid(field, "parse takes only users, roles and everyone")
	case a.parses(parseUsers) && len(a.Users) > 0, a.parses(parseRoles) && len(a.Roles) > 0:
		return invalid(field, "a kind in parse excludes its list of IDs")
	}
	return checkCount(field, max(len(a.Users), len(a.Roles)), 0, 100)
}

func mentionedIDs(markup *regexp.Regexp, content string) []ID {
	var ids []ID
	for _, match := range markup.FindAllStringSubmatch(content, -1) {
		if id := parseID(match[1]); !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// resolveMentions works out afresh whom m pings.
func (ch *Channel) resolveMentions(m *Message, allow *allowedMentions) {
	m.Mentions, m.MentionRoles = nil, nil
	m.MentionEveryone = allow.parses(parseEveryone) &&
		(strings.Contains(m.Content, "@everyone") || strings.Contains(m.Content, "@here"))
	for _, id := range mentionedIDs(userMention, m.Content) {
		if allow.parses(parseUsers) || slices.Contains(allow.Users, id) {
			m.Mentions = append(m.Mentions, ch.srv.author(id))
		}
	}
	for _, id := range mentionedIDs(roleMention, m.Content) {
		if allow.parses(parseRoles) || slices.Contains(allow.Roles, id) {
			m.MentionRoles = append(m.MentionRoles, id)
		}
	}
	if m.Type == messageReply && allow.RepliedUser {
		if target := ch.messages[m.Reference.MessageID]; target != nil && !m.mentions(target.Author.ID) {
			m.Mentions = append(m.Mentions, target.Author)
		}
	}
}

// author describes a user; one that was never added is named by the ID.
func (s *Server) author(id ID) Author {
	if id == s.bot.ID {
		return s.bot
	}
	if u := s.users[id]; u != nil {
		return u.Author
	}
	return newAuthor(id, id.String(), false)
}
