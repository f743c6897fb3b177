package e2e

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/internal/testing/sharedtest"
)

// patience bounds a whole test. Only a failing one waits that long.
const patience = 4 * time.Minute

// binary is built from the checkout, unless the environment names one, such as that of an archive.
var binary = os.Getenv("SUDOKUBOT_TEST_BINARY")

func TestMain(m *testing.M) {
	if binary != "" {
		os.Exit(m.Run())
	}
	dir, err := os.MkdirTemp("", "sudokubot-e2e")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	binary = filepath.Join(dir, "sudokubot.exe") // Windows needs the ending, and no other system minds.
	build := exec.CommandContext(context.Background(), "go", "build", "-race="+sharedtest.Race(), "-o", binary, "example.com/sudokubot/cmd/sudokubot")
	status := 1
	if out, err := build.CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "build the bot: %v\n%s", err, out)
	} else {
		status = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

// watchSources lists the project's folders, so that go test drops a cached result when the
// binary would change.
var watchSources = sync.OnceValue(func() error {
	root := sharedtest.Root()
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != root && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
})

// world is a stand-in with one server, one channel and one member. When the test ends, it fails
// if Discord refused anything, or if the bot pinged anyone in that channel.
type world struct {
	*discordtest.Server
	t       *testing.T
	ctx     context.Context
	dir     string // the working directory of every bot
	guild   *discordtest.Guild
	channel *discordtest.Channel
	user    *discordtest.User
	ada     discordtest.Actor // the user, in the channel
	// expectRefusals is set by a test that provokes them.
	expectRefusals bool
}

func newWorld(t *testing.T, cfg discordtest.Config) *world {
	t.Helper()
	if schema, ok := sharedtest.Find("discord/openapi.json"); ok {
		cfg.SchemaPath = schema
	}
	cfg.AckWindow = cmp.Or(cfg.AckWindow, time.Minute) // A stalled machine is no fault of the bot.
	srv, err := discordtest.Start(cfg)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	w := &world{Server: srv, t: t, ctx: ctx, dir: t.TempDir(), guild: srv.AddGuild("Puzzlers"), user: srv.AddUser("ada")}
	w.channel = w.guild.AddChannel("general")
	w.ada = w.user.In(w.channel)
	t.Cleanup(func() {
		cancel()
		if refusals := srv.Refusals(); len(refusals) > 0 && !w.expectRefusals {
			t.Errorf("Discord refused: %v", refusals)
		}
		for _, m := range w.botMessages(w.channel) {
			if pinged := m.Pinged(); len(pinged) > 0 {
				t.Errorf("the bot pinged %v", pinged)
			}
		}
		srv.Close()
	})
	w.check(watchSources())
	return w
}

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// answer waits for what the bot says to an interaction, as in w.answer(w.ada.Slash("help")).
func (w *world) answer(in *discordtest.Interaction, err error) discordtest.Message {
	w.t.Helper()
	w.check(err)
	answer, err := in.FinalAnswer(w.ctx)
	w.check(err)
	return answer
}

// replyTo waits for the bot's reply to a message.
func (w *world) replyTo(channel *discordtest.Channel, posted discordtest.Message) discordtest.Message {
	w.t.Helper()
	reply, err := channel.WaitMessage(w.ctx, func(m discordtest.Message) bool {
		return m.Reference != nil && m.Reference.MessageID == posted.ID
	})
	w.check(err)
	return reply
}

func (w *world) botMessages(channel *discordtest.Channel) []discordtest.Message {
	bot := w.Bot().ID
	return slices.DeleteFunc(channel.Messages(), func(m discordtest.Message) bool { return m.Author.ID != bot })
}

// process is one run of "sudokubot serve". It is killed when the test ends.
type process struct {
	world   *world
	env     []string
	cmd     *exec.Cmd
	logPath string
	exited  chan struct{}
}

// start runs a bot, with extra environment such as "KEY=value", and waits until it is connected.
func (w *world) start(env ...string) *process {
	w.t.Helper()
	p := w.launch(env...)
	p.waitLog("connected to Discord")
	p.waitLog("commands registered")
	return p
}

// launch runs a bot without waiting for it.
func (w *world) launch(env ...string) *process {
	w.t.Helper()
	return w.run([]string{"serve"}, env...)
}

// run starts the binary with any arguments. Whatever env says, it talks to the stand-in.
func (w *world) run(args []string, env ...string) *process {
	w.t.Helper()
	log, err := os.CreateTemp(w.dir, "*.log")
	w.check(err)
	defer log.Close()
	p := &process{world: w, env: env, cmd: exec.CommandContext(w.ctx, binary, args...), logPath: log.Name(), exited: make(chan struct{})}
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(entry, "SUDOKUBOT_") || strings.HasPrefix(entry, "DISCORD_")
	})
	p.cmd.Env = slices.Concat(inherited, []string{"SUDOKUBOT_DISCORD_TOKEN=" + w.Token(), "GORACE=atexit_sleep_ms=0"}, env,
		[]string{"SUDOKUBOT_DISCORD_API_URL=" + w.APIURL()})
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = w.dir, log, log
	w.check(p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // The status is read from ProcessState.
		close(p.exited)
	}()
	w.t.Cleanup(func() {
		p.kill()
		if strings.Contains(p.log(), "DATA RACE") {
			w.t.Error("the bot has a data race")
		}
		if w.t.Failed() {
			w.t.Logf("the bot's log:\n%s", p.log())
		}
	})
	return p
}

// output runs the binary to its end, and returns all that it printed.
func (w *world) output(args ...string) string {
	w.t.Helper()
	p := w.run(args)
	p.wait()
	return p.log()
}

func (p *process) log() string {
	data, err := os.ReadFile(p.logPath)
	p.world.check(err)
	return string(data)
}

func (p *process) waitLog(text string) {
	p.world.t.Helper()
	for running := true; !strings.Contains(p.log(), text); {
		if !running {
			p.world.t.Fatalf("the bot ended without logging %q", text)
		}
		select {
		case <-p.exited:
			running = false
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// wait returns the exit status.
func (p *process) wait() int {
	<-p.exited
	return p.cmd.ProcessState.ExitCode()
}

// terminate sends SIGTERM, and expects a clean exit.
func (p *process) terminate() {
	t := p.world.t
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	p.world.check(p.cmd.Process.Signal(syscall.SIGTERM))
	if status := p.wait(); status != 0 {
		t.Fatalf("exit status %d after SIGTERM", status)
	}
}

// kill sends SIGKILL, unless the bot has ended.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	p.wait()
}

// restart kills the bot, and starts another with the same environment and directory.
func (p *process) restart() *process {
	p.world.t.Helper()
	p.kill()
	return p.world.start(p.env...)
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}
