package scan

import (
	"context"

	"example.com/sudokubot/internal/scan/cages"
	"example.com/sudokubot/solver/variant"
)

const (
	// A reading that strains what was seen this much is asked about, though it has one solution.
	strainToAsk = 9
	// Two readings that are this close are rivals. From this strain on, a mended cage is worth a warning.
	strainOfRival = 4.6
	mostReadings  = 12
)

// killerTrial tries the readings of a killer's cages against the solver.
type killerTrial struct {
	*sheet
	regions  [][]variant.Cells
	plain    cages.Reading
	possible []cages.Reading
}

// readCages takes the likeliest cages that have one solution.
func (s *sheet) readCages(ctx context.Context, sight *cages.Sight, regions [][]variant.Cells) outcome {
	k := killerTrial{sheet: s, regions: regions}
	k.plain, k.possible = sight.Readings()
	areTiles := 5*len(k.plain.Cages) > 4*s.Cells().Len() // an app may draw each cell as a tile or a disc
	if len(k.plain.Cages) < fewestCages || areTiles {
		return outcome{}
	}
	isLegible := k.plain.Below(sureIfProper).Empty()
	for i, r := range k.possible[:min(len(k.possible), mostReadings)] {
		if isLegible && r.Strain >= strainToAsk {
			break // what is plain to see is not mended: it may be a misprint, or have other rules
		}
		switch found := k.try(ctx, r); {
		case found.solutions == unknown && i == 0 && r.Balanced && r.Strain < strainOfRival:
			// It is too hard to solve here, but the total bears it out.
			return outcome{standing: proved, Reading: s.asSeen(found)}
		case found.solutions != 1:
		case !r.Whole && (i > 0 || s.Rows < 6 || !r.Below(0.5).Empty()):
			// Without a total, many a misreading has one solution.
			return outcome{standing: refused, cause: Variant}
		default:
			return k.accept(ctx, i, found)
		}
	}
	return k.ask(ctx)
}

// try returns the proof with the first regions that give one solution, or else with the likeliest.
func (k killerTrial) try(ctx context.Context, r cages.Reading) (first proof) {
	for i, regions := range k.regions {
		found := k.prove(ctx, variant.Puzzle{Size: k.Size, Regions: regions, Rules: r.Cages}, r.Whole)
		if found.solutions == 1 {
			return found
		}
		if i == 0 {
			first = found
		}
	}
	return first
}

// accept takes a reading that has one solution, and asks about it if a rival may have one too.
func (k killerTrial) accept(ctx context.Context, index int, found proof) outcome {
	r, read := k.possible[index], k.settled(found)
	disputed := r.Guessed
	if !r.Whole || r.Strain >= strainToAsk {
		disputed = disputed.Or(r.Below(sureIfProper))
	}
	for _, rival := range k.possible[index+1 : min(len(k.possible), index+mostReadings)] {
		if rival.Strain < r.Strain+strainOfRival && k.try(ctx, rival).isOpen() {
			disputed = disputed.Or(r.Unlike(rival))
		}
	}
	doubtful := disputed
	if r.Strain > strainOfRival {
		doubtful = doubtful.Or(r.Below(oddsToTrust))
	}
	read.Doubtful, read.DoubtsCages = read.Doubtful.Or(doubtful), !doubtful.Empty()
	read.Disputed = read.Disputed || !disputed.Empty()
	return outcome{standing: proved, Reading: read, solution: found.solution}
}

// ask puts the likeliest reading to the player, if most of it is legible.
func (k killerTrial) ask(ctx context.Context) outcome {
	r := k.plain
	if len(k.possible) > 0 && k.possible[0].Strain < strainOfRival {
		r = k.possible[0]
	}
	weak := r.Below(0.5)
	switch {
	case 4*weak.Len() > len(r.Cages):
		return outcome{standing: refused, cause: UnclearCages}
	case !r.Whole:
		return outcome{standing: refused, cause: Variant}
	}
	return outcome{standing: unproved, Reading: k.questioned(k.try(ctx, r), weak.Or(r.Weakest(2)))}
}
