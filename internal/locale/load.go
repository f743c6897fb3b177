package locale

// What is said when the bot has much to do.
const (
	Waiting       Phrase = "load.waiting"
	PictureCostly Phrase = "load.picture-costly"
)
