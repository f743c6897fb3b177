// Package explain puts steps into words. It chooses sentences from the catalogue in
// internal/locale, and fills them in from the parts of a step.
package explain

import "example.com/sudokubot/internal/locale"

// Words explains steps in one language.
type Words struct{ voice locale.Voice }

// In returns the words of a voice.
func In(voice locale.Voice) Words { return Words{voice} }

type vars = locale.Vars

func (w Words) say(key string, values vars) string { return w.voice.Say(key, values) }
