package config

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"github.com/spf13/viper"
	"github.com/subosito/gotenv"
)

const (
	envPrefix    = "SUDOKUBOT_"
	fileFlag     = "config"
	fileVariable = envPrefix + "CONFIG"
)

// AddFlags defines --config, and a flag for each setting.
func AddFlags(flags *pflag.FlagSet) {
	flags.String(fileFlag, "", "read settings from this YAML, TOML, JSON or .env `file`")
	for _, s := range settings {
		flags.String(s.flag(), s.fallback, s.usage)
	}
}

// Load reads the settings from flags, the environment and the config file.
// The flags, which may be nil, are those of [AddFlags], parsed. The error names
// every wrong value and unknown key, one a line, and never quotes a secret.
func Load(flags *pflag.FlagSet) (Config, error) {
	if flags == nil {
		flags = new(pflag.FlagSet)
	}
	src := sources{flags: flags, viper: viper.New()}
	if err := src.readFiles(); err != nil {
		return Config{}, err
	}
	problems := slices.Concat(unknownKeys(src.viper), src.unknownVariables())
	values := make(map[string]value, len(settings))
	for _, s := range settings {
		v, err := src.lookup(s)
		values[s.key] = v
		problems = append(problems, err)
	}
	problems = append(problems, chooseToken(values))

	var c Config
	for _, s := range settings {
		if v := values[s.key]; v.text != "" {
			if err := s.store(&c, v.text); err != nil {
				problems = append(problems, fmt.Errorf("%s (from %s): %w", s.key, v.origin, err))
			}
		}
	}
	if err := errors.Join(problems...); err != nil {
		return Config{}, err
	}
	if err := c.Discord.checkShards(); err != nil {
		return Config{}, err
	}
	if c.Discord.NoGateway && c.Interactions.Addr == "" {
		return Config{}, errors.New("discord.gateway is off and interactions.addr is not set, so the bot would receive nothing")
	}
	return c, nil
}

// A layer is a kind of source. A higher one overrides a lower one.
type layer int

const (
	fromDefault layer = iota
	fromEnvFile
	fromFile
	fromAlias
	fromVariable
	fromFlag
)

// A value is the text of a setting, and where it came from.
type value struct {
	text   string
	layer  layer
	origin string
}

type sources struct {
	flags *pflag.FlagSet
	viper *viper.Viper
	// variables are those of variablesFile.
	variables     gotenv.Env
	variablesFile string
}

func (src sources) lookup(s setting) (value, error) {
	err := src.viper.BindEnv(s.key, s.variable(), s.alias)
	if flag := src.flags.Lookup(s.flag()); flag != nil {
		err = errors.Join(err, src.viper.BindPFlag(s.key, flag))
	}
	if err != nil {
		return value{}, fmt.Errorf("%s: %w", s.key, err)
	}
	v := src.origin(s)
	given := strings.TrimSpace(asText(src.viper.Get(s.key)))
	if v.layer == fromEnvFile {
		given = cmp.Or(src.variables[s.variable()], src.variables[s.alias])
	}
	v.text = unquoted(given)
	// A database that got its name with the quotes holds data, and must not be lost.
	if s.key == databaseKey && v.text != given && exists(given) && !exists(v.text) {
		v.text = given
	}
	if v.text == "" {
		return value{text: s.fallback}, nil
	}
	return v, nil
}

// origin finds the source that viper prefers, which viper does not tell.
func (src sources) origin(s setting) value {
	switch {
	case src.flags.Changed(s.flag()):
		return value{layer: fromFlag, origin: "--" + s.flag()}
	case os.Getenv(s.variable()) != "":
		return value{layer: fromVariable, origin: s.variable()}
	case os.Getenv(s.alias) != "":
		return value{layer: fromAlias, origin: s.alias}
	case src.viper.InConfig(s.key):
		return value{layer: fromFile, origin: src.viper.ConfigFileUsed()}
	case src.variables[s.variable()] != "" || src.variables[s.alias] != "":
		return value{layer: fromEnvFile, origin: src.variablesFile}
	}
	return value{layer: fromDefault}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// asText writes a file's value as a flag would give it, so that one parser serves all sources.
func asText(decoded any) string {
	switch decoded := decoded.(type) {
	case nil:
		return ""
	case []any:
		parts := make([]string, len(decoded))
		for i, part := range decoded {
			parts[i] = asText(part)
		}
		return strings.Join(parts, ",")
	}
	return fmt.Sprint(decoded)
}

// chooseToken keeps the token or the token file, whichever comes from the higher layer.
func chooseToken(values map[string]value) error {
	token, file := values[tokenKey], values[tokenFileKey]
	switch {
	case token.layer > file.layer:
		delete(values, tokenFileKey)
	case token.layer < file.layer:
		delete(values, tokenKey)
	case token.layer != fromDefault:
		return fmt.Errorf("%s (from %s) and %s (from %s) are both set: keep one",
			tokenKey, token.origin, tokenFileKey, file.origin)
	}
	return nil
}

func (d Discord) checkShards() error {
	if len(d.ShardIDs) == 0 {
		return nil
	}
	if d.ShardCount == 0 {
		return errors.New("discord.shard_ids needs discord.shard_count, so that all processes agree on it")
	}
	if last := slices.Max(d.ShardIDs); last >= d.ShardCount {
		return fmt.Errorf("discord.shard_ids: there is no shard %d; with discord.shard_count %d they run from 0 to %d",
			last, d.ShardCount, d.ShardCount-1)
	}
	return nil
}
