package score

// none marks a label or claim that has no partner.
const none = -1

// An assignment pairs labels with claims one to one. It grows by augmenting
// paths, so it ends as large as any can be, and a label that has a claim never
// goes without: labels offered first take precedence.
type assignment struct {
	// fits lists the claims that fit each label.
	fits    [][]int32
	claimOf []int32
	labelOf []int32
	// closed marks the claims that cannot be given to another label.
	closed []bool
	// trail lists the claims that the search in hand has closed.
	trail []int32
	// distance says how far a claim is from a label; the nearest is preferred.
	distance func(label, claim int32) int
}

func newAssignment(fits [][]int32, claims int, distance func(label, claim int32) int) *assignment {
	return &assignment{
		fits: fits, claimOf: unpaired(len(fits)), labelOf: unpaired(claims),
		closed: make([]bool, claims), distance: distance,
	}
}

func unpaired(n int) []int32 {
	partners := make([]int32, n)
	for i := range partners {
		partners[i] = none
	}
	return partners
}

// offer finds claims for as many of the labels as possible. Exact fits go
// first, so that a neighbour within tolerance does not take the credit.
func (a *assignment) offer(labels []int32) {
	for _, label := range labels {
		if claim := a.nearestFree(label); claim != none && a.distance(label, claim) == 0 {
			a.pair(label, claim)
		}
	}
	for _, label := range labels {
		// What a failed search visited leads nowhere for later ones either, and stays closed.
		if a.claimOf[label] == none && a.augment(label) {
			for _, claim := range a.trail {
				a.closed[claim] = false
			}
		}
		a.trail = a.trail[:0]
	}
}

// withhold keeps a claim from the labels that are offered later.
func (a *assignment) withhold(claim int) { a.closed[claim] = true }

func (a *assignment) augment(label int32) bool {
	if claim := a.nearestFree(label); claim != none {
		a.pair(label, claim)
		return true
	}
	for _, claim := range a.fits[label] {
		if a.closed[claim] {
			continue
		}
		a.closed[claim] = true
		a.trail = append(a.trail, claim)
		if a.augment(a.labelOf[claim]) {
			a.pair(label, claim)
			return true
		}
	}
	return false
}

func (a *assignment) nearestFree(label int32) int32 {
	nearest, least := int32(none), 0
	for _, claim := range a.fits[label] {
		if a.labelOf[claim] != none || a.closed[claim] {
			continue
		}
		if distance := a.distance(label, claim); distance == 0 {
			return claim
		} else if nearest == none || distance < least {
			nearest, least = claim, distance
		}
	}
	return nearest
}

func (a *assignment) pair(label, claim int32) { a.claimOf[label], a.labelOf[claim] = claim, label }
