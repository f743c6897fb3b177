package config_test

import (
	"strings"
	"testing"
)

func TestSettingsLoadAsPeopleWriteThem(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split("DISCORD_TOKEN=abc\r\nSUDOKUBOT_DATABASE_URL=a.db\r\n", ""), "\x00") + "\x00"
	for name, given := range map[string][]string{
		".env":                  {".env<# mine\nPOSTGRES_PASSWORD=x\nDISCORD_TOKEN=abc\nexport SUDOKUBOT_DATABASE_URL='a.db' # here\n"},
		".env with a bad line":  {".env<not a variable\nDISCORD_TOKEN = \"abc\"\r\nSUDOKUBOT_DATABASE_URL=a.db"},
		".env with a reference": {".env<NAME=a\nDISCORD_TOKEN=abc\nSUDOKUBOT_DATABASE_URL=${NAME}.db"},
		".env from PowerShell":  {".env<" + utf16},
		".env, named":           {"live.env<\ufeffDISCORD_TOKEN=abc\nSUDOKUBOT_DATABASE_URL=a.db", "--config=live.env"},
		".env yields":           {".env<DISCORD_TOKEN=old\nSUDOKUBOT_DATABASE_URL=old.db", "DISCORD_TOKEN=abc", "c.yaml<database: {url: a.db}", "--config=c.yaml"},
		"JSON with a BOM":       {"c.json<\ufeff" + `{"discord": {"token": "abc"}, "database": {"url": "a.db"}}`, "--config=c.json"},
		"TOML with a BOM":       {"c.toml<\ufeffdiscord.token = 'abc'\ndatabase.url = 'a.db'", "--config=c.toml"},
		"quotes":                {"DISCORD_TOKEN='abc'", `SUDOKUBOT_DATABASE_URL="a.db"`, `SUDOKUBOT_DISCORD_USER_LIMIT="5"`},
		"other words":           {"DISCORD_TOKEN=abc", "SUDOKUBOT_DATABASE_URL=a.db", "SUDOKUBOT_DISCORD_GATEWAY=Yes", "SUDOKUBOT_LOG_LEVEL=WARNING"},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := load(t, given...)
			if err != nil || got.Discord.Token != "abc" || got.Database.URL != "a.db" {
				t.Errorf("token %q, database %q, error %v", got.Discord.Token.Reveal(), got.Database.URL.Reveal(), err)
			}
		})
	}
}

func TestADatabaseNamedWithQuotesIsKept(t *testing.T) {
	if got, err := load(t, "'a.db'<data", "SUDOKUBOT_DATABASE_URL='a.db'"); err != nil || got.Database.URL != "'a.db'" {
		t.Errorf("database %q, error %v", got.Database.URL.Reveal(), err)
	}
}

func TestAFaultInAnEnvFileIsNamedWithoutItsSecret(t *testing.T) {
	for content, want := range map[string]string{"\nDISCORD_TOKEN secret": "line 2", "SUDOKUBOT_TOKEN=secret": "did you mean"} {
		if _, err := load(t, ".env<"+content); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q gives %v", content, err)
		}
	}
}
