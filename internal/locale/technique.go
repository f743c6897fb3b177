package locale

import "example.com/sudokubot/solver/technique"

// Technique names a technique.
func (v Voice) Technique(id technique.ID) string { return v.Say("technique.name."+string(id), nil) }

// TechniqueAbout says in a sentence what a technique looks for, without giving a position away.
func (v Voice) TechniqueAbout(id technique.ID) string {
	return v.Say("technique.about."+string(id), nil)
}
