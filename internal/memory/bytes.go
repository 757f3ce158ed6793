package memory

// putText records that a string from another object has been written.
func (c *libraryCall) putText(at address, length linear, source objectID) {
	c.overwrite(at, length.plus(c.width()), blankCell)
	c.objects[at.object].content = c.objects[source].content
	c.setText(at, length, c.width(), textEnds)
}

// after is the result of a call that returns the end of what it wrote.
func (c *libraryCall) after(count linear) linear { return c.add(c.number(c.arg(c.To)), 1, count) }

func (c *libraryCall) copyBytes() linear {
	count := c.count()
	target, writable := c.touch(c.To, count, true)
	readCount := count
	if c.objects[target.object].reported {
		readCount = linear{} // one finding is enough for one wrong count
	}
	source, readable := c.touch(c.From, readCount, false)
	if !writable {
		c.escapeContents(source.object)
		return c.after(count)
	}
	t := c.objects[source.object].text
	width := max(int64(t.width), 1)
	wasZero := c.isZeroAfter(target, count, width)
	c.copyCells(target, source, count)
	length := c.add(t.end, -1, source.offset)
	switch isText := readable && t.state == textEnds && t.width != 0 && c.atMost(source.offset, t.end); {
	case isText && c.atMost(length.plus(width), count):
		c.setText(target, length, width, textEnds)
	case isText && c.atMost(count, length):
		c.setRun(target, count, width, wasZero)
	default:
		c.forgetText(target.object)
		c.editObject(target.object).blank = false
	}
	return c.after(count)
}

func (c *libraryCall) fill() linear {
	count, filler := c.count(), linear{}
	if c.From.isSet() {
		filler = c.number(c.arg(c.From))
	}
	at, ok := c.touch(c.To, count, true)
	if !ok {
		return linear{}
	}
	o := c.objects[at.object]
	switch {
	case filler.is(0) && at.offset.is(0) && o.sized && c.atMost(o.capacity, count):
		c.zero(at.object)
	case filler.is(0):
		c.overwrite(at, count, zeroCell)
		c.objects[at.object].blank = false
		c.terminate(at, c.width())
	case filler.isConstant():
		wasZero := c.isZeroAfter(at, count, c.width())
		c.overwrite(at, count, blankCell)
		c.setRun(at, count, c.width(), wasZero)
	default:
		c.overwrite(at, count, blankCell)
		c.forgetText(at.object)
	}
	return linear{}
}

// upTo returns a result from the effect's lowest to the count that was asked for.
func (c *libraryCall) upTo(from provenance) linear {
	asked, low := c.number(c.arg(c.Count)), int64(0)
	if len(c.Range) > 0 {
		low = c.Range[0]
	}
	_, high := c.bounds(&asked)
	done := c.between(low, min(high, maxTextLength), from)
	c.require(done, asked)
	return done
}

func (c *libraryCall) send() linear {
	c.touch(c.From, c.count(), false)
	return c.upTo(provenance{})
}

func (c *libraryCall) compareBytes() linear {
	count := c.count()
	c.touch(c.To, count, false)
	c.touch(c.From, count, false)
	return c.anything()
}
