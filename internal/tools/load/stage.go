package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

// people take turns, so that nobody nears the limit for one user.
const people = 10_000

// stage is a stand-in with servers and people, and the processes that serve it.
type stage struct {
	*discordtest.Server
	dir       string
	guilds    []*discordtest.Guild
	channels  []*discordtest.Channel
	users     []*discordtest.User
	processes []*process
}

func newStage(cfg discordtest.Config, servers int) (*stage, error) {
	dir, err := os.MkdirTemp("", "sudokubot-load")
	if err != nil {
		return nil, err
	}
	srv, err := discordtest.Start(cfg)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	s := &stage{Server: srv, dir: dir}
	for i := range servers {
		s.guilds = append(s.guilds, srv.AddGuild(fmt.Sprint("server ", i)))
		s.channels = append(s.channels, s.guilds[i].AddChannel("general"))
	}
	for i := range people {
		s.users = append(s.users, srv.AddUser(fmt.Sprint("user", i)))
	}
	return s, nil
}

func (s *stage) close() {
	for _, p := range s.processes {
		p.kill()
	}
	s.Close()
	_ = os.RemoveAll(s.dir) // It is only a temporary folder.
}

// actor is the person, and the place, of the nth command.
func (s *stage) actor(n int) discordtest.Actor {
	return s.users[n%len(s.users)].In(s.channels[n%len(s.channels)])
}

// process is the bot or its peer, running.
type process struct {
	cmd     *exec.Cmd
	logPath string
	exited  chan struct{}
}

// launch runs "binary serve". Whatever the environment says, it talks to the stand-in.
func (s *stage) launch(ctx context.Context, binary string, env ...string) (*process, error) {
	binary, err := filepath.Abs(binary)
	if err != nil {
		return nil, err
	}
	log, err := os.CreateTemp(s.dir, "*.log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	p := &process{cmd: exec.CommandContext(ctx, binary, "serve"), logPath: log.Name(), exited: make(chan struct{})}
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(entry, "SUDOKUBOT_") || strings.HasPrefix(entry, "DISCORD_") || strings.HasPrefix(entry, "GOGC=")
	})
	p.cmd.Env = slices.Concat(inherited, env,
		[]string{"SUDOKUBOT_HTTP_ADDR=127.0.0.1:0", tokenVariable + "=" + s.Token(), apiVariable + "=" + s.APIURL()})
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = s.dir, log, log
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = p.cmd.Wait() // It ends by being killed.
		close(p.exited)
	}()
	s.processes = append(s.processes, p)
	return p, nil
}

// start launches a process, and waits until it takes commands over the gateway.
func (s *stage) start(ctx context.Context, binary string, env ...string) (*process, error) {
	p, err := s.launch(ctx, binary, env...)
	if err != nil {
		return nil, err
	}
	if _, err := p.logged(ctx, "(connected) to Discord"); err != nil {
		return nil, err
	}
	return p, s.WaitCommands(ctx)
}

// kill ends the process, and returns the CPU time that it has used.
func (p *process) kill() time.Duration {
	_ = p.cmd.Process.Kill() // It may have ended.
	<-p.exited
	return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
}

// terminate asks the process to stop, and returns how long it took.
func (p *process) terminate() time.Duration {
	began := time.Now()
	if p.cmd.Process.Signal(syscall.SIGTERM) == nil {
		<-p.exited
	}
	return time.Since(began)
}

// peak returns the most memory that the process has had resident, in bytes. It needs Linux.
func (p *process) peak() (bytes float64, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	if err == nil {
		_, rest, _ := strings.Cut(string(status), "VmHWM:")
		_, err = fmt.Sscan(rest, &bytes)
	}
	return 1024 * bytes, err
}

// logged waits for a line of the log, and returns the pattern's group.
func (p *process) logged(ctx context.Context, pattern string) (string, error) {
	for ended := false; ; {
		log, err := os.ReadFile(p.logPath)
		if found := regexp.MustCompile(pattern).FindSubmatch(log); found != nil {
			return string(found[1]), nil
		}
		if err != nil || ended || ctx.Err() != nil {
			return "", errors.Join(err, fmt.Errorf("no %q in the log:\n%s", pattern, log))
		}
		select {
		case <-p.exited:
			ended = true
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// metrics reads those of the bot, by name with labels.
func (p *process) metrics(ctx context.Context) (map[string]float64, error) {
	address, err := p.logged(ctx, `/metrics" address=(\S+)`)
	if err != nil {
		return nil, err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	page, err := io.ReadAll(resp.Body)
	values := map[string]float64{}
	for line := range strings.Lines(string(page)) {
		if name, value, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			values[name], _ = strconv.ParseFloat(value, 64) // Comments give a key that nobody asks for.
		}
	}
	return values, err
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
