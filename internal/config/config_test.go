package config_test

import (
	"fmt"
	"log/slog"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/pflag"

	"example.com/sudokubot/internal/config"
)

// TestMain hides the settings of whoever runs the tests.
func TestMain(m *testing.M) {
	for _, entry := range os.Environ() {
		name, _, _ := strings.Cut(entry, "=")
		if strings.HasPrefix(name, "SUDOKUBOT_") || name == "DISCORD_TOKEN" || name == "KUBERNETES_SERVICE_HOST" {
			_ = os.Unsetenv(name)
		}
	}
	m.Run()
}

// load takes "--flag=value", "VARIABLE=value" and "file<content".
func load(t *testing.T, given ...string) (config.Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	flags := pflag.NewFlagSet("test", pflag.ContinueOnError)
	config.AddFlags(flags)
	for _, g := range given {
		var err error
		if name, content, isFile := strings.Cut(g, "<"); isFile {
			err = os.WriteFile(name, []byte(content), 0o600)
		} else if strings.HasPrefix(g, "--") {
			err = flags.Parse([]string{g})
		} else {
			name, value, _ := strings.Cut(g, "=")
			t.Setenv(name, value)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return config.Load(flags)
}

func TestDefaults(t *testing.T) {
	got, err := config.Load(nil)
	want := config.Config{
		Discord:  config.Discord{APIURL: "https://discord.com/api", UserLimit: 300},
		Database: config.Database{URL: "sudokubot.db"},
		Log:      config.Log{Level: slog.LevelInfo, Format: config.LogText},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("error %v, diff %s", err, diff)
	}
	if err := got.RequireToken(); err == nil || !strings.Contains(err.Error(), "DISCORD_TOKEN") {
		t.Errorf("RequireToken = %v", err)
	}
}

func TestFlagsOverEnvironmentOverFile(t *testing.T) {
	want := config.Config{
		Discord:      config.Discord{Token: "t", APIURL: "http://127.0.0.1:9/api", ShardCount: 8, ShardIDs: []int{0, 4, 5}, UserLimit: 300},
		Database:     config.Database{URL: "env.db"},
		HTTP:         config.HTTP{Addr: ":3"},
		Interactions: config.Interactions{Addr: ":4"},
		Log:          config.Log{Level: slog.LevelDebug, Format: config.LogJSON},
	}
	for name, content := range map[string]string{
		"c.yaml": "discord: {shard_count: 8, shard_ids: [4-5, 0]}\nhttp: {addr: ':1'}\ndatabase: {url: f.db}\nlog:\n",
		"c.toml": "discord = {shard_count = 8, shard_ids = [0, 4, 5]}\nhttp.addr = ':1'\ndatabase.url = 'f.db'",
		"c.json": `{"discord": {"shard_count": 8, "shard_ids": "0, 4-5,5"}, "http.addr": ":1"}`,
	} {
		t.Run(name, func(t *testing.T) {
			got, err := load(t, name+"<"+content, "SUDOKUBOT_CONFIG="+name, "DISCORD_TOKEN=t",
				"SUDOKUBOT_DATABASE_URL=env.db", "SUDOKUBOT_HTTP_ADDR=:2", "--http-addr=:3", "--interactions-addr=:4",
				"--discord-api-url=http://127.0.0.1:9/api/", "SUDOKUBOT_LOG_LEVEL=debug", "--log-format=JSON",
				"SUDOKUBOT_TEST_OTHER=1", "KUBERNETES_SERVICE_HOST=k", "SUDOKUBOT_SERVICE_PORT=80")
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("error %v, diff %s", err, diff)
			}
		})
	}
}

func TestToken(t *testing.T) {
	for name, given := range map[string][]string{
		"pasted":               {`DISCORD_TOKEN="Bot right" `},
		"own variable first":   {"DISCORD_TOKEN=wrong", "SUDOKUBOT_DISCORD_TOKEN=right"},
		"empty variable":       {"DISCORD_TOKEN=right", "SUDOKUBOT_DISCORD_TOKEN="},
		"file over variable":   {"t<\ufeffBot right\r\n", "--discord-token-file=t", "DISCORD_TOKEN=wrong"},
		"variable over a file": {"c.yml<discord: {token_file: absent}", "--config=c.yml", "DISCORD_TOKEN=right"},
	} {
		t.Run(name, func(t *testing.T) {
			c, err := load(t, given...)
			if err != nil || c.Discord.Token.Reveal() != "right" || c.RequireToken() != nil {
				t.Errorf("token %q, error %v", c.Discord.Token.Reveal(), err)
			}
		})
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for want, given := range map[string][]string{
		"discord.tokn in c.yml: did you mean discord.token?":     {"c.yml<discord: {tokn: hunter2}", "--config=c.yml"},
		"key token in c.yml: did you mean discord.token?":        {"c.yml<token: hunter2", "--config=c.yml"},
		"key database in c.yml: did you mean database.url?":      {"c.yml<database: x.db", "--config=c.yml"},
		"SUDOKUBOT_TOKEN: did you mean SUDOKUBOT_DISCORD_TOKEN?": {"SUDOKUBOT_TOKEN=hunter2"},
		"SUDOKUBOT_HTP_ADR: did you mean SUDOKUBOT_HTTP_ADDR?":   {"SUDOKUBOT_HTP_ADR=:1"},

		"config file absent.yml":                   {"--config=absent.yml"},
		"config file c.json":                       {"c.json<{", "--config=c.json"},
		"must end in .yaml":                        {"--config=c.ini"},
		`http.addr (from c.yml): "8080"`:           {"c.yml<http: {addr: 8080}", "--config=c.yml"},
		`(from --interactions-addr): ":99999"`:     {"--interactions-addr=:99999"},
		`(from SUDOKUBOT_LOG_LEVEL): "loud"`:       {"SUDOKUBOT_LOG_LEVEL=loud", "--http-addr=x"},
		`"xml" is not text or json`:                {"--log-format=xml"},
		`"-1" is not a whole number`:               {"--discord-shard-count=-1"},
		`"3-1" is neither`:                         {"--discord-shard-ids=3-1"},
		"needs discord.shard_count":                {"--discord-shard-ids=0"},
		"no shard 2":                               {"--discord-shard-ids=2", "--discord-shard-count=2"},
		"leave out the version /v10":               {"--discord-api-url=http://127.0.0.1/api/v10/"},
		"expected an http or https URL":            {"--discord-api-url=localhost"},
		"(from DISCORD_TOKEN): the token holds":    {"DISCORD_TOKEN=hunter2 x"},
		"the token is empty":                       {"t<\n", "--discord-token-file=t"},
		"(from --discord-token-file): cannot read": {"--discord-token-file=hunter2"},
		"both set":             {"t<x", "--discord-token-file=t", "--discord-token=hunter2"},
		"or a postgres:// URL": {"--database-url=mysql://u:hunter2@h/d"},
		"not key=value":        {"--database-url=user=u password=hunter2"},
		"both slashes":         {"--database-url=postgres:/u:hunter2@h/d"},
		"percent-encode":       {"--database-url=postgres://u:hunter2/x@h/d"},
	} {
		t.Run(want, func(t *testing.T) {
			_, err := load(t, given...)
			if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("error: %v", err)
			}
		})
	}
}

func TestSecretsStayOutOfOutput(t *testing.T) {
	for _, url := range []config.DatabaseURL{
		"postgres://u:hunter2@h/d", "postgres://h/d?password=hunter2", "postgres://u:1/hunter2@h/d",
		"postgres://u:hunter2%@h/d", "a.db?key=hunter2",
	} {
		c := config.Config{Discord: config.Discord{Token: "hunter2"}, Database: config.Database{URL: url}}
		var out strings.Builder
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d"} {
			fmt.Fprintf(&out, verb, c)
		}
		for _, h := range []slog.Handler{slog.NewTextHandler(&out, nil), slog.NewJSONHandler(&out, nil)} {
			slog.New(h).Info("loaded", "all", c, "token", c.Discord.Token, "url", url)
		}
		if strings.Contains(out.String(), "hunter2") {
			t.Errorf("leaked: %s", &out)
		}
	}
}

func TestGatewayOffNeedsAnotherWayIn(t *testing.T) {
	if _, err := load(t, "--discord-gateway=false"); err == nil || !strings.Contains(err.Error(), "interactions.addr") {
		t.Errorf("got %v", err)
	}
	if got, err := load(t, "--discord-gateway=false", "--interactions-addr=:1"); err != nil || !got.Discord.NoGateway {
		t.Errorf("got %+v, %v", got, err)
	}
}
