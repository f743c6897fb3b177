package bot

import (
	"bytes"
	"context"
	"flag"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/bot/internal/terminal"
	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/grid"
)

var update = flag.Bool("update", false, "rewrite the bot's replies in the transcripts")

// A transcript is a conversation as people see it. "ada> …" is typed (see terminal.Usage; \n is a
// line break), "bot>" and indented lines are what the bot must answer, and "#" starts a comment.
// Any other line is a direction to the stage.
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.chat")
	if err != nil || len(files) == 0 {
		t.Fatalf("no transcripts found: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			storetest.EachURL(t, func(t *testing.T, url string) { checkTranscript(t, file, url) })
		})
	}
}

// checkTranscript lets only SQLite, which comes first, rewrite the file.
func checkTranscript(t *testing.T, file, databaseURL string) {
	onPostgres := strings.Contains(databaseURL, "://")
	if onPostgres && sharedtest.Race() == "true" {
		t.Skip("skipped: under the race detector, one database is enough")
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	got := newStageOn(t, databaseURL).replay(string(want))
	if *update && !onPostgres {
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("the conversation went otherwise (-want +got):\n%s", diff)
	}
}

func (s *stage) replay(transcript string) string {
	s.t.Helper()
	for line := range strings.Lines(transcript) {
		if strings.HasPrefix(line, "bot>") || strings.HasPrefix(line, "  ") || line == "\n" {
			continue
		}
		s.seen.WriteString(line)
		if line[0] != '#' {
			s.play(strings.TrimSpace(line))
		}
	}
	return s.seen.String()
}

// stage is the bot in a room, on a clock that only the test moves.
type stage struct {
	t           *testing.T
	room        *terminal.Room
	seen        bytes.Buffer
	now         time.Time
	forbidden   []string
	late        time.Duration
	databaseURL string
	app         *app
	dealt       atomic.Int64
}

func newStage(t *testing.T) *stage { return newStageOn(t, storetest.SQLiteURL(t)) }

func newStageOn(t *testing.T, databaseURL string) *stage {
	s := &stage{t: t, now: time.Date(2027, 1, 8, 18, 0, 0, 0, time.UTC), databaseURL: databaseURL}
	s.room = terminal.NewRoom(&s.seen)
	s.room.Now = func() time.Time { return s.now.Add(-s.late) }
	s.start()
	return s
}

// start begins a process, which knows of earlier ones only what is in the database.
func (s *stage) start() {
	a, err := newApp(s.t.Context(), surroundings{
		settingsWait: time.Minute,
		databaseURL:  s.databaseURL, log: slog.New(slog.NewTextHandler(s.t.Output(), nil)), sender: gatedRoom{s.room, &s.forbidden}, deal: s.deal,
		roles: s.room,
		seed:  func() uint64 { return uint64(s.dealt.Add(1)) },
		now:   func() time.Time { return s.now },
	})
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { a.Close() })
	s.app, s.room.Handler = a, a.handler
}

// deck is dealt in turn, whatever is asked for, so that transcripts do not change with the generator.
var deck = []string{
	".9.2........91...32.5..3...4.....57..1..8..4..58.....1...1..2.76...54........2.1.",
	".1...8.7......7..9..9...6544.52.6.1...2...9...7.5.98.2367...5..9..6......4.8...9.",
	"72...5...64...7....8...4..2.3....7....94682....6....1.8..9...3....7...94...5...26",
	".28.5.6....512....3.........9.5....7...916...6....8.3.........1....819....2.7.85.",
}

func (s *stage) deal(context.Context, generate.Options) (grid.Grid, error) {
	return grid.Parse(deck[int(s.dealt.Add(1)-1)%len(deck)])
}

func (s *stage) play(line string) {
	s.t.Helper()
	word, rest, _ := strings.Cut(line, " ")
	switch name, typed := strings.CutSuffix(word, ">"); {
	case typed:
		if err := s.room.Type(s.t.Context(), name, strings.ReplaceAll(rest, `\n`, "\n")); err != nil {
			s.t.Fatalf("%s: %v\nafter:\n%s", line, err, &s.seen)
		}
		s.late = 0
	case word == "restart":
		s.app.Close()
		s.start()
	case word == "intent": // "intent off" keeps messages back as Discord then does
		s.room.WithoutContent = rest == "off"
	case word == "wait": // "wait 5m" runs what falls due on the way
		s.wait(s.duration(rest))
	case word == "forbid": // "forbid general thread2" closes these channels to scheduled posts, and opens all others
		s.forbidden = strings.Fields(rest)
	case word == "late": // "late 5s" has the next line sent that long before it is handled
		s.late = s.duration(rest)
	case word == "down": // "down 5m" lets the time pass with no bot running
		s.now = s.now.Add(s.duration(rest))
	default:
		s.t.Fatalf("unknown direction %q", line)
	}
}

// gatedRoom is a room in some of whose channels the bot has lost its permissions.
type gatedRoom struct {
	*terminal.Room
	forbidden *[]string
}

func (g gatedRoom) Post(ctx context.Context, channel chat.ChannelID, key string, message chat.Reply) (chat.MessageID, error) {
	if slices.Contains(*g.forbidden, string(channel)) {
		return "", chat.ErrForbidden
	}
	return g.Room.Post(ctx, channel, key, message)
}

func (s *stage) duration(text string) time.Duration {
	d, err := time.ParseDuration(text)
	if err != nil {
		s.t.Fatal(err)
	}
	return d
}

func (s *stage) wait(d time.Duration) {
	for end, last := s.now.Add(d), false; !last; {
		last = s.now.Equal(end)
		next, err := s.app.scheduler.Tick(s.t.Context(), end)
		if err != nil {
			s.t.Fatal(err)
		}
		s.now = next
	}
}
