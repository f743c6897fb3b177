package play

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// What a page shows of a night besides a round's board: the lobby, the teams, the points and what comes next.

// placesShown is how many players the standings list, besides the page's own.
const placesShown = 10

// Standings are a night's points so far or, before it begins, those who have joined.
type Standings struct {
	Title string
	// Final is set once the night is over.
	Final          bool
	Teams, Players []Place
}

// Place is a line of the standings. Rank is 0 for someone who has none.
type Place struct {
	Rank        int
	Name, Score string
	Me          bool
}

// Latest returns the board that a pass leads to now. A night's leads to its last round that is out.
func (s *Service) Latest(ctx context.Context, pass store.Pass) (store.BoardID, error) {
	if pass.Board.Kind != store.OfRound {
		return pass.Board, nil
	}
	n, err := s.Store.Night(ctx, store.NightID{Server: pass.Server, ID: pass.Board.ID})
	return latestBoard(&n), goneIfMissing(err)
}

func latestBoard(n *store.Night) store.BoardID { return store.RoundBoard(n.ID, len(n.Played())) }

// roundSetting describes a round's board. Without one that a page can play on, it is the lobby.
func (t *roundTable) roundSetting(r *roundState) Setting {
	say, heading := t.say, t.say.Text(locale.MixedNightTitle)
	if r.Revealed() {
		heading = roundName(say, r.Round, len(r.night.Rounds))
	}
	if !r.OnPage() || t.left {
		return Setting{Format: Lobby, Round: r.Number, Heading: heading, Title: r.night.Title}
	}
	format, cost := Against, say.RaceHintCost(game.HintPenalty, r.Puzzle.Fog)
	switch {
	case r.Mode.Shared:
		format, cost = Together, say.Text(locale.SharedHintCost)
	case !r.OnBoard():
		format, cost = Quiz, ""
	}
	s := settingOf(say, t.seen(r), format, heading)
	s.Round, s.ToFill = r.Number, game.Board{Puzzle: r.Puzzle}.Position().ToFill().Len()
	if !r.Hard.Empty() {
		s.HintCost = cost
	}
	if r.Question != "" {
		s.Rules = joinLines(s.Rules, r.Question)
	}
	if format == Against && r.Puzzle.Fog {
		s.Notice = say.GuessCost(game.WrongPenalty)
	}
	if format == Quiz {
		askAbout(&s, say, r.Round)
	}
	return s
}

func roundName(say locale.Voice, r game.Round, rounds int) string {
	return say.Text(locale.ModeName(string(r.Mode.Name))) + " · " + say.RoundHeading(r.Number, rounds)
}

// lobby tells a player who has no board what to wait for.
func (t *roundTable) lobby(r *roundState, v *View) {
	switch {
	case t.left:
		v.Result = t.say.Text(locale.NightLeft)
	case !r.Revealed():
		v.Result = t.say.Text(locale.InLobby)
	case r.Takes(t.service.Now()):
		v.Result = t.say.Text(locale.RoundInChat)
	default:
		v.Stopped, v.Result = r.EndsAt, t.say.Text(locale.RoundOver)
	}
}

// addNight adds the player's team, what comes next, and the standings if no round is running.
func (t *roundTable) addNight(r *roundState, v *View) {
	if team := r.players[t.key].Team; team != game.NoTeam {
		v.Team = t.say.TeamName(int(team))
	}
	latest := latestBoard(&r.night)
	if latest != t.pass.Board || r.ID != t.round || r.goesOnWithout(t.key) != t.left {
		v.Next = latest
	}
	switch next := r.night.Current(); {
	case r.Takes(t.service.Now()) && t.setting.Format == Against && r.allHaveFinished():
		v.Note = joinLines(v.Note, t.say.Text(locale.NobodyElseRaces))
		v.Wait, v.Until = t.say.Text(locale.OthersCanJoinFor), r.EndsAt
	case r.Takes(t.service.Now()):
		v.Wait, v.Until = t.say.Text(locale.RoundEndsIn), r.EndsAt
	case r.night.State == store.NightOn && !next.Revealed() && !next.DueAt.IsZero():
		v.Wait, v.Until = t.say.StartsIn(roundName(t.say, *next, len(r.night.Rounds))), next.DueAt
	}
	switch {
	case !r.Revealed():
		v.Standings = t.joined(r)
	case r.State == game.Closed:
		v.Standings = t.totals(r)
	}
}

// goesOnWithout reports whether a player is not in a night that they can still join.
func (r *roundState) goesOnWithout(key string) bool {
	_, joined := r.players[key]
	return !joined && r.night.State == store.NightOn
}

// allHaveFinished does not end a race, since someone who solves it in chat joins only with their answer.
func (r *roundState) allHaveFinished() bool {
	return !slices.ContainsFunc(r.members, func(key string) bool {
		return r.standings[key].Right == 0 && !r.players[key].Disqualified
	})
}

func (t *roundTable) joined(r *roundState) *Standings {
	s := &Standings{Title: t.say.PlayersJoined(len(r.members))}
	for i, key := range r.members {
		if i < placesShown || key == t.key {
			s.Players = append(s.Players, Place{Name: r.nameOf(key), Me: key == t.key})
		}
	}
	return s
}

func (t *roundTable) totals(r *roundState) *Standings {
	s := &Standings{Title: t.say.TotalsAfter(r.Number), Final: r.night.State == store.NightEnded}
	if s.Final {
		s.Title = t.say.Text(locale.RecapTitle)
	}
	for _, team := range r.teamTotals {
		name, own := t.say.TeamName(int(team.Team)), team.Team == r.players[t.key].Team
		s.Teams = append(s.Teams, Place{Rank: team.Rank, Name: name, Score: t.say.Points(team.Points), Me: own})
	}
	for i, total := range r.totals {
		if me := total.Player == game.Player(t.pass.User); me || (i < placesShown && !total.Disqualified) {
			name := r.nameOf(t.room.keyOf(total.Player))
			s.Players = append(s.Players, Place{Rank: total.Rank, Name: name, Score: t.say.Points(total.Points), Me: me})
		}
	}
	return s
}

// addIdle puts the players and the teams that have made no move at the end of the totals.
func (r *roundState) addIdle() {
	counted := map[game.Player]bool{}
	for _, total := range r.totals {
		counted[total.Player] = true
	}
	for _, key := range r.members {
		if p := r.players[key]; !counted[p.ID] {
			r.totals = append(r.totals, game.Standing{Player: p.ID, Team: p.Team})
		}
	}
	for _, team := range game.Teams(r.night.Teams) {
		if !slices.ContainsFunc(r.teamTotals, func(s game.TeamStanding) bool { return s.Team == team }) {
			r.teamTotals = append(r.teamTotals, game.TeamStanding{Team: team})
		}
	}
}

// nameOf puts the sign of their team before a player's name.
func (r *roundState) nameOf(key string) string {
	p := r.players[key]
	if p.Team == game.NoTeam {
		return p.Name
	}
	return locale.TeamSign(int(p.Team)) + " " + p.Name
}

// teams says how far each team is on its shared board.
func (t *roundTable) teams(r *roundState) (list []Player) {
	for _, team := range game.Teams(r.night.Teams) {
		board, name := r.boards[team], t.say.TeamName(int(team))
		entry := Player{Key: name, Name: name, Me: team == r.players[t.key].Team, Progress: board.Entries.Filled().Len()}
		if board.full {
			entry.Time = max(time.Second, board.last.Sub(r.StartsAt))
		}
		list = append(list, entry)
	}
	return list
}

// sharedResult says how a full shared board has done.
func (t *roundTable) sharedResult(r *roundState, team game.Team) string {
	own := r.standings[t.key].Right
	if team == game.NoTeam {
		return t.say.SolvedTogether(own)
	}
	return t.say.TeamFinished(int(team), r.boards[team].place, own)
}

// players lists who is ahead: on a shared board its team by digits, and in a race first those who
// have finished.
func (t *roundTable) players(r *roundState) (list []Player) {
	scored := func(key string) bool { return r.standings[key].Right > 0 }
	add := func(keys []string, wanted func(key string) bool) {
		for _, key := range keys {
			if len(list) >= playersShown && key != t.key {
				return
			}
			p, known := r.players[key]
			ofBoard := known && !p.Disqualified && (!r.Mode.Shared || p.Team == r.players[t.key].Team)
			if ofBoard && wanted(key) && !slices.ContainsFunc(list, func(other Player) bool { return other.Key == key }) {
				list = append(list, t.player(r, key))
			}
		}
	}
	anyone := func(string) bool { return true }
	add(r.ranking, scored)
	if r.Mode.Shared {
		add(r.members, anyone)
	} else {
		add(t.room.racers(), anyone)
	}
	add([]string{t.key}, anyone)
	return list
}

func (t *roundTable) player(r *roundState, key string) Player {
	entry, standing := Player{Key: key, Name: r.players[key].Name, Me: key == t.key}, r.standings[key]
	switch {
	case r.Mode.Shared:
		entry.Progress = standing.Right
	case standing.Right > 0:
		entry.Progress, entry.Time = t.setting.ToFill, max(time.Second, standing.Took)
	default:
		entry.Progress = t.room.progress(key)
	}
	return entry
}

// quicker names whoever else has filled a cell of a shared board.
func (t *roundTable) quicker(r *roundState, m game.Move) (words string, found bool) {
	key, filled := r.boards[r.players[t.key].Team].filledBy[m.Cell]
	if !filled || key == t.key {
		return "", false
	}
	return t.say.WasQuicker(cmp.Or(r.players[key].Name, t.say.Text(locale.NamelessPlayer)), m.Cell), true
}
