package locale

// What goes with a server's first minutes, and with the roles that it gives.
const (
	Greeting          Phrase = "welcome.greeting"
	SetUpButton       Phrase = "welcome.set-up"
	AboutSettingsTour Phrase = "welcome.about"
	TourChannel       Phrase = "welcome.channel"
	ThisChannelButton Phrase = "welcome.this-channel"
	PickChannel       Phrase = "welcome.pick-channel"
	OtherTimeButton   Phrase = "welcome.other-time"
	NoDailyButton     Phrase = "welcome.no-daily"
	TourTimeField     Phrase = "welcome.time"
	TourZoneField     Phrase = "welcome.zone"
	TourPosted        Phrase = "welcome.posted"
	TourDone          Phrase = "welcome.done"

	AboutSettingsRoles Phrase = "welcome.roles.about"
	AboutStreakRole    Phrase = "welcome.roles.about-streak"
	AboutStreakDays    Phrase = "welcome.roles.about-days"
	AboutWinnerRole    Phrase = "welcome.roles.about-winner"
	AboutRolesOff      Phrase = "welcome.roles.about-off"
)

// TourDaily asks whether a channel is to have a daily.
func (v Voice) TourDaily(channel string) string {
	return v.Say("welcome.daily", Vars{"Channel": channel})
}

// DailyAtButton labels the button that says yes.
func (v Voice) DailyAtButton(time, zone string) string {
	return v.Say("welcome.daily-at", Vars{"Time": time, "Zone": zone})
}

// StreakRoleSetting names the role for a streak.
func (v Voice) StreakRoleSetting(role string, days int) string {
	return v.Say("welcome.roles.streak", Vars{"Role": role, "Days": days})
}

// WinnerRoleSetting names the role for a season's winner.
func (v Voice) WinnerRoleSetting(role string) string {
	return v.Say("welcome.roles.winner", Vars{"Role": role})
}

// RoleGrants refuses a role that is more than a name.
func (v Voice) RoleGrants(role string) string {
	return v.Say("welcome.roles.grants", Vars{"Role": role})
}

// RoleNotYours refuses a role that the asker could not hand out.
func (v Voice) RoleNotYours(role string) string {
	return v.Say("welcome.roles.not-yours", Vars{"Role": role})
}

// RoleNotMine refuses a role that the bot cannot hand out.
func (v Voice) RoleNotMine(role string) string {
	return v.Say("welcome.roles.not-mine", Vars{"Role": role})
}

// RolePaused says that a role is no longer given.
func (v Voice) RolePaused(role string) string {
	return v.Say("welcome.roles.paused", Vars{"Role": role})
}
