package claim

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A form returns how many tokens at the start of a list it matches, or noMatch.
// It takes as many as it can, and never gives one back to the form that follows.
type form func(tokens) int

const noMatch = -1

var (
	anyToken = one(func(token) bool { return true })
	aCell    = one(token.isCell)
	aNumber  = one(token.isNumber)
	aWord    = one(token.isSpoken)
	start    = words(startSign)
	comma    = words(",")

	// These match no token, but only the place before one.
	space    = notBefore(one(func(t token) bool { return !t.spaced }))
	noSpace  = notBefore(one(func(t token) bool { return t.spaced }))
	wordEdge = notBefore(one(func(t token) bool { return t.inWord }))
)

// one matches a single token.
func one(fits func(token) bool) form {
	return func(ts tokens) int {
		if len(ts) > 0 && fits(ts[0]) {
			return 1
		}
		return noMatch
	}
}

// words matches one of some phrases, which have "|" between them. A word that ends in "*" stands
// for all that begin so.
func words(phrases string) form {
	var all [][]string
	for phrase := range strings.SplitSeq(phrases, "|") {
		all = append(all, strings.Fields(phrase))
	}
	return func(ts tokens) int {
		longest := noMatch
		for _, phrase := range all {
			if len(phrase) <= len(ts) && slices.EqualFunc(ts[:len(phrase)], phrase, token.reads) {
				longest = max(longest, len(phrase))
			}
		}
		return longest
	}
}

func (t token) reads(word string) bool {
	stem, open := strings.CutSuffix(word, "*")
	return t.text == stem || open && strings.HasPrefix(t.text, stem)
}

// sequence matches forms one after another. It skips those that are nil.
func sequence(forms ...form) form {
	return func(ts tokens) (length int) {
		for _, f := range forms {
			if f == nil {
				continue
			}
			n := f(ts[length:])
			if n == noMatch {
				return noMatch
			}
			length += n
		}
		return length
	}
}

// either matches the first of the forms that fits.
func either(forms ...form) form {
	return func(ts tokens) int {
		for _, f := range forms {
			if n := f(ts); n != noMatch {
				return n
			}
		}
		return noMatch
	}
}

func maybe(f form) form { return either(f, sequence()) }

// many matches a form any number of times, or not at all.
func many(f form) form {
	return func(ts tokens) (length int) {
		for n := f(ts); n > 0; n = f(ts[length:]) {
			length += n
		}
		return length
	}
}

// notBefore matches no token, where a form does not follow.
func notBefore(f form) form {
	return func(ts tokens) int {
		if f(ts) == noMatch {
			return 0
		}
		return noMatch
	}
}

// anyBut matches one token at which a form does not start.
func anyBut(f form) form { return sequence(notBefore(f), anyToken) }

func (ts tokens) startsWith(f form) bool { return f(ts) != noMatch }

func (ts tokens) has(f form) bool { return ts.lastIndex(f) >= 0 }

// lastIndex returns the last place at which a form starts, or -1.
func (ts tokens) lastIndex(f form) int {
	for i := range slices.Backward(ts) {
		if ts[i:].startsWith(f) {
			return i
		}
	}
	return -1
}

// replace puts what a function returns in the place of each match.
func (ts tokens) replace(f form, with func(match tokens) tokens) (result tokens) {
	for len(ts) > 0 {
		if n := f(ts); n > 0 {
			result, ts = append(result, with(ts[:n])...), ts[n:]
		} else {
			result, ts = append(result, ts[0]), ts[1:]
		}
	}
	return result
}

// extract returns the matches of a form, and the other tokens.
func (ts tokens) extract(f form) (matches []tokens, rest tokens) {
	rest = ts.replace(f, func(match tokens) tokens {
		matches = append(matches, match)
		return nil
	})
	return matches, rest
}

// A rewrite takes out what it finds between two forms, and may put a word or a sign there.
// Any of its forms may be left out, but it must find or follow something.
type rewrite struct {
	after, find, before form
	put                 string
}

func (ts tokens) rewritten(rewrites ...rewrite) tokens {
	for _, r := range rewrites {
		ahead := notBefore(notBefore(sequence(r.before)))
		ts = ts.replace(sequence(r.after, r.find, ahead), func(match tokens) tokens {
			kept := sequence(r.after)(match)
			return slices.Concat(match[:kept], split(r.put))
		})
	}
	return ts
}

// lazy compiles a regular expression when it is first used, so that the program starts quickly.
func lazy(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
