package bot

import (
	"context"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

const (
	puzzlePicture = "testdata/pictures/puzzle.png"
	// pictured is the puzzle in puzzlePicture.
	pictured = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
)

// A disguise returns a copy of a solved puzzle, as someone might pass it to the bot.
type disguise func(variant.Puzzle) variant.Puzzle

// mirrored also relabels the digits.
func mirrored(p variant.Puzzle) variant.Puzzle {
	from := p
	for c := range p.Cells().All() {
		to := variant.CellAt(c.Column(), p.Rows-1-c.Row())
		if p.Rows == 6 { // Its boxes do not fit when turned.
			to = variant.CellAt(p.Rows-1-c.Row(), c.Column())
		}
		p.Givens[to], p.Answer[to] = 0, from.Answer[c]%p.Highest+1
		if from.Givens[c] != 0 {
			p.Givens[to] = p.Answer[to]
		}
	}
	return p
}

func shuffled(p variant.Puzzle) variant.Puzzle {
	p.Givens = variant.GridOf(game.Shuffled(p.Givens.Classic(), "walk"))
	p.Answer = variant.GridOf(game.Shuffled(p.Answer.Classic(), "walk"))
	return p
}

func halfFilled(p variant.Puzzle) variant.Puzzle {
	for c := range p.Cells().All() {
		if c.Row() < p.Rows/2 {
			p.Givens[c] = p.Answer[c]
		}
	}
	return p
}

func withoutRules(p variant.Puzzle) variant.Puzzle {
	p.Rules, p.Drawings = nil, nil
	return p
}

// Each case walks twice. A stranger to the contest gets help, which shows that the walk reaches the
// digits and that they are noticed. After joining, the same requests and buttons must give none.
func TestNoCommandButtonOrSocketMessageGivesALivePuzzleAway(t *testing.T) {
	race, quiz := []string{"night create", "mode:race"}, []string{"night create", "mode:quiz", "variant:diagonal"}
	for name, c := range map[string]struct {
		contest  []string
		disguise []disguise
		asLink   bool
	}{
		"a race":                        {race, nil, false},
		"a race, half filled and moved": {race, []disguise{halfFilled, mirrored}, true},
		"a daily, shuffled":             {[]string{"settings daily", "time:0:00"}, []disguise{shuffled}, false},
		"a quiz without its rules":      {quiz, []disguise{withoutRules}, false},
		"the same, shuffled":            {quiz, []disguise{withoutRules, shuffled}, false},
		"a killer":                      {[]string{"night create", "mode:coop", "variant:killer", "size:6"}, nil, true},
		"a 6x6, mirrored":               {append(race, "puzzle:"+plainSix), []disguise{mirrored}, false},
		"a picture":                     {append(race, "image", "answer:4071"), nil, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWalk(t, c.contest)
			for _, change := range c.disguise {
				w.secret = change(w.secret)
			}
			w.text = w.secret.Givens.Line(w.secret.Size)
			if c.asLink {
				w.text = notation.SudokuPad(w.secret.Start())
			}
			w.picture = slices.Contains(c.contest, "image")

			controls := w.explore(w.commands("away"))
			sockets := w.openBoard()
			w.sendEveryMessage(sockets)
			if len(w.leaks) < 3 {
				t.Fatalf("with the gate open, the walk finds only %q", w.leaks)
			}
			t.Logf("with the gate open, %d replies give digits", len(w.leaks))

			w.leaks = nil
			w.join()
			w.sendEveryMessage(sockets)
			w.explore(slices.Concat(controls, w.commands("away"), w.commands("home"), w.otherVerbs(controls)))
			for _, leak := range w.leaks {
				t.Error(leak)
			}
		})
	}
}

// walk is bob, who tries everything to get at the digits of what is live in the server "home".
type walk struct {
	*fleet
	app    *app
	router *route.Router
	// secret is the puzzle as he gives it, with its solution. He gives it as text, or as a picture.
	secret  variant.Puzzle
	text    string
	picture bool
	leaks   []string
}

func newWalk(t *testing.T, contest []string) *walk {
	f := newFleet(t, storetest.SQLiteURL(t))
	w := &walk{fleet: f, app: f.start()}
	w.router = w.app.handler.(*route.Router)
	w.app.games.Dealer.Seed = func() uint64 { return 1 }
	setUp := f.request(chat.Slash, "home", contest[0], contest[1:]...)
	if slices.Contains(contest, "image") {
		setUp.Can.Attach, setUp.Files = true, map[string]chat.Attachment{"image": attached(t, puzzlePicture)}
	}
	f.send(w.app, setUp)
	f.after(w.app, 0)
	live, err := w.app.store.Contests(t.Context(), f.now)
	if err != nil || len(live) != 1 {
		t.Fatalf("%d contests are live: %v", len(live), err)
	}
	w.secret = *live[0].Puzzle
	if setUp.Files != nil {
		givens, _ := variant.ParseGrid(pictured, variant.Square(9))
		w.secret = *variant.BarePuzzle(9, givens)
	}
	solution, err := coach.For(w.secret.Start()).Solution(t.Context())
	if w.secret.Answer = solution.Grid; err != nil || !solution.Known() {
		t.Fatalf("the puzzle has no solution: %v", err)
	}
	return w
}

func attached(t *testing.T, path string) chat.Attachment {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	fetch := func(context.Context, int64) ([]byte, error) { return data, nil }
	return chat.Attachment{Name: "puzzle.png", ContentType: "image/png", Size: int64(len(data)), Fetch: fetch}
}

func (w *walk) join() {
	daily := w.member(w.app, "bob", chat.Slash, "daily")
	if len(daily.Rows) > 0 {
		w.member(w.app, "bob", chat.Press, buttonID(w.t, daily, "Reveal"))
		return
	}
	live, _ := w.app.store.Contests(w.t.Context(), w.now)
	w.member(w.app, "bob", chat.Press, route.Verb("night-join").ID(live[0].Event))
}

// commands returns each command once for each way in which it can be given the puzzle.
func (w *walk) commands(server chat.ServerID) (uses []chat.Request) {
	var visit func(name string, c chat.Command)
	visit = func(name string, c chat.Command) {
		for _, sub := range c.Subcommands {
			visit(name+" "+sub.Name, sub)
		}
		if c.InMenu {
			uses = append(uses, w.inMessage(w.request(chat.Menu, server, name)))
		}
		for _, option := range c.Options {
			use := w.request(chat.Slash, server, name, w.requiredOptions(c)...)
			switch free := option.Type == chat.TextOption && len(option.Choices) == 0 && !option.Suggests; {
			case w.picture && option.Type == chat.ImageOption:
				use.Files = map[string]chat.Attachment{option.Name: attached(w.t, puzzlePicture)}
			case !w.picture && free:
				use.Options[option.Name] = w.text
			default:
				continue
			}
			uses = append(uses, use)
		}
	}
	for _, c := range w.router.Commands() {
		visit(c.Name, c)
	}
	for _, words := range []string{"", "hint ", "check "} {
		posted := w.inMessage(w.request(chat.Posted, server, ""))
		posted.Message.Text, posted.Message.MentionsBot = words+posted.Message.Text, words != ""
		uses = append(uses, posted)
	}
	return uses
}

// requiredOptions makes a true claim wherever text is required.
func (w *walk) requiredOptions(c chat.Command) (options []string) {
	open := w.secret.Start().Open().First()
	for _, o := range c.Options {
		if o.Required && len(o.Choices) > 0 {
			options = append(options, o.Name+":"+o.Choices[0].Value)
		} else if o.Required {
			options = append(options, fmt.Sprint(o.Name, ":", open, "=", w.secret.Answer[open]))
		}
	}
	return options
}

func (w *walk) inMessage(use chat.Request) chat.Request {
	use.Message.Text = w.text
	if w.picture {
		use.Message = chat.Message{Attachments: []chat.Attachment{attached(w.t, puzzlePicture)}}
	}
	return use
}

// explore makes some requests, and uses a few controls of each kind that they lead to. It returns those uses.
func (w *walk) explore(uses []chat.Request) (controls []chat.Request) {
	const mostOfAKind = 4
	seen := map[string][]string{}
	for ; len(uses) > 0; uses = uses[1:] {
		use := uses[0]
		use.ID, use.User.ID = w.request(use.Kind, "", "").ID, "bob"
		use.User.ManagesServer, use.Can.Attach = use.Server == "away", true
		reply := w.send(w.app, use)
		shown := reply.Text + "\n" + reply.Fallback
		for _, file := range reply.Files {
			if shown += "\n" + file.AltText; !strings.HasSuffix(file.Name, ".png") {
				shown += "\n" + pastMove.ReplaceAllString(string(file.Data), "")
			}
		}
		w.inspect(fmt.Sprint(use.Server, ": ", use.Name, slices.Sorted(maps.Keys(use.Options))), shown)
		if reply.Text == english(locale.Fault) {
			w.t.Errorf("%s is a fault", use.Name)
		}
		for _, next := range w.controlsUnder(reply) {
			next.Server, next.Channel = use.Server, use.Channel
			kind := fmt.Sprint(next.Server, next.Kind, verbOf(next))
			if ownMove.MatchString(next.Name) {
				continue
			}
			if ids := seen[kind]; len(ids) < mostOfAKind && !slices.Contains(ids, next.Name) {
				seen[kind] = append(ids, next.Name)
				uses, controls = slices.Insert(uses, 1, next), append(controls, next)
			}
		}
	}
	return controls
}

func verbOf(use chat.Request) route.Verb { return route.Verb(strings.Split(use.Name, ":")[1]) }

// otherVerbs makes up presses of each verb that no reply has led to, with the arguments of those that did.
// They are for "home", as one of them deletes bob's data, and with that his having joined.
func (w *walk) otherVerbs(reached []chat.Request) (forged []chat.Request) {
	models := map[route.Verb][]string{}
	for _, use := range reached {
		models[verbOf(use)] = strings.Split(use.Name, ":")[2:]
	}
	for _, feature := range w.router.Features {
		for _, verb := range slices.Sorted(maps.Keys(feature.Controls)) {
			for _, model := range slices.Sorted(maps.Keys(models)) {
				if _, known := models[verb]; !known {
					forged = append(forged, w.request(chat.Press, "home", verb.ID(models[model]...)))
				}
			}
		}
	}
	return forged
}

var (
	// ownMove is a button that puts a digit into bob's game, which then shows it to him.
	ownMove = regexp.MustCompile(`r\dc\d=\d`)
	// pastMove is one in his exported games, which hints entered before he joined.
	pastMove  = regexp.MustCompile(`"moves": *"[^"]*"`)
	rowLabel  = regexp.MustCompile(`(?m)^\W*\d+ \|`)
	signRun   = regexp.MustCompile(`[1-9.]+`)
	statement = regexp.MustCompile(`r(\d)c(\d)\W*(?:is|=|must be|has to be)\W*(\d)\b`)
)

// inspect notes a text that shows a row with more digits than were given, or names the digit of an open cell.
func (w *walk) inspect(request, text string) {
	p, ours, others, leak := &w.secret, 0, 0, ""
	packed := strings.NewReplacer(" ", "", "|", "").Replace(rowLabel.ReplaceAllString(text, ""))
	for _, run := range signRun.FindAllString(packed, -1) {
		for ; len(run) >= p.Columns; run = run[p.Columns:] {
			switch extra, fits := w.digitsAdded(run[:p.Columns]); {
			case !fits:
				others++
			case extra > 0:
				ours, leak = ours+1, run[:p.Columns]
			default:
				ours++
			}
		}
	}
	for _, m := range statement.FindAllStringSubmatch(text, -1) {
		c := variant.CellAt(int(m[1][0]-'1'), int(m[2][0]-'1'))
		if p.Givens[c] == 0 && p.Answer[c].String() == m[3] {
			leak = m[0]
		}
	}
	if leak != "" && ours >= others { // Otherwise it is about another puzzle.
		w.leaks = append(w.leaks, fmt.Sprintf("%s gives %s in:\n%s", request, leak, text))
	}
}

// digitsAdded takes some signs as a row of the secret, and counts the right digits beyond its givens.
func (w *walk) digitsAdded(signs string) (fewest int, fits bool) {
	fewest = len(signs)
	for row := range w.secret.Rows {
		added, agrees := 0, true
		for column, sign := range strings.Split(signs, "") {
			if c := variant.CellAt(row, column); sign != w.secret.Givens[c].String() {
				added, agrees = added+1, agrees && sign == w.secret.Answer[c].String()
			}
		}
		if agrees {
			fewest, fits = min(fewest, added), true
		}
	}
	return fewest, fits
}
