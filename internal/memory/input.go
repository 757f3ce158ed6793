package memory

import (
	"assay/internal/ir"
)

func (c *libraryCall) receive() linear {
	count := c.count()
	at, ok := c.touch(c.To, count, true)
	done := c.upTo(c.input())
	if !ok {
		return done
	}
	wasZero := c.isZeroAfter(at, count, 1)
	c.overwrite(at, count, blankCell)
	c.objects[at.object].content = c.input()
	c.forgetText(at.object)
	// The bytes may hold a terminator anywhere, or none.
	length := c.between(0, maxTextLength, c.input())
	c.require(length, count)
	c.setRun(at, length, 1, wasZero)
	c.objects[at.object].text.received = done.terms[0].symbol
	return done
}

// receiveMessage is recvmsg, as a receive into the first of its buffers.
func (c *libraryCall) receiveMessage() linear {
	const vectorOffset, lengthOffset = 16, 8 // of msg_iov and iov_len
	header, ok := c.dereference(c.arg(c.To), access{write: true})
	if !ok || len(c.args) < int(c.Count) {
		return c.anything()
	}
	vector, ok := c.locate(c.load(header.object, header.offset.plus(vectorOffset), pointerNote).linear)
	if !ok {
		return c.anything()
	}
	c.args[c.To-1] = c.load(vector.object, vector.offset, pointerNote)
	c.args[c.Count-1] = c.load(vector.object, vector.offset.plus(lengthOffset), Note{Size: 8, Type: Scalar{Unsigned, 8}})
	c.escapeContents(header.object)
	c.putCell(header.object, everything(blankCell))
	return c.receive()
}

// readLine reads a line that is cut short at the count, if there is one.
func (c *libraryCall) readLine() linear {
	length := c.scaled(c.between(1, maxTextLength, c.input()), c.width())
	count := length.plus(c.width())
	if c.Count.isSet() {
		count = c.count()
		c.require(length.plus(c.width()), count)
	}
	if at, ok := c.touch(c.To, count, true); ok {
		c.putText(at, length, 0)
		c.objects[at.object].content = c.input()
	}
	return c.fresh(Scalar{Class: Pointer}, c.input())
}

// storeInputText stores a pointer to a new string from input, as getline does.
func (c *libraryCall) storeInputText(at address) {
	old := c.load(at.object, at.offset, pointerNote)
	c.checkAlive(c.objectOf(&old.linear))
	c.escapeContents(at.object)
	c.store(at.object, at.offset, 8, plain(c.fresh(Scalar{Class: Pointer}, c.input())))
}

// parse reads a number from text, which whoever chose the text has chosen.
func (c *libraryCall) parse() linear {
	at, _ := c.readText(c.From)
	from := c.objects[at.object].content
	if from.origin == behindParameter {
		from.origin = max(from.origin, c.symbols[c.objects[at.object].base].origin)
	}
	if from.origin == unknownOrigin && c.objects[at.object].kind != literalObject {
		from = c.input() // a program does not keep its own numbers as text
	}
	from.inData = true
	return c.between(clamp(c.Range[0]), clamp(c.Range[1]), from)
}

// reorder swaps the bytes of a number.
func (c *libraryCall) reorder() linear {
	x := c.number(c.arg(c.From))
	return c.remembered(ir.Complement, x, number(c.Range[1]), func() linear {
		return c.between(c.Range[0], clamp(c.Range[1]), c.provenanceOf(&x))
	})
}

// pointer returns memory that the library owns; the same again for the same key.
func (c *libraryCall) pointer() linear {
	var from provenance
	if c.Input {
		from = c.input()
	}
	create := func() linear { return c.failing(c.fresh(Scalar{Class: Pointer}, from)) }
	if !c.From.isSet() {
		return create()
	}
	return c.remembered(ir.In, c.number(c.arg(c.From)), linear{}, create)
}

// mapFile is mmap, whose memory is input unless there is no file.
func (c *libraryCall) mapFile() linear {
	if file := c.arg(c.From); file.isConstant() {
		return c.fresh(Scalar{Class: Pointer}, provenance{})
	}
	return c.fresh(Scalar{Class: Pointer}, c.input())
}

// option is getopt.
func (c *libraryCall) option() linear {
	c.optionArgument = c.fresh(Scalar{Class: Pointer}, c.input()).terms[0].symbol
	return c.between(-1, maxTextLength, provenance{})
}

// entry returns a struct whose strings are input, while its numbers are the system's.
func (c *libraryCall) entry() linear {
	pointer := c.fresh(Scalar{Class: Pointer}, c.input())
	at, _ := c.locate(pointer)
	c.objects[at.object].content = provenance{}
	return pointer
}
