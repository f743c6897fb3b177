package claim

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/technique"
)

// plainWords may stand just before a technique's name, and do not make another technique of it.
var plainWords = strings.Fields(`
	a an the this that these those my your our his her their its any some no every all each another other more one
	two both either which what whats s is are was were be there here it i me you we not t of for with without by in
	on at to from about like as than via into and or but so if then why how where when do does did can could should
	use using used find finding found see spot spotting spotted show list give need needs explain teach learn
	learning practise practice try check verify define want have has got get make makes form forms valid invalid
	correct real true false possible potential proper good nice useful simple basic plain normal regular ordinary
	classic easy easiest next first second last same new only just also even maybe called please pls hint hints help
	technique strategy pattern lesson bot sudokubot hey hi ok okay yes many available understand after before beyond
	besides except past until since because whether up out over through between against versus vs tried trying done
	doing checked checking looking looked look searched searching seen saw seeing missed missing needed needing
	require requires required applied apply applying know knew think thought say says said shows mean most few
	several three four cant dont isnt doesnt im ive now still already always never again often really actually hard
	harder hardest difficult tricky big small little cool great lovely perfect legit genuine actual wrong fake
	bis seit außer vor wegen gegen schon jetzt immer wirklich mehr viele zwei drei sehe kenne brauche braucht habe
	hat ein eine einen einem einer eines der die das den dem des dieser diese dieses diesen diesem mein meine meinen
	meinem meiner dein deine kein keine keinen jeder jede jedes jeden alle welche welcher welches welchen ist sind
	war es hier da ich mir mich du nicht mit ohne für von vom zu zum zur im am beim bei nach über durch per und oder
	aber also ob wenn dann warum wie wo was gibt gibts finde such suche zeig zeige erklär erkläre lerne übe prüfe
	bitte tipp technik noch nur auch mal denn vielleicht gültig gültige gültiger gültiges gültigen richtige
	richtiger richtiges echte echter echtes einfache einfacher einfaches einfachen nächste nächsten nächster
	funktioniert geht bedeutet heißt`)

var (
	wordBefore = lazy(`(?:^|[^@\pL\d])(\pL+|3d)[ _-]+$`)
	// Any word may follow a name in a sentence, so here only those that are known to change it count.
	qualifierAfter = lazy(`^[ _-]+\(?(?:ring|loop|chain|transport|extension|extended|hybrid|` +
		`franken|mutant|kraken|finned|sashimi|siamese|kette|schleife)\b`)
	wordBeside = lazy(`\pL+`)
)

// isQualified reports whether the words round a name make it the name of something else, as in "kraken X-Wing".
func isQualified(id technique.ID, before, after string) bool {
	if word := wordBefore().FindStringSubmatch(before); word != nil && !slices.Contains(plainWords, word[1]) {
		return true
	}
	t, _ := technique.Lookup(id)
	isChainAlready := t.Family == technique.ChainFamily && !strings.HasSuffix(string(id), "wing")
	return !isChainAlready && qualifierAfter().MatchString(after)
}

// TechniqueNamed reads a text that is a technique's name, perhaps with an article or its type, and nothing else.
func TechniqueNamed(text string) (technique.ID, bool) {
	id, rest := TechniqueIn(text)
	isUnknown := func(word string) bool { return word != "type" && word != "typ" && !slices.Contains(plainWords, word) }
	return id, id != "" && !slices.ContainsFunc(wordBeside().FindAllString(rest, -1), isUnknown)
}
