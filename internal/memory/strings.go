package memory

import "assay/internal/ir"

func (c *libraryCall) characters(bytes linear) linear { return c.quotient(bytes, c.width()) }

func (c *libraryCall) textLength() linear {
	_, length := c.readTextAt(c.arg(c.From), c.width(), !c.Count.isSet())
	if c.Count.isSet() {
		length = c.smaller(length, c.count())
	}
	return c.characters(length)
}

// within returns a number of characters from 0 up to a string's length.
func (c *libraryCall) within(length linear) linear {
	count := c.characters(length)
	_, high := c.bounds(&count)
	part := c.between(0, high, c.provenanceOf(&count))
	c.require(part, count)
	return part
}

func (c *libraryCall) span() linear {
	_, length := c.readText(c.From)
	return c.within(length)
}

// search returns a pointer into the text or the bytes, or null.
func (c *libraryCall) search() linear {
	var extent linear
	if c.Count.isSet() {
		extent = c.count()
		c.dereference(c.arg(c.From), access{optional: true})
	} else {
		_, extent = c.readText(c.From)
	}
	start := c.number(c.arg(c.From))
	found := c.add(start, c.width(), c.within(extent.plus(-c.width())))
	from := c.provenanceOf(&extent)
	sought := c.number(c.arg(c.From + 1))
	seeksZero := c.Count.isSet() && sought.is(0)
	// What the path has found once is still there.
	c.remembered(ir.InstanceOf, start, sought, func() linear {
		c.otherwise(func() linear {
			missing := c.newSymbol(0, 0, provenance{})
			c.symbols[missing].pointer = true
			if from.origin == fromInput {
				c.symbols[missing].mayFail, c.symbols[missing].source = true, c.here()
			}
			return missing.linear()
		})
		return found
	})
	c.require(number(c.width()), extent)
	if base := c.baseOf(&start); base != 0 {
		c.require(number(1), base.linear())
	}
	if id := c.objectOf(&start); seeksZero && c.objects[id].text.unterminated {
		c.editObject(id).text.unterminated = false
	}
	return found
}

func (c *libraryCall) copyText() linear {
	source, length := c.readText(c.From)
	if at, ok := c.touch(c.To, length.plus(c.width()), true); ok {
		c.putText(at, length, source.object)
	}
	return c.after(length)
}

// padText is strncpy: it writes the whole count, and a terminator only if the text is shorter.
func (c *libraryCall) padText() linear {
	count := c.count()
	source, length := c.readTextAt(c.arg(c.From), c.width(), false)
	at, ok := c.touch(c.To, count, true)
	if !ok {
		return c.anything()
	}
	var a attack
	mayBeCut := c.reaches(c.add(length, -1, count), &a) && a.origin != behindParameter
	wasZero := c.isZeroAfter(at, count, c.width())
	copied := c.smaller(length, count)
	c.forgetText(at.object)
	if mayBeCut {
		c.overwrite(at, count, blankCell)
		c.objects[at.object].content = c.objects[source.object].content
		c.setRun(at, copied, c.width(), wasZero)
	} else {
		c.putText(at, copied, source.object)
	}
	return c.after(copied)
}

func (c *libraryCall) appendText() linear {
	source, added := c.readTextAt(c.arg(c.From), c.width(), !c.Count.isSet())
	if c.Count.isSet() {
		added = c.smaller(added, c.count())
	}
	at, length := c.readText(c.To)
	if at.object != 0 {
		at.offset = c.add(at.offset, 1, length)
		c.checkBounds(at, added.plus(c.width()), access{write: true, by: c.name, element: c.width()})
		c.putText(at, added, source.object)
	}
	return linear{}
}

// fitText is strlcpy: it writes no more than the count, terminator included.
func (c *libraryCall) fitText() linear {
	source, length := c.readText(c.From)
	c.writeFitted(length, source.object)
	return c.characters(length)
}

func (c *libraryCall) writeFitted(length linear, source objectID) {
	count := c.count()
	if count.is(0) {
		return
	}
	written := c.smaller(length, count.plus(-c.width()))
	// A count that is larger than the buffer is a flaw whatever is written now, unless the text is known to fit.
	needed := count
	if _, high := c.bounds(&length); high < maxTextLength || !count.isConstant() {
		needed = written.plus(c.width())
	}
	if at, ok := c.touch(c.To, needed, true); ok {
		c.putText(at, written, source)
	}
}

// token returns the next piece of a string, or of the one before if it is null.
func (c *libraryCall) token() linear {
	whole := c.arg(c.From)
	if at, ok := c.dereference(whole, access{optional: true}); ok {
		c.tokenised, c.tokenisedIn = c.length(at, c.width()), at.object
		c.forgetText(at.object)
	}
	from := c.provenanceOf(&c.tokenised)
	piece := c.fresh(Scalar{Class: Pointer}, from)
	at, _ := c.locate(piece)
	c.objects[at.object].kind, c.objects[at.object].parent = memberObject, c.tokenisedIn
	if from.origin == unknownOrigin {
		return piece
	}
	c.require(c.measure(at, c.width()), c.tokenised)
	if from.origin == fromInput {
		return c.failing(piece)
	}
	return piece
}

// separate is strsep: it returns the string in a variable up to a separator, and moves the variable on.
func (c *libraryCall) separate() linear {
	slot, ok := c.dereference(c.arg(c.From), access{write: true})
	if !ok {
		return c.anything()
	}
	whole := c.load(slot.object, slot.offset, pointerNote)
	c.escape(&whole.linear)
	at, ok := c.locate(whole.linear)
	if !ok {
		return c.anything()
	}
	length := c.length(at, 1)
	c.forgetText(at.object)
	newPart := func() linear {
		part := c.fresh(pointerNote.Type, c.provenanceOf(&length))
		start, _ := c.locate(part)
		c.require(c.measure(start, 1), length)
		return part
	}
	c.store(slot.object, slot.offset, 8, plain(newPart()))
	return newPart()
}

// bounded writes something unknown that is no longer than the count.
func (c *libraryCall) bounded() linear {
	count := c.count()
	use := access{write: true, by: c.name, element: 1, optional: true}
	if at, ok := c.dereference(c.arg(c.To), use); ok {
		c.checkBounds(at, count, use)
		c.overwrite(at, count, blankCell)
		o := &c.objects[at.object]
		o.text, o.blank, o.escaped = text{}, false, true // some return the buffer
	}
	return c.anything()
}

// match compares two strings. Equal ones are as long as each other, up to the count.
func (c *libraryCall) match() linear {
	// The comparison stops at the end of the shorter string, so the other needs no terminator.
	_, a := c.readTextAt(c.arg(c.To), c.width(), false)
	_, b := c.readTextAt(c.arg(c.From), c.width(), false)
	if c.provenanceOf(&a).origin == unknownOrigin && c.provenanceOf(&b).origin == unknownOrigin {
		return c.anything()
	}
	count := number(infinity)
	if c.Count.isSet() {
		count = c.count()
	}
	c.otherwise(func() linear {
		order := c.fresh(Scalar{Signed, 4}, provenance{})
		c.addFact(order, true)
		return order
	})
	if count.is(infinity) {
		c.dead = c.dead || !c.mayBeZero(c.add(a, -1, b))
		c.require(a, b)
		c.require(b, a)
	} else if b.isConstant() && count.isConstant() {
		c.require(number(min(b.constant, count.constant)), a)
	}
	return number(0)
}

// classify tests whether a character is of a class that lies within a range.
func (c *libraryCall) classify() linear {
	x := c.number(c.arg(c.From))
	low, high := c.bounds(&x)
	if high < c.Range[0] || low > c.Range[1] {
		return number(0)
	}
	c.otherwise(func() linear { return number(0) })
	c.require(number(c.Range[0]), x)
	c.require(x, number(c.Range[1]))
	if index := c.gapOf(&x); index != 0 {
		c.dead = c.dead || !c.mayReachZero(c.gaps[index].plus(-1), proofDepth)
		c.require(number(1), c.gaps[index])
	}
	return c.between(1, maxTextLength, c.provenanceOf(&x))
}
