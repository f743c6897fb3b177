package locale

// What is said when the bot has much to do, or is kept from doing it.
const (
	Waiting         Phrase = "load.waiting"
	PictureCostly   Phrase = "load.picture-costly"
	RoleMentioned   Phrase = "load.role-mentioned"
	CannotPostThere Phrase = "load.cannot-post-there"
)
