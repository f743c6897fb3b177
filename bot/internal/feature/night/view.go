package night

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

const (
	allRounds = 0
	noRound   = -1
	// The lengths of standings in a message of their own, and beside a board.
	standingsLines = 10
	briefLines     = 5
)

// nightView writes the messages of a night.
type nightView struct {
	store.Night
	c       *commands
	say     locale.Voice
	players []store.NightPlayer
	acts    []game.Act
	judge   game.Judge
}

// viewNight loads the acts of one round, of allRounds or of noRound.
func (c *commands) viewNight(ctx context.Context, db *store.Store, say locale.Voice, n store.Night, round int) (v *nightView, err error) {
	v = &nightView{Night: n, c: c, say: say}
	if round == allRounds {
		v.acts, err = db.NightActs(ctx, n.NightID)
	} else if round != noRound {
		v.acts, err = db.RoundActs(ctx, n.NightID, round)
	}
	if err == nil {
		v.players, err = db.NightPlayers(ctx, n.NightID)
	}
	if err == nil {
		v.judge, err = db.Judge(ctx, &n)
	}
	return v, err
}

func bold(text string) string { return "**" + text + "**" }

// escapeLines shows a user's text as it is, with its line breaks.
func escapeLines(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, chat.Escape(strings.TrimSpace(line)))
	}
	return joinLines(lines...)
}

// onlyMode returns the mode of all the rounds, or nil if they have several.
func (v *nightView) onlyMode() *game.Mode {
	mode := v.Rounds[0].Mode
	if slices.ContainsFunc(v.Rounds, func(r game.Round) bool { return r.Mode != mode }) {
		return nil
	}
	return mode
}

// title is plain text, which may be the host's.
func (v *nightView) title() string {
	if mode := v.onlyMode(); mode != nil {
		return cmp.Or(v.Title, v.say.NightTitle(string(mode.Name)))
	}
	return cmp.Or(v.Title, v.say.Text(locale.MixedNightTitle))
}

func (v *nightView) shownTitle() string { return cmp.Or(chat.Escape(v.Title), v.title()) }

func (v *nightView) heading() string { return "## " + v.shownTitle() }

func (v *nightView) description() string { return escapeLines(v.Description) }

// announcement gives away no puzzle that is still to come, nor its title.
func (v *nightView) announcement() (reply chat.Reply) {
	foot := joinLines(v.state(), v.repeats())
	if v.State == store.NightOn {
		join := chat.Button{Label: v.say.Text(locale.NightJoinButton), ID: verbJoinNight.ID(v.ID), Style: chat.Primary}
		reply.Rows = chat.ButtonRows(slices.Insert(v.c.Boards.OpenButtons(v.say, store.RoundBoard(v.ID, 0)), 0, join)...)
	}
	if v.State == store.NightOn && v.Teams > 0 {
		foot, reply.Rows = joinLines(foot, v.teamSizes()), append(reply.Rows, v.teamSelect())
	}
	reply.Text = chat.Clip(joinLines(v.heading(), v.description(), v.programme()), chat.MaxText-chat.Length(foot)-1) + "\n" + foot
	return reply
}

// programme lists the rounds, or sums them up if they are all alike.
func (v *nightView) programme() string {
	first := v.Rounds[0]
	alike := func(r game.Round) bool {
		return r.Mode == first.Mode && r.Length == first.Length && r.Wish == first.Wish
	}
	var lines []string
	if len(slices.DeleteFunc(slices.Clone(v.Rounds), alike)) == 0 {
		format := append([]string{v.say.NightFormat(len(v.Rounds), first.Length)}, v.kind(first)...)
		return v.say.Text(locale.ModeRules(string(first.Mode.Name))) + "\n" + strings.Join(format, " · ")
	}
	for _, r := range v.Rounds {
		lines = append(lines, v.roundLine(r))
	}
	return joinLines(lines...)
}

func (v *nightView) roundLine(r game.Round) string {
	parts := slices.Concat([]string{v.say.Text(locale.ModeName(string(r.Mode.Name)))}, v.kind(r), []string{v.say.Minutes(r.Length)})
	if r.State == game.Closed {
		parts[len(parts)-1] += " ✓"
	}
	return "`" + strconv.Itoa(r.Number) + ".` " + strings.Join(parts, " · ")
}

// kind says what sort of puzzle a round has.
func (v *nightView) kind(r game.Round) (parts []string) {
	if r.Wish.FromQueue { // The wish holds only if the queue is empty.
		return []string{v.say.Text(locale.FromTheQueue)}
	}
	size := r.Wish.Size
	if r.Drawn() {
		size = r.Puzzle.Rows
	}
	if size != 0 && size != 9 {
		parts = append(parts, strconv.Itoa(size)+"×"+strconv.Itoa(size))
	}
	if r.Wish.Variant != "" {
		parts = append(parts, v.say.Text(locale.KindName(string(r.Wish.Variant))))
	}
	if r.Wish.Difficulty == "" {
		return append(parts, v.say.Text(locale.HostsPuzzle))
	}
	return append(parts, v.say.Difficulty(r.Wish.Difficulty))
}

func (v *nightView) state() string {
	switch where := placeOf(&v.Night).Mention(); {
	case v.State == store.NightCancelled:
		return v.say.Text(locale.NightCalledOff)
	case v.State == store.NightEnded:
		return v.say.NightEnded(where)
	case v.Begun():
		return v.say.NightRunning(where)
	}
	return v.say.NightStarts(chat.LocalTime(v.Start()), chat.Countdown(v.Start()), v.joined())
}

func (v *nightView) repeats() string {
	if !v.Weekly.Repeats() {
		return ""
	}
	return v.say.EveryWeek(v.Weekly.Time.String(), v.Zone)
}

func (v *nightView) joined() (n int) {
	for _, p := range v.players {
		if !p.Disqualified {
			n++
		}
	}
	return n
}
