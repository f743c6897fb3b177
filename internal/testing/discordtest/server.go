// Package discordtest is a strict stand-in for Discord on loopback: the REST
// API, the gateway and the attachment host. It refuses what Discord would
// refuse, records every refusal, and lets a test or a load tool act as users.
//
//	srv, err := discordtest.Start(discordtest.Config{})
//	channel := srv.AddGuild("Puzzlers").AddChannel("general")
//	ada := srv.AddUser("ada").In(channel)
//	// Start the bot with srv.APIURL() and srv.Token(), then:
//	err = srv.WaitReady(ctx)
//	err = srv.WaitCommands(ctx)
//	in, err := ada.Slash("solve", discordtest.String("puzzle", cells))
//	answer, err := in.Answer(ctx)
//
// Faults come from [Server.InjectGateway], [Server.InjectREST] and [Config].
//
// It shares no code with any Discord library, so it cannot share their faults.
// Everything in it is safe for concurrent use.
package discordtest

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// Config holds the stand-in's settings. The zero value behaves like Discord,
// with the message-content intent allowed and no rate limits.
type Config struct {
	// SchemaPath names Discord's openapi.json. If set, bodies must satisfy it too.
	SchemaPath string
	// DenyMessageContent switches the privileged intent off, as the Developer Portal can.
	DenyMessageContent bool
	// DenyUserInstall switches installing on a user's account off, as the Developer Portal can.
	DenyUserInstall bool
	// InstallScopes are those of the Default Install Settings for servers, if there are any.
	InstallScopes []string
	// Activity switches Activities on, as the Developer Portal can. That makes an Entry Point command.
	Activity bool
	// ChannelLimit limits writes to each channel.
	ChannelLimit RateLimit
	// WebhookLimit limits each interaction's calls after its first response.
	WebhookLimit RateLimit
	// GlobalLimit limits all calls but those of interactions; Discord allows 50 a second.
	GlobalLimit RateLimit
	// IdentifyLimit limits Identifies; Discord allows one in five seconds. Its Requests are
	// max_concurrency: shards that leave the same remainder by it share one Identify in each window.
	IdentifyLimit RateLimit
	// IdentifiesUsed is how many of the day's 1000 Identifies are gone at the start.
	IdentifiesUsed int
	// RepeatEvents sends every event twice.
	RepeatEvents bool
	// Compress sends every frame as binary, compressed with zlib.
	Compress bool
	// Heartbeat is the interval sent in Hello. The default is 41.25 s.
	Heartbeat time.Duration
	// AckWindow is the time allowed for a first response. The default is 3 s.
	AckWindow time.Duration
	// Now is the clock behind IDs, deadlines and limits. The default is time.Now.
	Now func() time.Time
}

// Server is a running stand-in.
type Server struct {
	cfg     Config
	host    string
	token   string
	bot     Author
	schemas schemaSet
	key     ed25519.PrivateKey
	http    *http.Server
	client  *http.Client // delivers interactions, each on a new connection, so that a dead process refuses it
	revoked atomic.Bool
	// downloading is locked while downloads are held back.
	downloading sync.RWMutex
	down        atomic.Bool
	running     sync.WaitGroup

	// mu guards the fields below and all mutable state reachable from them.
	mu           sync.Mutex
	closed       bool
	changed      signal
	lastID       ID
	users        map[ID]*User
	guilds       map[ID]*Guild
	channels     map[ID]*Channel
	commands     map[ID][]Command // by guild; 0 is global
	interactions map[string]*Interaction
	files        map[ID]Attachment
	downloads    []Download
	refusals     []Refusal
	conns        map[*conn]struct{}
	sessions     map[string]*session
	identifies   int
	resumes      int
	heartbeats   int
	activities   activities
	entryPoint   *Command

	guildsMade, requiredShards int
	nextIdentify               map[int]time.Time // by rate limit key
	global                     bucket
	endpoints                  []string
	deliveries                 int

	gatewayFaults map[Moment][]GatewayFault
	restFaults    []RESTFault
	pausedUntil   time.Time            // by an injected global 429
	blockedUntil  map[string]time.Time // by other injected ones, by method and path
}

// Start listens on a free loopback port.
func Start(cfg Config) (*Server, error) {
	cfg.Heartbeat = cmp.Or(cfg.Heartbeat, 41250*time.Millisecond)
	cfg.AckWindow = cmp.Or(cfg.AckWindow, 3*time.Second)
	if cfg.Now == nil {
		cfg.Now = time.Now
	}
	schemas, err := loadSchemas(cfg.SchemaPath)
	if err != nil {
		return nil, fmt.Errorf("load Discord's schema: %w", err)
	}
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the stand-in: %w", err)
	}
	s := &Server{
		cfg: cfg, host: listener.Addr().String(), token: "standin." + rand.Text(), schemas: schemas,
		users: map[ID]*User{}, guilds: map[ID]*Guild{}, channels: map[ID]*Channel{},
		commands: map[ID][]Command{}, interactions: map[string]*Interaction{}, files: map[ID]Attachment{},
		conns: map[*conn]struct{}{}, sessions: map[string]*session{},
		nextIdentify: map[int]time.Time{}, gatewayFaults: map[Moment][]GatewayFault{}, blockedUntil: map[string]time.Time{},
		key: key, client: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}},
	}
	s.bot = newAuthor(s.newID(), "sudokubot", true)
	s.enableActivities()
	s.http = &http.Server{Handler: s.router(), ReadHeaderTimeout: time.Minute}
	s.running.Go(func() { _ = s.http.Serve(listener) }) // ends with Close
	return s, nil
}

// Close drops every connection and stops listening.
func (s *Server) Close() {
	_ = s.http.Close()
	s.mu.Lock()
	s.closed = true
	for c := range s.conns {
		_ = c.ws.Close()
	}
	s.mu.Unlock()
	s.running.Wait()
}

// APIURL is the API's base, without a version.
func (s *Server) APIURL() string { return "http://" + s.host + "/api" }

// Token is the one bot token that the stand-in accepts.
func (s *Server) Token() string { return s.token }

// Bot is the bot's user. Its ID is also the application's.
func (s *Server) Bot() Author { return s.bot }

// newID makes a snowflake that carries the present time and exceeds all before it.
func (s *Server) newID() ID {
	s.lastID = max(s.lastID+1, ID(s.cfg.Now().UnixMilli()-epochMillis)<<22)
	return s.lastID
}

// signal wakes those who wait for a change. It costs nothing while no one waits.
type signal struct{ waiters chan struct{} }

func (g *signal) notify() {
	if g.waiters != nil {
		close(g.waiters)
		g.waiters = nil
	}
}

// await blocks until done, which runs under the lock after each signal, is true.
func (s *Server) await(ctx context.Context, g *signal, what string, done func() bool) error {
	for {
		s.mu.Lock()
		if done() {
			s.mu.Unlock()
			return nil
		}
		if g.waiters == nil {
			g.waiters = make(chan struct{})
		}
		woken := g.waiters
		s.mu.Unlock()
		select {
		case <-woken:
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s: %w%s", what, context.Cause(ctx), s.lastRefusal())
		}
	}
}
