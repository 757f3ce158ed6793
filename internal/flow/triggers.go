package flow

import (
	"strings"
	"unicode"

	"assay/internal/model"
)

// triggers says which functions the first round runs.
type triggers struct {
	// libraries maps the hash of a member's name to the top names under which a
	// model of it starts something. It counts only in a file that uses one of them.
	libraries map[nameHash][]*node
	// guesses is the same for sinks that count only in a file with text of their look.
	guesses map[nameHash][]string
	// hashes holds the keys of both, which are only those in mentioned.
	hashes, mentioned *nameSet
	// sources holds the names of operations that bring untrusted data or register a handler.
	sources *nameSet
	// askCallers holds the names of operations at which a parameter may be a flaw.
	askCallers *nameSet
	// leadsTo maps a top name to the others whose types its models hand out.
	leadsTo map[*node][]*node
	// always holds the top names that need no import.
	always []*node
	// overridden holds the names of methods that frameworks call.
	overridden []string
}

// top returns the library that a name belongs to: its first segment or, where
// code must name the types that it uses, its type.
func (p *program) top(n *node) *node {
	var typ *node
	for ; n != nil && n.parent != nil; n = n.parent {
		if p.isTypeName(n.segment) || typ == nil && n.parent == p.root {
			typ = n
		}
	}
	return typ
}

func (p *program) isTypeName(segment string) bool {
	return p.Traits.Overloads && segment != "" && unicode.IsUpper(rune(segment[0]))
}

// topOfMember is top for a member of owner, whose own top is given.
func (p *program) topOfMember(owner, ownersTop *node, member string) *node {
	if owner == p.root || p.isTypeName(member) && !p.isTypeName(ownersTop.segment) {
		return owner.makeChild(member)
	}
	return ownersTop
}

func (p *program) newTriggers() *triggers {
	t := &triggers{
		libraries: map[nameHash][]*node{}, guesses: map[nameHash][]string{}, leadsTo: map[*node][]*node{},
		hashes: newNameSet(16), mentioned: p.allMentions(), sources: newNameSet(16), askCallers: newNameSet(16),
	}
	for _, n := range [...]*node{p.anyType, p.textType, p.listType, p.mapType, p.bagType, p.regexType, p.funcType} {
		t.always = appendNew(t.always, p.top(n))
	}
	p.sinkNames = map[string]model.Kinds{}
	for i := range p.listings {
		if l := &p.listings[i]; l.Selector != model.Param {
			p.addTriggers(t, l)
		}
	}
	return t
}

func (p *program) allMentions() *nameSet {
	mentioned := newNameSet(len(p.modules))
	for _, m := range p.modules {
		for i := range m.functions {
			for _, name := range m.functions[i].mentions {
				mentioned.add(name)
			}
		}
	}
	return mentioned
}

func (p *program) addTriggers(t *triggers, l *listing) {
	starts, handedOut := p.starts(l.Model, l.returns), p.topsHandedOut(l)
	isSinkCall := l.Sink != nil && l.Selector == model.Call
	if !starts && !isSinkCall && handedOut == nil && l.Selector != model.Override {
		return
	}
	for i, family := range l.Families {
		owner := p.anyType // an assignment needs no import
		if l.Selector != model.Assign {
			owner = l.owners[i]
		}
		ownersTop := p.top(owner)
		var previousTop *node
		for _, member := range family.Members {
			top, mentionedAs := p.topOfMember(owner, ownersTop, member), mentionOf(family, member)
			if top != p.anyType && top != previousTop {
				t.addLeads(top, handedOut)
				previousTop = top
			}
			if isSinkCall && owner != p.root && (member != "()" || strings.Contains(family.Owner, ".")) {
				p.sinkNames[p.memberName(mentionedAs)] |= l.Sink.Kind
			}
			if l.Selector == model.Override {
				t.overridden = appendNew(t.overridden, p.memberName(member))
			}
			if starts {
				p.addStart(t, l.Model, p.hash(mentionedAs), top)
			}
			if starts && (l.Selector == model.Store || l.Selector == model.Assign) {
				p.addStart(t, l.Model, p.hash(mentionedAs).written(), top)
			}
		}
	}
}

// mentionOf returns the word by which code mentions a member. It has none for "*" or "()", and so uses the owner's.
func mentionOf(family model.Family, member string) string {
	switch {
	case member == "()":
		return lastSegment(family.Owner)
	case member == "*" && family.Owner != "":
		return lastSegment(strings.TrimSuffix(family.Owner, "()"))
	}
	return member
}

// topsHandedOut leaves out a handler's own types: it is run because it is registered.
func (p *program) topsHandedOut(l *listing) (tops []*node) {
	if l.returns != nil {
		tops = append(tops, p.top(l.returns))
	}
	if l.Alias != "" {
		tops = append(tops, p.top(p.root.reserve(l.Alias)))
	}
	for _, base := range l.bases {
		tops = append(tops, p.top(base))
	}
	return tops
}

func (t *triggers) addLeads(from *node, tops []*node) {
	for _, top := range tops {
		if top != from {
			t.leadsTo[from] = appendNew(t.leadsTo[from], top)
		}
	}
}

// addStart records one name of a model that starts something.
func (p *program) addStart(t *triggers, m *model.Model, name nameHash, top *node) {
	if isOnlyAFlaw := (m.Sink != nil || m.Flag != nil) && m.Source == 0 && m.Handler == nil; !isOnlyAFlaw {
		t.sources.add(name)
	}
	dependsOnArguments := m.Sink != nil && m.Handler == nil || m.Flag != nil && m.When != nil
	if dependsOnArguments || m.Alias != "" || m.Intrinsic == "render" {
		t.askCallers.add(name)
	}
	switch {
	case m.Selector == model.Override || !t.mentioned.has(name):
	case top == p.anyType && m.Sink != nil && m.Sink.Guess != "":
		t.hashes.add(name)
		t.guesses[name] = appendNew(t.guesses[name], m.Sink.Guess)
	case m.Selector != model.Decorator || m.File == nil:
		if p.Traits.Overloads && m.Source&model.Remote != 0 {
			top = p.anyType // the request may be in an inherited field
		}
		t.hashes.add(name)
		t.libraries[name] = appendNew(t.libraries[name], top)
	}
}
