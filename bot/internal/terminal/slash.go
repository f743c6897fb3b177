package terminal

import (
	"context"
	"fmt"
	"mime"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
)

// slash reads a slash command, and refuses what Discord's client would not let through.
func slash(commands []chat.Command, line string) (chat.Request, error) {
	var path []string
	var command chat.Command
	for len(commands) > 0 {
		word, rest, _ := strings.Cut(line, " ")
		i := slices.IndexFunc(commands, func(c chat.Command) bool { return c.Name == word })
		path = append(path, word)
		if i < 0 {
			return chat.Request{}, fmt.Errorf("there is no command /%s: try /help", strings.Join(path, " "))
		}
		command, commands, line = commands[i], commands[i].Subcommands, rest
	}
	var names []string
	for _, o := range command.Options {
		names = append(names, o.Name)
	}
	req := chat.Request{Kind: chat.Slash, Name: strings.Join(path, " "), Options: namedValues(line, names), Files: map[string]chat.Attachment{}}
	for _, o := range command.Options {
		if err := takeOption(&req, o); err != nil {
			return chat.Request{}, fmt.Errorf("option %s: %w", o.Name, err)
		}
	}
	return req, nil
}

func takeOption(req *chat.Request, o chat.Option) (err error) {
	value, given := req.Options[o.Name]
	var allowed []string
	for _, c := range o.Choices {
		allowed = append(allowed, c.Value)
	}
	if o.Type == chat.FlagOption {
		allowed = []string{"true", "false"}
		value = strings.ToLower(value)
		if given { // Discord shows them as True and False.
			req.Options[o.Name] = value
		}
	}
	switch {
	case !given && o.Required:
		return fmt.Errorf("it is required, as in %s:…", o.Name)
	case !given:
	case allowed != nil && !slices.Contains(allowed, value):
		return fmt.Errorf("use one of %s", strings.Join(allowed, ", "))
	case o.Type == chat.NumberOption:
		if n, err := strconv.Atoi(value); err != nil || (o.Min != o.Max && (n < o.Min || n > o.Max)) {
			return fmt.Errorf("%q is not a number from %d to %d", value, o.Min, o.Max)
		}
	case o.Type == chat.FileOption || o.Type == chat.ImageOption:
		delete(req.Options, o.Name)
		req.Files[o.Name], err = attachment(value)
	}
	return err
}

var valueName = regexp.MustCompile(`(?:^|\s)([a-z_-]+):`)

// namedValues splits "a:1 b:two words". Text before any name goes to the first name.
func namedValues(text string, names []string) map[string]string {
	values := map[string]string{}
	if len(names) == 0 {
		return values
	}
	name, start := names[0], 0
	keep := func(end int) {
		if value := strings.TrimSpace(text[start:end]); value != "" {
			values[name] = value
		}
	}
	for _, at := range valueName.FindAllStringSubmatchIndex(text, -1) {
		if next := text[at[2]:at[3]]; slices.Contains(names, next) {
			keep(at[0])
			name, start = next, at[1]
		}
	}
	keep(len(text))
	return values
}

func attachment(path string) (chat.Attachment, error) {
	info, err := os.Stat(path)
	if err != nil {
		return chat.Attachment{}, err
	}
	return chat.Attachment{
		Name: info.Name(), ContentType: mime.TypeByExtension(filepath.Ext(path)), Size: info.Size(),
		Fetch: func(_ context.Context, limit int64) ([]byte, error) {
			if info.Size() > limit {
				return nil, chat.ErrTooLarge
			}
			return os.ReadFile(path)
		},
	}, nil
}
