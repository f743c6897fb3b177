package e2e

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	withMonitor  = "SUDOKUBOT_HTTP_ADDR=127.0.0.1:0"
	withEndpoint = "SUDOKUBOT_INTERACTIONS_ADDR=127.0.0.1:0"
)

// address waits until the bot serves a path, and says where.
func (p *process) address(path string) string {
	p.world.t.Helper()
	p.waitLog(path + `" address=`)
	return regexp.MustCompile(path + `" address=(\S+)`).FindStringSubmatch(p.log())[1]
}

// get gives the status line and the body of one of the bot's own pages.
func (p *process) get(path string) string {
	w := p.world
	w.t.Helper()
	req, err := http.NewRequestWithContext(w.ctx, http.MethodGet, "http://"+p.address("/metrics")+path, nil)
	w.check(err)
	resp, err := http.DefaultClient.Do(req)
	w.check(err)
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	w.check(err)
	return resp.Status + "\n" + string(body)
}

// waitPage returns a page once it holds all the texts.
func (p *process) waitPage(path string, texts ...string) string {
	p.world.t.Helper()
	for ; ; time.Sleep(20 * time.Millisecond) {
		page := p.get(path)
		if !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(page, text) }) {
			return page
		}
	}
}

func TestHealthReadinessAndMetrics(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	bot := w.start(withMonitor, "SUDOKUBOT_DISCORD_USER_LIMIT=1")
	wantText(t, bot.log(), "oauth2/authorize?client_id="+w.Bot().ID.String())
	bot.waitPage("/readyz", "200 OK")
	w.solve(easy)
	wantText(t, w.solve(easy).Content, "try again")
	bot.waitPage("/metrics", `sudokubot_requests_total{kind="slash",outcome="user_limit"} 1`)
	metrics := bot.waitPage("/metrics", "sudokubot_shards_connected 1", "sudokubot_database_up 1")
	wantText(t, metrics, "sudokubot_first_response_seconds_count 2", "go_goroutines")

	manual, err := os.ReadFile(filepath.Join("..", "..", "docs", "operating.md"))
	w.check(err)
	for _, name := range regexp.MustCompile(`# TYPE sudokubot_(\w+)`).FindAllStringSubmatch(metrics, -1) {
		if !strings.Contains(string(manual), "`"+name[1]) {
			t.Errorf("docs/operating.md does not name the metric %s", name[1])
		}
	}

	w.InjectGateway(discordtest.BeforeHello, discordtest.Silence())
	w.Disconnect(4000)
	bot.waitPage("/readyz", "503 Service Unavailable\n0 of 1 shards")
	wantText(t, bot.get("/healthz"), "200 OK")
	w.Disconnect(4000)
	bot.waitPage("/readyz", "200 OK")
}

func TestAnyProcessBehindABalancerAnswers(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	first := w.launch(withEndpoint, "SUDOKUBOT_DISCORD_GATEWAY=false")
	second := w.start(withEndpoint)
	w.check(w.DeliverTo(w.ctx, first.address("/interactions"), second.address("/interactions")))
	for range 2 {
		wantText(t, w.solve(easy).Content, easyRow)
	}
	first.terminate()
	for range 2 {
		wantText(t, w.answer(w.user.In(w.AddGroupDM()).Slash("solve", discordtest.String("puzzle", easy))).Content, easyRow)
	}
	wantText(t, w.replyTo(w.channel, w.ada.Say(easy)).Content, easyRow)
	if stats := w.Gateway(); stats.Identifies != 1 {
		t.Errorf("got %+v, want one Identify", stats)
	}
}

func TestShardsInTwoProcessesTakeTurns(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{IdentifyLimit: discordtest.RateLimit{Requests: 1, Per: 2 * time.Second}})
	const two = "SUDOKUBOT_DISCORD_SHARD_COUNT=2"
	w.launch(two, "SUDOKUBOT_DISCORD_SHARD_IDS=0")
	w.start(two, "SUDOKUBOT_DISCORD_SHARD_IDS=1")
	w.check(w.WaitGateway(w.ctx, func(g discordtest.GatewayStats) bool { return g.Connected == 2 }))
	for _, channel := range []*discordtest.Channel{w.channel, w.AddGuild("next").AddChannel("general")} {
		wantText(t, w.answer(w.user.In(channel).Slash("help")).Content, "/solve")
	}
}

func TestDoctor(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		cfg    discordtest.Config
		env    []string
		status int
		want   []string
	}{
		"healthy": {want: []string{"ok    token", "ok    intent", "ok    database  sudokubot.db", "scope=bot", "integration_type=1"}},
		"switches off": {cfg: discordtest.Config{DenyMessageContent: true, DenyUserInstall: true, IdentifiesUsed: 990}, env: []string{withEndpoint},
			want: []string{"Message Content Intent", "User Install is off", "Interactions Endpoint URL", "note  gateway", "left today: 10"}},
		"bad token":   {env: []string{"SUDOKUBOT_DISCORD_TOKEN=wrong"}, status: 1, want: []string{"FAIL  token", "Reset Token", "ok    database"}},
		"no token":    {env: []string{"SUDOKUBOT_DISCORD_TOKEN="}, status: 1, want: []string{"FAIL  token", "DISCORD_TOKEN"}},
		"no database": {env: []string{"SUDOKUBOT_DATABASE_URL=absent/bot.db"}, status: 1, want: []string{"FAIL  database", "absent/bot.db", "scope=bot"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, tc.cfg)
			w.expectRefusals = name == "bad token"
			doctor := w.run([]string{"doctor"}, tc.env...)
			if status := doctor.wait(); status != tc.status || w.Gateway().Identifies > 0 || strings.Contains(doctor.log(), w.Token()) {
				t.Errorf("exit status %d after %+v, or the token was printed", status, w.Gateway())
			}
			wantText(t, doctor.log(), tc.want...)
		})
	}
}
