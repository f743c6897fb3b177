package lookup

import (
	"context"
	"errors"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/glossary"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// heard is a message that was read.
type heard struct {
	// text is without the moves.
	text  string
	said  phrase.FollowUp
	moves []notation.Move
	found puzzle.Found
}

// isAlone reports whether there is one puzzle, with no picture and no progress.
func (h *heard) isAlone() bool {
	return h.found.Count() == 1 && h.found.Picture == nil && !h.found.Played
}

func (c *commands) read(
	ctx context.Context, req *route.Call, m *chat.Message, t *talk, unasked bool,
) (h heard, err error) {
	src := puzzle.MessageSource(m)
	if src.Solve = c.solverFor(req); !unasked {
		src.Known = c.puzzleBehind(ctx, req, m, t)
	}
	src.Text, src.Unasked = phrase.Apart(src.Text), unasked
	src.Moves, src.Text = cutMoves(src.Text)
	h.text, h.moves = src.Text, src.Moves
	if !unasked && phrase.IsAllWords(src.Text) && hasChain(src.Text) {
		src.Text = "" // Its digits would be taken for a broken puzzle.
	}
	h.found, err = c.Puzzles.Read(ctx, req, src)
	if !unasked || !h.found.Empty() { // The words of ordinary chat are not read.
		h.said = phrase.ReadFollowUp(h.text)
	}
	if err == nil && !unasked {
		err = puzzle.WordMisfit(req.Say, h.layReported())
	}
	return h, err
}

// addressed answers a mention, a direct message or a reply to the bot. If it holds no puzzle, it is about
// the message that it replies to, or else about its author's last puzzle here.
func (c *commands) addressed(ctx context.Context, req *route.Call) (chat.Reply, error) {
	m, earlier := &req.Message, req.Message.RepliesTo
	t, err := c.talkFor(ctx, req, earlier)
	refusal, wasPrivate := errors.AsType[errPrivate](err)
	if err != nil && !wasPrivate {
		return chat.Reply{}, err
	}
	h, err := c.read(ctx, req, m, t, false)
	if err != nil {
		c.noteUnlinked(req, "", h.found, err)
		return chat.Reply{}, err
	}
	isAllWords := h.found.Empty() && len(m.Attachments) == 0
	if message := repeatQuestion(req.Say, earlier); isAllWords && !message.Silent() {
		return message, nil
	}
	if message := wordsAlone(req.Say, h.said, t); isAllWords && !message.Silent() && len(h.moves) == 0 {
		if isAside(req) && h.said.Action == phrase.Thank && !h.said.SaysThankYou() {
			return chat.Reply{}, nil
		}
		return message, nil
	}
	if h.found.Empty() && earlier != nil && !earlier.FromBot {
		if h, err = c.readEarlier(ctx, req, h); err != nil {
			return chat.Reply{}, err
		}
		isAllWords = h.found.Empty() && len(m.Attachments) == 0
	}
	waiting, isAwaited := c.joinPicture(ctx, req, &h)
	if wish := phrase.Wish(waiting.asked); h.found.Played && h.said.Wish == phrase.Bare && isGentle(wish) {
		h.said.Wish = wish
	}
	if t != nil {
		if message, goesOn, err := (turn{c, *t, req}).goOn(ctx, &h, isAllWords); goesOn || err != nil {
			return message, err
		}
	}
	switch {
	case !isAllWords && earlier != nil && earlier.FromBot:
		return c.answerPuzzleInReply(ctx, req, h, isAwaited)
	case isAwaited && h.isAlone():
		return c.answerPuzzleInReply(ctx, req, h, true)
	case !isAllWords:
		return c.answerPuzzle(ctx, req, h)
	case isAside(req) && (m.Text == "" || h.said.Action == phrase.Unsure):
		return chat.Reply{}, nil
	case wasPrivate:
		return chat.Reply{}, refusal
	}
	return c.answerWithoutPuzzle(ctx, req, h)
}

// isGentle reports whether a wish gives little away, so that it can be carried over from an earlier message.
func isGentle(wish phrase.Wish) bool { return wish == phrase.Hint || wish == phrase.Check }

// isAside reports whether a message only replies to a post of the bot's that is no lookup, such as the daily.
// Members talk to each other there.
func isAside(req *route.Call) bool {
	m := &req.Message
	if m.MentionsBot || req.Server == "" || m.RepliesTo == nil {
		return false
	}
	_, isLookup := talkIn(m.RepliesTo.Buttons)
	return !isLookup && (len(m.RepliesTo.Buttons) > 0 || m.Text == "")
}

// wordsAlone answers what needs no puzzle, and is silent otherwise.
func wordsAlone(say locale.Voice, said phrase.FollowUp, t *talk) chat.Reply {
	if sum, size, asked := said.Cage(); asked && t == nil && size > 0 {
		return listCombinations(say, said, sum, size, usualHighest)
	} else if asked && !said.AsksMeaning() {
		return chat.Reply{}
	}
	if meanings := glossary.Explain(say, said); len(meanings) > 0 {
		return chat.Reply{Text: strings.Join(meanings, "\n")}
	}
	answers := map[phrase.Action]locale.Phrase{phrase.Thank: locale.Welcome, phrase.Greet: locale.Hello}
	if t != nil {
		answers[phrase.Hold] = locale.GoAhead
	}
	if answer, known := answers[said.Action]; known {
		return chat.Reply{Text: say.Text(answer)}
	}
	return chat.Reply{}
}

// readEarlier takes the puzzle of the message replied to, and its words too if the reply has none.
func (c *commands) readEarlier(ctx context.Context, req *route.Call, own heard) (heard, error) {
	earlier := req.Message.RepliesTo
	if earlier.Text == "" && len(earlier.Attachments) == 0 {
		return own, req.Refuse(locale.TextWithheld)
	}
	h, err := c.read(ctx, req, earlier, nil, false)
	if err != nil || h.found.Empty() {
		return own, err
	}
	if own.said.Wish != phrase.Bare || len(own.moves) > 0 {
		h.text, h.said, h.moves = own.text, own.said, own.moves
	}
	if h.found.Count() == 1 && len(own.moves) > 0 {
		h.found.Puzzles[0], err = notation.Play(h.found.Puzzles[0], own.moves)
		h.found.Played = true
	}
	return h, puzzle.WordMisfit(req.Say, err)
}

// goOn answers a message that goes on with a conversation. A grid that does so is laid over its
// puzzle, and left to the caller.
func (t turn) goOn(ctx context.Context, h *heard, isAllWords bool) (_ chat.Reply, goesOn bool, err error) {
	m := &t.req.Message
	if played, fits := t.updated(ctx, h.text, h.found); fits {
		played, err = notation.Play(played, h.moves)
		h.found = puzzle.Found{Puzzles: []variant.Position{played}, Picture: h.found.Picture, Played: true}
		return chat.Reply{}, false, puzzle.WordMisfit(t.req.Say, err)
	}
	var message chat.Reply
	switch {
	case t.repeatsPuzzle(ctx, h):
		message, err = t.offerButtons(ctx, t.req.Say.Text(locale.Unsure))
	case !isAllWords:
		return message, false, nil
	case m.RepliesTo == nil && h.said.IsOnlyHelp():
		return message, false, nil
	case isAside(t.req) && (m.Text == "" || h.said.Action == phrase.Unsure):
	case m.Text == "" && !m.MentionsBot && t.req.Server != "":
		message, err = t.offerButtons(ctx, t.req.Say.Text(locale.ReplyWithheld))
	case len(h.moves) > 0:
		message, err = t.play(ctx, h.moves, t.afterProgress(h.said), puzzle.Query{})
	default:
		message, err = t.follow(ctx, h.said, h.text)
	}
	if t.note != "" && !message.Silent() {
		message = reply.WithNote(message, t.req.Say.Text(t.note))
	}
	return message, true, err
}

// repeatsPuzzle reports whether a message is only the link of the puzzle that its author is being led through.
// That is sent twice more often than it asks for the solution.
func (t turn) repeatsPuzzle(ctx context.Context, h *heard) bool {
	if !h.isAlone() || h.said.Wish != phrase.Bare || !steps(t.shown.Verb) || !strings.Contains(h.text, "://") {
		return false
	}
	known := t.puzzleOf(ctx, t.req, &t.talk)
	sent, err := t.Puzzles.Understand(ctx, h.found.Puzzles[0])
	return err == nil && known != nil && sent == sent.Start() && notation.IsSame(known, sent.Puzzle)
}

// wish is what the words beside a puzzle ask for. With a player's progress, no words at all ask for a hint.
func (h *heard) wish() phrase.Request {
	request := h.said.Beside
	switch {
	case h.said.Wish != request.Wish:
		request.Wish = h.said.Wish
	case h.found.Played && request.Wish != phrase.Solve && h.said.Leaning() == phrase.Check:
		request.Wish = phrase.Check
	case h.found.Played && (request.Wish == phrase.Bare || request.Wish == phrase.Unclear):
		request.Wish = phrase.Hint
	}
	return request
}

func (c *commands) answerPuzzle(ctx context.Context, req *route.Call, h heard) (chat.Reply, error) {
	l, q, known, err := c.hear(ctx, req, h.text, h.wish())
	if err != nil {
		return chat.Reply{}, err
	} else if known {
		return c.answerFound(ctx, req, l, h.found, q)
	}
	message, err := c.answerFound(ctx, req, c.boardLookup(), h.found, puzzle.Query{})
	if err != nil || h.found.Count() > 1 {
		return message, err
	}
	return reply.WithNote(message, req.Say.Text(locale.Unheard)), nil
}

// answerPuzzleInReply solves a puzzle only if the words ask for that. Without any, it may be the link that the
// bot asked for, or an earlier puzzle with a slip in it.
func (c *commands) answerPuzzleInReply(
	ctx context.Context, req *route.Call, h heard, askedForLink bool,
) (message chat.Reply, err error) {
	if h.said.Wish == phrase.Bare {
		h.said.Wish = phrase.Unclear
	}
	if !h.isAlone() || !askedForLink {
		return c.answerPuzzle(ctx, req, h)
	}
	if h.said.Wish == phrase.Unclear {
		message, err = c.answerFound(ctx, req, c.boardLookup(), h.found, puzzle.Query{})
	} else {
		message, err = c.answerPuzzle(ctx, req, h)
	}
	return reply.WithNote(message, req.Say.Text(locale.PictureAgain)), err
}

// answerWithoutPuzzle turns to the asker's game, if they have one.
func (c *commands) answerWithoutPuzzle(ctx context.Context, req *route.Call, h heard) (chat.Reply, error) {
	if h.said.AsksForHelp() {
		return chat.Reply{Text: req.Say.Text(locale.Help)}, nil
	}
	if _, _, asked := h.said.Cage(); asked {
		return listCombinations(req.Say, h.said, 0, 0, usualHighest), nil
	}
	l, q, known, err := c.hear(ctx, req, h.text, h.wish())
	if err != nil {
		return chat.Reply{}, err
	}
	why := h.found.WhyNone(req.Say)
	if !known {
		l, why = c.solveLookup(), why+route.Refusal(" "+req.Say.Text(locale.SeeHelp))
	}
	if message, inGame, err := c.askInGame(ctx, req, l, q); inGame || err != nil {
		return message, err
	}
	return chat.Reply{}, why
}

// commandInTalk answers a command that has no puzzle of its own, or only moves for the last one.
func (t turn) commandInTalk(ctx context.Context, l lookup, q puzzle.Query, moves []notation.Move) (chat.Reply, error) {
	switch {
	case len(moves) > 0:
		return t.play(ctx, moves, l, q)
	case l.verb == verbHint && q == puzzle.Query{}:
		return t.nextHint(ctx)
	}
	return t.afresh(ctx, l, q)
}
