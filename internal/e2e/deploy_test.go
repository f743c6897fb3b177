package e2e

import (
	"regexp"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/discordtest"
)

// The library panics on these frames, in a goroutine of its own.
func TestACrashedBotIsStartedAgainAndGoesOn(t *testing.T) {
	t.Parallel()
	for _, frame := range []string{`null`, `{"op": 0, "s": 99, "t": "GUILD_CREATE", "d": null}`} {
		w := newWorld(t, discordtest.Config{})
		bot := w.start()
		w.answer(w.ada.Slash("play", discordtest.String("puzzle", nightPuzzle)))
		w.InjectGateway(discordtest.Now, discordtest.Frame(frame))
		if status := bot.wait(); status == 0 || !strings.Contains(bot.log(), "panic") {
			t.Errorf("after %s the status is %d, so Restart=on-failure does nothing", frame, status)
		}
		w.start()
		wantText(t, w.answer(w.ada.Slash("play")).Content, "51 cells to go")
	}
}

func TestTheUnitAndComposeRestartAfterEveryFailure(t *testing.T) {
	t.Parallel()
	unit := regexp.MustCompile("(?s)```ini(.*?)```").FindString(string(readBytes(t, "docs/operating.md")))
	wantText(t, unit, "\nRestart=on-failure\n", "\nStartLimitIntervalSec=0\n")
	// A crash has the status 2, and %d needs systemd 251.
	for _, unwanted := range []string{"RestartPreventExitStatus", "SuccessExitStatus", "%d"} {
		if strings.Contains(unit, unwanted) {
			t.Errorf("the unit has %s", unwanted)
		}
	}
	compose := string(readBytes(t, "compose.yaml"))
	bot, _, _ := strings.Cut(compose, "\nx-settings:")
	wantText(t, bot, "\n  restart: unless-stopped\n", "\n  env_file:\n    - path: .env\n")
	wantText(t, compose, "  web:\n    <<: *bot\n", "  gateway:\n    <<: *bot\n")
}

func TestDoctorWarnsOfABoardThatIsNotPublic(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	for _, address := range []string{w.newFront().URL, strings.Replace(w.newFront().URL, "127.0.0.1", "localhost", 1)} {
		doctor := w.run([]string{"doctor"}, "SUDOKUBOT_WEB_URL="+address)
		doctor.wait()
		wantText(t, doctor.log(), "note  board     web.url is not a public address")
	}
}
