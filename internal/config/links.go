package config

import (
	"cmp"
	"strings"
)

const discordAPI = "https://discord.com/api"

// Links holds the settings for short links. Each is a base address, or off, or empty if it is not set.
type Links struct {
	SudokuPadURL, CoachURL string
}

const off = "off"

// Sites are the base addresses from which short links are expanded. An empty one is off.
type Sites struct {
	SudokuPad, Coach string
}

// Sites returns only those that are set.
func (l Links) Sites() Sites { return l.over(Sites{}) }

// ServedSites returns those of a bot that serves. Only one that talks to Discord itself has
// defaults, so that no test against a stand-in reaches outside.
func (c Config) ServedSites() Sites {
	if c.Discord.APIURL != discordAPI {
		return c.Links.Sites()
	}
	return c.Links.over(Sites{SudokuPad: "https://sudokupad.app", Coach: "https://sudoku.coach"})
}

func (l Links) over(defaults Sites) Sites {
	choose := func(setting, usual string) string {
		if setting == off {
			return ""
		}
		return cmp.Or(setting, usual)
	}
	return Sites{choose(l.SudokuPadURL, defaults.SudokuPad), choose(l.CoachURL, defaults.Coach)}
}

func parseSiteOrOff(text string) (string, error) {
	if strings.EqualFold(text, off) || text == "false" { // Some tools write YAML's "off" so.
		return off, nil
	}
	return parseSiteURL(text)
}
