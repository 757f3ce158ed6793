package flow

import (
	"slices"
	"strings"

	"assay/internal/model"
)

// A listing is a model with its place in the tree of names.
type listing struct {
	*model.Model
	// owners holds the owner of each of its families; it is empty if they are not names in the tree.
	owners []*node
	// returns is the node of Model.Returns, or nil.
	returns *node
	bases   []*node
}

// addModels builds the libraries' part of the tree. It looks no name up, since
// that would take a node's offers before all are made.
func (p *program) addModels() {
	p.anyType = p.root.reserve("*")
	p.rowReaders, p.callNames = newNameSet(0), newNameSet(16)
	p.listings = make([]listing, len(p.Models.Models))
	for i, m := range p.Models.Models {
		l := &p.listings[i]
		l.Model = m
		p.reserveNamesUsedBy(l)
		switch m.Selector {
		case model.Named:
			p.named = append(p.named, m)
		case model.Assign:
			indexByName(p.assigns, m)
		case model.Param:
			indexByName(p.params, m)
		default:
			l.owners = make([]*node, len(m.Families))
			for j, family := range m.Families {
				l.owners[j] = p.offer(l, family)
			}
		}
	}
	p.markSourceTypes()
}

func indexByName(index map[string][]*model.Model, m *model.Model) {
	for _, family := range m.Families {
		for _, member := range family.Members {
			name := family.Name(member)
			index[name] = append(index[name], m)
		}
	}
}

// reserveNamesUsedBy gives a node to each name that a model refers to, other than those that it selects.
func (p *program) reserveNamesUsedBy(l *listing) {
	reserve := func(name string) *node {
		if name == "" {
			return nil
		}
		return p.root.reserve(name)
	}
	l.returns = reserve(l.Returns)
	reserve(l.Alias)
	for _, base := range l.Extends {
		l.bases = append(l.bases, p.root.reserve(base))
	}
	if h := l.Handler; h != nil {
		for _, name := range slices.Concat(h.Types, h.With, h.Without) {
			reserve(name)
		}
	}
	for _, conditions := range [...][]model.Condition{l.When, l.Unless} {
		for _, condition := range conditions {
			for _, expected := range condition.Values {
				reserve(expected.Name)
			}
		}
	}
}

// offer leaves a model with the owner of one of its families, and returns that owner.
func (p *program) offer(l *listing, family model.Family) *node {
	owner := p.root
	if family.Owner == "" {
		owner.take(offer{l.Model, family.Members}) // every program looks into the root
	} else {
		owner = p.root.reserve(family.Owner)
		owner.offers = append(owner.offers, offer{l.Model, family.Members})
	}
	if l.Selector == model.Call && l.Handler != nil {
		owner.takesHandlers = true
	}
	for _, member := range family.Members {
		if l.Selector == model.Call && p.mayReplace(l.Model, owner) {
			p.callNames.add(p.hash(member))
		}
		if l.Source&model.Stored != 0 {
			p.rowReaders.add(p.hash(member))
		}
		if l.bases != nil {
			n := owner.makeChild(member)
			n.extends = append(n.extends, l.bases...)
		}
	}
	return owner
}

// sourceTypeDepth is how many members may lie between a type and its sources.
const sourceTypeDepth = 3

// markSourceTypes finds the types that have sources among their members, or their members' members.
func (p *program) markSourceTypes() {
	for range sourceTypeDepth {
		for i := range p.listings {
			p.markIfSource(&p.listings[i])
		}
	}
}

func (p *program) markIfSource(l *listing) {
	isSource := l.Source&^weakKinds != 0 && (l.Selector == model.Call || l.Selector == model.Value)
	returnsSources := l.returns != nil && l.returns.givesSources
	inherits := slices.ContainsFunc(l.bases, func(base *node) bool { return base.givesSources })
	for i, owner := range l.owners {
		switch {
		case inherits:
			for _, member := range l.Families[i].Members {
				owner.makeChild(member).givesSources = true
			}
		case (isSource || returnsSources) && owner != p.root && owner != p.anyType:
			owner.givesSources = true
		}
	}
}

// mayReplace reports whether a call model can stand for a function of the project.
func (p *program) mayReplace(m *model.Model, owner *node) bool {
	return m.User || owner != p.anyType && !p.Traits.PathImports
}

// callable returns the names with that last segment whose models may replace a project function.
func (p *program) callable(member string) []*node {
	if !p.callNames.has(p.hash(member)) || member != p.memberName(member) {
		return nil
	}
	found, known := p.callables.Load(member)
	if !known {
		found, _ = p.callables.LoadOrStore(member, p.findCallable(member))
	}
	return found.([]*node)
}

func (p *program) findCallable(member string) (found []*node) {
	isMember := func(name string) bool {
		return name == member || p.Traits.FoldCase && len(name) == len(member) && strings.EqualFold(name, member)
	}
	var seen []*node // a name's first call model decides
	for _, l := range p.listings {
		if l.Selector != model.Call {
			continue
		}
		for i, owner := range l.owners {
			if !slices.ContainsFunc(l.Families[i].Members, isMember) || slices.Contains(seen, owner) {
				continue
			}
			seen = append(seen, owner)
			if p.mayReplace(l.Model, owner) {
				found = append(found, p.root.at(l.Families[i].Name(member)))
			}
		}
	}
	return found
}
