package plea

// The words are written as a clause has them: "dont", "losung". English comes first.
var (
	// formWords belong to the ways of writing a puzzle.
	formWords = words(`puzzle, sudoku, grid, board, givens, solution, state, int, char, var, let, const,
		null, none, nil, a, b, c, d, e, f, g, h, i, j, abc, def, ghi, ratsel`)
	// titleWords name a puzzle by its number.
	titleWords = words(`puzzle number, sudoku number, grid number, level number, page number, ratsel number, seite number, nr number, nummer number`)
	// labelWords belong to a form if there are nine of them. Fewer point at a place.
	labelWords   = words(`row, column, col, box, zeile, spalte, block`)
	joiningWords = words(`but, and, then, aber, sondern, und, dann`)

	solveVerbs    = words(`solve, lose, losen, los es, los das, los mal, los bitte, loese, loesen, auflosen`)
	solutionNouns = words(`solution, answer, answers, losung, loesung, auflosung, antwort`)
	hintWords     = words(`hint*, nudge*, tip, tips, clue, clues, pointer*, push, tipp, tipps, hinweis*, denkanstoss*, anstoss, stups*, schubs*, wink`)
	checkVerbs    = words(`check*, verify, validate, pruf*, pruef*, uberpruf*, ueberpruef*, kontrollier*`)
	explainWords  = words(`explain, explanation, walkthrough, walk me, step by step, erklar*, erklaer*, schritt fur schritt, losungsweg`)
	rateWords     = words(`rate, rating, difficulty, how hard, how difficult, bewert*, schwierigkeit*, wie schwer, wie schwierig`)

	// doubtWords ask whether something is wrong.
	doubtWords = words(`mistake*, error*, wrong, correct*, mess*, screw*, broke*, valid, unique, solvable, on track, right track, right so far,
		is this right, is that right, is it right, am i right, solution right, answer right, all right, ok so far, okay so far, good so far, contradiction,
		fehler*, falsch*, richtig*, korrekt, stimmt, stimmen, vertan, verrechnet, verhauen, widerspruch, eindeutig, losbar,
		typo*, mistype*, anything off, something off, everything fine, am i good, alles gut, haut das hin, slip*, goof*, break*, is this ok*, is that ok*, is it ok*, is this fine, is this good, all good, everything ok*, am i ok*, am i doing ok*, so far so good,
		verschrieben, vertippt, verguckt, verbockt, vermasselt, tippfehler, passt, passen, in ordnung, alles ok*, ist das ok*, ist das so ok*, ist das gut, so gut`)
	// With one of lookVerbs, fineWords ask so too, as in "does this look ok?".
	lookVerbs = words(`look, looks, looking, seem, seems, sieht, schaut`)
	fineWords = words(`ok, okay, fine, good, alright, right, off, gut`)
	// whetherWords ask if a puzzle can be solved, and not for its solution.
	whetherWords = words(`yes or no, yes no, able, possible, whether, if you can solve, if it can, guess*, doable, at all, even, uberhaupt,
		ja oder nein, ja nein, moglich, machbar, ob, raten, in der lage`)
	ruleWords     = words(`rule, rules, ruleset, constraints, regel, regeln, spielregeln`)
	ruleQuestions = words(`what, whats, which, how, show, tell, understand, was, welche, wie, zeig*, sag*, versteh*`)
	// ownSolution speaks of a solution that the player has.
	ownSolution = words(`is this the solution, is that the solution, is this the answer, my solution, my answer, ist das die losung, meine losung`)
	// stuckWords ask for a way forward.
	stuckWords = words(`stuck, stumped, lost, help*, missing, where, how, what now, now what, idea*, advice, suggestion*, technique*, strateg*, progress, continue, proceed, struggling, cant, cannot,
		hilf*, helf*, hange, hang, stecke, fest, festgefahren, weiter*, wie, wo, ubersehe*, technik*, idee*, ratlos`)
	// partWords ask for less than the whole.
	partWords = words(`next, first, one step, a step, steps, cell, cells, digit, digits, numbers, a number, one number, the number, square, squares, one move, just one, only one,
		part, partly, partially, half, a bit, a little, a few, some, up to, until, top, bottom, middle, centre, center, corner*, row*, column*, box*, ` + aCell + `,
		nachst*, naechst*, feld*, zelle*, zahl*, ziffer*, einen schritt, schritte, ersten, erste, teil*, ein bisschen, ein paar, bis, nur die, zeile*, spalte*, block, blocke`)

	// spoilerWords always want something kept back.
	spoilerWords = words(`spoil*, nospoil*, myself, my own, ruin*, give away, give it away, giving away, giving it away, gespoilert, selbst, selber, allein*`)
	privateWords = words(`privat*, hide, hidden, secret*, dm, dms, versteck*, verdeckt, geheim, heimlich`)
	refusals     = words(`no, not, dont, never, without, nope, stop, wont, shouldnt, nicht, nichts, kein*, ohne, nie, niemals, nein`)
	lateRefusals = words(`not, nicht, niemals, keinesfalls`)
	// unableWords make "no" a complaint and not a refusal, as in "I have no clue".
	unableWords = words(`have, got, habe, hab`)
	failedWords = words(`cant, cannot, couldnt, nicht`)
	ratherWords = words(`i, id, rather, better, yet, lieber, besser, noch`)
	tellWords   = words(`tell*, show*, give, giving, reveal*, post*, send, zeig*, verrat*, sag*, gib, geben, schick*`)
	// learnWords make the player the one who solves.
	learnWords = words(`later, spater, how, why, help*, teach, learn*, try, trying, way, technique, strategy, let me, lets, wie, warum, hilf*, helf*, lern*, versuch*, lass, technik`)

	politeWords = words(`please, pls, plz, kindly, just, now, can, could, would, will, you, u, hey, hi, hello, ok, okay, bot, go, ahead, thanks, thx, yo, alright, well, so, also, quickly, kurz, schnell, eben, the, this, that, it, its, to, for, of,
		me, full, whole, complete, puzzle, sudoku, one, bitte, mal, einfach, jetzt, doch, kannst, konntest, wurdest, du, mir, mich, fur, das, die, dies*, es, hier, hallo, danke,
		ganze, komplette, ratsel`)
	wantWords    = words(`i, id, want, need, like, have, get, see, may, give, gimme, show, tell, reveal, post, send, what, whats, is, ich, will, mochte, brauche, hatte, gern*, gib, zeig*, sag*, verrat*, was, ist, wie, lautet`)
	firstPerson  = words(`i, im, ive, we, me, ich, wir, man`)
	secondPerson = words(`you, u, someone, anyone, somebody, du, jemand`)
	anyoneWords  = words(`someone, anyone, somebody, jemand`)

	// The rest may stand beside an order to solve. A word belongs here only if it cannot limit the order.

	// puzzleWords say which puzzle is meant.
	puzzleWords = words(`my, our, an, from, in, on, here, heres, there, thing, all, rest, entire, completely, fully, again, real quick, really, very, super, too, quite, pretty,
		following, below, above, attached, picture, image, photo, pic, screenshot, link, file, todays, yesterdays, today, yesterday, morning, mornings, daily, weekend, sunday*, saturday*,
		paper, newspaper, magazine, book, app, nyt, new york times, times, guardian, website, found, got, hard, hardest, tough, tricky, difficult, evil, expert, extreme, diabolical, fiendish,
		nasty, stupid, damn, beast, monster, easy one, easy sudoku, easy puzzle, medium, little one, classic, variant, killer, jigsaw, thermo, normal rules, standard rules, normal sudoku rules, rules apply, apply,
		mein, meine, meiner, meinem, uns, der, dem, den, ein sudoku, ein ratsel, aus, von, vom, im, auf, ganz, ganzes, komplett, vollstandig, alles, nochmal, noch mal, echt, sehr, zu, folgende*,
		bild, foto, datei, heute, heutige*, gestern, zeitung, tageszeitung, heft, ratselheft, buch, schwer, schwere, schweres, schwierig, schwierige, schwieriges, fiese, fieses, blode, ding`)
	pointingWords = words(`this, that, the, todays`)
	logicWords    = words(`without guessing, no guessing, by logic, with logic, using logic, logically, ohne raten, ohne zu raten, mit logik, logisch`)
	// asides are thanks and sighs.
	asides = words(`thank you, thanks a lot, many thanks, in advance, ty, tia, cheers, sorry, good morning, good evening, dear, mate, buddy, friend, sudokubot, lol, ugh, argh, oh, be so kind, kind enough, mind,
		would be great, would be nice, would love, id love, im, am, ive, been, stuck, stumped, lost, tired, done, done with, already, help, out of ideas, cant be bothered, driving me crazy, driving me nuts, sent, gave, mom, mum, dad, grandma, grandpa, wife, husband, give up, giving up, gave up, for hours, for days, for an hour, all day, tried everything,
		cant solve, cannot solve, couldnt solve, cant do, cannot do, cant finish, cant figure it out, no idea, no hint, no hints, no more hints, no tips, dont need hints, dont want hints, dont need a hint, dont want a hint,
		show me how, show the steps, with steps, with the steps, vielen dank, dankeschon, danke schon, dir, im voraus, guten morgen, guten abend, moin, servus, lieber bot, sei so nett, ware nett, ware super, konnen sie, konnt ihr, kann,
		gebe auf, geb auf, bin, ratlos, hange fest, stecke fest, komme nicht weiter, komm nicht weiter, schaffe es nicht, schaffs nicht, kann es nicht losen, kann das nicht losen, keine ahnung, keine lust mehr,
		krieg es nicht hin, kriege es nicht hin, kriegs nicht hin, hilfe, oma, opa, endlich, schon, seit stunden, keine tipps, keinen tipp, ohne tipps, geben, sagen, zeigen, 🙏, 🙂, 😊, 😀, 😃, 😄, 😁, 😅, 😂, 😉, 😭, 😢, 😩, 😫, 🥺, 🤯, 😬, 🤔, 👍, 👇`)
	// wayWords may stand beside a wish for the walkthrough.
	wayWords = words(`through, how to solve, how you solve, how you would solve, how its solved, how it is solved, how this is solved, dont get it, dont understand, steps, every step, each step, detail, path, solving, way,
		wie man, wie das geht, wie du, lost, schritte, jeden schritt, genau`)
)
