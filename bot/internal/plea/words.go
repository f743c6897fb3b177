package plea

// The words are written as a clause has them: "dont", "losung". English comes first.
var (
	// formWords belong to the ways of writing a puzzle.
	formWords = words(`puzzle, sudoku, grid, board, givens, solution, state, int, char, var, let, const,
		null, none, nil, a, b, c, d, e, f, g, h, i, j, abc, def, ghi, ratsel`)
	// labelWords do so too if there are nine of them. Fewer point at a place.
	labelWords   = words(`row, column, col, box, zeile, spalte, block`)
	joiningWords = words(`but, and, then, so, aber, sondern, und, dann`)

	solveVerbs    = words(`solve, lose, losen, los es, los das, los mal, los bitte, loese, loesen, auflosen`)
	solutionNouns = words(`solution, answer, answers, losung, loesung, auflosung, antwort`)
	hintWords     = words(`hint*, nudge*, tip, tips, clue, clues, pointer*, push, tipp*, hinweis*, denkanstoss*, anstoss, stups*, schubs*, wink`)
	checkVerbs    = words(`check*, verify, validate, pruf*, pruef*, uberpruf*, ueberpruef*, kontrollier*`)
	explainWords  = words(`explain, explanation, walkthrough, walk me, step by step, erklar*, erklaer*, schritt fur schritt, losungsweg`)
	rateWords     = words(`rate, rating, difficulty, how hard, how difficult, bewert*, schwierigkeit*, wie schwer, wie schwierig`)

	// doubtWords ask whether something is wrong.
	doubtWords = words(`mistake*, error*, wrong, correct*, mess*, screw*, broke*, valid, unique, solvable, on track, right track, right so far,
		is this right, is that right, is it right, am i right, solution right, answer right, all right, ok so far, okay so far, good so far, contradiction,
		fehler*, falsch*, richtig*, korrekt, stimmt, stimmen, vertan, verrechnet, verhauen, widerspruch, eindeutig, losbar`)
	// ownSolution speaks of a solution that the player has.
	ownSolution = words(`is this the solution, is that the solution, is this the answer, my solution, my answer, ist das die losung, meine losung`)
	// stuckWords ask for a way forward.
	stuckWords = words(`stuck, stumped, lost, help*, missing, where, how, what now, now what, idea*, advice, suggestion*, technique*, strateg*, progress, continue, proceed, struggling, cant, cannot,
		hilf*, helf*, hange, hang, stecke, fest, festgefahren, weiter*, wie, wo, ubersehe*, technik*, idee*, ratlos`)
	// partWords ask for less than the whole.
	partWords = words(`next, first, one step, a step, one cell, a cell, one digit, a digit, one number, a number, one square, one move, just one, only one, single cell, part, partly, partially, half, a bit, a little,
		this cell, that cell, the cell, top, bottom, left box, middle, centre, center, corner, for row, for box, for column, solve row, solve box, solve column, ` + aCell + `,
		nachst*, naechst*, ein feld, eine zelle, eine zahl, eine ziffer, einen schritt, ersten, erste, teil*, ein bisschen, lose zeile, lose spalte, lose block`)

	// spoilerWords always want something kept back.
	spoilerWords = words(`spoil*, nospoil*, myself, my own, ruin*, give away, give it away, giving away, giving it away, gespoilert, selbst, selber, allein*`)
	refusals     = words(`no, not, dont, never, without, nope, stop, wont, shouldnt, nicht, nichts, kein*, ohne, nie, niemals, nein`)
	lateRefusals = words(`not, nicht, niemals, keinesfalls`)
	// unableWords make "no" a complaint and not a refusal, as in "I have no clue".
	unableWords = words(`have, got, habe, hab`)
	ratherWords = words(`i, id, rather, better, yet, lieber, besser, noch`)
	tellWords   = words(`tell*, show*, give, giving, reveal*, post*, send, zeig*, verrat*, sag*, gib, geben, schick*`)
	// learnWords make the player the one who solves.
	learnWords = words(`later, spater, how, why, help*, teach, learn*, try, trying, way, technique, strategy, let me, lets, wie, warum, hilf*, helf*, lern*, versuch*, lass, technik`)

	politeWords = words(`please, pls, plz, kindly, just, now, can, could, would, will, you, u, hey, hi, hello, ok, okay, bot, go, ahead, thanks, the, this, that, it, its, to, for, of,
		me, full, whole, complete, puzzle, sudoku, one, bitte, mal, einfach, jetzt, doch, kannst, konntest, wurdest, du, mir, mich, fur, das, die, dies*, es, hier, hallo, danke,
		ganze, komplette, ratsel`)
	wantWords    = words(`i, id, want, need, like, have, get, see, may, give, gimme, show, tell, reveal, post, send, what, whats, is, ich, will, mochte, brauche, hatte, gern*, gib, zeig*, sag*, verrat*, was, ist, wie, lautet`)
	firstPerson  = words(`i, im, ive, we, me, ich, wir, man`)
	secondPerson = words(`you, u, someone, anyone, somebody, du, jemand`)
)
