package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

const movePace = 800 * time.Millisecond

// player enters a puzzle's solution cell by cell, and remembers which moves the bot has confirmed.
type player struct {
	discordtest.Actor
	puzzle
	board               discordtest.Message
	entered             []int
	refused, unanswered int
}

// seatPlayers starts games where the bot may not attach pictures, so that its boards can be read.
func (s *stage) seatPlayers(ctx context.Context, n int, puzzles []puzzle) (players []*player, err error) {
	for i := range n {
		table := s.guilds[i].AddChannel("table")
		table.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.AttachFiles)
		p := &player{Actor: s.users[i].In(table), puzzle: puzzles[i%len(puzzles)]}
		in, err := p.Slash("play", discordtest.String("puzzle", p.givens))
		if p.board, err = answerOf(ctx, in, err); err != nil {
			return nil, fmt.Errorf("start a game: %w", err)
		}
		if readBoard(p.board) != p.givens {
			return nil, fmt.Errorf("start a game: the bot said %q", p.board.Content)
		}
		players = append(players, p)
	}
	return players, nil
}

// play tries each open cell once, so that no later move covers up a lost one. It leaves the last open.
func (p *player) play(ctx context.Context, wait time.Duration) {
	for cell := range strings.LastIndex(p.givens, ".") {
		if p.givens[cell] != '.' || pause(ctx, wait) != nil {
			continue
		}
		wait = movePace
		switch answer, err := p.move(ctx, cell); {
		case err != nil:
			p.unanswered++
		case answer.ID == p.board.ID:
			p.entered = append(p.entered, cell)
		default:
			p.refused++
		}
	}
}

func (p *player) move(ctx context.Context, cell int) (discordtest.Message, error) {
	in, err := p.Press(p.board, "Type moves")
	if err != nil {
		return discordtest.Message{}, err
	}
	form, err := in.Ack(ctx)
	if err != nil {
		return discordtest.Message{}, err
	}
	in, err = p.Submit(form.Modal, map[string]string{"moves": fmt.Sprintf("r%dc%d=%c", cell/9+1, cell%9+1, p.solution[cell])})
	return answerOf(ctx, in, err)
}

// lost picks the game up again, and counts the confirmed moves that are not on its board.
func (p *player) lost(ctx context.Context) (lost int, err error) {
	in, err := p.Slash("play")
	resumed, err := answerOf(ctx, in, err)
	if err != nil {
		return 0, fmt.Errorf("resume a game: %w", err)
	}
	cells := readBoard(resumed)
	for _, cell := range p.entered {
		if len(cells) != len(p.solution) || cells[cell] != p.solution[cell] {
			lost++
		}
	}
	return lost, nil
}

var (
	boardRow = regexp.MustCompile(`(?m)^\d (\|.*)$`)
	ruling   = strings.NewReplacer(" ", "", "|", "")
)

// readBoard gives the cells of a message's monospace board in one line.
func readBoard(m discordtest.Message) (cells string) {
	for _, row := range boardRow.FindAllStringSubmatch(m.Content, -1) {
		cells += ruling.Replace(row[1])
	}
	return cells
}
