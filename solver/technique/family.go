package technique

// Family is a group of techniques whose steps have the same parts.
type Family string

// The families, each with the method of Step that names its parts.
const (
	SingleFamily       Family = "single"        // Step.Single
	IntersectionFamily Family = "intersection"  // Step.Intersection
	NakedSubsetFamily  Family = "naked-subset"  // Step.Subset
	HiddenSubsetFamily Family = "hidden-subset" // Step.Subset
	FishFamily         Family = "fish"          // Step.Fish
	WingFamily         Family = "wing"          // Step.Wing
	RemotePairFamily   Family = "remote-pair"   // Step.PairPath
	RectangleFamily    Family = "rectangle"     // Step.Rectangle
	GraveFamily        Family = "grave"         // Step.Grave
	ColouringFamily    Family = "colouring"     // Step.Colouring
	SueDeCoqFamily     Family = "sue-de-coq"    // Step.Crossing
	ChainFamily        Family = "chain"         // Step.Alternation
	BlossomFamily      Family = "blossom"       // Step.Blossom
	BentSetFamily      Family = "bent-set"      // Step.BentSet
	MedusaFamily       Family = "medusa"        // Step.Web
	ComplexFishFamily  Family = "complex-fish"  // Step.Fish
	TridagonFamily     Family = "tridagon"      // Step.Trivalue
	SectorFamily       Family = "sector"        // Step.Sectors
	ExocetFamily       Family = "exocet"        // Step.Rocket
	TemplateFamily     Family = "template"      // none: its one part is the places that are left
	ForcingFamily      Family = "forcing"       // Step.Forcing
)

// Family returns the family of the step's technique, or "" if that is not on the ladder.
func (s Step) Family() Family {
	t, _ := Lookup(s.Technique)
	return t.Family
}
