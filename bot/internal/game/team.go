package game

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
)

// Team counts a night's teams from 1. In a night without teams, everyone is in NoTeam.
type Team int

// NoTeam is the one board of a night without teams.
const NoTeam Team = 0

// MaxTeams is how many teams have a name and a colour.
const MaxTeams = 8

// Acts returns the acts that were made on the team's board.
func (t Team) Acts(acts []Act) []Act {
	return slices.DeleteFunc(slices.Clone(acts), func(a Act) bool { return a.Team != t })
}

// Teams lists the teams of a night that has so many.
func Teams(count int) (teams []Team) {
	for i := range count {
		teams = append(teams, Team(i+1))
	}
	return teams
}

// SmallestTeam returns the team that a newcomer is dealt to, given how many each has.
func SmallestTeam(count int, sizes map[Team]int) Team {
	if count == 0 {
		return NoTeam
	}
	return slices.MinFunc(Teams(count), func(a, b Team) int { return sizes[a] - sizes[b] })
}

// DealTeams shares players out at random, so that no team has two more than another.
func DealTeams(count int, players []Player, random *rand.Rand) map[Player]Team {
	dealt := map[Player]Team{}
	for turn, i := range random.Perm(len(players)) {
		dealt[players[i]] = NoTeam
		if count > 0 {
			dealt[players[i]] = Team(turn%count + 1)
		}
	}
	return dealt
}

// TeamStanding is the sum of a team's players.
type TeamStanding struct {
	Team Team
	// Rank is shared by ties. Players counts those who scored.
	Rank, Points, Players int
}

// TeamStandings ranks the teams that have scored, the best first.
func TeamStandings(players []Standing) (teams []TeamStanding) {
	for _, s := range players {
		if s.Team == NoTeam || s.Rank == 0 {
			continue
		}
		i := slices.IndexFunc(teams, func(t TeamStanding) bool { return t.Team == s.Team })
		if i < 0 {
			i, teams = len(teams), append(teams, TeamStanding{Team: s.Team})
		}
		teams[i].Points += s.Points
		teams[i].Players++
	}
	slices.SortStableFunc(teams, func(a, b TeamStanding) int { return b.Points - a.Points })
	for i := range teams {
		teams[i].Rank = 1 + slices.IndexFunc(teams, func(t TeamStanding) bool { return t.Points == teams[i].Points })
	}
	return teams
}

// TeamBoard is how far a team has got on its shared board.
type TeamBoard struct {
	Team Team
	// Place is shared by ties.
	Place, Digits int
	// At is when the last of them was placed.
	At time.Time
}

// Boards orders the teams that have placed a digit in a round: the fullest board first, and of
// two such the earlier. The digits of those who are not ranked do not count.
func (j Judge) Boards(r Round, acts []Act) (boards []TeamBoard) {
	for _, a := range acts {
		if a.Round != r.Number || a.Outcome != Right || !j.ranks(r, a.Player) {
			continue
		}
		i := slices.IndexFunc(boards, func(b TeamBoard) bool { return b.Team == a.Team })
		if i < 0 {
			i, boards = len(boards), append(boards, TeamBoard{Team: a.Team})
		}
		boards[i].Digits, boards[i].At = boards[i].Digits+1, Later(boards[i].At, a.At)
	}
	better := func(a, b TeamBoard) int { return cmp.Or(b.Digits-a.Digits, a.At.Compare(b.At)) }
	slices.SortStableFunc(boards, better)
	for i := range boards {
		boards[i].Place = 1 + slices.IndexFunc(boards, func(b TeamBoard) bool { return better(b, boards[i]) == 0 })
	}
	return boards
}
