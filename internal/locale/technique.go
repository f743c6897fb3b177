package locale

import "example.com/sudokubot/solver/technique"

// Technique names a technique.
func (v Voice) Technique(id technique.ID) string { return v.Say("technique.name."+string(id), nil) }

// TechniqueAbout says in a sentence what a technique looks for, without giving a position away.
func (v Voice) TechniqueAbout(id technique.ID) string {
	return v.Say("technique.about."+string(id), nil)
}

// TechniqueTitle names a technique, and in other languages adds its English name, which most apps and forums use.
func (v Voice) TechniqueTitle(id technique.ID) string {
	name, english := v.Technique(id), Voice{language: English}.Technique(id)
	if name == english {
		return name
	}
	return name + " (" + english + ")"
}

// HowToSpot says how to search a board for a technique.
func (v Voice) HowToSpot(id technique.ID) string {
	return v.Say("lesson.spotting", Vars{"How": v.Say("lesson.spot."+string(id), nil)})
}

// WhyItWorks gives the idea behind a technique, without any position.
func (v Voice) WhyItWorks(id technique.ID) string { return v.Say("lesson.idea."+string(id), nil) }
