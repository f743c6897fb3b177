package phrase

import (
	"fmt"
	"strings"
	"testing"
)

var followUps = map[Action]string{
	Thank: `thanks! | ty | 👍 | thanks for the hint | ok | oh I see | ahh that makes sense, thank you | got it | nice, that helped a lot |
		omg how did I miss that | I see it now, thanks | thanks, solved it! | good bot | perfect, that was all I needed | found it, cheers |
		Danke! | vielen Dank für den Tipp | ach so, jetzt sehe ich es | stimmt, danke | alles klar | super, hat geholfen | hab's, danke dir |
		ah yes I see the 8 now, thanks | ohhh of course | ❤️ | i filled in the digit | ich hab die zahl gefunden |
		thanks, i can solve it from here | thx i can go on from here | danke, ich komme jetzt weiter`,
	Greet: `hi | hello bot | Moin | good morning`,
	Hold: `wait, let me try | don't tell me | hang on | no more hints please | no thanks |
		Moment, ich versuche es selbst | nicht verraten! | das reicht mir erstmal |
		no need to explain | dont show me the candidates | dont go back | ill come back to it tomorrow |
		this is my last one for today | ich benutze keine kandidaten | morgen mach ich weiter`,
	Next: `next | more | go on | and then? | and? | ok now what | what's next? | yes please | thanks, what next? | where? | keep going |
		can you be more specific? | which cell? | ok, and after that? | what am I missing | show me |
		weiter | und dann? | und jetzt? | ja bitte | wie geht es weiter? | geht das etwas genauer? | wo genau? | stimmt, und weiter?`,
	NextHint: `another hint please | hint | I still don't see it | still stuck | stuck again | no idea | I need a bigger hint |
		I've been staring at box 2 and can't see anything | thanks for the hint, can I have another hint? | that didn't help |
		no idea either |
		noch ein Tipp bitte | ich sehe da nichts | ich komme immer noch nicht weiter | keine Ahnung | ich stehe auf dem Schlauch`,
	Nudge: `a bit more, but don't tell me the answer | another small hint | more, no spoilers | noch ein kleiner Tipp, aber nicht die Zahl verraten |
		nope, nothing | still lost | immer noch nix | ok und was mache ich damit? |
		which number should I look at? | what do i do with that | which box | how do i find the answer on my own |
		another hint, without the number | next but no digit | one more without the details | thanks, more |
		noch ein tipp, aber ohne die zahl | weiter, aber ohne ziffer | weiter, aber keine zahl`,
	Skip: `got it, what's next? | done, next | found it! another one please | I already have that, what now? | hab ich, weiter | erledigt, und jetzt? |
		i did that already | yeah i already had that. anything else? | die zahl hab ich schon`,
	Back: `back | go back | previous step please | undo that | wait, go back one | zurück | einen Schritt zurück bitte |
		whoa too much, smaller hint please | das war zu viel`,
	Again: `again | can you repeat that? | where were we? | show that again | nochmal bitte`,
	Start: `where is the break-in? | where do I start? | how do I even get started on this | what's the way in? | wo ist der Einstieg? | wo fange ich an?`,
	Name: `which technique? | what technique do I need | what am I looking for? | does this have a name? | don't tell me the digit, just the technique |
		welche Technik brauche ich? | wonach muss ich suchen? | wie heißt das?`,
	Reason: `why? | ? | ??? | huh? | what? | how come | I don't understand | explain | can you explain that? | why box 2? | I don't see why | why r1c6? |
		how do you know that? | that doesn't make sense | you lost me | what does that mean? | why is that wrong? | walk me through it | how? |
		sorry I don't follow | explain it again | warum? | wieso das denn | hä? | verstehe ich nicht | wie kommst du darauf? | erklär mal |
		das habe ich nicht verstanden | kannst du das genauer erklären? |
		what rules out the other cells | your hint is wrong | both cells look possible to me | its either 2 or 5 | das kann nicht stimmen`,
	Tell: `just tell me | what's the answer? | show the digit | which number is it? | what goes there? | I give up, just give me the number |
		what can I eliminate? | sag es mir einfach | welche Zahl kommt da hin? | verrat mir die Ziffer`,
	Others: `is there an easier way? | anything else? | is there something simpler | geht das auch einfacher? | gibt es einen anderen Weg?`,
	Marks: `show candidates | can you show the pencil marks? | what are the candidates for r3c4? | zeig mir die Kandidaten |
		what can go in r2c1 | was kann in zeile 2 spalte 1 stehen`,
	Board:  `show me the grid | can I play this? | zeig das Gitter`,
	Locate: `where did I go wrong? | which one is wrong? | where's my mistake | what did I do wrong | wo ist der Fehler? | was habe ich falsch gemacht?`,
	Put: `I put a 5 there | I placed 8 in r1c6 | r1c6=8 | r1c6 is 8 | ok I have a 4 in row 1 column 3, what now? | oops, I meant 6 | 8 in r1c6 |
		I put a five there, is that right? | ich habe da eine 5 eingetragen | hab die 8 in Zeile 1 Spalte 6 gesetzt | z1s6=8 |
		the 8 goes in r1c6 | r1c6 is 8 and r2c2 is 3 | row 1 column 6 is an 8 | r1c6 is 8, what next? | in r1c6 kommt die 8 | r1c6 ist eine 8`,
	Strike: `I removed the 3 from r1c1 | ok, eliminated 3 and 4 from r1c1 | ich habe die 3 in r1c1 gestrichen`,
	Erase: `i erased r1c1 | ok, cleared r1c1 and r1c2 | hab r1c1 gelöscht | r4c7 is empty, you misread it |
		r4c7 should be blank | r1c1 and r1c2 are empty | there is no digit in r4c7 | r4c7 ist leer |
		in r4c7 steht nichts, das hast du falsch gelesen`,
	Guess: `8? | 8 | is it 8? | so it's an 8 | is it an eight? | why not 5? | why can't it be a 3 | can I put a 5 there? | why 8? | must be 8 then |
		ist es die 8? | warum keine 5? | kommt da eine 4 hin?`,
	Look: `where does the 5 go in box 2? | what about row 3? | anything in the top left box? | what about the 7s | where can I put a 9? |
		5 in column 4? | help with the third row | wo kommt die 5 in Block 2 hin? | was ist mit Spalte 7? | und unten rechts? | was ist mit den Fünfen? |
		wo passt die 3 in Spalte 2 | and the top row? | should i look at the bottom right box`,
	AsWished: `what about r3c4 | r3c4? | what goes in row 3, column 4? | why can't r9c5 be 1? | is r1c3 a 4? | I think r1c3 is 4 | did I go wrong? |
		am I still on track | check | is that right? | how hard is this? | does it have a unique solution? | do I have to guess? | what are the rules? |
		just solve it | show me the full solution | give me the whole walkthrough | was ist mit r3c4? | habe ich einen Fehler gemacht? | stimmt das? |
		löse es bitte | wie schwer ist das? | passt das soweit | does the top right box look right? |
		r4c7 is empty, what goes there? | is r4c7 still empty? | r4c7 ist nicht leer`,
	Unsure: `| I give up | my cat sat on the keyboard | no | solution? | je ne sais pas | ich gebe auf |
		how do pencil marks work in this app | should i be using pencil marks? | how do i get better at sudoku |
		i started this yesterday on the train | give me another puzzle | that was easier than i thought |
		my name is sam | can you make the picture bigger | thats not my puzzle | how many hints do i get |
		sorry wrong channel | take that 5 back | remove the 5 i put | i have 2 and 5 left in that cell |
		can the 7 cage be 3 and 4 | i found a pair in box 1 | gib mir ein leichteres rätsel | das bild lädt nicht`,
}

func TestWhatAFollowUpAsksFor(t *testing.T) {
	for want, texts := range followUps {
		for said := range strings.SplitSeq(texts, "|") {
			if got := ReadFollowUp(strings.TrimSpace(said)).Action; got != want {
				t.Errorf("%q is read as %s, want %s", strings.TrimSpace(said), got, want)
			}
		}
	}
}

func TestOnlyAPlainWishForMoreLeadsToTheDigit(t *testing.T) {
	for want, texts := range map[bool]string{
		true: `next | ok, next step please | and then? | yes | another hint | can you tell me more | still stuck |
			weiter | noch ein Tipp bitte | und dann? | ` + followUps[Tell],
		false: `im still stuck but keep the number to yourself | hold off on the next step | can you say that more simply |
			hint for the center cell pls | weiter, aber behalt es für dich`,
	} {
		for said := range strings.SplitSeq(texts, "|") {
			if ReadFollowUp(strings.TrimSpace(said)).OnlyGoesOn() != want {
				t.Errorf("%q: want %v", strings.TrimSpace(said), want)
			}
		}
	}
}

func TestPlacesAndDigitsAreToldApart(t *testing.T) {
	for said, want := range map[string]string{
		"a 5 in the 3rd row, fourth column": "[r3c4] {0 0 0 0 0} [5]",
		"R3 C4 is 5 and r1c1 is 5":          "[r3c4 r1c1] {0 0 0 0 0} [5 5]",
		"Spalte 4, Zeile 3":                 "[r3c4] {0 0 0 0 0} []",
		"die Sieben in der 2. Spalte":       "[] {0 2 0 0 0} [7]",
		"9s in b5":                          "[] {0 0 5 0 0} [9]",
		"bottom middle box":                 "[] {0 0 0 3 2} []",
		"the top right cell":                "[] {1 -1 0 0 0} []",
		"is that right?":                    "[] {0 0 0 0 0} []",
	} {
		if f := ReadFollowUp(said); fmt.Sprint(f.Cells, f.House, f.Digits) != want {
			t.Errorf("%q names %v, want %s", said, f.Named, want)
		}
	}
}

func TestAQuestionForCombinations(t *testing.T) {
	for said, want := range map[string]string{
		"what are the combinations for 17 in 3 cells?": "17 3 true",
		"3 cell 24 cage?":                               "24 3 true",
		"15 in 4?":                                      "15 4 true",
		"which three digits add up to 7":                "7 3 true",
		"what can go in the cage at r1c1?":              "0 0 true",
		"combos for the 17 cage":                        "17 0 true",
		"Kombinationen für 20 in 3 Feldern":             "20 3 true",
		"how do u make 15 with four digits without a 1": "15 4 true",
		"5 in box 2?":                                   "5 0 false",
	} {
		if got := fmt.Sprint(ReadFollowUp(said).Cage()); got != want {
			t.Errorf("%q: %s, want %s", said, got, want)
		}
	}
}

func TestARemarkIsNoMove(t *testing.T) {
	for said := range strings.SplitSeq(`there's already a 5 next to r1c3 | r1c3 has candidate 4 | suppose r1c3 is 1 |
		r1c3 might be 5 | r1c3 sees a 5 | I have a 5 next to r1c3 | i have 4 as a candidate in r1c3 | r1c3 sieht eine 5 |
		angenommen r1c3 ist 1 | neben r1c3 steht eine 5 | ich habe die 4 als Kandidat in r1c3 |
		I didn't put 2 in r1c3 | I almost put 2 in r1c3 | my friend put a 2 in r1c3 | no, I did not put 2 in r1c3! |
		I haven't removed 4 from r1c3 | ich hätte fast eine 2 in r1c3 gesetzt | I put a small 2 in r1c3 | r1c7+r1c8=6 |
		if r1c3=2 then r1c4=6 | wenn r1c3=2, dann r1c4=4 | I wanted to put 2 in r1c3 | I put 4 in r1c3, not 2`, "|") {
		if action := ReadFollowUp(strings.TrimSpace(said)).Action; action == Put || action == Strike {
			t.Errorf("%q is taken for a move", strings.TrimSpace(said))
		}
	}
}

func TestSpeakingOfTheSolutionDoesNotAskForIt(t *testing.T) {
	for said := range strings.SplitSeq(`I have the solution | I will post the solution | this is the solution | solution ok? |
		I see the solution | I can give you the solution | das ist die Lösung | ich hatte die Lösung | ich zeige die Lösung`, "|") {
		f := ReadFollowUp(strings.TrimSpace(said))
		if f.Beside.Wish == Solve || f.Action == Tell || f.WantsTheWhole() {
			t.Errorf("%q asks for the solution: %s, %s", strings.TrimSpace(said), f.Beside.Wish, f.Action)
		}
	}
}
