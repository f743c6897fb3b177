package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/subosito/gotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// envFile is read without being named, if the working folder has one.
const envFile = ".env"

func isEnvFile(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	return strings.HasSuffix(name, envFile) || strings.HasPrefix(name, envFile+".")
}

// readText also takes the UTF-16 that PowerShell writes.
func readText(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// readFiles reads the config file, and the file of variables. They may be the same.
func (src *sources) readFiles() error {
	path := unquoted(os.Getenv(fileVariable))
	if src.flags.Changed(fileFlag) {
		path = src.flags.Lookup(fileFlag).Value.String()
	}
	if isEnvFile(path) {
		return src.readVariables(path)
	}
	// A .env may be another program's, or a folder of Python's, so one that cannot be opened is passed over.
	err := src.readVariables(envFile)
	if _, unopened := errors.AsType[*fs.PathError](err); err != nil && !unopened {
		return err
	}
	path = cmp.Or(path, src.variables[fileVariable])
	if path == "" {
		return nil
	}
	ext := strings.ToLower(filepath.Ext(path))
	if !slices.Contains([]string{".yaml", ".yml", ".toml", ".json"}, ext) {
		return fmt.Errorf("config file %s: the name must end in .yaml, .yml, .toml, .json or .env", path)
	}
	src.viper.SetConfigFile(path)
	src.viper.SetConfigType(ext[1:])
	text, err := readText(path)
	if err == nil {
		err = src.viper.ReadConfig(bytes.NewReader(text))
	}
	if err != nil {
		return fmt.Errorf("config file %s: %w", path, err)
	}
	return nil
}

var ourVariable = regexp.MustCompile(`^\s*(?:export\s+)?(` + envPrefix + `\w+|DISCORD_TOKEN)\b`)

// readVariables reads only our own lines, so that another program's cannot stop the bot.
func (src *sources) readVariables(path string) error {
	text, err := readText(path)
	if err != nil {
		return fmt.Errorf("config file %s: %w", path, err)
	}
	src.variablesFile, src.variables = path, gotenv.Env{}
	all := gotenv.Parse(bytes.NewReader(text)) // for values that name other variables
	for i, line := range strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n") {
		name := ourVariable.FindStringSubmatch(line)
		if name == nil {
			continue
		}
		one, err := gotenv.Unmarshal(line)
		if err != nil { // Its text would quote the secret.
			return fmt.Errorf("config file %s, line %d: expected %s=value", path, i+1, name[1])
		}
		src.variables[name[1]] = cmp.Or(all[name[1]], one[name[1]])
	}
	return nil
}

// unquoted takes off the quotes that Docker's env files and Windows' "set" keep.
func unquoted(text string) string {
	text = strings.TrimSpace(text)
	for _, pair := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}} {
		inner, opens := strings.CutPrefix(text, pair[0])
		if inner, closes := strings.CutSuffix(inner, pair[1]); opens && closes {
			return strings.TrimSpace(inner)
		}
	}
	return text
}
