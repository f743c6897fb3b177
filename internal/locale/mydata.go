package locale

// What goes with a person's stored data.
const (
	AboutMydata       Phrase = "mydata.about"
	AboutMydataExport Phrase = "mydata.about-export"
	AboutMydataDelete Phrase = "mydata.about-delete"
	NothingStored     Phrase = "mydata.nothing"
	Exported          Phrase = "mydata.exported"
	ExportElsewhere   Phrase = "mydata.elsewhere"
	ExportedInParts   Phrase = "mydata.in-parts"
	NextPartButton    Phrase = "mydata.next-part"
	NoRoomForGames    Phrase = "mydata.no-room-for-games"
	NoRoomForRounds   Phrase = "mydata.no-room-for-rounds"
	NoRoomForButtons  Phrase = "mydata.no-room-for-buttons"
	ReallyForget      Phrase = "mydata.really"
	ForgetButton      Phrase = "mydata.button"
	Forgotten         Phrase = "mydata.forgotten"
	ForgottenMidGame  Phrase = "mydata.forgotten-mid-game"
	Forfeited         Phrase = "mydata.forfeited"
)
