package memory

// failing makes a pointer one that may be null instead.
func (c *libraryCall) failing(pointer linear) linear {
	if c.Fails {
		base := &c.symbols[c.baseOf(&pointer)]
		base.low, base.mayFail, base.source = 0, true, c.here()
	}
	return pointer
}

func (c *libraryCall) newBlock(size linear) (linear, objectID) {
	o := object{kind: heapObject, sized: size.constant < infinity/4, capacity: size, blank: true, created: c.now()}
	o.unsureSize = c.countDoubt() != noDoubt || c.guessedInCallee()
	o.rootOwns = c.frame.depth == 0
	if c.Stack {
		o.kind = stackObject
	}
	pointer := c.failing(c.newObject(o))
	id := c.objectOf(&pointer)
	c.blocks = append(c.blocks, id)
	return pointer, id
}

func (c *libraryCall) allocate() linear {
	c.checkSize(c.arg(c.Count), c.name)
	size := c.count()
	if low, _ := c.bounds(&size); low < 0 {
		c.require(number(0), size)
	}
	pointer, id := c.newBlock(size)
	if c.Zeroes {
		c.zero(id)
	}
	return pointer
}

func (c *libraryCall) reallocate() linear {
	old := c.arg(c.From)
	pointer := c.allocate()
	previous := c.objects[c.objectOf(&old.linear)]
	block := &c.objects[c.objectOf(&pointer)]
	block.blank, block.content = false, previous.content
	c.escapeContents(c.objectOf(&old.linear))
	c.free(old, block.base)
	return pointer
}

func (c *libraryCall) duplicate() linear {
	source, length := c.readTextAt(c.arg(c.From), c.width(), !c.Count.isSet())
	if c.Count.isSet() {
		length = c.smaller(length, c.count())
	}
	pointer, id := c.newBlock(length.plus(c.width()))
	c.putText(address{object: id}, length, source.object)
	return pointer
}

func (c *libraryCall) freeBlock() linear {
	c.free(c.arg(c.From), 0)
	return linear{}
}
