package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	clusterSize = 3
	// outage is longer than a job's lease.
	outage = 5 * time.Second
	// afterwards is how long to watch for a second daily, once every server has one.
	afterwards = 15 * time.Second
)

// measureCluster runs three processes on one PostgreSQL behind a balancer. While the dailies go
// out and people play, it kills one process, and then crashes and restarts the database.
func measureCluster(ctx context.Context, o options) error {
	easy, err := readPuzzles(o.easy)
	if err != nil {
		return err
	}
	db, err := startPostgres(ctx, o.postgres)
	if err != nil {
		return err
	}
	defer db.close()
	s, err := newStage(discordtest.Config{
		GlobalLimit:  discordtest.RateLimit{Requests: 50, Per: time.Second},
		ChannelLimit: discordtest.RateLimit{Requests: 5, Per: 5 * time.Second},
	}, o.count(1000))
	if err != nil {
		return err
	}
	defer s.close()
	if err := s.startCluster(ctx, o.bot, db.url()); err != nil {
		return err
	}
	players, err := s.seatPlayers(ctx, o.count(50), easy)
	if err != nil {
		return err
	}
	due, err := s.planDailies(ctx)
	if err != nil {
		return err
	}
	if err := pause(ctx, time.Until(due)-2*time.Second); err != nil {
		return err
	}

	var playing sync.WaitGroup
	for i, p := range players {
		playing.Go(func() { p.play(ctx, movePace*time.Duration(i)/time.Duration(len(players))) })
	}
	err = s.breakThings(ctx, db)
	took := time.Since(due)
	playing.Wait()
	if err := errors.Join(err, pause(ctx, afterwards)); err != nil {
		return err
	}
	return s.judgeCluster(ctx, o, players, took)
}

// startCluster keeps the last process on the gateway too.
func (s *stage) startCluster(ctx context.Context, binary, database string) error {
	var addresses []string
	for i := range clusterSize {
		p, err := s.launch(ctx, binary, "SUDOKUBOT_DATABASE_URL="+database, "SUDOKUBOT_INTERACTIONS_ADDR=127.0.0.1:0",
			fmt.Sprint("SUDOKUBOT_DISCORD_GATEWAY=", i == clusterSize-1))
		if err != nil {
			return err
		}
		address, err := p.logged(ctx, `/interactions" address=(\S+)`)
		if err != nil {
			return err
		}
		addresses = append(addresses, address)
	}
	return errors.Join(s.WaitCommands(ctx), s.DeliverTo(ctx, addresses...))
}

// planDailies has every server ask for its daily at the same minute, and returns that.
func (s *stage) planDailies(ctx context.Context) (time.Time, error) {
	const each = 40 * time.Millisecond
	next := func() time.Time {
		return time.Now().UTC().Add(time.Minute + 5*time.Second + each*time.Duration(len(s.guilds))).Truncate(time.Minute)
	}
	// Tomorrow's time of day would count as past today, and bring a daily at once.
	if err := pause(ctx, time.Until(next().Truncate(24*time.Hour))); err != nil {
		return time.Time{}, err
	}
	due := next()
	for i, guild := range s.guilds {
		guild.SetMember(s.users[i], discordtest.Member{Permissions: discordtest.ManageGuild})
		in, err := s.actor(i).Slash("settings daily", discordtest.String("time", due.Format("15:04")), discordtest.String("zone", "UTC"))
		if _, err = answerOf(ctx, in, err); err != nil {
			return due, fmt.Errorf("set up a daily: %w", err)
		}
	}
	if time.Now().After(due) || s.dailies()[0] < len(s.guilds) {
		return due, errors.New("dailies went out before all were set up")
	}
	return due, nil
}

func answerOf(ctx context.Context, in *discordtest.Interaction, err error) (discordtest.Message, error) {
	if err != nil {
		return discordtest.Message{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, 4*ackWindow)
	defer cancel()
	return in.Answer(ctx)
}

// dailies counts the servers that have none, one, and more.
func (s *stage) dailies() (servers [3]int) {
	for _, channel := range s.channels {
		posts := slices.DeleteFunc(channel.Messages(), func(m discordtest.Message) bool { return !strings.Contains(m.Content, "Daily sudoku #") })
		servers[min(len(posts), 2)]++
	}
	return servers
}

// breakThings strikes when a quarter, and half, of the dailies are out, and waits for the rest.
func (s *stage) breakThings(ctx context.Context, db *postgres) error {
	awaitQuarters := func(n int) error {
		for s.dailies()[0]*4 > len(s.channels)*(4-n) {
			if err := pause(ctx, 50*time.Millisecond); err != nil {
				return fmt.Errorf("%d servers have no daily: %w", s.dailies()[0], err)
			}
		}
		return nil
	}
	if err := awaitQuarters(1); err != nil {
		return err
	}
	s.processes[0].kill()
	return errors.Join(awaitQuarters(2), db.crash(ctx), pause(ctx, outage), db.start(ctx), awaitQuarters(4))
}

func (s *stage) judgeCluster(ctx context.Context, o options, players []*player, took time.Duration) error {
	var acknowledged, refused, unanswered, lost int
	for _, p := range players {
		missing, err := p.lost(ctx)
		if err != nil {
			return err
		}
		acknowledged, refused, unanswered, lost = acknowledged+len(p.entered), refused+p.refused, unanswered+p.unanswered, lost+missing
	}
	dailies := s.dailies()
	fmt.Fprintf(o.out, "| Servers with one daily | With none | With more | All out after |\n|---|---|---|---|\n| %d | %d | %d | %.0f s |\n\n",
		dailies[1], dailies[0], dailies[2], took.Seconds())
	fmt.Fprintf(o.out, "| Moves acknowledged | Of those, lost | Refused with a message | Unanswered |\n|---|---|---|---|\n| %d | %d | %d | %d |\n",
		acknowledged, lost, refused, unanswered)
	return errors.Join(target(dailies[1] == len(s.channels), "exactly one daily each"),
		target(acknowledged > 0 && lost == 0, "no acknowledged move lost"))
}
