package night

import (
	"cmp"
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render/podium"
)

// podiumPicture draws the best of a ranking that is not empty.
func (v *nightView) podiumPicture(ctx context.Context, ranking []game.Standing) (chat.File, error) {
	zone, err := v.c.zoneOf(ctx, v.Server, v.Zone)
	if err != nil {
		return chat.File{}, err
	}
	say := v.say.Plain()
	p := podium.Podium{
		Title:    cmp.Or(podium.Legible(v.title()), say.Text(locale.MixedNightTitle)),
		Subtitle: say.PodiumSubtitle(v.Start().In(zone), len(v.Played()), len(ranking)),
	}
	var alt []string
	for _, s := range ranking[:min(len(ranking), podium.Places)] {
		place := podium.Place{Rank: s.Rank, Name: say.Text(locale.NamelessPlayer), Points: say.Points(s.Points)}
		for _, player := range v.players {
			if player.ID == s.Player {
				place.Name = cmp.Or(podium.Legible(player.Name), podium.Legible(player.Handle), place.Name)
			}
		}
		p.Places, alt = append(p.Places, place), append(alt, say.PodiumPlace(place.Rank, place.Name, s.Points))
	}
	for _, t := range game.TeamStandings(ranking) {
		p.Teams = append(p.Teams, podium.Team{Number: int(t.Team), Name: podium.Legible(say.TeamName(int(t.Team))), Points: t.Points})
	}
	data, err := work.Do(ctx, v.c.Lanes, work.Short, func() ([]byte, error) { return p.PNG(), nil })
	return chat.File{Name: "podium.png", Data: data, AltText: say.PodiumAltText(strings.Join(alt, ", "))}, err
}
