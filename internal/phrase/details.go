package phrase

// Seeks reports whether the words ask for a step.
func (r Request) Seeks() bool { return r.has(seekWords) }

// AsksWhy reports whether the words ask for a reason.
func (r Request) AsksWhy() bool { return r.has(whyWords) }

// MayClaim reports whether cells and digits beside the words would be a claim to judge.
func (r Request) MayClaim() bool { return r.AsksWhy() || !r.has(seekWords, mistakeWords) }

// AsksIfUnique reports whether the words ask if the puzzle has one solution, or needs all its givens.
func (r Request) AsksIfUnique() bool { return r.has(uniqueWords) && !r.has(seekWords, mistakeWords) }

// AsksForEvery reports whether the words ask for all of something.
func (r Request) AsksForEvery() bool { return r.has(everyWords) }

// AsksForAllSteps reports whether the words ask for all steps on offer.
func (r Request) AsksForAllSteps() bool {
	return r.Wish != Explain && r.has(everyWords) && r.has(stepNouns)
}

// AsksForCandidates reports whether the words ask to see them on the board.
func (r Request) AsksForCandidates() bool { return r.has(candidateWords) && r.has(showWords) }

// AsksForHelp reports whether the words would, without a puzzle, ask what the bot can do.
func (r Request) AsksForHelp() bool { return r.has(helpWords) }
