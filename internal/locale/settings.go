package locale

// What goes with a server's settings.
const (
	AboutSettings            Phrase = "settings.about.settings"
	AboutSettingsShow        Phrase = "settings.about.show"
	AboutSettingsDaily       Phrase = "settings.about.daily"
	AboutSettingsLanguage    Phrase = "settings.about.language"
	AboutSettingsHosts       Phrase = "settings.about.hosts"
	AboutSettingsChannel     Phrase = "settings.about.channel"
	AboutSettingsAllChannels Phrase = "settings.about.all-channels"
	AboutChannelOption       Phrase = "settings.option.channel"
	AboutTimeOption          Phrase = "settings.option.time"
	AboutZoneOption          Phrase = "settings.option.zone"
	AboutOffOption           Phrase = "settings.option.off"
	AboutLanguageOption      Phrase = "settings.option.language"
	AboutRoleOption          Phrase = "settings.option.role"
	AboutPostedOption        Phrase = "settings.option.posted"
	AboutPicturesOption      Phrase = "settings.option.pictures"
	AboutResetOption         Phrase = "settings.option.reset"
	LanguageName             Phrase = "settings.language-name"
	ManagersOnly             Phrase = "settings.managers-only"
	NotATimeOfDay            Phrase = "settings.not-a-time"
	NotAZone                 Phrase = "settings.not-a-zone"
	CannotPost               Phrase = "settings.cannot-post"
	DailyOff                 Phrase = "settings.daily-off"
	AllChannels              Phrase = "settings.all-channels"
)

// SettingChoice names one of the fixed values of a setting.
func SettingChoice(value string) Phrase { return Phrase("settings.choice." + value) }

// DailySetting says how the daily is set up.
func (v Voice) DailySetting(channel, time, zone, puzzle string) string {
	return v.Say("settings.daily", Vars{"Channel": channel, "Time": time, "Zone": zone, "Difficulty": puzzle})
}

// GeneralSettings gives the language and the host role, which may be empty.
func (v Voice) GeneralSettings(language, role string) string {
	return v.Say("settings.general", Vars{"Language": language, "Role": role})
}

// ChannelSetting says what happens to what is posted in a channel.
func (v Voice) ChannelSetting(channel string, posted, pictures Phrase) string {
	return channel + ": " + v.Text(posted) + " · " + v.Text(pictures)
}

// MoreChannels counts the channels that a list leaves out.
func (v Voice) MoreChannels(n int) string { return v.Say("settings.more", Vars{"N": n}) }

// ShortLinkSetting names the sites whose short links are read, if there are any.
func (v Voice) ShortLinkSetting(sites []string) string {
	return v.Say("settings.short-links", Vars{"Sites": v.List(sites)})
}

// Permission is Discord's name for something that the bot may do.
func Permission(name string) Phrase { return Phrase("settings.permission." + name) }

// LacksPermissions names what the bot may not do in a channel.
func (v Voice) LacksPermissions(names string) string {
	return v.Say("settings.lacks", Vars{"Names": names})
}

// CannotPing says how to let the bot ping a role.
func (v Voice) CannotPing(role string) string {
	return v.Say("settings.cannot-ping", Vars{"Role": role})
}
