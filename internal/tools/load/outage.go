package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

// measureOutage has Discord answer 503 for a minute, while replies are deferred and mentions come in.
func measureOutage(ctx context.Context, o options) error {
	return o.withBot(ctx, func(s *stage, _ *process, easy []puzzle) error {
		file := discordtest.FileOption("file", discordtest.File{Name: "puzzle.txt", Data: []byte(easy[0].givens)})
		release := s.HoldDownloads() // So each command is deferred, and has its answer only in the outage.
		var commands []*discordtest.Interaction
		for n := range o.count(100) {
			in, err := s.actor(n).Slash("solve", file, discordtest.Bool("private", n%2 == 0))
			if err != nil {
				return err
			}
			commands = append(commands, in)
		}
		for _, in := range commands {
			if ack, err := in.Ack(ctx); err != nil || ack.Type != discordtest.CallbackDefer {
				return errors.Join(err, errors.New("a command was not deferred"))
			}
		}
		end, length := s.Outage(), o.time(time.Minute)
		release()
		mentions := make([]discordtest.Message, o.count(100))
		for n := range mentions {
			mentions[n] = s.actor(n).Say(s.Bot().Mention() + " " + easy[0].givens)
			if err := pause(ctx, length/time.Duration(len(mentions))); err != nil {
				return err
			}
		}
		end()
		ended := time.Now()

		// count gives how many have exactly one reply, and that the right one.
		count := func() (deferred, mentioned int) {
			for _, in := range commands {
				deferred += onceRight(in.Messages(), easy[0])
			}
			for n, m := range mentions {
				mentioned += onceRight(slices.DeleteFunc(s.channels[n%len(s.channels)].Messages(), func(reply discordtest.Message) bool {
					return reply.Reference == nil || reply.Reference.MessageID != m.ID
				}), easy[0])
			}
			return deferred, mentioned
		}
		for d, m := 0, 0; d+m < len(commands)+len(mentions) && time.Since(ended) < time.Minute && pause(ctx, 100*time.Millisecond) == nil; {
			d, m = count()
		}
		took := time.Since(ended)
		err := pause(ctx, o.time(5*time.Second)) // for any repeat
		deferred, mentioned := count()
		fmt.Fprintf(o.out, "After %v of 503s, %d of %d deferred replies and %d of %d mentions are answered once, the last after %.1f s.\n",
			length, deferred, len(commands), mentioned, len(mentions), took.Seconds())
		return errors.Join(err, target(deferred == len(commands) && mentioned == len(mentions), "each answered once"))
	})
}

func onceRight(replies []discordtest.Message, p puzzle) int {
	if len(replies) == 1 && strings.Contains(ruling.Replace(replies[0].Content), p.solution[:9]) {
		return 1
	}
	return 0
}
