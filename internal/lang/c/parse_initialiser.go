package c

// A table of data at the top level is cut short, since only its start is ever used. The limits are in tokens.
const (
	longTable      = 1500
	keptOfATable   = 400
	keepEverything = 1 << 31
)

// initialiser reads a value or a list of them. What starts after the token at cut is left out.
func (p *parser) initialiser(cut int) *node {
	if !p.sees("{") {
		return p.assignment()
	}
	end := p.past(p.at)
	n := p.take(listNode)
	p.descend()
	for !p.accept("}") {
		start := p.at
		switch {
		case p.peek(0).kind == conditionLine:
			p.at++
		case p.atEnd() || p.sees(";"):
			p.fail()
			n.add(p.open(brokenNode))
			p.ascend()
			return p.close(n)
		case start > cut && start < end-1:
			n.add(p.open(brokenNode))
			p.at = end - 1
		default:
			n.add(p.element(cut))
			if !p.accept(",") && !p.atBoundary() { // an unknown macro may bring its own comma
				n.add(p.open(brokenNode))
				p.at = max(p.at, start+1)
			}
		}
	}
	p.ascend()
	return p.close(n)
}

// element reads one value of a list, with the designators before it.
func (p *parser) element(cut int) *node {
	if p.peek(0).class == plainWord && p.peek(1).text == ":" { // GNU C's old form
		n := p.open(designatedNode)
		n.set(nameRole, p.take(identifierNode))
		p.at++
		n.set(valueRole, p.initialiser(cut))
		return p.close(n)
	}
	if !p.sees(".") && !p.sees("[") {
		return p.initialiser(cut)
	}
	n := p.open(designatedNode)
	var designator *node
	designatorRole, steps := nameRole, 0
	for ; p.sees(".") || p.sees("["); steps++ {
		if p.accept(".") {
			designator = p.member(p.open(identifierNode))
			continue
		}
		p.at++
		designator, designatorRole = p.assignment(), indexRole
		if p.accept("...") {
			p.assignment()
			steps++
		}
		p.expect("]")
	}
	if steps == 1 {
		n.set(designatorRole, designator)
	}
	p.accept("=")
	n.set(valueRole, p.initialiser(cut))
	return p.close(n)
}

func (p *parser) tableCut() int {
	if p.inFunction || p.past(p.at) < p.at+longTable {
		return keepEverything
	}
	return p.at + keptOfATable
}
